"""What symbols, runs and bonuses are called."""

from bot.games.slots.bonuses import Bonus
from bot.games.slots.symbols import Symbol, Symbols

# One, and several.
_SYMBOLS = {
    Symbol.RED_7: ("red 7", "red 7s"),
    Symbol.FLAMING_7: ("flaming 7", "flaming 7s"),
    Symbol.GOLD_7: ("gold 7", "gold 7s"),
    Symbol.LIT_7: ("7 with lights", "7s with lights"),
    Symbol.LUCKY_7: ("horseshoe 7", "horseshoe 7s"),
    Symbol.DOUBLE_7: ("double red 7", "double red 7s"),
    Symbol.TRIPLE_7: ("triple red 7", "triple red 7s"),
    Symbol.CROWN: ("crown", "crowns"),
    Symbol.BELL: ("bell", "bells"),
    Symbol.COIN: ("coin", "coins"),
    Symbol.HAT: ("top hat", "top hats"),
    Symbol.BAR: ("single bar", "single bars"),
    Symbol.DOUBLE_BAR: ("double bar", "double bars"),
    Symbol.TRIPLE_BAR: ("triple bar", "triple bars"),
    Symbol.STAR: ("bonus star", "bonus stars"),
    Symbol.ORANGE: ("orange", "oranges"),
}
BONUSES = {Bonus.TILES: "Multi-select bonus", Bonus.HATS: "Pick-a-hat bonus"}


def one(symbol: Symbol) -> str:
    return _SYMBOLS[symbol][0]


def several(*symbols: Symbol) -> str:
    if len(symbols) > 1:
        return "mixed bars" if Symbol.BAR in symbols else "mixed 7s"
    return _SYMBOLS[symbols[0]][1]


def run_of(length: int, symbols: Symbols) -> str:
    """Reads "three bells": a figure would run into the 7s."""
    return f"{('three', 'four', 'five')[length - 3]} {several(*symbols)}"
