"""Accepts every best plan, with each line in ascending order."""

from __future__ import annotations

import re


def gains_of(text: str) -> tuple[list[int], list[int]]:
    """How many pairs each aisle separates: those between rows, and those between columns."""
    rows, cols, _, _, _, *seats = map(int, text.split())
    row_gains, col_gains = [0] * rows, [0] * cols
    for r1, c1, r2, c2 in zip(*[iter(seats)] * 4):
        if r1 == r2:
            col_gains[min(c1, c2)] += 1
        else:
            row_gains[min(r1, r2)] += 1
    return row_gains, col_gains


def find_line_fault(line: str, best: list[int], gains: list[int]) -> str | None:
    if not re.fullmatch("([1-9][0-9]{0,8}( [1-9][0-9]{0,8})*)?", line):
        return "is not numbers of aisles with single spaces between them"
    aisles = [int(token) for token in line.split()]
    if len(aisles) != len(best):
        return f"holds {len(aisles)} aisles, but the input asks for {len(best)}"
    if any(aisle >= len(gains) for aisle in aisles):
        return "holds an aisle that is outside the room"
    if aisles != sorted(set(aisles)):
        return "is not in strictly ascending order"
    if sum(gains[aisle] for aisle in aisles) < sum(gains[aisle] for aisle in best):
        return "is not the best: other aisles separate more pairs"
    return None


def check(input: str, output: str, answer: str) -> str | None:
    lines, best_lines = (f"{text}\n\n".split("\n") for text in (output, answer))
    for index, gains in enumerate(gains_of(input)):
        best = [int(token) for token in best_lines[index].split()]
        fault = find_line_fault(lines[index], best, gains)
        if fault:
            return f"Line {index + 1} {fault}."
    return "The output should end before line 3." if any(lines[2:]) else None
