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
from bot.values.phrases import countdown, lines
from bot.values.screen import Button, Screen, Style

SET_ASIDE = "This league could not be loaded, so it has closed. `/league open` begins another."
# With more, one of each pair is called, and the message still fits a screen.
MOST_CALLED = 16


@dataclass
class LeagueScreens(Screens[League]):
    games: Mapping[str, GameSpec]

    def public(self, context: Context[League]) -> Screen:
        league = context.activity
        if league.is_set_aside:
            return Screen(SET_ASIDE)
        form = forms.of(league, self.games)
        if league.phase is Phase.SIGN_UP:
            return _sign_up(league, form, forms.house_rules(league, self.games), context.players)
        if not league.fixtures:
            return Screen("This league has closed, with no fixture played.")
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
    asks = [" asks ".join(names.escaped(people[player].name) for player in ask) for ask in league.asks]
    organiser = f"{names.escaped(people[league.organiser].name)} or a" if league.organiser else "A"
    controls = (
        button(league, "Join", "join", "success"),
        button(league, "Leave", "leave"),
        button(league, "Start", "start", "primary"),
        button(league, "More", "more"),
    )

    def showing(count: int) -> Screen:
        text = lines(
            f"## {form.name} league",
            "Everyone meets everyone, a round a week, whenever both like.",
            words.terms(league, form, rules),
            "Tap **Join** and choose a partner, who then taps **Join** too." if league.size > 1 else None,
            f"**Entered ({len(entered)}):** {some(entered, count) or 'nobody yet'}",
            f"**Not yet agreed:** {some(asks, count)}" if asks else None,
            f"-# It takes {LEAST_ENTRIES} to {MOST_ENTRIES}, and from {PLAY_OFFS_FROM} the top 4 play off. "
            f"{organiser} moderator starts it, or it lapses {countdown(league.due or 0)}.",
        )
        return Screen(text, (controls,))

    return fullest(showing, MOST_ENTRIES)


def _under_way(league: League, form: LeagueForm, people: People) -> Screen:
    stage = words.round_name(league, current_round(league)) if league.is_open else league.phase.capitalize()
    if league.play_offs:
        picture, notes = pictures.of_bracket(league, form, people, stage), None
        rows = [
            ("Final: " if each.round > league.round_count else "Semi-final: ")
            + words.fixture_line(league, people, each)
            for each in reversed(league.play_offs)
        ]
    else:
        picture, notes = pictures.of_standings(league, form, people, stage), words.TIE_BREAKS
        rows = [
            words.row(league, words.called(league, people, each.entry), each) for each in standings(league)
        ]
    (called, users), ruled = _call(league, people), None
    if league.last_ruled is not None and league.last_ruled < len(league.fixtures) - len(league.play_offs):
        ruled = f"-# {words.fixture_line(league, people, league.fixtures[league.last_ruled])}"
    controls = (
        # A fourth would wrap on a phone, so until the end the full standings are under "More".
        button(league, "Play", "play", "success")
        if league.is_open
        else button(league, "Standings", "standings"),
        button(league, "Fixtures", "fixtures"),
        button(league, "More", "more"),
    )
    heading = _heading(league, form, people)

    def showing(count: int) -> Screen:
        text = lines(heading, *rows[:count], notes, ruled, called)
        return Screen(text, (controls,), picture, users, text_alone=text)

    screen = fullest(showing, len(rows))
    return screen if phone.fits(screen) else replace(screen, text=lines(heading, ruled, called))


def _heading(league: League, form: LeagueForm, people: People) -> str:
    title = words.title(form)
    if league.phase is Phase.CALLED_OFF:
        return f"{title} · ended early, with no champion"
    if league.phase is Phase.FINISHED:
        winners = [words.called(league, people, entry) for entry in champions(league)]
        if winners:
            return f"{title} · 🏆 won by **{some(winners, 2)}**"
        if any(each.was_played for each in league.fixtures):
            return f"{title} · over, with no champion"
        return f"{title} · over, with no champion, since no game was played"
    if league.round > current_round(league):
        return f"{title} · waiting for the last games"
    return f"{title} · {words.dated_round(league, league.round)}"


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
    listed = ", ".join(" v ".join(" ".join(f"<@{user}>" for user in side) for side in tie) for tie in ties)
    text = f"-# ⏰ **Last day to begin:** {listed}" if league.reminded else f"-# To play: {listed}"
    return lines(text, words.if_unplayed(league)), tuple(
        user for tie in ties for side in tie for user in side
    )


def _users(league: League, people: People, fixture: Fixture, entry: int) -> list[int]:
    staying = (player for player in league.line_up(fixture, entry) if player not in league.gone)
    return [user for player in staying if (user := people[player].user_id)]
