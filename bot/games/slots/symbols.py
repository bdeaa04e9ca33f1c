"""What a reel can show. The values are stored, so they are permanent."""

from enum import StrEnum


class Symbol(StrEnum):
    RED_7 = "red"
    FLAMING_7 = "flame"
    GOLD_7 = "gold"
    LIT_7 = "lights"
    LUCKY_7 = "lucky"
    DOUBLE_7 = "double"
    TRIPLE_7 = "triple"
    CROWN = "crown"
    BELL = "bell"
    COIN = "coin"
    HAT = "hat"
    BAR = "bar"
    DOUBLE_BAR = "bar2"
    TRIPLE_BAR = "bar3"
    STAR = "star"
    # Only ever under a tile.
    ORANGE = "orange"


Symbols = tuple[Symbol, ...]
# What the reels show: each reel from the left, and its symbols from the top.
Grid = tuple[Symbols, ...]


def symbols(words: str) -> Symbols:
    return tuple(map(Symbol, words.split()))
