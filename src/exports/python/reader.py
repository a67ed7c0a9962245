"""Reads an input strictly. A problem's format becomes one expression of these functions."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from typing import Any, Callable, Dict, TypeVar

VALID, INVALID = 42, 43
DECIMAL = r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?"

Item = TypeVar("Item")
Values = Dict[str, Any]


class InvalidInputError(Exception):
    pass


class Cursor:
    """Only CRLF and trailing white space may differ from the statement's layout."""

    def __init__(self, data: bytes) -> None:
        self.raw_lines = data.decode("utf-8", "replace").replace("\r\n", "\n").split("\n")
        self.lines = [line.rstrip(" \t\r") for line in self.raw_lines]
        if not self.lines[-1]:
            self.lines.pop()
        self.filled_lines = max((row + 1 for row, line in enumerate(self.lines) if line), default=0)
        self.row = 0
        self.column = 0
        # Among fixed words: where a value needs no space before it, and what else may end it.
        self.start = 0
        self.stop = "$"

    def line(self) -> str:
        return self.lines[self.row] if self.row < len(self.lines) else ""


CURSOR = Cursor(sys.stdin.buffer.read())

# Most Pythons refuse to read more than 4,300 digits.
getattr(sys, "set_int_max_str_digits", lambda _: None)(0)


def require(condition: bool, expected: str) -> None:
    if not condition:
        raise InvalidInputError(expected)


def token(pattern: str, expected: str = "") -> str:
    gap = "" if CURSOR.column == CURSOR.start else " "
    found = re.compile(f"{gap}({pattern})(?= |$|{CURSOR.stop})", re.ASCII).match(
        CURSOR.line(), CURSOR.column
    )
    if not found:
        raise InvalidInputError(f"{expected or pattern}, with single spaces between values")
    CURSOR.column = found.end()
    return found.group(1)


def ended(value: Item) -> Item:
    require(CURSOR.column == len(CURSOR.line()), "the line to end")
    CURSOR.row += 1
    CURSOR.column = CURSOR.start = 0
    return value


def line_ends() -> bool:
    return bool(re.compile(f"$|{CURSOR.stop}").match(CURSOR.line(), CURSOR.column))


def input_ends(*, counts_blanks: bool) -> bool:
    return CURSOR.row >= (len(CURSOR.lines) if counts_blanks else CURSOR.filled_lines)


def between(gap: str, read: Callable[[], Item], stop: str) -> Item:
    """Reads one piece of a line that has fixed words."""
    if CURSOR.column < len(CURSOR.line()):
        require(CURSOR.line().startswith(gap, CURSOR.column), "a space")
        CURSOR.column += len(gap)
    CURSOR.start, CURSOR.stop = CURSOR.column, stop
    value = read()
    CURSOR.stop = "$"
    return value


def is_same_word(one: str, other: str) -> bool:
    are_numbers = all(re.fullmatch(DECIMAL, each) for each in (one, other))
    return one == other or (are_numbers and "." in one + other and float(one) == float(other))


def sentinel(text: str, *, is_line: bool) -> bool:
    """Whether it comes next. If so, it is read."""
    wanted = text.split()
    ahead = CURSOR.line()[
        CURSOR.column : None if is_line else CURSOR.column + len(text) + 200
    ].split()
    if (
        (is_line and len(ahead) > len(wanted))
        or len(ahead) < len(wanted)
        or not all(map(is_same_word, wanted, ahead))
    ):
        return False
    token(re.escape(text), repr(text))
    if is_line:
        ended(None)
    return True


def repeat(
    read: Callable[[int], Item], is_over: Callable[[], bool], least: int, most: int
) -> list[Item]:
    items: list[Item] = []
    while not is_over():
        require(len(items) < most, f"at most {most} items")
        items.append(read(len(items)))
    require(len(items) >= least, f"at least {least} items")
    return items


def one_of(shapes: dict[str, Callable[[], Values]]) -> Values:
    opening = CURSOR.line().split(" ")[0]
    require(opening in shapes, " or ".join(shapes))
    return shapes[opening]()


def raw_text(pattern: str, shortest: int, longest: int) -> str:
    text = "\n".join(CURSOR.raw_lines[CURSOR.row :])
    if text and not text.endswith("\n"):
        text = re.sub(r"\r?\Z", "\n", text, count=1)
    require(bool(re.fullmatch(pattern, text)), pattern)
    require(shortest <= len(text) <= longest, f"{shortest} to {longest} characters")
    CURSOR.row = len(CURSOR.raw_lines)
    return text


def integer(low: int, high: int, width: int = 0) -> int:
    most_digits = max(20, width, max(-low, high).bit_length() // 3)
    expected = f"an integer with zeros up to {width} digits" if width else "a plain integer"
    text = token(f"-?[0-9]{{1,{most_digits + 1}}}", expected)
    value = int(text)
    require(text == str(value).zfill(width), expected)
    if not low <= value <= high:
        raise InvalidInputError(f"{low} to {high}, not {value}")
    return value


def real(low: float, high: float, decimals: int) -> float:
    pattern = rf"(?!-0\.0*(?: |$))-?(?:0|[1-9][0-9]*)\.[0-9]{{{decimals}}}"
    value = float(token(pattern, f"a number with {decimals} decimals"))
    require(low <= value <= high, f"{low} to {high}, not {value}")
    return value


def word(pattern: str, shortest: int, longest: int) -> str:
    value = "" if line_ends() else token(f"(?! ){pattern}(?<! )", pattern)
    require(shortest <= len(value) <= longest, f"{shortest} to {longest} characters")
    return value


def choice(words: list[str]) -> str:
    return token("|".join(map(re.escape, words)), " or ".join(words))


def record(earlier: Values, fields: dict[str, Callable[[Values], object]]) -> Values:
    values = dict(earlier)
    for key, read in fields.items():
        values[key] = read(values)
    return {key: values[key] for key in fields if not key.startswith("#")}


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
        require(input_ends(counts_blanks=False), "the input to end")
        fault = find_fault(values)
    except InvalidInputError as expected:
        fault = f"Line {CURSOR.row + 1}: expected {expected}."
    if fault:
        print(fault, file=sys.stderr)
    sys.exit(INVALID if fault else VALID)
