"""A moderator's first set-up, by menus: the games' channel, time zone, language, daily post and check."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

import discord
from msgspec.structs import replace

from bot.features.servers import languages
from bot.features.servers.requests import settings as edits
from bot.features.servers.requests.check import Check
from bot.features.servers.requests.settings import Edit, SettingsRequests
from bot.features.servers.settings import ServerSettings
from bot.features.servers.zone_names import MOST_USED
from bot.runtime.custom_ids import CustomId
from bot.ui import interactions, places
from bot.ui.payloads import MOST_SUGGESTIONS
from bot.ui.reply import Reply
from bot.values.catalogues import locales
from bot.values.language import Phrase, tr
from bot.values.phrases import lines
from bot.values.preferences import AUTOMATIC
from bot.values.refusal import Refusal
from bot.values.screen import Button, Option, Screen, Select
from bot.values.shortcuts import Shortcut

# The value of each menu's one option that is no channel or zone.
_OTHER = "-"


class SetUpId(CustomId, frozen=True):
    forms = ("setup:{step}",)

    step: Literal["show", "channel", "zone", "language", "daily", "check"]


SHORTCUT = Shortcut(Phrase("Set up"), str(SetUpId("show")), order=95)


@dataclass
class SetUp:
    settings: SettingsRequests
    check: Check

    async def tapped(self, reply: Reply, control: SetUpId) -> None:
        interactions.managed_server(reply.interaction)
        is_picked = reply.interaction.type is discord.InteractionType.component
        if control.step == "check":
            await self.check.run(reply)
        elif control.step == "zone" and is_picked and reply.entered == _OTHER:
            await reply.ask(tr("Time zone"), tr("A city, country or zone, such as Oslo"), str(control))
        else:
            now = self.settings.activities.clock()
            _, settings = await self.settings.apply(reply, _edit(reply, control, now))
            screen = _screen(settings, _channels(reply.interaction), now)
            await (reply.send(screen, private=True) if control.step == "show" else reply.update(screen))


def _edit(reply: Reply, control: SetUpId, now: float) -> Edit:
    if control.step == "show":
        return lambda unchanged: unchanged
    if control.step == "zone":
        return edits.timezone(reply.entered, now)
    if control.step == "language":
        return edits.language(reply.entered)
    chosen = tuple(each.id for each in _channels(reply.interaction) if str(each.id) == reply.entered)
    if not chosen and reply.entered != _OTHER:
        raise Refusal(tr("I can no longer post in that channel, so nothing has changed."))
    if control.step == "daily":
        return lambda settings: replace(settings, daily_channel=chosen[0] if chosen else None)
    return lambda settings: replace(settings, table_channels=chosen, slots_channels=chosen)


def _channels(interaction: discord.Interaction) -> list[discord.TextChannel]:
    """Lists the channels that the moderator can see and the bot can post in, with this one first."""
    server, member = interaction.guild, interaction.user
    assert server
    assert isinstance(member, discord.Member)
    usable = (
        each
        for each in server.text_channels
        if places.can_post_in(interaction, each.id) and each.permissions_for(member).view_channel
    )
    return sorted(usable, key=lambda each: each.id != interactions.home_channel(interaction))


def _screen(settings: ServerSettings, channels: list[discord.TextChannel], now: float) -> Screen:
    named = tuple(Option(f"#{each.name}", str(each.id)) for each in channels[: MOST_SUGGESTIONS - 1])
    zones = (
        Option(
            zone.rpartition("/")[2].replace("_", " "),
            zone,
            description=tr("{time} now", time=f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"),
        )
        for zone in MOST_USED
    )
    automatic = Option(
        tr("Automatic", context="language"), AUTOMATIC, description=tr("That of whoever opens a game")
    )
    spoken = (Option(languages.name_of(locale), locale) for locale in locales())
    text = lines(
        f"## {SHORTCUT.label}",
        tr("All of this is optional, and saved as you pick."),
        *edits.as_lines(edits.first_settings(settings)),
        "-# "
        + tr(
            "Daily chips and the daily deal turn at midnight there. `/play` posts the home card, for you to "
            "pin. `/settings show` has the rest."
        ),
        "-# " + tr("For a channel that is not listed, open this from there.")
        if len(channels) > len(named)
        else None,
    )
    rows = (
        Select(
            tr("Channel for games"), str(SetUpId("channel")), (Option(tr("Every channel"), _OTHER), *named)
        ),
        Select(tr("Language of public messages"), str(SetUpId("language")), (automatic, *spoken)),
        Select(tr("Time zone"), str(SetUpId("zone")), (*zones, Option(tr("Somewhere else…"), _OTHER))),
        Select(
            tr("Post each day's best at the daily deal"),
            str(SetUpId("daily")),
            (Option(tr("No post"), _OTHER), *named),
        ),
        (Button(tr("Check this channel"), str(SetUpId("check")), "primary"),),
    )
    return Screen(text, rows)
