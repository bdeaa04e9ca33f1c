"""What `/privacy` does. On a server it concerns that server, and in a DM every server."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.features.people import exporting
from bot.features.people.forgetting import forget_player
from bot.features.personal_data import PersonalData
from bot.features.servers.departures import KEPT_DAYS
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import CustomId
from bot.runtime.displays import Displays
from bot.runtime.ports import TryLater, Unreachable
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.phrases import lines
from bot.values.refusal import Refusal
from bot.values.screen import Button, Screen
from storage import personal, players, preferences
from storage.export import Exporter, has_unclaimed_rows
from storage.players import Player

WHAT_IS_KEPT = Phrase(
    "One thing is kept: a keyed hash of the server's id and yours (and others for today's daily chips "
    "and deal, if you have had them), so that coming back brings no second starting grant or go, "
    "you do not count as a new opponent, and no import brings you back."
)
# Translators: With "One thing is kept" under it, this fills a phone's screen, so add no line.
_STORED = Phrase(
    "**What Sevens Club stores**\n"
    "-# On each server where you use it, or are given chips, imported or invited:\n"
    "- your Discord id, name and username\n"
    "- your avatar's address, not its image\n"
    "- your games, moves, spins and badges\n"
    "- your ratings, nights and leagues\n"
    "- your chips and their transfers, which moderators can see\n"
    "- your roles, imports and corrections\n"
    "- when you are called to tables\n"
    "- our DM's and game messages' ids\n"
    "**It stores no chat and no reactions.**\n"
    "-# Avatar images are held only in memory. Your language and `/preferences` are stored for all servers. "
    "The bot's host keeps the data, and a server's is erased {days} days after the bot leaves it.\n"
    "`/privacy export` sends you a copy.\n"
    "`/privacy delete` unlinks it from you.",
    days=KEPT_DAYS,
)
NOT_YET = Phrase(
    "A part of the bot that holds some of your data is not running just now, so nothing was deleted. "
    "Tell its host, and try again when it is back."
)
MAY_REMAIN = Phrase(
    "A part of the bot is not running, and anything that it keeps by itself stays. Tell its host."
)

# By whether a part may be missing, and whether it is for every server.
_EXPORTED = {
    (False, False): Phrase(
        "Here is all that is stored about you on this server.",
        "Here is all that is stored about you on this server, in {n} files.",
    ),
    (False, True): Phrase(
        "Here is all that is stored about you on any server.",
        "Here is all that is stored about you on any server, in {n} files.",
    ),
    (True, False): Phrase(
        "A part of the bot is not running, so **this may not be all** that is stored about you "
        "on this server.",
        "A part of the bot is not running, so **this may not be all** that is stored about you "
        "on this server, in {n} files.",
    ),
    (True, True): Phrase(
        "A part of the bot is not running, so **this may not be all** that is stored about you "
        "on any server.",
        "A part of the bot is not running, so **this may not be all** that is stored about you "
        "on any server, in {n} files.",
    ),
}


class PrivacyId(CustomId, frozen=True):
    forms = ("privacy:{choice}",)

    choice: Literal["delete", "keep"]


@dataclass
class Privacy:
    activities: Activities
    displays: Displays
    rate_limit: UserRateLimit
    features: Sequence[PersonalData]
    failed_cogs: Collection[str]

    async def about(self, reply: Reply) -> None:
        await reply.tell(f"{_STORED}\n-# {WHAT_IS_KEPT}")

    async def export(self, reply: Reply) -> None:
        self.rate_limit.spend(reply, Cost.EXPORT)
        own, interaction = await self._own_players(reply), reply.interaction
        files = await exporting.as_files(
            self.activities.database, interaction.user.id, own, self._exporters, interaction.filesize_limit
        )
        is_partial = bool(self.failed_cogs) or await self._has_unclaimed_data(own)
        text = lines(
            f"{tr(_EXPORTED[is_partial, reply.in_dm], n=len(files))} " + tr("Times are Unix seconds."),
            "-# " + tr("Other people's names and the cards dealt are left out."),
        )
        try:
            for number, (name, data) in enumerate(files.items(), 1):
                later = tr("File {number} of {count}.", number=number, count=len(files))
                await reply.send_file(text if number == 1 else later, name, data)
        except (TryLater, Unreachable):
            raise Refusal(
                tr("Discord did not take the file. Try again later, or on the server.")
                if reply.in_dm
                else tr("Discord did not take the file. Try again later, or in a DM with me.")
            ) from None

    async def offer_deletion(self, reply: Reply) -> None:
        await self._players_to_forget(reply)
        text = lines(
            tr("Delete your data on any server? **This cannot be undone.**")
            if reply.in_dm
            else tr("Delete your data on this server? **This cannot be undone.**"),
            tr(
                "You leave any table, forfeiting as usual, and lose your chips, ratings, statistics, "
                "badges and preferences. Other people's games will show “{name}”. "
                "The hands of your open games are removed, and other messages stay in Discord.",
                name=names.plain(personal.FORMER_NAME),
            ),
            self._what_stays,
        )
        controls = (
            Button(tr("Delete my data"), str(PrivacyId("delete")), "danger"),
            Button(tr("Keep it"), str(PrivacyId("keep"))),
        )
        await reply.send(Screen(text, (controls,)), private=True)

    async def tapped(self, reply: Reply, control: PrivacyId) -> None:
        if control.choice == "keep":
            await reply.update(Screen(tr("Nothing was deleted.")))
            return
        try:
            for player in await self._players_to_forget(reply):
                await forget_player(self.activities, self.displays, self.features, player)
            async with self.activities.database.transaction() as transaction:
                await preferences.delete(transaction, reply.interaction.user.id)
        finally:
            await reply.forget_face()
            await self.activities.database.empty_log()
        for player_id in await personal.of_user(self.activities.database, reply.interaction.user.id):
            self.displays.reread(player_id)
        deleted = (
            tr("Your data on any server has been deleted.")
            if reply.in_dm
            else tr("Your data on this server has been deleted.")
        )
        await reply.update(Screen(lines(deleted, self._what_stays)))

    @property
    def _exporters(self) -> dict[str, Exporter]:
        return {heading: read for feature in self.features for heading, read in feature.export.items()}

    @property
    def _what_stays(self) -> str:
        return f"**{MAY_REMAIN}**\n-# {WHAT_IS_KEPT}" if self.failed_cogs else f"-# {WHAT_IS_KEPT}"

    async def _has_unclaimed_data(self, own: list[Player]) -> bool:
        """Whether the database holds something of these players for a feature that is not loaded."""
        database = self.activities.database
        return any([await has_unclaimed_rows(database, player.id, self._exporters) for player in own])

    async def _players_to_forget(self, reply: Reply) -> list[Player]:
        own = await self._own_players(reply)
        # Once a player is unlinked, nobody could ask the missing feature to forget them.
        if await self._has_unclaimed_data(own):
            raise Refusal(NOT_YET)
        return own

    async def _own_players(self, reply: Reply) -> list[Player]:
        everywhere = await players.by_id(
            self.activities.database,
            await personal.of_user(self.activities.database, reply.interaction.user.id),
        )
        own = [
            player for player in everywhere.values() if reply.interaction.guild_id in (None, player.server_id)
        ]
        if not (own or await preferences.of_user(self.activities.database, reply.interaction.user.id)):
            nothing = (
                tr("Nothing is stored about you on any server.")
                if reply.in_dm
                else tr("Nothing is stored about you on this server.")
            )
            left = tr("If you have deleted your data, only the hash that `/privacy about` tells of is left.")
            raise Refusal(f"{nothing}\n-# {left}")
        return own
