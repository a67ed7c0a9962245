from __future__ import annotations


def check_rules(values: dict[str, list[list[int]]]) -> str | None:
    grid = values["grid"]
    return None if grid[0][0] == grid[-1][-1] == 0 else "Expected 0 in the first and last cells."
