"""A league's one message: its sign-up, then its standings, then its bracket."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from bot.features.games import GameSpec, LeagueForm
from bot.features.tournaments.fitting import fullest, some
from bot.features.tournaments.ids import LeagueAction, LeagueId
from bot.features.tournaments.leagues import forms, pictures, words
from bot.features.tournaments.leagues.league import (
    LEAST_ENTRIES,
    MOST_ENTRIES,
    PLAY_OFFS_FROM,
    Fixture,
    League,
    Phase,
)
from bot.features.tournaments.leagues.scoring import champions, standings
from bot.features.tournaments.leagues.words import People
from bot.runtime.screens import Context, Screens
from bot.text import phone
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.phrases import countdown, lines
from bot.values.screen import Button, Screen, Style

SET_ASIDE = Phrase("This league could not be loaded, so it has closed. `/league open` begins another.")
_ENDS = {
    Phase.FINISHED: Phrase("Finished", context="league"),
    Phase.CALLED_OFF: Phrase("Called off", context="league"),
}
_PLAY_OFFS = Phrase("Semi-final: {fixture}"), Phrase("Final: {fixture}")
# With more, one of each pair is called, and the message still fits a screen.
MOST_CALLED = 16


@dataclass
class LeagueScreens(Screens[League]):
    games: Mapping[str, GameSpec]

    def public(self, context: Context[League]) -> Screen:
        league = context.activity
        if league.is_set_aside:
            return Screen(tr(SET_ASIDE))
        form = forms.of(league, self.games)
        if league.phase is Phase.SIGN_UP:
            return _sign_up(league, form, forms.house_rules(league, self.games), context.players)
        if not league.fixtures:
            return Screen(tr("This league has closed, with no fixture played."))
        return _under_way(league, form, context.players)

    def notify_key(self, activity: League) -> str | None:
        """Changes with each round, its reminder and the title, so that each is posted anew with a sound."""
        if activity.phase is not Phase.PLAYING:
            return "title" if activity.phase is Phase.FINISHED else None
        if activity.round > current_round(activity):
            return None
        # A ruling can put others into the play-offs, and they must be called too.
        drawn = "".join(f" {each.sides}" for each in activity.play_offs)
        return f"round {activity.round}{drawn}{' reminder' * bool(activity.reminded)}"


def current_round(league: League) -> int:
    return min(league.round, league.fixtures[-1].round)


def button(league: League, label: str, action: LeagueAction, style: Style = "secondary") -> Button:
    return Button(label, str(LeagueId(league.id, action)), style)


def _sign_up(league: League, form: LeagueForm, rules: Sequence[str], people: People) -> Screen:
    entered = [words.in_full(league, people, entry) for entry in range(len(league.entries))]
    called = {player: names.escaped(people[player].name) for ask in league.asks for player in ask}
    asks = [tr("{name} asks {other}", name=called[one], other=called[other]) for one, other in league.asks]
    size = tr(
        "It takes {least} to {most}, and from {enough} the top 4 play off.",
        least=LEAST_ENTRIES,
        most=MOST_ENTRIES,
        enough=PLAY_OFFS_FROM,
    )
    start = (
        Phrase(
            "{name} or a moderator starts it, or it lapses {countdown}.",
            name=names.escaped(people[league.organiser].name),
        )
        if league.organiser
        else Phrase("A moderator starts it, or it lapses {countdown}.")
    )
    controls = (
        button(league, tr("Join"), "join", "success"),
        button(league, tr("Leave"), "leave"),
        button(league, tr("Start"), "start", "primary"),
        button(league, tr("More"), "more"),
    )

    def showing(count: int) -> Screen:
        text = lines(
            f"## {words.league_name(form)}",
            tr("Everyone meets everyone, a round a week, whenever both like."),
            words.terms(league, form, rules),
            tr("Tap **Join** and choose a partner, who then taps **Join** too.") if league.size > 1 else None,
            tr("**Entered ({count}):** {names}", count=len(entered), names=some(entered, count))
            if entered
            else tr("**Entered (0):** nobody yet"),
            tr("**Not yet agreed:** {names}", names=some(asks, count)) if asks else None,
            f"-# {size} {tr(start, countdown=countdown(league.due or 0))}",
        )
        return Screen(text, (controls,))

    return fullest(showing, MOST_ENTRIES)


def _under_way(league: League, form: LeagueForm, people: People) -> Screen:
    stage = words.round_name(league, current_round(league)) if league.is_open else tr(_ENDS[league.phase])
    if league.play_offs:
        picture, notes = pictures.of_bracket(league, form, people, stage), None
        rows = [
            tr(_PLAY_OFFS[each.round - league.round_count], fixture=words.fixture_line(league, people, each))
            for each in reversed(league.play_offs)
        ]
    else:
        picture, notes = pictures.of_standings(league, form, people, stage), f"-# {words.TIE_BREAKS}"
        rows = [
            words.row(league, words.called(league, people, each.entry), each) for each in standings(league)
        ]
    (called, users), ruled = _call(league, people), None
    if league.last_ruled is not None and league.last_ruled < len(league.fixtures) - len(league.play_offs):
        ruled = f"-# {words.fixture_line(league, people, league.fixtures[league.last_ruled])}"
    controls = (
        # A fourth would wrap on a phone, so until the end the full standings are under "More".
        button(league, tr("Play", context="league"), "play", "success")
        if league.is_open
        else button(league, tr("Standings", context="tournament"), "standings"),
        button(league, tr("Fixtures", context="league"), "fixtures"),
        button(league, tr("More"), "more"),
    )
    heading = f"{words.title(form)} · {_state(league, people)}"

    def showing(count: int) -> Screen:
        text = lines(heading, *rows[:count], notes, ruled, called)
        return Screen(text, (controls,), picture, users, text_alone=text)

    screen = fullest(showing, len(rows))
    return screen if phone.fits(screen) else replace(screen, text=lines(heading, ruled, called))


def _state(league: League, people: People) -> str:
    if league.phase is Phase.CALLED_OFF:
        return tr("ended early, with no champion")
    if league.phase is Phase.FINISHED:
        winners = [words.called(league, people, entry) for entry in champions(league)]
        if winners:
            return "🏆 " + tr("won by **{names}**", context="league", names=some(winners, 2))
        if any(each.was_played for each in league.fixtures):
            return tr("over, with no champion")
        return tr("over, with no champion, since no game was played")
    if league.round > current_round(league):
        return tr("waiting for the last games")
    return words.dated_round(league, league.round)


def _call(league: League, people: People) -> tuple[str | None, tuple[int, ...]]:
    """The lines that mention who has yet to play whom this round, and the users whom they mention."""
    fixtures = [league.fixtures[number] for number in league.reminded or ()] or league.fixtures
    ties = [
        [_users(league, people, each, entry) for entry in each.sides]
        for each in fixtures
        if league.is_open and each.round == league.round and not each.result
    ]
    if not ties:
        return None, ()
    if sum(len(side) for tie in ties for side in tie) > MOST_CALLED:
        ties = [[side[:1] for side in tie] for tie in ties]
    listed = ", ".join(
        words.versus(*(" ".join(f"<@{user}>" for user in side) for side in tie)) for tie in ties
    )
    text = (
        "⏰ " + tr("**Last day to begin:** {fixtures}", fixtures=listed)
        if league.reminded
        else tr("To play: {fixtures}", fixtures=listed)
    )
    return lines(f"-# {text}", words.if_unplayed(league)), tuple(
        user for tie in ties for side in tie for user in side
    )


def _users(league: League, people: People, fixture: Fixture, entry: int) -> list[int]:
    staying = (player for player in league.line_up(fixture, entry) if player not in league.gone)
    return [user for player in staying if (user := people[player].user_id)]
