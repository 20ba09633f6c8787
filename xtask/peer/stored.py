"""A model folder's own graphs, as they are stored."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from graph import ints
from runtime import Array, Feed, MismatchError, Report, Session


class Stored:
    """One encoder with its intent network; the first also has the other networks."""

    def __init__(self, folder: Path, encoder: int = 0) -> None:
        suffix = f"-{encoder}" if encoder else ""
        self.metadata = read_metadata(folder)
        self.classes: int = len(self.metadata["intents"]) + self.metadata["outside_classes"]
        tokenizer = json.loads((folder / f"tokenizer{suffix}.json").read_bytes())
        self._pieces = len(tokenizer["model"]["vocab"])
        self._encoder = Session(folder / f"encoder{suffix}.onnx")
        self._intent = Session(folder / f"intent{suffix}.onnx")
        self._slots = Session(folder / "slots.onnx")
        self._heads = Session(folder / "heads.onnx")
        has_restraint = self.metadata.get("restraint", False)
        self._restraint = Session(folder / "restraint.onnx") if has_restraint else None

    def sentences(self, tokens: int, count: int) -> list[Feed]:
        """Seeded random tokens, each sentence with an intent and that intent's own head."""
        random = np.random.default_rng(tokens)
        voters = [intent["voters"] for intent in self.metadata["intents"]]
        return [
            {
                "tokens": random.integers(self._pieces, size=tokens),
                "hints": np.zeros(tokens, np.int64),
                "intent": ints(intent),
                "head": ints(voters[intent][0]["head"] if voters[intent] else 0),
            }
            for intent in random.integers(len(voters), size=count).tolist()
        ]

    def logits(self, sentence: Feed) -> Array:
        return self._intent.run({"vectors": self._encoder.run(sentence)[0]})[0]

    def scores(self, sentence: Feed) -> Array:
        """Every token counts as a word."""
        states = self._slots.run({**sentence, "vectors": self._encoder.run(sentence)[0]})[0]
        return self._heads.run({**sentence, "states": states})[0]

    def restraint_scores(self, sentence: Feed) -> Array | None:
        if self._restraint is None:
            return None
        return self._restraint.run({"vectors": self._encoder.run(sentence)[0]})[0]


def read_metadata(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / "model.json").read_bytes())["model"])


def check(folder: Path) -> Report:
    """Passes each graph through the ONNX checker, then runs short and long sentences."""
    graphs = sorted(folder.glob("*.onnx"))
    for graph in graphs:
        onnx.checker.check_model(graph, full_check=True)
    lengths = [1, 16, 256]
    for encoder in range(len(read_metadata(folder)["encoders"])):
        model = Stored(folder, encoder)
        for tokens in lengths:
            [sentence] = model.sentences(tokens, 1)
            expect("logits", model.logits(sentence), model.classes)
            if encoder == 0:
                expect("scores", model.scores(sentence), tokens)
                if (restraint := model.restraint_scores(sentence)) is not None:
                    expect("restraint scores", restraint, tokens)
    return {"graphs": [graph.name for graph in graphs], "tokens": lengths}


def expect(name: str, values: Array, length: int) -> None:
    if len(values) != length or not np.isfinite(values).all() or not values.any():
        raise MismatchError(f"the {name} are zero, not finite, or not {length} long")
