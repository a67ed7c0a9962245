"""Usage: validator input_file answer_file feedback_dir < output

Exits with 42 for a right output. For a wrong one it exits with 43, and leaves the
reason in judgemessage.txt.
"""

import sys
from pathlib import Path

from compare import find_fault
from lines import lines_of

ACCEPTED, WRONG_ANSWER = 42, 43


def main() -> None:
    input_file, answer_file, feedback_dir = map(Path, sys.argv[1:4])
    output = lines_of(sys.stdin.buffer.read())
    fault = find_fault(input_file.read_bytes(), output, lines_of(answer_file.read_bytes()))
    if fault:
        (feedback_dir / "judgemessage.txt").write_text(fault + "\n", "utf-8", "replace")
    sys.exit(WRONG_ANSWER if fault else ACCEPTED)


if __name__ == "__main__":
    main()
