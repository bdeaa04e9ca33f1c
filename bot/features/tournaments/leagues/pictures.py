"""A league's standings and bracket, as pictures with their alt text."""

from bot.features.games import LeagueForm
from bot.features.sitters import avatars_of, sitter_of
from bot.features.tournaments.leagues import words
from bot.features.tournaments.leagues.league import PLAY_OFFS_FROM, Fixture, League
from bot.features.tournaments.leagues.scoring import champions, contenders, standings
from bot.render.league import MOST_ROWS, Bracket, Entrant, Row, Side, Standings, draw_bracket, draw_standings
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.screen import Picture

_SEMI_FINAL = Phrase("Semi-final: {one} against {other}.")
_FINAL = Phrase("Final: {one} against {other}.")


def of_standings(league: League, form: LeagueForm, people: words.People, stage: str) -> Picture:
    ranked, winners = standings(league)[:MOST_ROWS], champions(league)
    seeded = contenders(league)[:4] if len(league.entries) >= PLAY_OFFS_FROM else []
    rows = tuple(
        Row(
            each.place,
            _entrant(league, people, each.entry),
            (each.won, each.drawn, each.lost, each.points),
            is_champion=each.entry in winners,
        )
        for each in ranked
    )
    # Before anyone has scored, the order is only the lot's.
    cut = (
        ranked.index(seeded[-1]) + 1 if len(seeded) == 4 and seeded[-1] in ranked and ranked[0].points else 0
    )
    told = " ".join(
        tr(
            "{place}: {name}, {n} point, {record}.",
            "{place}: {name}, {n} points, {record}.",
            place=each.place,
            name=words.called(league, people, each.entry, names.plain),
            n=each.points,
            record=words.record(each),
        )
        for each in ranked
    )
    subject = Standings(words.league_name(form), stage, rows, cut)
    avatars = avatars_of(sitter for row in rows for sitter in row.entrant.sitters)
    alt_text = f"{tr('The standings.')} {told}"
    return Picture(draw_standings, subject, alt_text, avatars=avatars, awaits_avatars=True)


def of_bracket(league: League, form: LeagueForm, people: words.People, stage: str) -> Picture:
    first, second, *rest = league.play_offs
    seeds = dict(zip((*first.sides, *second.sides), (1, 4, 2, 3), strict=True))

    def side(entry: int | None, fixture: Fixture | None) -> Side | None:
        if entry is None:
            return None
        through = fixture.goes_through if fixture else None
        return Side(
            seeds[entry],
            _entrant(league, people, entry),
            None if through is None else through == entry,
        )

    final = rest[0] if rest else None
    ties = (
        *((side(each.sides[0], each), side(each.sides[1], each)) for each in (first, second)),
        (side(first.goes_through, final), side(second.goes_through, final)),
    )
    champion = next((_entrant(league, people, entry) for entry in champions(league)), None)
    told = " ".join(
        tr(sentence, one=_told(one), other=_told(other))
        for sentence, (one, other) in zip((_SEMI_FINAL, _SEMI_FINAL, _FINAL), ties, strict=True)
    )
    subject = Bracket(words.league_name(form), stage, ties, champion)
    avatars = avatars_of(sitter for entry in seeds for sitter in _entrant(league, people, entry).sitters)
    alt_text = f"{tr('The play-off bracket.')} {told}"
    return Picture(draw_bracket, subject, alt_text, avatars=avatars, awaits_avatars=True)


def _entrant(league: League, people: words.People, number: int) -> Entrant:
    entry = league.entries[number]
    return Entrant(tuple(sitter_of(people[player]) for player in entry.players), entry.name)


def _told(side: Side | None) -> str:
    if side is None:
        return tr("a winner to come")
    called = [side.entrant.name] if side.entrant.name else [sitter.name for sitter in side.entrant.sitters]
    told = Phrase("{name} (seed {seed}, won)") if side.won else Phrase("{name} (seed {seed})")
    return tr(told, name=" & ".join(map(names.plain, called)), seed=side.seed)
