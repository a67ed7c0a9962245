"""Loads a checker and calls it as DMOJ does: one module for many tests, in the judge's process.

Usage: dmoj.py checker < attempts, a JSON list of [input, answer, output in hex].
"""

import json
import sys
from pathlib import Path
from types import ModuleType


class LazyBytes:
    """DMOJ passes the input as a proxy, which is no instance of bytes."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __bytes__(self) -> bytes:
        return self.text.encode()


if __name__ == "__main__":
    checker = ModuleType("checker")
    exec(compile(Path(sys.argv[1]).read_text("utf-8"), sys.argv[1], "exec"), vars(checker))
    verdicts = [
        checker.check(
            bytes.fromhex(output), answer.encode(), judge_input=LazyBytes(given), point_value=1
        )
        for given, answer, output in json.load(sys.stdin.buffer)
    ]
    print(json.dumps(verdicts))
