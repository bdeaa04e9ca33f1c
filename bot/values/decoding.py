"""Turns the bytes of a file that a person saved into text."""

import math
import re

# Latin-1 stands for any other code page: they agree on digits, separators and the names of settings.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]


class NotText(Exception):
    """The bytes are not text, or mix two encodings, from this line on."""

    def __init__(self, line: int) -> None:
        self.line = line


def decode(data: bytes) -> str:
    """Returns the text without its byte-order mark. Raises `NotText`."""
    # It takes 3 MB, and most runs never need it.
    from charset_normalizer import from_bytes

    # Judged by its opening alone, since a token or members' names can look like any amount of noise.
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, steps=1, chunk_size=16, preemptive_behaviour=False
    )
    text, nul, _ = str(matches[0]).partition("\0")
    # Bytes with a stray NUL can pass for UTF-16, but the text then has no run of ASCII.
    if nul or (len(text) > 1 and not re.search(r"[\t-~]{2}", text)):
        raise NotText(text.count("\n") + 1)
    return text
