"""A compact model's networks in the form that ONNX Runtime runs fastest.

That is one graph around the plain `LSTM` operator, so a run is the encoder, the intent network, the
slot network and one head.
"""

import tempfile
from collections.abc import Sequence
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
        logits = self._logits(layout["intent"], vectors)
        scores = self._scores(layout["slots"], vectors)
        return self.finish({logits: [1, "classes"], scores: [1, "T", "columns"]})

    def _logits(self, network: Layout, vectors: str) -> str:
        mixed, states = self._trunk(network["trunk"], vectors)
        pools = [("ReduceMean", mixed), ("ReduceMean", states), ("ReduceMax", states)]
        pooled = self.op("Concat", *(self.op(op, rows, axes=[0]) for op, rows in pools), axis=1)
        sentence = self._dense(network["projection"], pooled)
        for layer in network["hidden"]:
            sentence = self.op("Add", sentence, self.op("Relu", self._dense(layer, sentence)))
        return self._dense(network["classifier"], self.op("LpNormalization", sentence))

    def _scores(self, network: Layout, vectors: str) -> str:
        told = self.op("Add", vectors, self._lookup(network["intents"], "intent", 1))
        _, states = self._trunk(network["trunk"], told)
        head = self.input("head", onnx.TensorProto.INT64, [1])

        def apply(first: Layout, rows: str) -> str:
            stack = self._weights.stack(first, network["heads"])
            matrix, bias = (self.op("Gather", tensor, head) for tensor in stack)
            return self.op("Add", self.op("MatMul", rows, matrix), bias)

        return apply(network["output"], self.op("Tanh", apply(network["hidden"], states)))

    def _trunk(self, trunk: Layout, vectors: str) -> tuple[str, str]:
        padded = self.op("Pad", vectors, ints(1, 0, 1, 0))
        before = self.op("Slice", padded, ints(0), ints(-2))
        after = self.op("Slice", padded, ints(2), ints(2**31))
        windows = self.op("Concat", before, vectors, after, axis=1)
        mixed = self.op("Add", vectors, self.op("Relu", self._dense(trunk["convolution"], windows)))

        def both_directions(part: str) -> tuple[Array, Array]:
            layers = [self._weights.dense(lstm[part]) for lstm in trunk["directions"]]
            return np.stack([w.T for w, _ in layers]), np.stack([b for _, b in layers])

        inputs, input_bias = both_directions("input")
        recurrent, recurrent_bias = both_directions("recurrent")
        tensors = inputs, recurrent, np.concatenate([input_bias, recurrent_bias], axis=1)
        size = recurrent.shape[2]
        batch = self.reshape(mixed, 0, 1, -1)
        states = self.op("LSTM", batch, *tensors, hidden_size=size, direction="bidirectional")
        return mixed, self.reshape(states, -1, 2 * size)

    def _lookup(self, table: Layout, name: str, length: int | str) -> str:
        indices = self.input(name, onnx.TensorProto.INT64, [length])
        return self.op("Gather", self._weights.table(table), indices)

    def _dense(self, layer: Layout, rows: str) -> str:
        matrix, bias = self._weights.dense(layer)
        return self.op("Add", self.op("MatMul", rows, matrix), bias)


def relative_error(session: Session, stored: Stored) -> float:
    """The worse of the logits' and the scores' errors, as a share of their spread."""
    sentences = stored.sentences(16, SENTENCES)
    outputs = [session.run(sentence) for sentence in sentences]
    pairs = [
        ([logits[0, : stored.classes] for logits, _ in outputs], map(stored.logits, sentences)),
        ([scores[0] for _, scores in outputs], map(stored.scores, sentences)),
    ]
    arrays = [(np.array(found), np.array(list(expected))) for found, expected in pairs]
    errors = [np.sqrt(np.mean((found - known) ** 2) / known.var()) for found, known in arrays]
    return round(float(np.max(errors)), 4)


def measure(folder: Path, lengths: Sequence[int], seconds: float) -> Report:
    stored = Stored(folder)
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
