"""The home card's ways to a club night and a league: each finds the server's own, or offers to open one."""

from contextlib import suppress
from dataclasses import dataclass

from bot.features.servers import settings as server_settings
from bot.features.tables.requests.shortcuts import link_to
from bot.features.tournaments.leagues.league import League
from bot.features.tournaments.leagues.league import Phase as LeaguePhase
from bot.features.tournaments.nights import club_tables, programme
from bot.features.tournaments.nights.night import Format, Night, Phase
from bot.features.tournaments.nights.sign_up_screens import FORMAT_NAMES, NAME
from bot.features.tournaments.requests import asking, schedules
from bot.features.tournaments.requests.leagues import LeagueRequests
from bot.features.tournaments.requests.nights import NightRequests
from bot.runtime.activities import Activities, Unreadable
from bot.runtime.custom_ids import CustomId
from bot.runtime.displays import Displays
from bot.ui.reply import Reply
from bot.values.language import Phrase, tr
from bot.values.phrases import lines
from bot.values.screen import Button, Link, Option, Screen, Select
from bot.values.shortcuts import Shortcut
from storage import leagues

ROUNDS = HANDS = 4
ABOUT_NIGHTS = Phrase(
    "An evening's Euchre tournament for 4 to 64 people, in {rounds} rounds of {hands} hands.\n"
    "- **Progressive:** partners change.\n"
    "- **Pairs:** bring your own.\n"
    "- **Duplicate:** all get the same deals.",
    rounds=ROUNDS,
    hands=HANDS,
)
ABOUT_LEAGUES = Phrase(
    "Everyone meets everyone, at a round a week, whenever it suits the two sides. For 2 to 32 players or "
    "pairs."
)
NIGHT_IS_ON = Phrase("A club night is open in {channel}.")
LEAGUE_IS_ON = Phrase("A league is open in {channel}.")


class FindNightId(CustomId, frozen=True):
    forms = ("nights:find", "nights:open:{format}")

    format: Format | None = None


class FindLeagueId(CustomId, frozen=True):
    """With a game, it opens a league of that. A menu gives its own."""

    forms = ("leagues:find", "leagues:open:{game}")

    game: str | None = None


NIGHT_SHORTCUT = Shortcut(
    Phrase("Club night", context="button"), str(FindNightId()), order=50, game=club_tables.GAME
)
LEAGUE_SHORTCUT = Shortcut(Phrase("League"), str(FindLeagueId()), order=80)


@dataclass
class NightShortcut:
    requests: NightRequests

    async def tapped(self, reply: Reply, control: FindNightId) -> None:
        activities = self.requests.activities
        async with activities.batch() as batch:
            found = await programme.open_nights(batch, reply.interaction.guild_id or 0)
        if night := min(found, key=programme.precedence, default=None):
            if night.phase is Phase.SIGN_UP:
                night = await asking.within_reach(activities, reply, night)
            await _point_to(reply, activities, self.requests.displays, night, NIGHT_IS_ON)
        elif control.format:
            await self.requests.open(reply, control.format, ROUNDS, HANDS)
        else:
            settings = await server_settings.load(activities.database, reply.interaction.guild_id or 0)
            settings.allow_game(club_tables.GAME)
            coming = await schedules.next_night(activities, reply)
            text = lines(
                f"## {NAME}",
                ABOUT_NIGHTS,
                coming,
                tr("None is open now. Tap one to post its sign-up, as its organiser."),
            )
            row = tuple(
                Button(tr(name), str(FindNightId(each)), "primary") for each, name in FORMAT_NAMES.items()
            )
            await reply.send(Screen(text, (row,)), private=True)


@dataclass
class LeagueShortcut:
    requests: LeagueRequests

    async def tapped(self, reply: Reply, control: FindLeagueId) -> None:
        activities, server_id = self.requests.activities, reply.interaction.guild_id or 0
        if league := await self._open_league(server_id):
            if league.phase is LeaguePhase.SIGN_UP:
                league = await asking.within_reach(activities, reply, league)
            await _point_to(reply, activities, self.requests.displays, league, LEAGUE_IS_ON)
        elif control.game is not None:
            await self.requests.open(reply, reply.entered or control.game, None)
        else:
            off = (await server_settings.load(activities.database, server_id)).games_off
            options = tuple(
                Option(str(form.name), key, description=tr("In pairs") if form.size > 1 else tr("Singly"))
                for key, (game, form) in self.requests.on_offer.items()
                if game not in off
            )
            about = lines(f"## {LEAGUE_SHORTCUT.label}", ABOUT_LEAGUES)
            screen = Screen(lines(about, tr("No game that has leagues is on here.")))
            if options:
                text = lines(
                    about, tr("None is open now. Pick a game to post its sign-up, as its organiser.")
                )
                screen = Screen(text, (Select(tr("Open a league of…"), str(FindLeagueId("")), options),))
            await reply.send(screen, private=True)

    async def _open_league(self, server_id: int) -> League | None:
        if league_id := await leagues.newest(self.requests.activities.database, server_id):
            with suppress(Unreadable):
                if (league := await self.requests.activities.get(League, league_id)).is_open:
                    return league
        return None


async def _point_to(
    reply: Reply, activities: Activities, displays: Displays, event: Night | League, text: Phrase
) -> None:
    # One that is waiting is not in memory, and would not know that its message was deleted.
    displays.try_again(event)
    link = Link(tr("Go to it", context="tournament"), await link_to(activities, event))
    await reply.send(Screen(tr(text, channel=f"<#{event.channel_id}>"), ((link,),)), private=True)
