"""What surrounds a typed move or amount without changing it: filler words and a phone's punctuation."""

import re

_MARKS = str.maketrans(
    dict.fromkeys("‘’ʼ", "'")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys('“”"\ufe0e\ufe0f\u200b\u20e3', "")
)
# Only these, only at the ends and only in a statement's order, so that "I won't pass", "should I pass" and
# "pass or hearts" keep the words that make them no move.
_BEFORE = re.compile(
    r"(?:(?:ok|okay|alright|well|so|um+|uh+|hm+|oh|fine|please|i think|i guess)[ ,.]+)*"
    r"(?:(?:(?:i|we)(?:'?ll|'?m|'d| will| am| are)?|id|let'?s|let me) )?"
    r"(?:(?:just|gonna|wanna|(?:going|want|have|(?:would )?like) to) )*"
)
_AFTER = re.compile(r"(?:[ ,.]+(?:please|pls|plz|thanks|thank you|then|again|this time|i guess|i think))+$")


def tidied(text: str) -> str:
    """In lower case, with plain quotes, dashes and spaces, and with no full stop."""
    return " ".join(text.casefold().translate(_MARKS).split()).rstrip(" .,!…")


def without_filler(text: str) -> str:
    """In lower case: "OK, I’ll pass, thanks." is "pass"."""
    return _AFTER.sub("", _BEFORE.sub("", tidied(text), count=1))
