"""What symbols, runs and bonuses are called."""

from bot.games.slots.bonuses import Bonus
from bot.games.slots.symbols import Symbol, Symbols
from bot.values.language import Phrase, tr

# One, and several.
_SYMBOLS = {
    Symbol.RED_7: (Phrase("red 7", context="reel"), Phrase("red 7s", context="reel")),
    Symbol.FLAMING_7: (Phrase("flaming 7", context="reel"), Phrase("flaming 7s", context="reel")),
    Symbol.GOLD_7: (Phrase("gold 7", context="reel"), Phrase("gold 7s", context="reel")),
    Symbol.LIT_7: (Phrase("7 with lights", context="reel"), Phrase("7s with lights", context="reel")),
    Symbol.LUCKY_7: (Phrase("horseshoe 7", context="reel"), Phrase("horseshoe 7s", context="reel")),
    Symbol.DOUBLE_7: (Phrase("double red 7", context="reel"), Phrase("double red 7s", context="reel")),
    Symbol.TRIPLE_7: (Phrase("triple red 7", context="reel"), Phrase("triple red 7s", context="reel")),
    Symbol.CROWN: (Phrase("crown", context="reel"), Phrase("crowns", context="reel")),
    Symbol.BELL: (Phrase("bell", context="reel"), Phrase("bells", context="reel")),
    Symbol.COIN: (Phrase("coin", context="reel"), Phrase("coins", context="reel")),
    Symbol.HAT: (Phrase("top hat", context="reel"), Phrase("top hats", context="reel")),
    Symbol.BAR: (Phrase("single bar", context="reel"), Phrase("single bars", context="reel")),
    Symbol.DOUBLE_BAR: (Phrase("double bar", context="reel"), Phrase("double bars", context="reel")),
    Symbol.TRIPLE_BAR: (Phrase("triple bar", context="reel"), Phrase("triple bars", context="reel")),
    Symbol.STAR: (Phrase("bonus star", context="reel"), Phrase("bonus stars", context="reel")),
    Symbol.ORANGE: (Phrase("orange", context="reel"), Phrase("oranges", context="reel")),
}
BONUSES = {Bonus.TILES: Phrase("Multi-select bonus"), Bonus.HATS: Phrase("Pick-a-hat bonus")}
_RUNS = {3: Phrase("three {symbols}"), 4: Phrase("four {symbols}"), 5: Phrase("five {symbols}")}


def one(symbol: Symbol) -> str:
    return tr(_SYMBOLS[symbol][0])


def several(*symbols: Symbol) -> str:
    if len(symbols) > 1:
        return tr("mixed bars") if Symbol.BAR in symbols else tr("mixed 7s")
    return tr(_SYMBOLS[symbols[0]][1])


def run_of(length: int, symbols: Symbols) -> str:
    """Reads "three bells": a figure would run into the 7s."""
    return tr(_RUNS[length], symbols=several(*symbols))
