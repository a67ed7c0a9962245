"""For `answerkey verify`: reads [input, answer, outputs] as JSON, and prints which outputs pass."""

import json
import sys

from compare import find_fault
from lines import lines_of


def main() -> None:
    test_input, answer, outputs = json.load(sys.stdin)
    faults = (
        find_fault(test_input.encode(), lines_of(output.encode()), lines_of(answer.encode()))
        for output in outputs
    )
    print(json.dumps([not fault for fault in faults]))


if __name__ == "__main__":
    main()
