"""Takes the place of compare.py for a problem with a checker of its own."""

from __future__ import annotations

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType

from definition import CHECKER


def ask_checker(test_input: bytes, output: list[str], answer: list[str]) -> object:
    """The checker is a module apart, so its names and its printing disturb nothing here."""
    module = sys.modules["problem_checker"] = ModuleType("problem_checker")
    texts = ["\n".join(lines) for lines in (output, answer)]
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        exec(compile(CHECKER, "checker.py", "exec", dont_inherit=True), vars(module))
        return module.check(test_input.decode(), *texts)


def find_fault(test_input: bytes, output: list[str], answer: list[str]) -> str | None:
    """Says why the output is wrong, if it is."""
    try:
        fault = ask_checker(test_input, output, answer)
    except Exception:
        # Such as int("x"). If the answer raises too, the checker is broken, and the judge says so.
        ask_checker(test_input, answer, answer)
        return "The output is not in the format that the statement asks for."
    if fault is None or (isinstance(fault, str) and fault):
        return fault
    raise TypeError(f"The checker's check() must return None or a reason, not {fault!r}.")
