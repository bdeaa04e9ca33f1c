"""Numbers of chips, as people type them."""

import re
from decimal import Decimal
from fractions import Fraction

from babel.numbers import get_decimal_symbol

from bot.games.interface import Refusal
from bot.games.table_talk import without_filler
from bot.games.vocabulary import Vocabulary
from bot.values.catalogues import customs
from bot.values.language import Phrase, spoken, tr

# For any one amount. Nine billion of them still add up within SQLite's integers.
MOST_CHIPS = 1_000_000_000

AMOUNT_SAYINGS = (
    # Translators: Each message of this context is a list, with commas, of all that people type for it.
    Phrase("all in", context="typed amount"),
    Phrase("min", context="typed amount"),
    Phrase("half", context="typed amount"),
    Phrase("a third", context="typed amount"),
    Phrase("two thirds", context="typed amount"),
    Phrase("a quarter", context="typed amount"),
    Phrase("three quarters", context="typed amount"),
    Phrase("percent", context="typed amount"),
    Phrase("chips", context="typed amount"),
    Phrase("of my chips", context="typed amount"),
    # Translators: A list of the words for "thousand" that follow a figure.
    Phrase("k", context="typed amount"),
    # Translators: A list of the words for "million" that follow a figure.
    Phrase("m", context="typed amount"),
    Phrase("1000", context="typed amount"),
)
_VOCABULARY = Vocabulary(*AMOUNT_SAYINGS)

_EVERYTHING = re.compile(r"all(?:[ -]?in| of it| my chips)?|(?:the )?max(?:imum)?|everything")
_LEAST = re.compile(r"(?:the )?min(?:imum)?")
_MULTIPLES = {None: 1, "k": 1_000, "m": 1_000_000}
# Thousands may be set apart, but only in threes, so that "1,5" is not taken for 15.
_AMOUNT = re.compile(
    r"(-?)(?:[$£€] ?)?([0-9]{1,3}(?:[, _'][0-9]{3})+|[0-9]*)(?:\.([0-9]+))? ?([km])?"
    r"(?: ?(?:chips?|bucks?|dollars?|[$£€]))?"
)
# Where the comma is decimal: figures that cannot be English, such as "1.000" and "1,5k", and those that could
# be either, such as "1,500k", or a slip, such as "1.0000".
_CONTINENTAL = re.compile(
    r"[^.,0-9]*(?:[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?:,[0-9]{1,2})?|[0-9 ]*,[0-9]{1,2})[^.,0-9]*"
)
_DOUBTFUL = re.compile(r"[.,][0-9]{3} ?[km]\b|\.[0-9]{4}")
_SWAP_MARKS = str.maketrans(".,", ",.")
_EITHER_MARK = Phrase("That point could be decimal or mark thousands, so leave it out.")
_SHARES = {
    name: Fraction(share)
    for share, names in {
        "1/2": "half, a half, one half, ½, 1/2",
        "1/3": "third, a third, one third, ⅓, 1/3",
        "2/3": "two thirds, ⅔, 2/3",
        "1/4": "quarter, a quarter, one quarter, ¼, 1/4",
        "3/4": "three quarters, ¾, 3/4",
    }.items()
    for name in names.split(", ")
}
_PERCENT = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?(?:%|per ?cent)")
_OF_THE_WALLET = re.compile(r" (?:of it|(?:of )?my (?:chips|wallet|balance))$")


def read_amount(
    text: str, *, least: int = 1, most: int = MOST_CHIPS, whole: Fraction | int | None = None
) -> int:
    """Reads `250`, `$1,000`, `1.5k`, `min`, `all` for `most` and, given a `whole`, `half` or `10%` of that.

    A share is rounded down. A refusal gives the cause and the range.
    """
    return _VOCABULARY.read(text, lambda english: _amount(english, least, min(most, MOST_CHIPS), whole))


def is_share(text: str) -> bool:
    return any(read_share(without_filler(each)) for each in (text, *_VOCABULARY.readings(text)))


def _amount(text: str, least: int, most: int, whole: Fraction | int | None) -> int:
    words = without_filler(text)
    if _EVERYTHING.fullmatch(words):
        return most
    if _LEAST.fullmatch(words):
        return least
    try:
        if whole is not None and (share := read_share(_OF_THE_WALLET.sub("", words))) is not None:
            amount = int(whole * share)
            too_little = Phrase("That comes to {amount}, which is too little.", amount=amount)
            too_much = Phrase("That comes to {amount}, which is too much.", amount=amount)
        else:
            amount = _figure(words)
            too_little, too_much = Phrase("That is too little."), Phrase("That is too much.")
        if not least <= amount <= most:
            raise Refusal(too_little if amount < least else too_much)
    except Refusal as cause:
        allowed = (
            tr("Give a whole number from {least} to {most}.", least=least, most=most)
            if least < most
            else tr("It can only be {most}.", most=most)
        )
        raise Refusal(f"{cause} {allowed}") from None
    return amount


def read_share(words: str) -> Fraction | None:
    """`half`, `¾` or `10%`, once it is `without_filler`."""
    if percent := _PERCENT.fullmatch(words):
        return Fraction(percent[1].replace(",", ".")) / 100
    return _SHARES.get(words)


def _figure(words: str) -> int:
    if not words.isdecimal() and get_decimal_symbol(customs(spoken())) == ",":
        if _DOUBTFUL.search(words):
            raise Refusal(_EITHER_MARK)
        if _CONTINENTAL.fullmatch(words):
            words = words.translate(_SWAP_MARKS)
    found = _AMOUNT.fullmatch(words) if len(words) <= 40 else None
    if not found or not (found[2] or found[3]):
        raise Refusal(tr("I cannot read that as an amount."))
    sign, units, decimals, multiple = found.groups()
    if decimals and len(decimals) == 3 and not multiple:
        raise Refusal(_EITHER_MARK)
    amount = Decimal(f"{sign}0{re.sub('[^0-9]', '', units)}.{decimals or 0}") * _MULTIPLES[multiple]
    if amount != amount.to_integral_value():
        raise Refusal(tr("Chips cannot be split."))
    return int(amount)
