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
    announce(picture, f"{rules.bet:,} on each of {rules.lines} lines" if rules.lines > 1 else "Ready to spin")
    meters(picture, rules.cost, None, ready.balance)
    return picture


def _of_reels(view: View) -> str:
    assert view.landed
    if view.over and view.free_spins_played:
        return f"{view.free_spins_played} free spins played · {view.won:,} won in all"
    parts = [f"Free spin {view.free_spins_played} of {view.free_spins_won}"] if view.free_spins_played else []
    if len(bonuses := view.bonuses_owed) > 1:
        parts.append(f"{len(bonuses)} bonus rounds!")
    elif bonuses:
        parts.append(f"{bonuses[0].capitalize()} bonus!")
    if spins := view.landed.spins_won:
        parts.append(f"{spins} more!" if view.free_spins_played else f"{spins} free spins!")
    if len(wins := view.landed.wins) > 1:
        parts.append(f"{len(wins)} lines pay {view.just_won:,}")
    elif wins:
        line = f"Line {wins[0][0]}" if len(view.rules.machine.lines) > 1 else "The line"
        parts.append(f"{line} pays {view.just_won:,}")
    return " · ".join(parts) or "No win"


def _of_board(view: View, board: Board) -> str:
    chips = sum(board.found) * view.rules.bet
    if board.over:
        return f"The {board.bonus} bonus pays {chips:,}"
    if board.bonus is Bonus.HATS:
        return "Pick a hat"
    if not board.picked:
        return "Open tiles until the third orange"
    return f"Found {chips:,} · Oranges: {board.found.count(0)} of {LAST_ORANGE}"


def draw_emblem() -> Sprite:
    square = blank(SIDE, SIDE)
    put(square, panel(SIDE, 168, 30, WINE, GOLD, 9), SIDE / 2, SIDE / 2)
    for x in (50, 120, 190):
        put(square, panel(64, 128, 12, PAPER, CREAM), x, SIDE / 2)
        put(square, text("7", 112, RED, HEAVY, NARROW), x, SIDE / 2)
    return square
