"""Compares an output with the answer, for a problem with no checker of its own."""

from __future__ import annotations

import math
import re
from collections import Counter

from definition import ANY_ORDER, EXCEPTIONS, MAY_LACK_POINT, TOLERANCE
from lines import lines_of

NUMBER = re.compile(r"[+-]?(?:[0-9]*\.)?[0-9]+(?:[eE][+-]?[0-9]+)?")
PADDED_NUMBER = re.compile("(?<! )( *)(" + NUMBER.pattern + ")")
# What reading two decimals as floats may add to their difference.
READING_ERROR = 1e-15


def hash_of(test_input: bytes) -> int:
    text = "".join(line + "\n" for line in lines_of(test_input))
    return int.from_bytes(text.encode(), "big") % (2**44 - 17)


def without_negative_zero(number: str) -> str:
    return re.sub(r"^-(?=[0.]*$)", "", number)


def real_passes(given: str, wanted: str, spellings: list[str] | None) -> bool:
    if spellings is not None:
        return without_negative_zero(given) in spellings
    if "." not in wanted and not (MAY_LACK_POINT and re.search("[.eE]", given + wanted)):
        return False
    if not TOLERANCE:
        return without_negative_zero(given) == without_negative_zero(wanted)
    size = max(1, abs(float(wanted)))
    error = abs(float(given) - float(wanted))
    return math.isfinite(size) and error <= (TOLERANCE + READING_ERROR) * size


def respelt(test_input: bytes, output: list[str], answer: list[str]) -> list[str]:
    """The answer, with each number that passes written as the output has it.

    EXCEPTIONS lists, by a number's index, all else that passes for it: both neighbours
    for a real at a half, and nothing for a number that is part of a word.
    """
    exceptions = EXCEPTIONS.get(hash_of(test_input), {})
    printed = enumerate(PADDED_NUMBER.finditer("\n".join(output)))

    def respell(wanted: re.Match[str]) -> str:
        index, given = next(printed, (0, wanted))
        if given[2] == wanted[2] or not real_passes(given[2], wanted[2], exceptions.get(index)):
            return wanted[0]
        # In a column of fixed width, 10.00 has a space less than 9.99.
        is_as_wide = not TOLERANCE and given[1] and wanted[1] and len(given[0]) == len(wanted[0])
        return given[0] if is_as_wide else wanted[1] + given[2]

    return [PADDED_NUMBER.sub(respell, line) for line in answer]


def advice_on_decimals(line: str, right_line: str) -> str:
    for given, wanted in zip(NUMBER.findall(line), NUMBER.findall(right_line)):
        decimals = len(wanted.partition(".")[2])
        if decimals and len(given.partition(".")[2]) != decimals:
            return f" Print {given} with exactly {decimals} decimal{'s' * (decimals > 1)}."
    return ""


def find_fault(test_input: bytes, output: list[str], answer: list[str]) -> str | None:
    """Says why the output is wrong, if it is, without quoting the answer."""
    if TOLERANCE is not None and output != answer:
        answer = respelt(test_input, output, answer)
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
        elif line != answer[number - 1]:
            advice = advice_on_decimals(line, answer[number - 1]) if TOLERANCE == 0 else ""
            return f"Line {number} differs from the answer.{advice}"
    if len(output) < len(answer):
        return f"The output lacks {len(answer) - len(output)} of the answer's lines."
    return None
