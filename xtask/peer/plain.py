"""A compact model's networks in the form that ONNX Runtime runs fastest.

That is one graph around the plain `LSTM` operator, so a run is the encoder, the intent network, the
slot network, one head and any restraint network.
"""

import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import onnx

from graph import Graph, ints
from runtime import Array, MismatchError, Report, Session, quantize
from stored import Stored
from weights import Layout, Weights

SENTENCES = 32
# The stored graphs round every activation to int8, so they differ by that noise and no more.
MAX_RELATIVE_ERROR = 0.15


class Networks(Graph):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._weights = weights

    def whole(self, layout: Layout) -> onnx.ModelProto:
        tokens = self._lookup(layout["embeddings"], "tokens", "T")
        vectors = self.op("Add", tokens, self._lookup(layout["hints"], "hints", "T"))
        logits = self._blocks(layout["intent"], vectors)
        scores = self._scores(layout["slots"], vectors)
        outputs: dict[str, Sequence[int | str]] = {
            logits: [1, "classes"],
            scores: [1, "T", "columns"],
        }
        if layout["restraint"] is not None:
            outputs[self._blocks(layout["restraint"], vectors)] = ["T", "roles_and_forms"]
        return self.finish(outputs)

    def _scores(self, network: Layout, vectors: str) -> str:
        told = self.op("Add", vectors, self._lookup(network["intents"], "intent", 1))
        states = self._blocks(network["blocks"], told)
        head = self.input("head", onnx.TensorProto.INT64, [1])

        def apply(first: Layout, rows: str) -> str:
            stack = self._weights.stack(first, network["heads"])
            matrix, bias = (self.op("Gather", tensor, head) for tensor in stack)
            return self.op("Add", self.op("MatMul", rows, matrix), bias)

        return apply(network["output"], self.op("Tanh", apply(network["hidden"], states)))

    def _blocks(self, blocks: Sequence[object], rows: str) -> str:
        before = rows
        for block in blocks:
            before, rows = rows, self._block(block, before, rows)
        return rows

    def _block(self, block: object, before: str, rows: str) -> str:
        """`before` is the input of the block that gave `rows`."""
        match block:
            case {"dense": layer}:
                return self._dense(layer, rows)
            case {"residual": layer}:
                return self.op("Add", rows, self.op("Relu", self._dense(layer, rows)))
            case {"convolution": layer}:
                convolved = self._dense(layer, self._windows(rows))
                return self.op("Add", rows, self.op("Relu", convolved))
            case {"bilstm": directions}:
                return self._bilstm(directions, rows)
            case "tanh":
                return self.op("Tanh", rows)
            case "pool":
                pools = [("ReduceMean", before), ("ReduceMean", rows), ("ReduceMax", rows)]
                return self.op("Concat", *(self.op(op, x, axes=[0]) for op, x in pools), axis=1)
            case "unit_length":
                return self.op("LpNormalization", rows)
        raise MismatchError(f"unknown block {block}")

    def _windows(self, rows: str) -> str:
        padded = self.op("Pad", rows, ints(1, 0, 1, 0))
        before = self.op("Slice", padded, ints(0), ints(-2))
        after = self.op("Slice", padded, ints(2), ints(2**31))
        return self.op("Concat", before, rows, after, axis=1)

    def _bilstm(self, directions: Sequence[Layout], rows: str) -> str:
        def both_directions(part: str) -> tuple[Array, Array]:
            layers = [self._weights.dense(lstm[part]) for lstm in directions]
            return np.stack([w.T for w, _ in layers]), np.stack([b for _, b in layers])

        inputs, input_bias = both_directions("input")
        recurrent, recurrent_bias = both_directions("recurrent")
        tensors = inputs, recurrent, np.concatenate([input_bias, recurrent_bias], axis=1)
        size = recurrent.shape[2]
        batch = self.reshape(rows, 0, 1, -1)
        states = self.op("LSTM", batch, *tensors, hidden_size=size, direction="bidirectional")
        return self.reshape(states, -1, 2 * size)

    def _lookup(self, table: Layout, name: str, length: int | str) -> str:
        indices = self.input(name, onnx.TensorProto.INT64, [length])
        return self.op("Gather", self._weights.table(table), indices)

    def _dense(self, layer: Layout, rows: str) -> str:
        matrix, bias = self._weights.dense(layer)
        return self.op("Add", self.op("MatMul", rows, matrix), bias)


def relative_error(session: Session, stored: Stored) -> float:
    """The worst network's error, as a share of the spread of its output."""
    sentences = stored.sentences(16, SENTENCES)
    outputs = [session.run(sentence) for sentence in sentences]
    pairs: list[tuple[list[Array], Iterable[Array | None]]] = [
        ([found[0][0, : stored.classes] for found in outputs], map(stored.logits, sentences)),
        ([found[1][0] for found in outputs], map(stored.scores, sentences)),
    ]
    if stored.metadata["restraint"]:
        pairs.append(([found[2] for found in outputs], map(stored.restraint_scores, sentences)))
    arrays = [(np.array(found), np.array(list(expected))) for found, expected in pairs]
    errors = [np.sqrt(np.mean((found - known) ** 2) / known.var()) for found, known in arrays]
    return round(float(np.max(errors)), 4)


def measure(folder: Path, lengths: Sequence[int], seconds: float) -> Report:
    stored = Stored(folder)
    if "restraint" not in stored.metadata:
        raise MismatchError(f"{folder} lists no blocks: `tingdong export` writes them")
    if stored.metadata["compact"] is None:
        raise MismatchError(f"{folder} holds no compact model")
    model = Networks(Weights(folder)).whole(stored.metadata["compact"])
    with tempfile.TemporaryDirectory() as scratch:
        paths = {form: Path(scratch, f"{form}.onnx") for form in ["f32", "int8", "int8_lstm"]}
        onnx.save(model, paths["f32"])
        quantize(onnx.load(paths["f32"]), paths["int8"], ["LSTM", "MatMul"])
        quantize(onnx.load(paths["f32"]), paths["int8_lstm"], ["LSTM"])
        sessions = {form: Session(path) for form, path in paths.items()}

    errors = {form: relative_error(session, stored) for form, session in sessions.items()}
    if not all(error <= MAX_RELATIVE_ERROR for error in errors.values()):
        raise MismatchError(f"the rebuilt networks differ from the stored ones by {errors}")
    timings = []
    for tokens in lengths:
        feeds = stored.sentences(tokens, SENTENCES)
        times = {
            f"{form}_us": session.median_microseconds(feeds, seconds)
            for form, session in sessions.items()
        }
        timings.append({"tokens": tokens, **times, "best_us": min(times.values())})
    return {"relative_error": errors, "timings": timings}
