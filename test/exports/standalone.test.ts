import { describe, expect, it } from "vitest";
import { standalone } from "../../src/exports/standalone.ts";

const SHEBANG = "#!/usr/bin/env python3\n";

describe("a file with no import of ours", () => {
  it.each([
    "print(int(input()) + 1)\n",
    "import sys, os.path as p\nfrom math import (\n    gcd,\n)\nfrom constructor import x\nimport a\n",
    'HELP = """\nimport this\nfrom __future__ import braces\n"""\nprint(f"{{{HELP}}} ]]> $&")\n',
    "# A comment\n'''A docstring.'''\nfrom __future__ import annotations\n",
  ])("stays as it was written: %j", (source) => {
    expect(standalone(source, { unused: "x = 1\n" }, {})).toBe(SHEBANG + source);
  });

  it.each(["\uFEFFa = 1\r\nb = 2\r\n", "#!/usr/bin/python\n\na = 1\nb = 2", "\na = 1\rb = 2\n\n  "])(
    "gives the clean file when saved as %j",
    (source) => expect(standalone(source, {}, {})).toBe(`${SHEBANG}a = 1\nb = 2\n`),
  );
});

it("writes each module out once, before its first user, however it is imported from", () => {
  const main = `'''Doc.'''  # note
import sys
from .shapes import (
    area as size,  # of one
    side,
)
def main():
    from units import CM
    return """
import nothing
"""
`;
  const modules = {
    shapes:
      'from __future__ import annotations\nimport sys\nfrom units import *\narea = side = CM\nif __name__ == "__main__":\n    test()',
    units: '"""Units."""\r\nfrom definition import OPTIONS\r\nCM = OPTIONS["cm"]\r\n',
  };
  expect(standalone(main, modules, { OPTIONS: '{"cm": "$&"}' })).toBe(`${SHEBANG}'''Doc.'''  # note

from __future__ import annotations

import sys

OPTIONS = {"cm": "$&"}


CM = OPTIONS["cm"]


area = side = CM
if False:
    test()


size = area
def main():
    pass
    return """
import nothing
"""
`);
});
