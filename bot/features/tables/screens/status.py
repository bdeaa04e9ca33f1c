"""The lines that every game's screens end with: whose turn it is, who is away, and how it ended."""

from collections.abc import Iterable

from bot.features.games import Presentation
from bot.features.tables import leaving, play, series
from bot.features.tables.records import Ending, Stage, Turn
from bot.features.tables.screens import offers
from bot.features.tables.screens.leaving import and_its_cost, blinded_off, consequence
from bot.features.tables.screens.parts import TableContext, name
from bot.features.tables.screens.placings import placings
from bot.features.tables.table import AnyTable
from bot.features.tables.terms import ALONE_DAYS
from bot.values.names import escaped
from bot.values.phrases import countdown, lines, listed, signed

_MOST_NAMED = 3
_CALLED_OFF = {
    Ending.ABANDONED: "Everyone left, so this table has closed.",
    Ending.IDLE: "Nobody started the game, so this table has closed.",
    Ending.EXPIRED: f"Nobody moved for {ALONE_DAYS} days, so this game has closed.",
    Ending.BY_HOST: "The host closed this table.",
    Ending.BY_AGREEMENT: "The players agreed to end this game.",
    Ending.BY_MODERATOR: "A moderator closed this table.",
    Ending.SET_ASIDE: "This table could not be loaded, so it has closed. Any chips have gone back.",
}


def called_off(table: AnyTable) -> str:
    """Why a table ended with no result."""
    assert table.ending
    if table.ending is Ending.WITH_ITS_OCCASION and table.terms.occasion:
        return table.terms.occasion.words.called_off()
    return _CALLED_OFF[table.ending]


def for_channel(context: TableContext, presentation: Presentation) -> str:
    table = context.activity
    turn = min((turn for turn in table.turns if not turn.automatic), key=lambda t: t.due, default=None)
    waiting = _waiting(context, presentation) + (f" · {time_left(table, turn)}" if turn else "")
    return _status(context, None, waiting)


def for_hand(context: TableContext, presentation: Presentation, seat: int, *, is_kept_current: bool) -> str:
    """Returns a hand's status lines. Only its own turn has a countdown, as other edits may be put off."""
    if turn := context.activity.asked(seat):
        when = "it plays itself" if turn.plays_at else time_left(context.activity, turn)
        line = f"{'⚠️' if turn.is_nearly_up else '🟢'} **Your turn** · {when}"
    elif is_kept_current and context.activity.turn_of(seat) and context.activity.seats[seat].present:
        line = "⏳ Your move makes itself."
    else:
        line = _waiting(context, presentation) if is_kept_current else "-# The table shows whose turn it is."
    return _status(context, seat, line)


def time_left(table: AnyTable, turn: Turn) -> str:
    """Says when a turn ends. A countdown can freeze on a phone, so "nearly up" is said in words."""
    if not table.pace_rules.has_clock:
        return "no clock"
    ends = f"ends {countdown(turn.due)}"
    if not turn.is_nearly_up:
        return ends
    return (
        f"**time is nearly up**: it {ends}" if table.pace_rules.sounds_each_turn else "**time is nearly up**"
    )


def ending(context: TableContext, reader: int | None) -> str:
    return lines(_result(context, reader), series_line(context), _chips(context), _ratings(context))


def beside_card(context: TableContext, reader: int | None) -> str:
    """Returns `ending`, less the figures that the result card shows."""
    table = context.activity
    is_refunded = not any(table.nets.values())
    return lines(_result(context, reader), _chips(context) if is_refunded else None, _about_ratings(table))


def series_line(context: TableContext) -> str | None:
    told = series.told(context.activity, lambda seat: name(context, seat))
    return told and f"-# {told}"


def while_away(table: AnyTable, seat: int) -> str:
    """Tells a seat's owner, who is away, what has become of the seat."""
    why = "Your time ran out twice, so " if table.seats[seat].timed_out else ""
    if table.tournament:
        return blinded_off(table, seat)
    if table.cash_game:
        return f"{why}you have been cashed out." if why else "You have cashed out."
    return f"{why + 'the' if why else 'The'} computer has your seat{and_its_cost(table)}."


def _status(context: TableContext, seat: int | None, turn: str) -> str:
    if context.activity.stage is Stage.ENDED:
        return ending(context, None if seat is None else context.activity.seats[seat].player)
    return lines(
        *(f"-# {notice}" for notice in _notices(context, seat)),
        "The next hand is coming up…" if context.activity.is_holding else turn,
    )


def _waiting(context: TableContext, presentation: Presentation) -> str:
    table = context.activity
    who = [
        f"**{name(context, turn.seat)}**{'' if table.seats[turn.seat].present else ' 🤖'}"
        for turn in table.turns
    ]
    named = listed(who) if len(who) <= _MOST_NAMED else f"{len(who)} players"
    return f"⏳ {named} to {presentation.words.task(table.view(None))}"


def _notices(context: TableContext, seat: int | None) -> Iterable[str]:
    table = context.activity
    others = [(number, each) for number, each in enumerate(table.seats) if number != seat]
    if table.terms.hurried:
        yield "The round's time is up, so the computer is playing the rest."
    if seat is not None and table.seats[seat].away:
        may_return = any(offers.way_back(table, table.seats[seat].player or 0))
        yield while_away(table, seat) + " Tap **I'm back** to take it." * may_return
    elif seat is not None and table.seats[seat].missed_turns:
        then = "you are cashed out" if table.is_for_chips and table.cash_game else consequence(table, seat)
        yield f"Time ran out, so the computer moved for you. Miss another turn and {then}."
    if late := [n for n, each in others if each.missed_turns]:
        yield f"{_names(context, late)} ran out of time, so the computer moved."
    if table.keeps_seats and (away := [n for n, each in others if each.away]):
        yield _playing_for(context, away)
    if table.tournament and (away := [n for n, each in others if each.away and not table.is_out_of_chips(n)]):
        yield f"Away, and checking or folding: {_names(context, away)}."
    if last := leaving.last_side(table):
        yield f"With every opponent gone, {_names(context, last)} can take the win."
    elif proposed := proposal(context):
        yield proposed


def proposal(context: TableContext) -> str | None:
    agreed = _names(context, (n for n, each in enumerate(context.activity.seats) if each.agrees_to_end))
    return f"{agreed} would like to end this game. It ends if all who play agree." if agreed else None


def _playing_for(context: TableContext, away: list[int]) -> str:
    people = [context.players[player] for seat in away if (player := context.activity.seats[seat].player)]
    way_back = ", who can come back through **My hand**" if all(each.user_id for each in people) else ""
    return f"The computer is playing for {_names(context, away)}{way_back}."


def _result(context: TableContext, reader: int | None) -> str:
    table = context.activity
    if table.ending not in (Ending.PLAYED_OUT, Ending.FORFEIT):
        return f"**{called_off(table)}**"
    if result := table.result_of_event:
        return result
    if not (won := [each for each in placings(context) if each.has_won]):
        return "🤝 **The game is a tie.**"
    others = [escaped(each.sitter.name) for each in won if reader is None or each.player != reader]
    who = listed(["You"] * (len(others) < len(won)) + others)
    return lines(f"🏆 **{who} {'wins' if len(won) == len(others) == 1 else 'win'}!**", *_forfeits(context))


def _forfeits(context: TableContext) -> Iterable[str]:
    table = context.activity
    away = [n for n, each in enumerate(table.seats) if each.away and table.can_be_forfeited]
    for why, timed_out in (("left", False), ("ran out of time", True)):
        if seats := [n for n in away if bool(table.seats[n].timed_out) == timed_out]:
            yield f"-# {_names(context, seats)} {why}, and forfeited."


def _chips(context: TableContext) -> str | None:
    nets = sorted(context.activity.nets.items(), key=lambda pair: -pair[1])
    if not any(chips for _, chips in nets):
        return "🪙 Everyone has their chips back." if nets else None
    return "🪙 " + " · ".join(
        f"{escaped(context.players[player].name)} **{signed(chips)}**" for player, chips in nets
    )


def _ratings(context: TableContext) -> str | None:
    """Lists the new ratings. A provisional one leaps about, so it is shown as an estimate, with no gain."""
    table = context.activity
    moved = sorted(table.ratings.items(), key=lambda pair: pair[1][0] - pair[1][1])
    if not moved:
        return None
    each = (
        f"{escaped(context.players[player].name)} **{after:,.0f}**"
        + ("?" if player in table.provisional else f" ({signed(round(after - before))})")
        for player, (before, after) in moved
    )
    return lines("📈 Ratings: " + " · ".join(each), _about_ratings(table))


def _about_ratings(table: AnyTable) -> str:
    is_too_soon = (table.ratings or (table.tournament and table.places)) and play.is_walkover(table)
    return lines(
        "-# A rating with ? is an early estimate." if table.provisional else None,
        "-# Too soon for the win to count on the boards." if is_too_soon else None,
    )


def _names(context: TableContext, seats: Iterable[int]) -> str:
    return listed(name(context, seat) for seat in seats)
