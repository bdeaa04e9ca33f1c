"""The lines that every game's screens end with: whose turn it is, who is away, and how it ended."""

from collections.abc import Iterable, Sequence

from bot.features.games import Presentation
from bot.features.tables import leaving, play, series
from bot.features.tables.records import Ending, Stage, Turn
from bot.features.tables.screens import offers
from bot.features.tables.screens.leaving import blinded_off, if_late_again, with_its_cost
from bot.features.tables.screens.parts import TableContext, name
from bot.features.tables.screens.placings import placings
from bot.features.tables.table import AnyTable
from bot.features.tables.terms import ALONE_DAYS
from bot.values.language import Phrase, tr
from bot.values.names import escaped
from bot.values.phrases import countdown, figure, in_players, lines, listed, signed

_MOST_NAMED = 3
NEXT_HAND = Phrase("The next hand is coming up…")
_CALLED_OFF = {
    Ending.ABANDONED: Phrase("Everyone left, so this table has closed."),
    Ending.IDLE: Phrase("Nobody started the game, so this table has closed."),
    Ending.EXPIRED: Phrase("Nobody moved for {days} days, so this game has closed.", days=ALONE_DAYS),
    Ending.BY_HOST: Phrase("The host closed this table."),
    Ending.BY_AGREEMENT: Phrase("The players agreed to end this game."),
    Ending.BY_MODERATOR: Phrase("A moderator closed this table."),
    Ending.SET_ASIDE: Phrase("This table could not be loaded, so it has closed. Any chips have gone back."),
}
# Sentences about one name or several. English says both alike, and other languages may not.
_WERE_LATE = Phrase(
    "{names} ran out of time, so the computer moved.", "{names} ran out of time, so the computer moved."
)
_MAY_COME_BACK = Phrase(
    "The computer is playing for {names}, who can come back through **My hand**.",
    "The computer is playing for {names}, who can come back through **My hand**.",
)
_MAY_WIN = Phrase(
    "With every opponent gone, {names} can take the win.",
    "With every opponent gone, {names} can take the win.",
)
_WOULD_END = Phrase(
    "{names} would like to end this game. It ends if all who play agree.",
    "{names} would like to end this game. It ends if all who play agree.",
)
_LEFT = Phrase("{names} left, and forfeited.", "{names} left, and forfeited.")
_TIMED_OUT = Phrase("{names} ran out of time, and forfeited.", "{names} ran out of time, and forfeited.")


def called_off(table: AnyTable) -> str:
    """Why a table ended with no result."""
    assert table.ending
    if table.ending is Ending.WITH_ITS_OCCASION and table.terms.occasion:
        return table.terms.occasion.words.called_off()
    return tr(_CALLED_OFF[table.ending])


def for_channel(context: TableContext, presentation: Presentation) -> str:
    table = context.activity
    turn = min((turn for turn in table.turns if not turn.automatic), key=lambda t: t.due, default=None)
    waiting = _waiting(context, presentation) + (f" · {time_left(table, turn)}" if turn else "")
    return _status(context, None, waiting)


def for_hand(context: TableContext, presentation: Presentation, seat: int, *, is_kept_current: bool) -> str:
    """Returns a hand's status lines. Only its own turn has a countdown, as other edits may be put off."""
    if turn := context.activity.asked(seat):
        when = tr("it plays itself") if turn.plays_at else time_left(context.activity, turn)
        line = f"{'⚠️' if turn.is_nearly_up else '🟢'} **{tr('Your turn')}** · {when}"
    elif not is_kept_current:
        line = f"-# {tr('The table shows whose turn it is.')}"
    elif context.activity.turn_of(seat) and context.activity.seats[seat].present:
        line = f"⏳ {tr('Your move makes itself.')}"
    else:
        line = _waiting(context, presentation)
    return _status(context, seat, line)


def time_left(table: AnyTable, turn: Turn) -> str:
    """Says when a turn ends. A countdown can freeze on a phone, so "nearly up" is said in words."""
    if not table.pace_rules.has_clock:
        return tr("no clock")
    if not turn.is_nearly_up:
        # Translators: it is a turn that ends, and {when} reads "in 2 minutes".
        return tr("ends {when}", context="turn", when=countdown(turn.due))
    if table.pace_rules.sounds_each_turn:
        return tr("**time is nearly up**: it ends {when}", when=countdown(turn.due))
    return f"**{tr('time is nearly up')}**"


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
    if table.tournament:
        return blinded_off(table, seat)
    timed_out = table.seats[seat].timed_out
    if table.cash_game and timed_out:
        return tr("Your time ran out twice, so you have been cashed out.")
    if table.cash_game:
        return tr("You have cashed out.")
    if timed_out:
        return with_its_cost(table, tr("Your time ran out twice, so the computer has your seat."))
    return with_its_cost(table, tr("The computer has your seat."))


def _status(context: TableContext, seat: int | None, turn: str) -> str:
    if context.activity.stage is Stage.ENDED:
        return ending(context, None if seat is None else context.activity.seats[seat].player)
    return lines(
        *(f"-# {notice}" for notice in _notices(context, seat)),
        NEXT_HAND if context.activity.is_holding else turn,
    )


def _waiting(context: TableContext, presentation: Presentation) -> str:
    table = context.activity
    who = [
        f"**{name(context, turn.seat)}**{'' if table.seats[turn.seat].present else ' 🤖'}"
        for turn in table.turns
    ]
    named = listed(who) if len(who) <= _MOST_NAMED else in_players(len(who))
    # Translators: who is awaited, and for what. {task} is an infinitive, such as "play a card".
    return "⏳ " + tr("{names} to {task}", names=named, task=presentation.words.task(table.view(None)))


def _notices(context: TableContext, seat: int | None) -> Iterable[str]:
    table = context.activity
    others = [(number, each) for number, each in enumerate(table.seats) if number != seat]
    if table.terms.hurried:
        yield tr("The round's time is up, so the computer is playing the rest.")
    if seat is not None and table.seats[seat].away:
        away_now = while_away(table, seat)
        may_return = any(offers.way_back(table, table.seats[seat].player or 0))
        yield f"{away_now} " + tr("Tap **I'm back** to take it.") if may_return else away_now
    elif seat is not None and table.seats[seat].missed_turns:
        yield f"{tr('Time ran out, so the computer moved for you.')} {if_late_again(table, seat)}"
    if late := [n for n, each in others if each.missed_turns]:
        yield _about(context, late, _WERE_LATE)
    if table.keeps_seats and (away := [n for n, each in others if each.away]):
        yield _playing_for(context, away)
    if table.tournament and (away := [n for n, each in others if each.away and not table.is_out_of_chips(n)]):
        yield _about(context, away, Phrase("Away, and checking or folding: {names}."))
    if last := leaving.last_side(table):
        yield _about(context, last, _MAY_WIN)
    elif proposed := proposal(context):
        yield proposed


def proposal(context: TableContext) -> str | None:
    agreed = [n for n, each in enumerate(context.activity.seats) if each.agrees_to_end]
    return _about(context, agreed, _WOULD_END) if agreed else None


def _playing_for(context: TableContext, away: list[int]) -> str:
    people = [context.players[player] for seat in away if (player := context.activity.seats[seat].player)]
    if all(each.user_id for each in people):
        return _about(context, away, _MAY_COME_BACK)
    return _about(context, away, Phrase("The computer is playing for {names}."))


def _result(context: TableContext, reader: int | None) -> str:
    table = context.activity
    if table.ending not in (Ending.PLAYED_OUT, Ending.FORFEIT):
        return f"**{called_off(table)}**"
    if result := table.result_of_event:
        return result
    if not (won := [each for each in placings(context) if each.has_won]):
        return f"🤝 **{tr('The game is a tie.')}**"
    others = [escaped(each.sitter.name) for each in won if reader is None or each.player != reader]
    if len(others) == len(won):
        said = tr("{names} wins!", "{names} win!", names=listed(others), n=len(others))
    elif others:
        said = tr("You and {names} win!", "You, {names} win!", names=listed(others), n=len(others))
    else:
        said = tr("You win!")
    return lines(f"🏆 **{said}**", *_forfeits(context))


def _forfeits(context: TableContext) -> Iterable[str]:
    table = context.activity
    away = [n for n, each in enumerate(table.seats) if each.away and table.can_be_forfeited]
    for why, timed_out in ((_LEFT, False), (_TIMED_OUT, True)):
        if seats := [n for n in away if bool(table.seats[n].timed_out) == timed_out]:
            yield f"-# {_about(context, seats, why)}"


def _chips(context: TableContext) -> str | None:
    nets = sorted(context.activity.nets.items(), key=lambda pair: -pair[1])
    if not any(chips for _, chips in nets):
        return f"🪙 {tr('Everyone has their chips back.')}" if nets else None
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
        f"{escaped(context.players[player].name)} **{figure(after)}**"
        + ("?" if player in table.provisional else f" ({signed(round(after - before))})")
        for player, (before, after) in moved
    )
    return lines("📈 " + tr("Ratings: {ratings}", ratings=" · ".join(each)), _about_ratings(table))


def _about_ratings(table: AnyTable) -> str:
    is_too_soon = (table.ratings or (table.tournament and table.places)) and play.is_walkover(table)
    return lines(
        f"-# {tr('A rating with ? is an early estimate.')}" if table.provisional else None,
        f"-# {tr('Too soon for the win to count on the boards.')}" if is_too_soon else None,
    )


def _about(context: TableContext, seats: Sequence[int], sentence: Phrase) -> str:
    """Fills a sentence with the seats' names. Their number chooses its form."""
    return tr(sentence, names=listed(name(context, seat) for seat in seats), n=len(seats))
