"""A spin's message. `name` must be escaped already."""

from collections import Counter

from bot.games.slots.bonuses import LAST_ORANGE, Bonus
from bot.games.slots.rules import Rules
from bot.games.slots.view import Board, Turning, View
from bot.text.slots.names import BONUSES, run_of, several
from bot.values.phrases import counted, listed

CALLED_OFF = "This spin could not go on. What it won is yours, and if it was unfinished its bet is back too."
ABANDONED = "The spinner has gone, so this spin was played out and its chips went to the bank."
READY = "Tap **Spin again** to play this bet."
STEEP = "This bet takes **over half of your chips**."
SHORT = "Too few chips for this bet."
KEPT = "No spin was bought."


def ready(name: str, rules: Rules, balance: int, note: str) -> str:
    return f"{_title(name, rules)}\n{_meters(rules, None, balance)}\n{note}"


def over_limit(largest_spin: int) -> str:
    return f"This server allows at most {counted(largest_spin, 'chip')} a spin."


def question(rules: Rules, balance: int) -> str:
    price = f"**{rules.cost:,} of your {counted(balance, 'chip')}**{_on_each_line(rules)}"
    return f"That spin of {rules.machine.name} costs {price}. Play it?"


def bought(rules: Rules) -> str:
    return f"You bought a spin for {counted(rules.cost, 'chip')}."


def turning(name: str, before: Turning) -> str:
    free = before.free_spin
    doing = f"{_free_spin(free, before.free_spins_won)}: spinning…" if free else "Spinning…"
    meters = _meters(before.rules, before.won if free else None, before.balance)
    return f"{_title(name, before.rules)}\n{doing}\n{meters}"


def still(name: str, view: View, balance: int, due: float, *, timed_out: bool, brief: bool) -> str:
    """`brief` sums up the winning lines, where there is no room to list them."""
    if view.board is None:
        lines = [_reels(view, brief)]
    elif view.board.over:
        lines = [_ended(view.board, view.rules.bet, timed_out)]
    else:
        lines = [
            _picking(view.board, view.rules.bet),
            f"-# Left alone, it is picked for you <t:{due:.0f}:R>.",
        ]
    if not view.picking:
        lines += _ahead(view)
    return "\n".join([_title(name, view.rules), *lines, _meters(view.rules, view.won, balance)])


def won(name: str, view: View) -> str:
    """The line over a finished spin's picture that stays in the channel."""
    prize, cost = counted(view.won, "chip"), view.rules.cost
    return f"🎰 **{name}** won **{prize}** on {view.rules.machine.name}, from a bet of {cost:,}!"


def _title(name: str, rules: Rules) -> str:
    return f"**{rules.machine.name}** · {name}"


def _on_each_line(rules: Rules) -> str:
    return f" ({rules.bet:,} × {rules.lines} lines)" if rules.lines > 1 else ""


def _meters(rules: Rules, won: int | None, balance: int) -> str:
    win = "" if won is None else f" · Win **{won:,}**"
    return f"Bet **{rules.cost:,}**{_on_each_line(rules)}{win} · Balance **{balance:,}**"


def _free_spin(number: int, count: int) -> str:
    return f"Free spin {number} of {count}"


def line_wins(view: View) -> list[str]:
    assert view.landed
    numbered = len(view.rules.machine.lines) > 1
    return [
        (f"Line {line}: " if numbered else "")
        + f"{run_of(run.length, run.symbols)} pay {run.prize * view.rules.bet:,}"
        for line, run in view.landed.wins
    ]


def _reels(view: View, brief: bool) -> str:
    wins = line_wins(view)
    if brief and len(wins) > 1:
        said = f"{len(wins)} lines pay {view.just_won:,}"
    else:
        said = " · ".join(wins) or ("No line wins" if len(view.rules.machine.lines) > 1 else "No win")
    said = f"{said[0].upper()}{said[1:]}."
    if view.free_spins_played:
        return f"{_free_spin(view.free_spins_played, view.free_spins_won)}. {said}"
    return said


def _picking(board: Board, bet: int) -> str:
    if board.bonus is Bonus.HATS:
        hidden = listed(f"{prize * bet:,}" for prize in board.bonus.prizes)
        return f"**{BONUSES[board.bonus]}!** The hats hide {hidden} chips. Pick one."
    return (
        f"**{BONUSES[board.bonus]}!** Open a tile.\n"
        f"Found so far: {counted(sum(board.found) * bet, 'chip')}, "
        f"and {board.found.count(0)} of {LAST_ORANGE} oranges.\n"
        "-# The third orange ends the round."
    )


def _ended(board: Board, bet: int, timed_out: bool) -> str:
    chips = f"**{counted(sum(board.found) * bet, 'chip')}**"
    if board.bonus is Bonus.HATS:
        result = f"hat {board.picked[0] + 1} hid {chips}"
    elif board.found.count(0) == LAST_ORANGE:
        result = f"third orange, so the tiles pay {chips}"
    else:
        result = f"every prize is found, for {chips}"
    return f"{BONUSES[board.bonus]}: {result}.{' Time ran out, so chance picked.' * timed_out}"


def _ahead(view: View) -> list[str]:
    """What is still to come or, at the end, what the features came to."""
    assert view.landed
    lines = [
        f"**{BONUSES[bonus]}{f' × {count}' if count > 1 else ''}** coming up!"
        for bonus, count in Counter(view.bonuses_owed).items()
    ]
    if view.landed.spins_won:
        more = " more" if view.free_spins_played else ""
        scatters = several(view.rules.machine.free_spins.scatter)
        lines.append(f"{scatters.capitalize()} win **{view.landed.spins_won}{more} free spins**!")
    if view.over and view.free_spins_played:
        rounds = f" and {counted(len(view.boards_ended), 'bonus round')}" if view.boards_ended else ""
        played = f"{view.free_spins_played} free spins{rounds}"
        lines.append(f"With its {played}, this spin won **{counted(view.won, 'chip')}**.")
    return lines
