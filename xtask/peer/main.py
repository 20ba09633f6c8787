"""ONNX Runtime as Tingdong's peer. Each command prints one JSON object."""

import argparse
import json
import sys
from pathlib import Path

import onnxruntime

import bert
import plain
import stored
from runtime import MismatchError


def token_count(text: str) -> int:
    if not 1 <= int(text) <= 256:
        raise argparse.ArgumentTypeError("a sentence has 1 to 256 tokens")
    return int(text)


def arguments() -> argparse.Namespace:
    timed = argparse.ArgumentParser(add_help=False)
    timed.add_argument("--tokens", type=token_count, nargs="+", default=[16], metavar="N")
    timed.add_argument("--seconds", type=float, default=1.0, help="spent on each timing")
    exported = argparse.ArgumentParser(add_help=False)
    exported.add_argument("folder", type=Path, help="as `tingdong export` writes it")

    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_subparsers(dest="command", required=True).add_parser
    add("check", parents=[exported], help="check and run a model's own graphs")
    add("networks", parents=[exported, timed], help="time a compact model's networks")
    add("bert", parents=[timed], help="time int8 BERT-base").add_argument(
        "--cache", type=Path, required=True, help="the folder that keeps the graph"
    )
    return parser.parse_args()


def main() -> None:
    given = arguments()
    try:
        if given.command == "check":
            report = stored.check(given.folder)
        elif given.command == "networks":
            report = plain.measure(given.folder, given.tokens, given.seconds)
        else:
            report = bert.measure(given.cache, given.tokens, given.seconds)
    except (MismatchError, OSError) as error:
        sys.exit(f"error: {error}")
    print(json.dumps({"onnxruntime": onnxruntime.__version__, **report}))


if __name__ == "__main__":
    main()
