"""A knight moves one square along one axis, and two along the other."""

from __future__ import annotations

BOARD = range(1, 9)


def saltoCaballo(fila: int, columna: int) -> list[list[int]]:  # noqa: N802
    if fila not in BOARD or columna not in BOARD:
        return []
    return [[r, c] for r in BOARD for c in BOARD if abs(r - fila) * abs(c - columna) == 2]
