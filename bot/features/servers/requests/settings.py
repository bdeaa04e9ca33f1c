"""Showing and changing a server's settings."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from bot.features.games import GameSpec
from bot.features.servers import days, departures, languages
from bot.features.servers import settings as server_settings
from bot.features.servers.settings import ServerSettings
from bot.games import GAMES
from bot.games.amounts import MOST_CHIPS
from bot.games.interface import Options
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.displays import Displays
from bot.ui import interactions
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.phrases import figure, in_chips, labelled, lines, listed
from bot.values.preferences import AUTOMATIC
from bot.values.refusal import Refusal
from storage.departures import finish_erasing
from storage.errors import StorageError

Edit = Callable[[ServerSettings], ServerSettings]
ChannelRule = Literal["here", "not here", "everywhere"]

log = logging.getLogger(__name__)


@dataclass
class SettingsRequests:
    activities: Activities
    displays: Displays
    games: Mapping[str, GameSpec]

    async def change(self, reply: Reply, changed: Edit) -> None:
        """Applies a change, and answers with all the settings as they then stand."""
        before, settings = await self.apply(reply, changed)
        if settings.language != before.language:
            saved = tr("Saved. It is for public messages: private ones follow each person's `/preferences`.")
        else:
            saved = tr("Saved. Tables that are already open go on as they were.")
        await reply.tell(lines(self._summary(settings), f"-# {saved}" if settings != before else None))

    async def apply(self, reply: Reply, changed: Edit) -> tuple[ServerSettings, ServerSettings]:
        """Stores a moderator's change. Returns the settings before and after it."""
        server_id = interactions.managed_server(reply.interaction)
        await finish_erasing(self.activities.database, server_id)
        async with self.activities.database.transaction() as transaction:
            before = await server_settings.load(transaction, server_id)
            if (settings := changed(before)) != before:
                await server_settings.save(transaction, server_id, settings)
        if settings.language != before.language:
            self.displays.notice_server_locale(server_id, settings.language)
        return before, settings

    async def post_daily_here(self, reply: Reply, *, on: bool) -> None:
        interactions.managed_server(reply.interaction)
        channel_id = interactions.channel_for_table(reply.interaction) if on else None
        await self.change(reply, lambda settings: replace(settings, daily_channel=channel_id))

    async def servers_changed(self) -> None:
        try:
            await departures.take_stock_now(self.activities)
        except StorageError as error:
            log.error("%s", error)

    def _summary(self, settings: ServerSettings) -> str:
        def limit(chips: int) -> str:
            return tr("no limit", context="setting") if chips == MOST_CHIPS else in_chips(chips)

        def usual(spec: GameSpec, options: Options) -> str:
            assert spec.presentation
            words, rules = spec.presentation.words, spec.game.rules(**options)
            return " · ".join([words.title(rules), *words.house_rules(rules)])

        turned_off = (spec.name for key, spec in self.games.items() if key in settings.games_off)
        seconds = round(settings.turn_seconds or self.activities.timing.turn_seconds)
        rows = {
            **first_settings(settings),
            tr("Turned off"): listed(turned_off) or tr("nothing", context="setting"),
            tr("Turn time"): tr("{n} second", "{n} seconds", n=seconds),
            tr("Big moments"): tr("stay in the channel")
            if settings.moments
            else tr("off", context="setting"),
            tr("Starting chips"): figure(settings.starting_chips),
            tr("Daily chips"): figure(settings.daily_chips),
            tr("Largest stake or buy-in"): limit(settings.largest_stake),
            tr("Largest spin"): limit(settings.largest_bet),
            tr("Gifts in a day"): limit(settings.daily_gifts),
            tr("Roles on offer"): str(len(settings.roles) or tr("none", context="roles")),
            **{
                tr("Usual {game}", game=self.games[key].name): usual(self.games[key], each)
                for key, each in settings.usual_options.items()
                if key in self.games
            },
        }
        return lines("## " + tr("Settings"), *as_lines(rows))


def as_lines(rows: Mapping[str, str]) -> list[str]:
    return [labelled(name, value, bold=True) for name, value in rows.items()]


def first_settings(settings: ServerSettings) -> dict[str, str]:
    """Returns in words, by name, the settings that the first set-up can change."""

    def channels(ids: tuple[int, ...]) -> str:
        return ", ".join(f"<#{each}>" for each in ids) or tr("every channel")

    daily = f"<#{settings.daily_channel}>" if settings.daily_channel else tr("off", context="setting")
    return {
        tr("Tables", context="setting"): channels(settings.table_channels),
        tr("Slots", context="setting"): channels(settings.slots_channels),
        tr("Daily deal's post"): daily,
        tr("Language"): languages.name_of(settings.language or AUTOMATIC),
        tr("Time zone"): settings.timezone.replace("_", " "),
    }


def language(choice: str) -> Edit:
    def changed(settings: ServerSettings) -> ServerSettings:
        if choice not in languages.choices():
            raise Refusal(UNKNOWN)
        return replace(settings, language="" if choice == AUTOMATIC else choice)

    return changed


def moments(*, on: bool) -> Edit:
    return lambda settings: replace(settings, moments=on)


def numbers(**given: int | None) -> Edit:
    return lambda settings: replace(settings, **{name: n for name, n in given.items() if n is not None})


def channel(kind: Literal["tables", "slots"], rule: ChannelRule, channel_id: int) -> Edit:
    field = "table_channels" if kind == "tables" else "slots_channels"

    def changed(settings: ServerSettings) -> ServerSettings:
        others = tuple(each for each in getattr(settings, field) if each != channel_id)
        if rule == "not here" and not others:
            problem = (
                tr("That would leave tables no channel.")
                if kind == "tables"
                else tr("That would leave slots no channel.")
            )
            raise Refusal(f"{problem} " + tr("First allow them `here` in another, or turn games off."))
        return replace(settings, **{field: {"here": (*others, channel_id), "not here": others}.get(rule, ())})

    return changed


def timezone(typed: str, now: float) -> Edit:
    def changed(settings: ServerSettings) -> ServerSettings:
        if (zone := days.zone_named(typed)) == settings.timezone:
            return settings
        return replace(settings, timezone=zone, held_day=(settings.day(now), settings.day_ends(now)))

    return changed


def game(key: str, *, on: bool) -> Edit:
    def changed(settings: ServerSettings) -> ServerSettings:
        off = set(settings.games_off) - {key} if on else {*settings.games_off, key}
        return replace(settings, games_off=tuple(sorted(off)))

    return changed


def usual_options(key: str, options: Options) -> Edit:
    def changed(settings: ServerSettings) -> ServerSettings:
        GAMES[key].rules(**options)
        # The variant comes first, because it decides which of the others apply.
        ordered = dict(sorted(options.items(), key=lambda option: option[0] != "variant"))
        return replace(settings, usual_options=settings.usual_options | {key: ordered})

    return changed
