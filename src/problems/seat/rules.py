from __future__ import annotations

from typing import Any


def check_rules(room: dict[str, Any]) -> str | None:
    row_gains, col_gains = [0] * (room["rows"] - 1), [0] * (room["cols"] - 1)
    for (r1, c1), (r2, c2) in room["pairs"]:
        if abs(r1 - r2) + abs(c1 - c2) != 1:
            return "Expected adjacent seats."
        if r1 == r2:
            col_gains[min(c1, c2) - 1] += 1
        else:
            row_gains[min(r1, r2) - 1] += 1
    for gains, aisles in (row_gains, room["rowAisles"]), (col_gains, room["colAisles"]):
        gains.sort(reverse=True)
        if 0 < aisles < len(gains) and gains[aisles - 1] == gains[aisles]:
            return "Expected exactly one best plan."
    return None
