"""Each compares a cell with each of its neighbours."""

from __future__ import annotations

from .valley import is_valley


def cells_of(a: list[list[int]]) -> dict[tuple[int, int], int]:
    return {(i, j): value for i, row in enumerate(a) for j, value in enumerate(row)}


def esValle(a: list[list[int]], i: int, j: int) -> bool:  # noqa: N802
    return is_valley(cells_of(a), i, j)


def valles(a: list[list[int]]) -> list[list[int]]:
    cells = cells_of(a)
    return [[i, j] for i, j in cells if is_valley(cells, i, j)]
