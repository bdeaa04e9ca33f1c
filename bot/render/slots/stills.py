"""A machine at rest: after a turn of the reels, in a bonus round, or waiting with a new bet."""

from msgspec import Struct
from PIL import Image

from bot.games.slots.bonuses import LAST_ORANGE, Bonus
from bot.games.slots.rules import Rules
from bot.games.slots.view import Board, View
from bot.render.boards.emblems import SIDE
from bot.render.drawing.lettering import HEAVY, NARROW, text
from bot.render.drawing.palette import CREAM, GOLD, PAPER, RED, WINE
from bot.render.drawing.sprites import Sprite, blank, panel, put
from bot.render.slots.boards import draw_board
from bot.render.slots.cabinet import announce, cabinet, meters
from bot.render.slots.reels import draw_reels
from bot.values.language import Phrase, tr

_COMING = {Bonus.TILES: Phrase("Multi-select bonus!"), Bonus.HATS: Phrase("Pick-a-hat bonus!")}
_PAID = {
    Bonus.TILES: Phrase("The multi-select bonus pays {chips}"),
    Bonus.HATS: Phrase("The pick-a-hat bonus pays {chips}"),
}


class Still(Struct, frozen=True):
    view: View
    balance: int


class Ready(Struct, frozen=True):
    rules: Rules
    balance: int


def draw_still(still: Still) -> Image.Image:
    view, rules = still.view, still.view.rules
    assert view.landed
    if view.board:
        picture = cabinet(rules.machine)
        draw_board(picture, view.board, rules.bet)
        announce(picture, _of_board(view, view.board), lit=view.board.over)
    else:
        wins, scatter = dict(view.landed.wins), view.landed.spins_won > 0
        picture = draw_reels(rules.machine, rules.lines, view.landed.grid, wins, scatter)
        ended_well = view.over and view.won > 0
        announce(picture, _of_reels(view), lit=bool(wins) or scatter or ended_well)
    meters(picture, rules.cost, view.won, still.balance)
    return picture


def draw_ready(ready: Ready) -> Image.Image:
    rules = ready.rules
    picture = draw_reels(rules.machine, rules.lines, rules.machine.at_rest, {}, scatter=False)
    bet = tr("{bet} on each of {lines} lines", bet=rules.bet, lines=rules.lines)
    announce(picture, bet if rules.lines > 1 else tr("Ready to spin"))
    meters(picture, rules.cost, None, ready.balance)
    return picture


def _of_reels(view: View) -> str:
    assert view.landed
    free, chips = view.free_spins_played, view.just_won
    if view.over and free:
        return tr("{spins} free spins played · {chips} won in all", spins=free, chips=view.won)
    parts = [tr("Free spin {number} of {count}", number=free, count=view.free_spins_won)] if free else []
    if len(bonuses := view.bonuses_owed) > 1:
        parts.append(tr("{rounds} bonus rounds!", rounds=len(bonuses)))
    elif bonuses:
        parts.append(tr(_COMING[bonuses[0]]))
    if spins := view.landed.spins_won:
        parts.append(tr("{spins} more!", spins=spins) if free else tr("{spins} free spins!", spins=spins))
    if len(wins := view.landed.wins) > 1:
        parts.append(tr("{lines} lines pay {chips}", lines=len(wins), chips=chips))
    elif wins and len(view.rules.machine.lines) > 1:
        parts.append(tr("Line {line} pays {chips}", line=wins[0][0], chips=chips))
    elif wins:
        parts.append(tr("The line pays {chips}", chips=chips))
    return " · ".join(parts) or tr("No win")


def _of_board(view: View, board: Board) -> str:
    chips, oranges = sum(board.found) * view.rules.bet, board.found.count(0)
    if board.over:
        return tr(_PAID[board.bonus], chips=chips)
    if board.bonus is Bonus.HATS:
        return tr("Pick a hat")
    if not board.picked:
        return tr("Open tiles until the third orange")
    return tr("Found {chips} · Oranges: {oranges} of {last}", chips=chips, oranges=oranges, last=LAST_ORANGE)


def draw_emblem() -> Sprite:
    square = blank(SIDE, SIDE)
    put(square, panel(SIDE, 168, 30, WINE, GOLD, 9), SIDE / 2, SIDE / 2)
    for x in (50, 120, 190):
        put(square, panel(64, 128, 12, PAPER, CREAM), x, SIDE / 2)
        put(square, text("7", 112, RED, HEAVY, NARROW), x, SIDE / 2)
    return square
