"""A CodeRunner template grader. It runs the answer on one test, and prints its mark."""

from __future__ import annotations

import json
import sys
from contextlib import suppress
from pathlib import Path

from compare import find_fault
from definition import ANSWER, ANY_ORDER, EXPECTED, LANGUAGE
from lines import lines_of
from runner import ProgramError, build, run

MAX_SHOWN = 4000


def hide_expected_output() -> None:
    """Jobe saves this program, expected output and all, where the answer will run."""
    for folder in Path(), Path("__pycache__"):
        for file in folder.glob("__tester__.*"):
            with suppress(OSError):
                file.unlink()


def distrust_folder() -> None:
    """The answer could leave a module here, for the problem's checker to import."""
    sys.path[:] = [folder for folder in sys.path if Path(folder).resolve() != Path.cwd()]


def clip(text: str) -> str:
    half = MAX_SHOWN // 2
    return text if len(text) <= MAX_SHOWN else f"{text[:half]}\n[...]\n{text[-half:]}"


def grade() -> dict[str, object]:
    hide_expected_output()
    distrust_folder()
    test_input = sys.stdin.buffer.read()
    try:
        output = lines_of(run(build(ANSWER, LANGUAGE.lower()), test_input))
    except ProgramError as error:
        return dict(fraction=0, got=clip(str(error)), abort=error.is_final)
    fault = find_fault(test_input, output, lines_of(EXPECTED.encode()))
    advice = " Any order is right." if ANY_ORDER else ""
    shown = [f"{fault}{advice}", "", *output] if fault else output
    return dict(fraction=0 if fault else 1, got=clip("\n".join(shown)))


if __name__ == "__main__":
    print(json.dumps(grade()))
