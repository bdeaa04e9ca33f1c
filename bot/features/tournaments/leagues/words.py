"""How a league's entries, rounds and results are written."""

from collections.abc import Callable, Mapping, Sequence

from bot.features.games import LeagueForm
from bot.features.tournaments.fitting import house_rules_line
from bot.features.tournaments.leagues.league import Fixture, How, League
from bot.features.tournaments.leagues.scoring import DRAW, WIN, Standing
from bot.values import names
from bot.values.phrases import counted, lines
from storage.players import Player

People = Mapping[int, Player]
TIE_BREAKS = (
    f"-# Win {WIN}, draw {DRAW}. Ties: head to head, then wins that were played, then lot for seeding."
)
_HOW = {
    How.PLAYED: "",
    How.FORFEITED: " · forfeited",
    How.UNPLAYED: " · unplayed",
    How.RULED: " · set by the organiser",
}


def title(form: LeagueForm) -> str:
    return f"**{form.name} league**"


def terms(league: League, form: LeagueForm, rules: Sequence[str]) -> str:
    """Says how long a fixture is, and lists the house rules, of which a target is one."""
    if form.slow_hands is None:
        return lines("A fixture is one game.", house_rules_line(rules))
    hands = int(league.options.get("hands", 0))
    slow = "" if 0 < hands <= form.slow_hands else f", or {form.slow_hands} hands at the slow pace"
    length = f"A fixture is {counted(hands, 'hand') if hands else 'a whole game'}{slow}."
    return lines(length, house_rules_line(rules))


def called(league: League, people: People, entry: int, spelled: Callable[[str], str] = names.escaped) -> str:
    name = league.entries[entry].name
    return spelled(name) if name else members(league, people, entry, spelled)


def members(league: League, people: People, entry: int, spelled: Callable[[str], str] = names.escaped) -> str:
    return " & ".join(spelled(people[player].name) for player in league.entries[entry].players)


def in_full(league: League, people: People, entry: int) -> str:
    who = f" ({members(league, people, entry)})" if league.entries[entry].name else ""
    return called(league, people, entry) + who


def round_name(league: League, number: int) -> str:
    if number < league.round_count:
        return f"Round {number + 1} of {league.round_count}"
    return "Semi-finals" if number == league.round_count else "Final"


def dated_round(league: League, number: int) -> str:
    """A round's name and, while it has one, its deadline."""
    deadline = league.deadline(number)
    return round_name(league, number) + (f" · begin by <t:{deadline:.0f}:f>" if deadline else "")


def own_fixture(league: League, people: People, fixture: Fixture, player: int) -> str:
    """The heading of an answer about the player's fixture: the opponent, the round and the deadline."""
    opponent = in_full(league, people, fixture.against(league.side_of(fixture, player)))
    return f"Against **{opponent}** · {dated_round(league, fixture.round)}"


def if_unplayed(league: League) -> str | None:
    if not league.is_open:
        return None
    if league.play_offs:
        return "-# Not begun in time, it goes to the side that waited more in its lobby, or the higher seed."
    return "-# A fixture not begun in time goes to the side that waited more in its lobby, if any."


def row(league: League, name: str, standing: Standing) -> str:
    left = " (left)" * league.has_withdrawn(standing.entry)
    return f"`{standing.place:>2}` {name}{left} · **{standing.points}** · {record(standing)}"


def record(standing: Standing) -> str:
    return f"{standing.won}W {standing.drawn}D {standing.lost}L"


def fixture_line(league: League, people: People, fixture: Fixture) -> str:
    one, other = (called(league, people, entry) for entry in fixture.sides)
    if (result := fixture.result) is None:
        stand_ins = (f" · {names.escaped(people[player].name)} stands in" for _, player in fixture.stand_ins)
        seats = (player for entry in fixture.sides for player in league.line_up(fixture, entry))
        empty = " · a seat needs a substitute" * any(player in league.gone for player in seats)
        state = " · playing on" if fixture.round < league.round else " · table open"
        table = state if fixture.table_id else ""
        return f"{one} v {other}{table}{''.join(stand_ins)}{empty}"
    if result.winner is not None:
        line = f"**{one}** beat {other}" if result.winner == fixture.sides[0] else f"**{other}** beat {one}"
    else:
        line = f"{one} drew with {other}" if result.scorers else f"{one} v {other}: no result"
        line += f", and {one} went through" * (fixture.round >= league.round_count)
    return line + _HOW[result.how]
