"""A CodeRunner template grader. It makes one test's call of the answer, and prints its mark."""

from __future__ import annotations

import ast
import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any, Iterable

from compare import find_fault
from definition import (
    ANSWER,
    ANY_ORDER,
    CALL,
    CHECKER,
    DRIVER,
    EXPECTED,
    HALVES,
    SIGNATURE,
    TOLERANCE,
)
from grader import clip, distrust_folder, hide_expected_output
from runner import ProgramError, build, run

KINDS: list[tuple[Any, str]] = [
    (type(None), "no value"),
    (bool, "a boolean"),
    ((int, float), "a number"),
    (str, "a string"),
    ((list, tuple), "a list"),
    (set, "a set"),
    (dict, "a dictionary"),
]
WRONG_VALUE = "That value is not right."


def kind_of(value: object) -> str:
    return next((name for kind, name in KINDS if isinstance(value, kind)), "another kind of object")


def key_of(value: Any) -> object:
    """The same for values that are equal but for tuples, 2.0 for 2 and a real's last digits."""
    if isinstance(value, (list, tuple)):
        return tuple(map(key_of, value))
    if isinstance(value, dict):
        return frozenset((str(key), key_of(item)) for key, item in value.items())
    if isinstance(value, float) and not value.is_integer():
        return float(format(value, ".9g"))
    return value if kind_of(value) == "a number" else repr(value)


def is_same_number(given: float, right: float) -> bool:
    if isinstance(right, int):
        return given == right
    tolerance = 1e-6 if TOLERANCE is None else TOLERANCE or 1e-12
    # At a half, either rounding passes.
    roundings = next((pair for pair in HALVES.get(CALL.strip(), []) if right in pair), [right])
    # Reading two decimals as floats may add a little to their difference.
    errors = [(each, (tolerance + 1e-15) * max(1, abs(each))) for each in roundings]
    return any(each - error <= given <= each + error for each, error in errors)


def fault_in(given: Any, right: Any) -> str | None:
    if kind_of(given) != kind_of(right):
        return f"Found {kind_of(given)} where there should be {kind_of(right)}."
    if isinstance(right, dict):
        ours, theirs = (dict(zip(map(str, each), each.values())) for each in (right, given))
        if ours.keys() != theirs.keys():
            return WRONG_VALUE
        return fault_in([theirs[key] for key in ours], list(ours.values()))
    if isinstance(right, (list, tuple)):
        fault = next(filter(None, map(fault_in, given, right)), None)
        return fault or (None if len(given) == len(right) else WRONG_VALUE)
    is_same = is_same_number(given, right) if kind_of(right) == "a number" else given == right
    return None if is_same else WRONG_VALUE


def without(items: Iterable[Any], others: Iterable[Any]) -> list[Any]:
    counts = Counter(map(key_of, others))
    left = []
    for item in items:
        counts[key_of(item)] -= 1
        if counts[key_of(item)] < 0:
            left.append(item)
    return left


def is_same_in_any_order(given: Iterable[Any], right: Iterable[Any]) -> bool:
    """Keys tell reals apart that are within the tolerance, so the rest are compared by value."""
    extra = without(given, right)
    for item in without(right, given):
        at = next((at for at, each in enumerate(extra) if not fault_in(each, item)), None)
        if at is None:
            return False
        del extra[at]
    return not extra


def judge(returned: str) -> str | None:
    try:
        given = set() if returned == "set()" else ast.literal_eval(returned)
    except (ValueError, SyntaxError, TypeError):
        return WRONG_VALUE
    right = ast.literal_eval(EXPECTED.strip())
    if CHECKER and (None in (given, right) or kind_of(given) == kind_of(right)):
        return find_fault(CALL.strip().encode(), [returned], [EXPECTED.strip()])
    if ANY_ORDER and isinstance(given, (list, tuple, set)) and isinstance(right, (list, tuple)):
        return None if is_same_in_any_order(given, right) else f"{WRONG_VALUE} Any order is right."
    return fault_in(given, right)


def tagged(value: object) -> object:
    """As the driver reads its arguments."""
    if isinstance(value, dict):
        return dict(entries=[tagged(list(pair)) for pair in value.items()])
    if isinstance(value, tuple):
        return dict(tuple=tagged(list(value)))
    return list(map(tagged, value)) if isinstance(value, list) else value


def make_call() -> dict[str, Any]:
    """The answer runs in a process apart, which never holds the expected value."""
    name = SIGNATURE.partition("(")[0]
    call: Any = ast.parse(CALL.strip(), mode="eval").body
    Path("call.in").write_text(json.dumps(tagged(list(map(ast.literal_eval, call.args)))))
    run(build(f"{DRIVER}\ncall({ANSWER!a}, 'answer.py', {name!a})", "python3"))
    outcome: dict[str, Any] = json.loads(Path("call.out").read_text() or "{}")
    if "syntaxError" in outcome:
        raise ProgramError(f"Your program does not compile.\n{outcome['syntaxError']}")
    if "functions" in outcome:
        others = ", ".join(outcome["functions"]) or "none"
        raise ProgramError(
            f"The function {SIGNATURE} is missing. Is it misspelt? You define: {others}."
        )
    if "parameters" in outcome:
        own = f"{name}({', '.join(outcome['parameters'])})"
        raise ProgramError(
            f"Your function takes other parameters: it is {own}, but it must be {SIGNATURE}."
        )
    if "readsInput" in outcome:
        raise ProgramError(
            "The function reads input, but its values come in its parameters.", is_final=False
        )
    if "returned" not in outcome:
        raise ProgramError("The program exited first. Use return in place of exit.", is_final=False)
    return outcome


def grade_call() -> dict[str, object]:
    hide_expected_output()
    distrust_folder()
    # Otherwise Python refuses to read an integer of over 4,300 digits.
    getattr(sys, "set_int_max_str_digits", int)(0)
    try:
        outcome = make_call()
    except ProgramError as error:
        return dict(fraction=0, got=clip(str(error)), abort=error.is_final)
    returned = outcome["returned"]
    fault = judge(returned)
    if fault and returned == "None" and outcome["printed"].strip():
        fault = "The function prints its answer, but it must return it."
    return dict(
        fraction=0 if fault else 1, got=clip(f"{returned}\n\n{fault}" if fault else returned)
    )


if __name__ == "__main__":
    print(json.dumps(grade_call()))
