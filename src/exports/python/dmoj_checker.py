"""A checker for DMOJ, which imports this file and calls check."""

from __future__ import annotations

from typing import SupportsBytes

from compare import find_fault
from lines import lines_of


def check(
    process_output: bytes, judge_output: bytes, judge_input: SupportsBytes, **_others: object
) -> bool:
    output, answer = lines_of(process_output), lines_of(judge_output)
    return find_fault(bytes(judge_input), output, answer) is None
