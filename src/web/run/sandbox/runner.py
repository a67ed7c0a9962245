"""Runs program.py in Pyodide as `python3 program.py` would on a student's own computer."""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import errno
import functools
import gc
import importlib
import io
import linecache
import os
import sys
import threading
import traceback
import types
import warnings
from typing import Any, Callable, Iterable, NoReturn

FILE = "program.py"
# Exit codes for what the browser lacks. A program's own are below 256.
OUT_OF_MEMORY, OUT_OF_STACK, NO_FEATURE = 256, 257, 258
# Importing these does something, so it can't be done ahead.
ACTIVE_MODULES = {"this", "antigravity", "__hello__", "__phello__"}
# They lead out to JavaScript, whose side is not put back after a run.
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")
WRITERS = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)

compiled: types.CodeType
# A shortage that a thread met, which would otherwise pass for a program that printed nothing.
thread_shortage = 0
# Freed when memory runs out, so that there is room to say so.
reserve = [bytearray(2**20)]


def describe(error: BaseException) -> str:
    """A traceback with only the program's own frames."""
    report = traceback.TracebackException.from_exception(error, limit=-1000)
    waiting = [report]
    while waiting:
        each = waiting.pop()
        each.stack[:] = [frame for frame in each.stack if frame.filename == FILE]
        waiting += filter(None, [each.__cause__, each.__context__])
    return "".join(report.format())


def shortage_behind(error: BaseException) -> int:
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return OUT_OF_STACK
    # Here a C long and an index have 32 bits.
    is_narrow = isinstance(error, OverflowError) and any(
        kind in str(error) for kind in ("C long", "C ssize_t", "C unsigned long")
    )
    is_unsupported = isinstance(error, OSError) and error.errno in (errno.ENOTSUP, errno.ENOSYS)
    is_missing = is_narrow or is_unsupported or isinstance(error, ModuleNotFoundError)
    return NO_FEATURE if is_missing else 0


def report(error: BaseException) -> int:
    """Prints an uncaught exception, and gives the exit code of any shortage behind it."""
    if isinstance(error, MemoryError):
        reserve.clear()
    os.write(2, describe(error).encode(errors="backslashreplace"))
    return shortage_behind(error)


def start_thread(thread: Any) -> None:
    """There are no threads. Programs start one only for a larger stack, so it runs at once."""
    global thread_shortage
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        thread_shortage = report(error)


def imitate_desktop() -> None:
    sys.maxsize = 2**63 - 1
    sys.argv = [FILE]
    # A function's driver catches what the function raises, and hands it to this.
    sys.excepthook = lambda kind, error, frames: os._exit(report(error) or 1)
    vars(threading)["stack_size"] = lambda size=0: 0
    setattr(threading.Thread, "start", start_thread)  # noqa: B010
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)  # noqa: B010
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        RLIM_INFINITY=-1,
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
    )
    for name in [*BRIDGES, *sys.modules]:
        if name.split(".")[0] in BRIDGES:
            sys.modules[name] = None  # type: ignore[assignment]


def free_in_a_loop() -> None:
    """Freeing a linked list recurses in C, so each node is set aside as it dies."""
    dying: list[object] = []
    is_freeing = False
    build_class = builtins.__build_class__

    def set_aside(instance: object) -> None:
        nonlocal is_freeing
        if not is_freeing:
            is_freeing = True
            while dying:
                dying.pop()
            is_freeing = False
        dying.append(instance)

    def build(*given: Any, **options: Any) -> Any:
        made = build_class(*given, **options)
        if (
            isinstance(made, type)
            and made.__module__ in ("__main__", "student")
            and not hasattr(made, "__del__")
        ):
            type.__setattr__(made, "__del__", set_aside)
        return made

    vars(builtins)["__build_class__"] = build


def spare_stack() -> None:
    """
    A call from Python to Python takes none of the browser's small stack, and one through C does.
    So this puts slower versions in Python in place of what recursion usually passes through.
    """

    def add_up(items: Iterable[Any], /, start: Any = 0) -> Any:
        return native_sum([item for item in items], start)

    def is_any(items: Iterable[Any], /) -> bool:
        for item in items:  # noqa: SIM110
            if item:
                return True
        return False

    def is_all(items: Iterable[Any], /) -> bool:
        for item in items:  # noqa: SIM110
            if not item:
                return False
        return True

    def extreme(native: Callable[..., Any]) -> Callable[..., Any]:
        def pick(*given: Any, **options: Any) -> Any:
            if len(given) == 1:
                return native([item for item in given[0]], **options)
            return native(*given, **options)

        return pick

    free_in_a_loop()
    native_sum = sum
    vars(builtins).update(sum=add_up, any=is_any, all=is_all, min=extreme(min), max=extreme(max))
    del vars(importlib.import_module("_functools"))["_lru_cache_wrapper"]
    importlib.reload(functools)
    # Those versions have frames of their own, which the program did not count on.
    set_limit = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(2 * limit, 2**31 - 1))
    sys.setrecursionlimit(sys.getrecursionlimit())


def open_streams() -> None:
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        stream = open(  # noqa: SIM115
            descriptor,
            "w" if descriptor else "r",
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "surrogateescape",
            newline="\n",
            closefd=False,
        )
        vars(sys).update({name: stream, f"__{name}__": stream})


def import_ahead(tree: ast.Module) -> None:
    """Memory is put back after each run, so each would otherwise compile these modules again."""
    for node in tree.body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
        for name in set(names) - ACTIVE_MODULES - {"program"}:
            with contextlib.suppress(Exception):
                importlib.import_module(name)


def build() -> None:
    global compiled
    imitate_desktop()
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compiled = compile(source, FILE, "exec", dont_inherit=True)
            import_ahead(ast.parse(source))
    except Exception as error:
        os.write(2, "".join(traceback.format_exception_only(type(error), error)).encode())
        os._exit(1)
    # What exists now is left out of every later search for garbage, and for open files.
    gc.freeze()


def exit_code_of(status: object) -> int:
    if status is None or isinstance(status, int):
        return (status or 0) % 256
    os.write(2, f"{status}\n".encode(errors="backslashreplace"))
    return 1


def flush_files() -> None:
    """As the interpreter's end would, since beginners seldom close a file."""
    files = [
        each
        for each in gc.get_objects()
        if io.IOBase in type(each).__mro__ or type(each) in WRITERS
    ]
    for file in [sys.stdout, *files]:
        with contextlib.suppress(Exception):
            file.flush()


def run(spares_stack: bool) -> NoReturn:
    open_streams()
    # Our own frames must not count against the program.
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)
    if spares_stack:
        spare_stack()
    if "random" in sys.modules:
        sys.modules["random"].seed()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    code = 0
    try:
        exec(compiled, vars(main))
    except SystemExit as stop:
        code = exit_code_of(stop.code)
    except BaseException as error:
        code = report(error) or 1
    if code < OUT_OF_MEMORY:
        atexit._run_exitfuncs()
        flush_files()
    os._exit(max(code, thread_shortage))
