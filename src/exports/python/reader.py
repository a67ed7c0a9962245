"""Reads an input strictly. A problem's format becomes one expression of these functions."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from typing import Any, Callable, Dict, TypeVar

VALID, INVALID = 42, 43

Item = TypeVar("Item")
Values = Dict[str, Any]


class InvalidInputError(Exception):
    pass


class Cursor:
    """Only CRLF and trailing white space may differ from the statement's layout."""

    def __init__(self, data: bytes) -> None:
        text = data.decode("utf-8", "replace").rstrip(" \t\r\n")
        self.lines = [line.rstrip(" \t\r") for line in text.split("\n")]
        self.row = 0
        self.column = 0

    def line(self) -> str:
        return self.lines[self.row] if self.row < len(self.lines) else ""


CURSOR = Cursor(sys.stdin.buffer.read())

# Most Pythons refuse to read more than 4,300 digits.
getattr(sys, "set_int_max_str_digits", lambda _: None)(0)


def require(condition: bool, expected: str) -> None:
    if not condition:
        raise InvalidInputError(expected)


def token(pattern: str, expected: str = "") -> str:
    gap = " " if CURSOR.column else ""
    found = re.compile(f"{gap}({pattern})(?= |$)", re.ASCII).match(CURSOR.line(), CURSOR.column)
    if not found:
        raise InvalidInputError(f"{expected or pattern}, with single spaces between values")
    CURSOR.column = found.end()
    return found.group(1)


def ended(value: Item) -> Item:
    require(CURSOR.column == len(CURSOR.line()), "the line to end")
    CURSOR.row += 1
    CURSOR.column = 0
    return value


def integer(low: int, high: int) -> int:
    most_digits = max(20, max(-low, high).bit_length() // 3)
    value = int(token(f"0|-?[1-9][0-9]{{0,{most_digits}}}", "a plain integer"))
    if not low <= value <= high:
        raise InvalidInputError(f"{low} to {high}, not {value}")
    return value


def real(low: float, high: float, decimals: int) -> float:
    pattern = rf"(?!-0\.0*(?: |$))-?(?:0|[1-9][0-9]*)\.[0-9]{{{decimals}}}"
    value = float(token(pattern, f"a number with {decimals} decimals"))
    require(low <= value <= high, f"{low} to {high}, not {value}")
    return value


def word(pattern: str, shortest: int, longest: int) -> str:
    value = token(f"(?! ){pattern}", pattern)
    require(shortest <= len(value) <= longest, f"{shortest} to {longest} characters")
    return value


def choice(words: list[str]) -> str:
    return token("|".join(map(re.escape, words)), " or ".join(words))


def record(earlier: Values, fields: dict[str, Callable[[Values], object]]) -> Values:
    values = dict(earlier)
    for key, read in fields.items():
        values[key] = read(values)
    return {key: values[key] for key in fields}


def grid_rows(rows: int, cols: int, most_cells: int) -> int:
    require(rows * cols <= most_cells, f"at most {most_cells} cells")
    return rows


def distinct(items: list[Item]) -> list[Item]:
    require(len(set(map(repr, items))) == len(items), "no repeated item")
    return items


def ascending(items: list[Any]) -> list[Any]:
    require(items == sorted(items), "the items in ascending order")
    return items


def count_reached(edges: list[list[Any]]) -> int:
    """How many nodes the first edge leads to, whatever the directions."""
    neighbours = defaultdict(list)
    for start, end, *_ in edges:
        neighbours[start].append(end)
        neighbours[end].append(start)
    reached = [edges[0][0] if edges else None]
    seen = set(reached)
    for node in reached:
        fresh = set(neighbours[node]) - seen
        seen |= fresh
        reached.extend(fresh)
    return len(reached)


def is_acyclic(edges: list[list[Any]]) -> bool:
    targets = defaultdict(list)
    entering: dict[int, int] = defaultdict(int)
    for start, end, *_ in edges:
        targets[start].append(end)
        entering[end] += 1
    removed = [node for node in targets if entering[node] == 0]
    for node in removed:
        for target in targets[node]:
            entering[target] -= 1
            if entering[target] == 0:
                removed.append(target)
    return not any(entering.values())


def graph(nodes: int, edges: list[list[Any]], flags: list[str]) -> list[list[Any]]:
    ends = [tuple(edge[:2] if "directed" in flags else sorted(edge[:2])) for edge in edges]
    require("loops" in flags or all(start != end for start, end in ends), "no loop")
    require("repeats" in flags or len(set(ends)) == len(ends), "no repeated edge")
    require("connected" not in flags or count_reached(edges) >= nodes, "a connected graph")
    require("acyclic" not in flags or is_acyclic(edges), "no cycle")
    return edges


def validate(
    read: Callable[[Values], Values],
    find_fault: Callable[[Values], str | None] = lambda _: None,
) -> None:
    try:
        values = read({})
        require(CURSOR.row >= len(CURSOR.lines), "the input to end")
        fault = find_fault(values)
    except InvalidInputError as expected:
        fault = f"Line {CURSOR.row + 1}: expected {expected}."
    if fault:
        print(fault, file=sys.stderr)
    sys.exit(INVALID if fault else VALID)
