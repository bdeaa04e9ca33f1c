"""A spin's message. `name` must be escaped already."""

from collections import Counter

from bot.games.slots.bonuses import LAST_ORANGE, Bonus
from bot.games.slots.rules import Rules
from bot.games.slots.symbols import Symbol
from bot.games.slots.view import Board, Turning, View
from bot.text.slots.names import BONUSES, run_of, several
from bot.values.language import Phrase, Text, tr
from bot.values.phrases import countdown, figure, in_chips, listed

CALLED_OFF = Phrase(
    "This spin could not go on. What it won is yours, and if it was unfinished its bet is back too."
)
ABANDONED = Phrase("The spinner has gone, so this spin was played out and its chips went to the bank.")
READY = Phrase("Tap **Spin again** to play this bet.")
STEEP = Phrase("This bet takes **over half of your chips**.")
SHORT = Phrase("Too few chips for this bet.")
KEPT = Phrase("No spin was bought.")
# By the symbol that wins them: on a paid spin, and on a free one.
_FREE_SPINS_WON = {
    Symbol.LUCKY_7: (
        Phrase("Horseshoe 7s win **{spins} free spins**!"),
        Phrase("Horseshoe 7s win **{spins} more free spins**!"),
    ),
    Symbol.STAR: (
        Phrase("Bonus stars win **{spins} free spins**!"),
        Phrase("Bonus stars win **{spins} more free spins**!"),
    ),
}


def ready(name: str, rules: Rules, balance: int, note: Text) -> str:
    return f"{_title(name, rules)}\n{_meters(rules, None, balance)}\n{note}"


def over_limit(largest_spin: int) -> str:
    return tr("This server allows at most {chips} a spin.", chips=in_chips(largest_spin))


def question(rules: Rules, balance: int) -> str:
    # Translators: {lines} is empty, or a space and "(5 × 9 lines)".
    return tr(
        "That spin of {machine} costs **{cost} of your {n} chip**{lines}. Play it?",
        "That spin of {machine} costs **{cost} of your {n} chips**{lines}. Play it?",
        machine=rules.machine.name,
        cost=rules.cost,
        n=balance,
        lines=_on_each_line(rules),
    )


def bought(rules: Rules) -> str:
    return tr("You bought a spin for {chips}.", chips=in_chips(rules.cost))


def turning(name: str, before: Turning) -> str:
    free = before.free_spin
    doing = (
        tr("Free spin {number} of {count}: spinning…", number=free, count=before.free_spins_won)
        if free
        else tr("Spinning…")
    )
    meters = _meters(before.rules, before.won if free else None, before.balance)
    return f"{_title(name, before.rules)}\n{doing}\n{meters}"


def still(name: str, view: View, balance: int, due: float, *, timed_out: bool, brief: bool) -> str:
    """`brief` sums up the winning lines, where there is no room to list them."""
    if view.board is None:
        lines = [_reels(view, brief)]
    elif view.board.over:
        ended = _ended(view.board, view.rules.bet)
        lines = [f"{ended} {tr('Time ran out, so chance picked.')}" if timed_out else ended]
    else:
        warning = tr("Left alone, it is picked for you {when}.", when=countdown(due))
        lines = [_picking(view.board, view.rules.bet), f"-# {warning}"]
    if not view.picking:
        lines += _ahead(view)
    return "\n".join([_title(name, view.rules), *lines, _meters(view.rules, view.won, balance)])


def won(name: str, view: View) -> str:
    """The line over a finished spin's picture that stays in the channel."""
    line = tr(
        "**{name}** won **{chips}** on {machine}, from a bet of {cost}!",
        name=name,
        chips=in_chips(view.won),
        machine=view.rules.machine.name,
        cost=view.rules.cost,
    )
    return f"🎰 {line}"


def _title(name: str, rules: Rules) -> str:
    return f"**{rules.machine.name}** · {name}"


def _on_each_line(rules: Rules) -> str:
    return f" ({tr('{bet} × {lines} lines', bet=rules.bet, lines=rules.lines)})" if rules.lines > 1 else ""


def _meters(rules: Rules, won: int | None, balance: int) -> str:
    bet = tr("Bet **{chips}**", context="slots", chips=rules.cost) + _on_each_line(rules)
    win = [] if won is None else [tr("Win **{chips}**", context="slots", chips=won)]
    return " · ".join([bet, *win, tr("Balance **{chips}**", context="slots", chips=balance)])


def line_wins(view: View) -> list[str]:
    assert view.landed
    bet, numbered = view.rules.bet, len(view.rules.machine.lines) > 1
    return [
        tr(
            "Line {line}: {run} pay {chips}",
            line=line,
            run=run_of(run.length, run.symbols),
            chips=run.prize * bet,
        )
        if numbered
        else tr("Three {symbols} pay {chips}", symbols=several(*run.symbols), chips=run.prize * bet)
        for line, run in view.landed.wins
    ]


def _reels(view: View, brief: bool) -> str:
    wins = line_wins(view)
    if brief and len(wins) > 1:
        said = tr("{lines} lines pay {chips}", lines=len(wins), chips=view.just_won)
    else:
        said = " · ".join(wins) or (tr("No line wins") if len(view.rules.machine.lines) > 1 else tr("No win"))
    if view.free_spins_played:
        free = tr("Free spin {number} of {count}", number=view.free_spins_played, count=view.free_spins_won)
        return f"{free}. {said}."
    return f"{said}."


def _picking(board: Board, bet: int) -> str:
    bonus = BONUSES[board.bonus]
    if board.bonus is Bonus.HATS:
        hidden = listed(figure(prize * bet) for prize in board.bonus.prizes)
        return tr("**{bonus}!** The hats hide {prizes} chips. Pick one.", bonus=bonus, prizes=hidden)
    found = tr(
        "**{bonus}!** Open a tile.\nFound so far: {chips}, and {oranges} of {last} oranges.",
        bonus=bonus,
        chips=in_chips(sum(board.found) * bet),
        oranges=board.found.count(0),
        last=LAST_ORANGE,
    )
    return f"{found}\n-# {tr('The third orange ends the round.')}"


def _ended(board: Board, bet: int) -> str:
    if board.bonus is Bonus.HATS:
        result = Phrase("{bonus}: hat {place} hid **{chips}**.", place=board.picked[0] + 1)
    elif board.found.count(0) == LAST_ORANGE:
        result = Phrase("{bonus}: third orange, so the tiles pay **{chips}**.")
    else:
        result = Phrase("{bonus}: every prize is found, for **{chips}**.")
    return tr(result, bonus=BONUSES[board.bonus], chips=in_chips(sum(board.found) * bet))


def _ahead(view: View) -> list[str]:
    """What is still to come or, at the end, what the features came to."""
    assert view.landed
    lines = [
        tr("**{bonus}** coming up!", bonus=f"{BONUSES[bonus]} × {count}" if count > 1 else BONUSES[bonus])
        for bonus, count in Counter(view.bonuses_owed).items()
    ]
    if view.landed.spins_won:
        first, more = _FREE_SPINS_WON[view.rules.machine.free_spins.scatter]
        line = more if view.free_spins_played else first
        lines.append(tr(line, spins=view.landed.spins_won))
    if view.over and view.free_spins_played:
        if view.boards_ended:
            rounds = tr("{n} bonus round", "{n} bonus rounds", n=len(view.boards_ended))
            total = Phrase(
                "With its {spins} free spins and {rounds}, this spin won **{chips}**.", rounds=rounds
            )
        else:
            total = Phrase("With its {spins} free spins, this spin won **{chips}**.")
        lines.append(tr(total, spins=view.free_spins_played, chips=in_chips(view.won)))
    return lines
