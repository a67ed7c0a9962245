"""Reads an output or an answer, for every checker."""

from __future__ import annotations

import codecs
import re

BLANKS = " \t\u00a0\u2007\u202f\u3000"
CTRL_Z = "\x1a"


def lines_of(file: bytes) -> list[str]:
    """Drops what never matters: encoding, line ends and trailing white space."""
    is_utf16 = file.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = file.decode("utf-16" if is_utf16 else "utf-8-sig", "replace").rstrip("\r\n")
    if text.endswith(CTRL_Z):
        text = text[:-1]
    text = text.rstrip(BLANKS + "\r\n")
    return [line.rstrip(BLANKS) for line in re.split("\r\n|\r|\n", text)] if text else []
