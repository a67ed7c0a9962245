"""Builds and runs a student's program inside the Jobe sandbox, for the grader."""

from __future__ import annotations

import os
import re
import resource
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile

from definition import MEMORY_LIMIT_MB, TIME_LIMIT_SECONDS

STARTED = time.monotonic()
JOBE_DEFAULT_SECONDS = 5
MAX_OUTPUT_BYTES = 2_000_000
MAX_BUILD_BYTES = 16_000_000
# These keep the JVM within Jobe's limits on threads and memory, and start it sooner.
JVM_FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xss64m"]
JVM_DEFAULT_MB = 512


class ProgramError(Exception):
    """`is_final` says that the remaining tests are not worth the wait."""

    def __init__(self, reason: str, details: bytes = b"", is_final: bool = True) -> None:
        super().__init__(f"{reason}\n{details.decode(errors='replace')}".strip())
        self.is_final = is_final


def time_allowed(is_compiler: bool) -> tuple[int, float]:
    """Seconds of CPU and on the clock. If Jobe had to stop us, no reason would be shown."""
    # Jobe sets this limit one above the job's CPU seconds, and allows twice those on the clock.
    limit = resource.getrlimit(resource.RLIMIT_CPU)[0]
    job_seconds = JOBE_DEFAULT_SECONDS if limit == resource.RLIM_INFINITY else limit - 1
    cpu_left = int(job_seconds - sum(os.times()[:4]) - 0.3)
    clock_left = 2 * job_seconds - (time.monotonic() - STARTED) - 1
    seconds = max(1, cpu_left - 1 if is_compiler else min(cpu_left, TIME_LIMIT_SECONDS))
    return seconds, min(clock_left, 2 * seconds)


def run(command: list[str], test_input: bytes = b"", is_compiler: bool = False) -> bytes:
    """Gives what the command printed, unless it failed or broke a limit."""
    who = "The compiler" if is_compiler else "Your program"
    max_bytes = MAX_BUILD_BYTES if is_compiler else MAX_OUTPUT_BYTES
    seconds, clock_seconds = time_allowed(is_compiler)

    def set_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        # It fails where the sandbox's own limit is lower, and then that one holds.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, max_bytes))
        # The JVM reserves far more than it uses, so its limit is on the heap instead.
        if MEMORY_LIMIT_MB and not is_compiler and command[0] != "java":
            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT_MB << 20,) * 2)

    with ExitStack() as files:
        stdin, stdout, stderr = (files.enter_context(TemporaryFile(dir=".")) for _ in range(3))
        stdin.write(test_input)
        stdin.seek(0)
        process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            preexec_fn=set_limits,
            start_new_session=True,
        )
        with suppress(subprocess.TimeoutExpired):
            process.wait(clock_seconds)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        status = process.wait()
        stdout.seek(0)
        stderr.seek(0)
        output, errors = stdout.read(), stderr.read()

    if max(len(output), len(errors)) >= max_bytes:
        raise ProgramError(f"{who} printed too much. Is there an endless loop?")
    if status == -signal.SIGKILL:
        raise ProgramError(f"{who} ran out of time ({seconds} s).")
    if status != 0 and is_compiler:
        raise ProgramError("Your program does not compile.", errors)
    if status != 0:
        cause = signal.strsignal(-status) if status < 0 else f"exit code {status}"
        raise ProgramError(f"Your program crashed ({cause}).", errors, is_final=False)
    return output


def java_class_of(source: str) -> str:
    """The public class, which the file must be named after, or else the one that holds main."""
    code = re.sub(r'(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"', " ", source)
    top_level = [
        found
        for found in re.finditer(r"\b(public\s+(?:final\s+)?)?class\s+(\w+)", code)
        if code.count("{", 0, found.start()) == code.count("}", 0, found.start())
    ]
    public = [found[2] for found in top_level if found[1]]
    before_main = [found[2] for found in top_level if "void main" in code[found.end() :]]
    return ["Main", *before_main, *public][-1]


def build(source: str, language: str) -> list[str]:
    """Saves and compiles a program, and gives the command that runs it."""
    name = java_class_of(source) if language == "java" else "answer"
    python = [sys.executable, "-BE"]
    javac = ["javac", *("-J" + flag for flag in JVM_FLAGS), f"-J-Xmx{JVM_DEFAULT_MB}m"]
    java = ["java", *JVM_FLAGS, f"-Xmx{MEMORY_LIMIT_MB or JVM_DEFAULT_MB}m"]
    toolchains = {
        "c": ("c", ["gcc", "answer.c", "-o", name, "-lm"], ["./answer"]),
        "cpp": ("cpp", ["g++", "answer.cpp", "-o", name], ["./answer"]),
        "java": (
            "java",
            [*javac, "-encoding", "UTF-8", f"{name}.java"],
            [*java, "-cp", ".", name],
        ),
        "python3": ("py", [*python, "-m", "py_compile", "answer.py"], [*python, "answer.py"]),
    }
    if language not in toolchains:
        raise ProgramError(f"Choose one of these languages: {', '.join(toolchains)}.")
    extension, compiler, program = toolchains[language]
    Path(f"{name}.{extension}").write_bytes(source.encode() + b"\n")
    run(compiler, is_compiler=True)
    return program
