"""The pictures in words. What they show beyond this is in the message's text."""

from bot.games.slots.bonuses import TILES, Bonus
from bot.games.slots.symbols import Grid
from bot.games.slots.view import Board
from bot.text.slots.names import one
from bot.values.language import Phrase, tr
from bot.values.phrases import figure

TURNING = Phrase("The reels turn, and stop one by one from the left.")


def reels(grid: Grid) -> str:
    rows = [", ".join(map(one, row)) for row in zip(*grid, strict=True)]
    if len(rows) == 1:
        return tr("The reels show: {symbols}.", symbols=rows[0])
    top, middle, bottom = rows
    return tr(
        "Top row: {top}. Middle row: {middle}. Bottom row: {bottom}.", top=top, middle=middle, bottom=bottom
    )


def bonus(board: Board, bet: int) -> str:
    hats = board.bonus is Bonus.HATS
    said = [
        tr("Four numbered hats on a shelf.") if hats else tr("Fifteen numbered tiles, in three rows of five.")
    ]
    for place, prize in enumerate(board.prizes):
        if prize is not None:
            line = (
                Phrase("{place} (picked): {prize}.") if place in board.picked else Phrase("{place}: {prize}.")
            )
            chips = figure(prize * bet)
            said.append(tr(line, place=place + 1, prize=chips if hats else f"{one(TILES[prize])}, {chips}"))
    return " ".join(said)
