"""Numbers of chips, as people type them."""

import re
from decimal import Decimal

from bot.games.interface import Refusal

# For any one amount. Nine billion of them still add up within SQLite's integers.
MOST_CHIPS = 1_000_000_000

_EVERYTHING = {"all", "all in", "all-in", "allin", "max", "everything"}
_MULTIPLES = {None: 1, "k": 1_000, "m": 1_000_000}
# Thousands may be set apart, but only in threes, so that "1,5" is not taken for 15.
_AMOUNT = re.compile(r"(-?)([0-9]{1,3}(?:[, _'][0-9]{3})+|[0-9]*)(?:\.([0-9]+))? ?([km])?(?: ?chips?)?")


def read_amount(text: str, *, least: int = 1, most: int = MOST_CHIPS) -> int:
    """Reads `250`, `1,000`, `1k`, `1.5k`, and `all` for `most`. A refusal gives the cause and the range."""
    most = min(most, MOST_CHIPS)
    allowed = (
        f"Give a whole number from {least:,} to {most:,}." if least < most else f"It can only be {most:,}."
    )
    words = " ".join(text.casefold().split())
    if words in _EVERYTHING:
        return most
    found = _AMOUNT.fullmatch(words) if len(words) <= 40 else None
    if not found or not (found[2] or found[3]):
        raise Refusal(f"I cannot read that as an amount. {allowed}")
    sign, whole, decimals, multiple = found.groups()
    if decimals and len(decimals) == 3 and not multiple:
        raise Refusal(f"That point could be decimal or mark thousands, so leave it out. {allowed}")
    amount = Decimal(f"{sign}0{re.sub('[^0-9]', '', whole)}.{decimals or 0}") * _MULTIPLES[multiple]
    if amount != amount.to_integral_value():
        raise Refusal(f"Chips cannot be split. {allowed}")
    if not least <= amount <= most:
        raise Refusal(f"That is too {'little' if amount < least else 'much'}. {allowed}")
    return int(amount)
