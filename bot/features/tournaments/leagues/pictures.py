"""A league's standings and bracket, as pictures with their alt text."""

from bot.features.games import LeagueForm
from bot.features.tournaments.leagues import words
from bot.features.tournaments.leagues.league import PLAY_OFFS_FROM, Fixture, League
from bot.features.tournaments.leagues.scoring import champions, contenders, standings
from bot.render.drawing.names import drawable
from bot.render.league import MOST_ROWS, Bracket, Row, Side, Standings, draw_bracket, draw_standings
from bot.values import names
from bot.values.screen import Picture


def of_standings(league: League, form: LeagueForm, people: words.People, stage: str) -> Picture:
    ranked, winners = standings(league)[:MOST_ROWS], champions(league)
    seeded = contenders(league)[:4] if len(league.entries) >= PLAY_OFFS_FROM else []
    rows = tuple(
        Row(
            each.place,
            words.called(league, people, each.entry, drawable),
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
        f"{each.place}: {words.called(league, people, each.entry, names.plain)}, {each.points} points, "
        f"{words.record(each)}."
        for each in ranked
    )
    subject = Standings(f"{form.name} league", stage, rows, cut)
    return Picture(draw_standings, subject, f"The standings. {told}")


def of_bracket(league: League, form: LeagueForm, people: words.People, stage: str) -> Picture:
    first, second, *rest = league.play_offs
    seeds = dict(zip((*first.sides, *second.sides), (1, 4, 2, 3), strict=True))

    def side(entry: int | None, fixture: Fixture | None) -> Side | None:
        if entry is None:
            return None
        through = fixture.goes_through if fixture else None
        return Side(
            seeds[entry],
            words.called(league, people, entry, drawable),
            None if through is None else through == entry,
        )

    final = rest[0] if rest else None
    ties = (
        *((side(each.sides[0], each), side(each.sides[1], each)) for each in (first, second)),
        (side(first.goes_through, final), side(second.goes_through, final)),
    )
    champion = next((words.called(league, people, entry, drawable) for entry in champions(league)), None)
    told = " ".join(
        f"{label}: {' against '.join(map(_told, tie))}."
        for label, tie in zip(("Semi-final", "Semi-final", "Final"), ties, strict=True)
    )
    subject = Bracket(f"{form.name} league", stage, ties, champion)
    return Picture(draw_bracket, subject, f"The play-off bracket. {told}")


def _told(side: Side | None) -> str:
    if side is None:
        return "a winner to come"
    return f"{names.plain(side.name)} (seed {side.seed}{', won' * bool(side.won)})"
