"""An id and a balance, as files write them. Whatever could mean two things is refused."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from bot.features.imports.sheets import Cell
from bot.values.language import tr

_ID = re.compile(
    r"""<@!?(?P<marked>\d+)>|'(?P<text>\d+)|="(?P<formula>\d+)"|(?P<bare>\d+)(?:[.,]0+)?""", re.ASCII
)
_SCIENTIFIC = re.compile(r"\d+(?:[.,]\d+)?e[+-]?\d+", re.IGNORECASE)
# A spreadsheet keeps this many digits of a number, and turns the rest into zeros.
_DIGITS_KEPT = 15
_ID_DIGITS = range(17, 20)

_UNIT = re.compile(r"^[$£€¥🪙] ?| ?(?:[$£€¥🪙]|chips?|coins?)$", re.IGNORECASE)
_DEBT = re.compile(r"[-−] ?(.+)|\((.+)\)|(.+)-")
_NUMBER = re.compile(
    r"""(?P<whole> \d{1,30}
                 | [1-9]\d{0,2} (?P<mark>[,.\ '’_]) \d{3} (?:(?P=mark)\d{3}){0,9}
                 | [1-9]\d? (?:,\d\d){1,9} ,\d{3} )
        (?: (?P<point>[.,]) (?P<fraction>\d{1,20}) )?""",
    re.VERBOSE | re.ASCII,
)
_THOUSAND_OR_ONE = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_DECIMAL = re.compile(r"\d([.,])(?:\d\d?|\d{4,})\D*$")
_MILLIONS_WITH_POINTS = re.compile(r"\d\.\d{3}\.\d{3}")


class Unclear(Exception):
    """A row cannot be read, and is left out. The message says why."""


class Marks(NamedTuple):
    """Evidence from a file's other balances of whether `1.300` and `1,300` are thousands or decimals."""

    has_decimal_points: bool = False
    has_decimal_commas: bool = False
    has_thousands_points: bool = False

    @classmethod
    def of(cls, cells: Iterable[Cell]) -> "Marks":
        texts = [cell for cell in cells if isinstance(cell, str)]
        decimals = {found[1] for text in texts if (found := _DECIMAL.search(text))}
        return cls("." in decimals, "," in decimals, any(map(_MILLIONS_WITH_POINTS.search, texts)))

    def is_decimal(self, mark: str) -> bool | None:
        """Whether this mark is the file's decimal separator, or None if that cannot be told."""
        is_continental = self.has_decimal_commas or self.has_thousands_points
        if mark == ",":
            return None if is_continental else False
        return None if is_continental == self.has_decimal_points else self.has_decimal_points


def is_id(text: str) -> bool:
    """Whether this is written as a Discord id, though it may have been rounded."""
    return len(text) >= _ID_DIGITS[0] and len(id_digits(text)) in _ID_DIGITS


def id_digits(text: str) -> str:
    """Returns an id without the marks around it, or "" if it is not written as one."""
    return found[found.lastgroup or 0] if (found := _ID.fullmatch(text.strip())) else ""


def read_id(cell: Cell) -> int:
    if _SCIENTIFIC.fullmatch(text := str(cell)):
        raise Unclear(tr("the id {cell} looks rounded. Write it in full, as <@id>", cell=quoted(text)))
    if not (len(digits := id_digits(text)) in _ID_DIGITS and 0 < int(digits) < 2**63):
        raise Unclear(tr("{cell} is not a Discord id", cell=quoted(text)) if text else tr("it has no id"))
    return int(digits)


def looks_rounded(digits: str) -> bool:
    """Whether a spreadsheet or JavaScript could have written this for another id. One in 100 does."""
    return not digits[_DIGITS_KEPT:].strip("0") or Decimal(repr(float(digits))) == int(digits)


def is_number(text: str) -> bool:
    return bool(re.search(r"\d", text)) and not is_id(text)


def read_chips(cell: Cell, marks: Marks) -> Fraction:
    """Reads a balance, which is negative for a debt. Raises `Unclear`."""
    if isinstance(cell, Decimal) and cell.is_finite():
        return Fraction(cell)
    cell = " ".join(str(cell).split())
    text = _UNIT.sub("", cell.removeprefix("'").removeprefix("+"))
    if debt := _DEBT.fullmatch(text):
        text = _UNIT.sub("", debt[debt.lastindex or 0])
    if doubt := _THOUSAND_OR_ONE.fullmatch(text):
        if (is_decimal := marks.is_decimal(doubt[1])) is None:
            raise Unclear(tr("{cell} could be thousands or a decimal. Write only digits", cell=quoted(cell)))
        text = text if is_decimal else text.replace(doubt[1], "")
    if _SCIENTIFIC.fullmatch(text):
        raise Unclear(tr("the balance {cell} looks rounded. Write it in full", cell=quoted(cell)))
    found = _NUMBER.fullmatch(text)
    if not found or (found["point"] and found["point"] == found["mark"]):
        raise Unclear(tr("{cell} is not a number", cell=quoted(cell)))
    fraction = found["fraction"] or ""
    chips = Fraction(int(re.sub(r"\D", "", found["whole"]) + fraction), 10 ** len(fraction))
    return -chips if debt else chips


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return tr("“{text}”", text=text if len(text) <= 24 else text[:23] + "…")
