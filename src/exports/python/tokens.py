"""The checker of a problem from a Kattis package, which compares a token at a time."""

from __future__ import annotations

import math
import re

from definition import ABSOLUTE_TOLERANCE, CASE_SENSITIVE, RELATIVE_TOLERANCE, SPACE_SENSITIVE

DECIMAL = re.compile(rb"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")


def tokens_of(text: str) -> list[bytes]:
    cased = text.encode() if CASE_SENSITIVE else text.encode().lower()
    return re.findall(rb"\S+|\s" if SPACE_SENSITIVE else rb"\S+", cased)


def is_near(given: bytes, wanted: bytes) -> bool:
    if not (DECIMAL.fullmatch(given) and DECIMAL.fullmatch(wanted)):
        return False
    error = abs(float(given) - float(wanted))
    allowed = [] if ABSOLUTE_TOLERANCE is None else [ABSOLUTE_TOLERANCE]
    if RELATIVE_TOLERANCE is not None:
        allowed.append(RELATIVE_TOLERANCE * abs(float(wanted)))
    return math.isfinite(error) and any(error <= most for most in allowed)


def check(_test_input: str, output: str, answer: str) -> str | None:
    given, wanted = tokens_of(output), tokens_of(answer)
    for number, (token, right) in enumerate(zip(given, wanted), 1):
        if token != right and not is_near(token, right):
            return f"Value {number} differs from the answer."
    if len(given) != len(wanted):
        return f"The output has too {'few' if len(given) < len(wanted) else 'many'} values."
    return None
