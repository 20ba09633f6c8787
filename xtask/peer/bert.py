"""BERT-base with random weights, in the fused operators of ONNX Runtime's transformer optimiser."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import onnxruntime

from graph import FUSED, Graph
from runtime import Array, Report, Session, quantize
from stored import expect

LAYERS = 12
HEADS = 12
HIDDEN = 768
INTERMEDIATE = 3072
POSITIONS = 512
PIECES = 21128


def build() -> onnx.ModelProto:
    graph, random = Graph(), np.random.default_rng(0)

    def weights(*shape: int) -> Array:
        return random.standard_normal(shape, np.float32) * np.float32(0.02)

    def norm() -> tuple[Array, Array]:
        return weights(HIDDEN) + 1, weights(HIDDEN)

    def project_add_norm(rows: str, width: int, residual: str) -> str:
        projected = graph.op("MatMul", rows, weights(width, HIDDEN))
        inputs = projected, residual, *norm(), weights(HIDDEN)
        return graph.op("SkipLayerNormalization", *inputs, domain=FUSED)

    tokens = graph.input("tokens", onnx.TensorProto.INT32, [1, "T"])
    tables = weights(PIECES, HIDDEN), weights(POSITIONS, HIDDEN)
    # The empty names are the segments and their table, which one sentence has no use for.
    x = graph.op(
        "EmbedLayerNormalization", tokens, "", *tables, "", *norm(), outputs=2, domain=FUSED
    )
    for _ in range(LAYERS):
        projection = weights(HIDDEN, 3 * HIDDEN), weights(3 * HIDDEN)
        attended = graph.op("Attention", x, *projection, num_heads=HEADS, domain=FUSED)
        x = project_add_norm(attended, HIDDEN, x)
        wide = graph.op("MatMul", x, weights(HIDDEN, INTERMEDIATE))
        wide = graph.op("BiasGelu", wide, weights(INTERMEDIATE), domain=FUSED)
        x = project_add_norm(wide, INTERMEDIATE, x)
    return graph.finish({x: [1, "T", HIDDEN]})


def cached(folder: Path) -> Path:
    path = folder / f"bert-base-int8-{onnxruntime.__version__}.onnx"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        # An interrupted build must not leave half a file in the cache.
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            quantize(build(), Path(scratch, path.name), ["Attention", "MatMul"])
            Path(scratch, path.name).replace(path)
    return path


def measure(cache: Path, lengths: Sequence[int], seconds: float) -> Report:
    session, random = Session(cached(cache)), np.random.default_rng(0)
    timings = []
    for tokens in lengths:
        feed = {"tokens": random.integers(PIECES, size=(1, tokens), dtype=np.int32)}
        expect("vectors", session.run(feed)[0][0], tokens)
        timings.append({"tokens": tokens, "int8_us": session.median_microseconds([feed], seconds)})
    return {"timings": timings}
