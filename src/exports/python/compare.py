"""Compares an output with the answer, for a problem with no checker of its own."""

from __future__ import annotations

import re
from collections import Counter

from definition import ANY_ORDER, TOLERANCE

DECIMAL = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")


def is_close(given: str, wanted: str, tolerance: float) -> bool:
    if not ("." in wanted and DECIMAL.fullmatch(wanted) and DECIMAL.fullmatch(given)):
        return given == wanted
    return abs(float(given) - float(wanted)) <= tolerance * max(1, abs(float(wanted)))


def is_same_line(given: str, wanted: str) -> bool:
    if TOLERANCE is None or given == wanted:
        return given == wanted
    tokens, wanted_tokens = re.split(r"(\s)", given), re.split(r"(\s)", wanted)
    return len(tokens) == len(wanted_tokens) and all(
        is_close(token, other, TOLERANCE) for token, other in zip(tokens, wanted_tokens)
    )


def find_fault(_test_input: bytes, output: list[str], answer: list[str]) -> str | None:
    """Says why the output is wrong, if it is, without quoting the answer."""
    unused = Counter(answer)
    for number, line in enumerate(output, 1):
        if ANY_ORDER:
            if line not in unused:
                return f"Line {number} is not in the answer."
            if unused[line] == 0:
                return f"Line {number} repeats an earlier line."
            unused[line] -= 1
        elif number > len(answer):
            return f"The output should end before line {number}."
        elif not is_same_line(line, answer[number - 1]):
            return f"Line {number} differs from the answer."
    if len(output) < len(answer):
        return f"The output lacks {len(answer) - len(output)} of the answer's lines."
    return None
