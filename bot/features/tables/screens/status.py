"""The lines that every game's screens end with: whose turn it is, who is away, and how it ended."""

from collections.abc import Iterable

from bot.features.tables import leaving
from bot.features.tables.screens.parts import countdown, lines, name
from bot.features.tables.table import Ending, Seat, Stage
from bot.names import escaped
from bot.presentations import Look
from bot.runtime.ports import Showing
from bot.text.phrases import listed, signed

CALLED_OFF = {
    Ending.ABANDONED: "Everyone left, so this table has closed.",
    Ending.IDLE: "Nobody started the game, so this table has closed.",
    Ending.BY_HOST: "The host closed this table.",
    Ending.BY_AGREEMENT: "The players agreed to end this game.",
    Ending.BY_MODERATOR: "A moderator closed this table.",
    Ending.WITH_THE_NIGHT: "The club night has ended.",
    Ending.SET_ASIDE: "This table could not be loaded, so it has closed. Any chips have gone back.",
}


def status(showing: Showing, look: Look, seat: int | None) -> str:
    if showing.table.stage is Stage.ENDED:
        return lines(_result(showing, seat), _chips(showing), _ratings(showing))
    return lines(_turn(showing, look, seat), *(f"-# {notice}" for notice in _notices(showing, seat)))


def _turn(showing: Showing, look: Look, seat: int | None) -> str:
    table = showing.table
    if table.is_holding:
        return "The next hand is coming up…"
    task = look.words.task(table.view(None))
    if own := table.asked(seat):
        return f"🟢 **Your turn to {task}** · time is up {countdown(own.due)}"
    who = listed(
        f"**{name(showing, turn.seat)}**{'' if table.seats[turn.seat].present else ' 🤖'}"
        for turn in table.turns
    )
    waits = [turn.due for turn in table.turns if not turn.automatic]
    return f"⏳ {who} to {task}" + (f" · time is up {countdown(min(waits))}" if waits else "")


def _notices(showing: Showing, seat: int | None) -> Iterable[str]:
    table = showing.table
    seats = list(enumerate(table.seats))
    own = Seat() if seat is None else table.seats[seat]
    if table.is_hurried:
        yield "The round's time is up, so the computer is playing the rest."
    if own.away:
        yield (
            "You have cashed out."
            if table.cash_game
            else "The computer has your seat. Tap **I'm back** to take it."
        )
    if own.missed_turns:
        then = "you are cashed out" if table.cash_game else "it keeps your seat"
        yield f"Time ran out, so the computer moved for you. Miss another turn and {then}."
    if late := [n for n, each in seats if each.missed_turns and n != seat]:
        yield f"{_names(showing, late)} ran out of time, so the computer moved."
    if away := [n for n, each in seats if each.away and n != seat and not table.cash_game]:
        yield f"The computer is playing for {_names(showing, away)}, who can come back through **My hand**."
    if last := leaving.last_side(table):
        yield f"With every opponent gone, {_names(showing, last)} can take the win."
    if agreed := [n for n, each in seats if each.agrees_to_end]:
        yield f"{_names(showing, agreed)} would like to end this game. It ends if everyone agrees."


def _result(showing: Showing, seat: int | None) -> str:
    table = showing.table
    assert table.ending
    if table.ending in CALLED_OFF:
        return f"**{CALLED_OFF[table.ending]}**"
    if table.fixture:
        return "🏁 **This table has played its round.** The scores go to the night's standings."
    winners = sorted(table.winners, key=lambda winner: winner != seat)
    who = listed("You" if winner == seat else name(showing, winner) for winner in winners)
    verb = "wins" if len(winners) == 1 and seat not in winners else "win"
    away = [n for n, each in enumerate(table.seats) if each.away and table.can_be_forfeited]
    forfeits = f"-# {_names(showing, away)} left, and forfeited." if away else None
    if len(winners) == len(table.seats):
        return "🤝 **The game is a tie.**"
    return lines(f"🏆 **{who} {verb}!**", forfeits)


def _chips(showing: Showing) -> str | None:
    nets = sorted(showing.table.nets.items(), key=lambda pair: -pair[1])
    if not any(chips for _, chips in nets):
        return "🪙 Everyone has their chips back." if nets else None
    return "🪙 " + " · ".join(
        f"{escaped(showing.people[player].name)} **{signed(chips)}**" for player, chips in nets
    )


def _ratings(showing: Showing) -> str | None:
    moved = sorted(showing.table.ratings.items(), key=lambda pair: pair[1][0] - pair[1][1])
    each = (
        f"{escaped(showing.people[player].name)} **{after:,.0f}** ({signed(round(after - before))})"
        for player, (before, after) in moved
    )
    return "📈 Ratings: " + " · ".join(each) if moved else None


def _names(showing: Showing, seats: Iterable[int]) -> str:
    return listed(name(showing, seat) for seat in seats)
