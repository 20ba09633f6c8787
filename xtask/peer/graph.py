"""A small builder of ONNX graphs."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from runtime import Array

FUSED = "com.microsoft"


class Graph:
    """An operator's input is the name of a value, or an array that becomes a constant."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int, shape: Sequence[int | str]) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def op(self, kind: str, *inputs: str | Array, outputs: int = 1, **attributes: Any) -> str:  # noqa: ANN401
        """Gives the first output."""
        name = f"{kind}{len(self._nodes)}"
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        made = [f"{name}_{index}" for index in range(outputs)]
        self._nodes.append(helper.make_node(kind, names, made, name, **attributes))
        return made[0]

    def reshape(self, value: str, *shape: int) -> str:
        return self.op("Reshape", value, ints(*shape))

    def finish(self, outputs: Mapping[str, Sequence[int | str]]) -> onnx.ModelProto:
        """Takes the shape of each output, all of floats."""
        declared = [
            helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
            for name, shape in outputs.items()
        ]
        graph = helper.make_graph(self._nodes, "peer", self._inputs, declared, self._constants)
        sets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(graph, opset_imports=sets, ir_version=8)

    def _constant(self, array: Array) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name


def ints(*values: int) -> Array:
    return np.array(values, np.int64)
