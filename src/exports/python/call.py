"""Loads a student's file, and calls one function of it. The outcome goes to call.out, as JSON."""

from __future__ import annotations

import sys

# A file of the student's, such as token.py, must not take the place of a module that this needs.
sys.path.append(sys.path.pop(0))

import ast
import io
import json
import linecache
import traceback
from types import FunctionType, ModuleType
from typing import Any, NoReturn

MAX_PRINTED = 1000
MAX_DEPTH = 50
# The compiler's flag for `from __future__ import annotations`.
FUTURE_ANNOTATIONS = 0x1000000
LET_THROUGH = "try: pass\nexcept __input_wanted__: raise"


class InputWanted(BaseException):
    """The student's code can't catch it, so a loop that asks again can't go on for ever."""


class NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> NoReturn:
        raise InputWanted


class Recorder(io.RawIOBase):
    """Keeps the start of what is printed. All of it goes on, so that the limit on output holds."""

    def __init__(self) -> None:
        self.start = b""
        self.target = sys.stdout.buffer

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.start += bytes(data[: MAX_PRINTED - len(self.start)])
        return self.target.write(data)


def literal_of(value: Any, depth: int = 0) -> str:
    """As repr, but a subclass is written as its base, and any other object as its type."""
    if value is None or type(value) in (bool, int, float, str):
        return repr(value)
    if depth > MAX_DEPTH:
        raise RecursionError("the returned value holds itself, or is nested too deep")
    if isinstance(value, dict):
        pairs = ((literal_of(part, depth + 1) for part in pair) for pair in value.items())
        return "{" + ", ".join(": ".join(pair) for pair in pairs) + "}"
    if isinstance(value, (list, tuple, set, frozenset)):
        items = ", ".join([literal_of(item, depth + 1) for item in value])
        if isinstance(value, tuple):
            return "(" + items + ("," if len(value) == 1 else "") + ")"
        if isinstance(value, list):
            return "[" + items + "]"
        return "{" + items + "}" if items else "set()"
    # NumPy's arrays and numbers.
    if hasattr(value, "tolist"):
        return literal_of(value.tolist(), depth + 1)
    for base, method in (int, "__index__"), (float, "__float__"), (str, "casefold"):
        if hasattr(type(value), method):
            return repr(base(value))
    return "<" + type(value).__name__[:80] + ">"


def crash(error: BaseException) -> NoReturn:
    """Ends as Python would, but with none of our frames."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    # The interpreter's own hook would quote the file on disk, which is this one.
    hook = traceback.print_exception if sys.excepthook is sys.__excepthook__ else sys.excepthook
    hook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)


def let_input_through(tree: ast.Module) -> None:
    """Beginners ask again after a bare `except:`, which catches even `InputWanted`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and any(each.type is None for each in node.handlers):
            model: Any = ast.parse(LET_THROUGH).body[0]
            for part in ast.walk(model):
                ast.copy_location(part, node.handlers[0])
            node.handlers.insert(0, model.handlers[0])


def load(source: str, file: str, module: ModuleType) -> BaseException | None:
    """
    Runs a statement at a time, and gives the first failure. So a trial call that crashes, or a line
    that waits for input, hides neither the function nor a table that a later loop fills for it.
    """
    flags = compile(source, file, "exec", dont_inherit=True).co_flags & FUTURE_ANNOTATIONS
    tree = ast.parse(source, file)
    let_input_through(tree)
    vars(module)["__input_wanted__"] = InputWanted
    failure = None
    for statement in tree.body:
        # It may be waiting for a value that the failed statement was to set.
        if failure and isinstance(statement, ast.While):
            continue
        try:
            code = compile(ast.Module([statement], []), file, "exec", flags, dont_inherit=True)
            exec(code, vars(module))
        except BaseException as error:
            failure = failure or error
    return failure


def refuses(function: Any, count: int) -> list[str] | None:
    """Its parameters, if it can't take so many arguments."""
    import inspect

    try:
        signature = inspect.signature(function)
    except ValueError:
        return None
    try:
        signature.bind(*range(count))
    except TypeError:
        return list(signature.parameters)
    return None


def outcome_of(source: str, file: str, name: str, arguments: list[Any]) -> dict[str, object]:
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    # Under another name than __main__, as if it were imported.
    module = sys.modules["student"] = ModuleType("student")
    module.__file__ = file
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
    recorder = Recorder()
    stdout = sys.stdout = io.TextIOWrapper(io.BufferedWriter(recorder), "utf-8", "replace")
    try:
        failure = load(source, file, module)
    except SyntaxError as error:
        return dict(syntaxError="".join(traceback.format_exception_only(type(error), error)))
    is_fault = isinstance(failure, Exception) and not isinstance(failure, EOFError)
    function = vars(module).get(name)
    if not callable(function):
        if failure and is_fault and name in source:
            crash(failure)
        found = vars(module).items()
        return dict(functions=[key for key, each in found if isinstance(each, FunctionType)])
    stdout.flush()
    recorder.start = b""
    try:
        returned = literal_of(function(*arguments))
    except (InputWanted, EOFError):
        return dict(readsInput=True)
    except SystemExit:
        return dict(exits=True)
    except Exception as error:
        parameters = refuses(function, len(arguments)) if isinstance(error, TypeError) else None
        if parameters is not None:
            return dict(parameters=parameters)
        # The name may be one that the failed statement was to set.
        crash(failure if failure and is_fault and isinstance(error, NameError) else error)
    stdout.flush()
    return dict(returned=returned, printed=recorder.start.decode(errors="ignore"))


def call(source: str, file: str, name: str) -> None:
    """Its arguments are in call.in."""
    getattr(sys, "set_int_max_str_digits", int)(0)
    arguments = read_arguments()
    # Opened first, since the program may change its folder.
    with open("call.out", "w") as target:
        json.dump(outcome_of(source, file, name, arguments), target)


def read_arguments() -> list[Any]:
    """They are JSON, which is read many times faster than Python's own notation."""

    def untagged(tagged: dict[str, Any]) -> object:
        return tuple(tagged["tuple"]) if "tuple" in tagged else dict(tagged["entries"])

    with open("call.in", encoding="utf-8") as file:
        return list(json.load(file, object_hook=untagged))
