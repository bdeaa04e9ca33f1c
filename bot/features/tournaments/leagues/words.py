"""How a league's entries, rounds and results are written."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from bot.features.games import LeagueForm
from bot.features.tables.parent_event import EventWords
from bot.features.tournaments.fitting import house_rules_line
from bot.features.tournaments.leagues.league import Fixture, How, League
from bot.features.tournaments.leagues.scoring import DRAW, WIN, Standing
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.phrases import lines
from storage.players import Player

People = Mapping[int, Player]
TIE_BREAKS = Phrase(
    "Win {win}, draw {draw}. Ties: head to head, then wins that were played, then lot for seeding.",
    win=WIN,
    draw=DRAW,
)
_HOW = {
    How.FORFEITED: Phrase("forfeited", context="fixture"),
    How.UNPLAYED: Phrase("unplayed", context="fixture"),
    How.RULED: Phrase("set by the organiser"),
}
# By whether it was a draw, and whether it was a play-off.
_NO_WINNER = {
    (True, False): Phrase("{one} drew with {other}"),
    (True, True): Phrase("{one} drew with {other}, and {one} went through"),
    (False, False): Phrase("{one} v {other}: no result"),
    (False, True): Phrase("{one} v {other}: no result, and {one} went through"),
}


class FixtureTable(EventWords, frozen=True):
    kind = League.kind

    # From 0, as in a `Fixture`.
    round: int
    round_count: int

    def title(self, game: str) -> str:
        if self.round < self.round_count:
            return tr(
                "**{game} league** · round {number} of {count}",
                game=game,
                number=self.round + 1,
                count=self.round_count,
            )
        if self.round == self.round_count:
            return tr("**{game} league** · semi-finals", game=game)
        return tr("**{game} league** · final", game=game)

    def called_off(self) -> str:
        return tr("The league has closed this table. `/league fixtures` shows what became of its fixture.")

    def why_it_plays_on(self) -> str:
        return tr(
            "A league fixture is played to its end. You can leave it, or the organiser can set its result "
            "with `/league result`."
        )


def league_name(form: LeagueForm) -> str:
    return tr("{game} league", game=form.name)


def title(form: LeagueForm) -> str:
    return f"**{league_name(form)}**"


def terms(league: League, form: LeagueForm, rules: Sequence[str]) -> str:
    """Says how long a fixture is, and lists the house rules, of which a target is one."""
    hands = int(league.options.get("hands", 0))
    if form.slow_hands is None:
        length = tr("A fixture is one game.")
    elif not hands:
        length = tr("A fixture is a whole game, or {slow} hands at the slow pace.", slow=form.slow_hands)
    elif hands > form.slow_hands:
        length = tr(
            "A fixture is {hands} hands, or {slow} hands at the slow pace.", hands=hands, slow=form.slow_hands
        )
    else:
        length = tr("A fixture is {n} hand.", "A fixture is {n} hands.", n=hands)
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
        return tr("Round {number} of {count}", context="league", number=number + 1, count=league.round_count)
    return tr("Semi-finals") if number == league.round_count else tr("Final", context="league")


def dated_round(league: League, number: int) -> str:
    """A round's name and, while it has one, its deadline."""
    if not (deadline := league.deadline(number)):
        return round_name(league, number)
    return f"{round_name(league, number)} · " + tr("begin by {date}", date=f"<t:{deadline:.0f}:f>")


def own_fixture(league: League, people: People, fixture: Fixture, player: int) -> str:
    """The heading of an answer about the player's fixture: the opponent, the round and the deadline."""
    opponent = in_full(league, people, fixture.against(league.side_of(fixture, player)))
    return tr("Against **{name}**", name=opponent) + f" · {dated_round(league, fixture.round)}"


def if_unplayed(league: League) -> str | None:
    if not league.is_open:
        return None
    if league.play_offs:
        return "-# " + tr(
            "Not begun in time, it goes to the side that waited more in its lobby, or the higher seed."
        )
    return "-# " + tr("A fixture not begun in time goes to the side that waited more in its lobby, if any.")


def row(league: League, name: str, standing: Standing) -> str:
    left = " " + tr("(left)", context="standings") if league.has_withdrawn(standing.entry) else ""
    return f"`{standing.place:>2}` {name}{left} · **{standing.points}** · {record(standing)}"


def record(standing: Standing) -> str:
    return tr(
        "{won}W {drawn}D {lost}L",
        context="league",
        won=standing.won,
        drawn=standing.drawn,
        lost=standing.lost,
    )


def versus(one: str, other: str) -> str:
    return tr("{one} v {other}", one=one, other=other)


def fixture_line(league: League, people: People, fixture: Fixture) -> str:
    one, other = (called(league, people, entry) for entry in fixture.sides)
    if (result := fixture.result) is None:
        return " · ".join((versus(one, other), *_notes(league, people, fixture)))
    if result.winner is not None:
        winner, loser = (one, other) if result.winner == fixture.sides[0] else (other, one)
        # Translators: The plural is for a pair.
        line = tr(
            "**{winner}** beat {loser}",
            "**{winner}** beat {loser}",
            winner=winner,
            loser=loser,
            n=league.size,
        )
    else:
        line = tr(_NO_WINNER[bool(result.scorers), fixture.round >= league.round_count], one=one, other=other)
    return f"{line} · {_HOW[result.how]}" if result.how in _HOW else line


def _notes(league: League, people: People, fixture: Fixture) -> Iterator[str]:
    """Yields what there is to know of a fixture that has no result yet."""
    if fixture.table_id:
        yield tr("playing on", context="fixture") if fixture.round < league.round else tr("table open")
    for _, player in fixture.stand_ins:
        yield tr("{name} stands in", name=names.escaped(people[player].name))
    if any(player in league.gone for entry in fixture.sides for player in league.line_up(fixture, entry)):
        yield tr("a seat needs a substitute")
