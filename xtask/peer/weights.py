"""A compact model's int8 tensors as floats. The layout is that of `crates/bundle/src/layout.rs`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from runtime import Array

Layout: TypeAlias = Mapping[str, Any]

BLOCK_OUTPUTS = 16
BLOCK_INPUTS = 4


class Weights:
    def __init__(self, folder: Path) -> None:
        self._bytes = (folder / "weights.bin").read_bytes()

    def table(self, table: Layout) -> Array:
        values = self._tensor(np.int8, table["values"], table["rows"], table["width"])
        return np.asarray(values * self._tensor(np.float32, table["scales"], table["rows"], 1))

    def dense(self, layer: Layout) -> tuple[Array, Array]:
        """The matrix, with a row an input, and the bias."""
        matrices, biases = self.stack(layer, 1)
        return matrices[0], biases[0]

    def stack(self, first: Layout, count: int) -> tuple[Array, Array]:
        """The matrices and the biases of layers that follow one another."""
        inputs, outputs = first["inputs"], first["outputs"]
        blocked = outputs // BLOCK_OUTPUTS, inputs // BLOCK_INPUTS, BLOCK_OUTPUTS, BLOCK_INPUTS
        blocks = self._tensor(np.int8, first["weights"], count, *blocked)
        matrices = blocks.transpose(0, 2, 4, 1, 3).reshape(count, inputs, outputs)
        scales = self._tensor(np.float32, first["scales"], count, 1, outputs) / first["input_scale"]
        return matrices * scales, self._tensor(np.float32, first["bias"], count, outputs)

    def _tensor(self, kind: type[np.generic], offset: int, *shape: int) -> Array:
        return np.frombuffer(self._bytes, kind, int(np.prod(shape)), offset).reshape(shape)
