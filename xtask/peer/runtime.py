"""Running, quantizing and timing in ONNX Runtime, always on one thread."""

import logging
import statistics
import time
from collections.abc import Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, TypeAlias

import onnx
import onnxruntime
from numpy.typing import NDArray
from onnxruntime.quantization import quantize_dynamic

Array: TypeAlias = NDArray[Any]
Feed: TypeAlias = Mapping[str, Array]
Report: TypeAlias = dict[str, object]

WARM_UP_RUNS = 5
LEAST_TIMED_RUNS = 20


class MismatchError(Exception):
    """A model is not what it should be."""


class Session:
    """A graph with all of ONNX Runtime's optimisations."""

    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def run(self, offered: Feed) -> list[Array]:
        """The graph takes those of the offered inputs that it names, as in the engine."""
        feed = {wanted.name: offered[wanted.name] for wanted in self._session.get_inputs()}
        return list(self._session.run(None, feed))

    def median_microseconds(self, feeds: Sequence[Feed], seconds: float) -> float:
        """Tensors are bound beforehand, which keeps most of Python's share out of the time."""
        bindings = [self._session.io_binding() for _ in feeds]
        for binding, feed in zip(bindings, feeds, strict=True):
            for name, array in feed.items():
                binding.bind_cpu_input(name, array)
            for output in self._session.get_outputs():
                binding.bind_output(output.name)
        times: list[float] = []
        end = time.perf_counter() + seconds
        for binding in cycle(bindings):
            start = time.perf_counter()
            self._session.run_with_iobinding(binding)
            times.append(time.perf_counter() - start)
            if start > end and len(times) >= WARM_UP_RUNS + LEAST_TIMED_RUNS:
                break
        return round(statistics.median(times[WARM_UP_RUNS:]) * 1e6, 1)


def quantize(model: onnx.ModelProto, path: Path, operators: Sequence[str]) -> None:
    """Writes ONNX Runtime's own int8 form of these operators."""
    # It warns of every graph that has not been through its preprocessor; ours are already fused.
    logging.getLogger().setLevel(logging.ERROR)
    options = {"DefaultTensorType": onnx.TensorProto.FLOAT}
    quantize_dynamic(model, path, op_types_to_quantize=list(operators), extra_options=options)
