"""Each thing that the bot assumes of Discord, tried in the way that a table does it."""

import asyncio
import io
import secrets
import time
from dataclasses import dataclass

import discord

from bot.features.servers import findings
from bot.features.servers.findings import Finding, Mark
from bot.features.servers.requests.check_cleanup import CheckCleanup
from bot.render import sample
from bot.runtime.ports import Address, DiscordPort, DmsClosed, Unreachable
from bot.ui import drawing
from bot.ui.failures import UploadsBarred, attempt
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.phrases import figure
from bot.values.screen import Picture, Screen

SPIN_BYTES = 300_000
LOOK_UP_SECONDS = 5


@dataclass
class Trials:
    """The trials of one check. A refused one raises `Undelivered`, unless it has better advice to give."""

    reply: Reply
    discord_port: DiscordPort
    cleanup: CheckCleanup
    channel_id: int
    posted: Address | None = None

    async def post(self) -> Finding:
        nonce = secrets.token_hex(12)
        self.posted = await self.cleanup.post(self.channel_id, nonce)
        if await self.cleanup.post(self.channel_id, nonce) != self.posted:
            return Finding(
                Mark.WARNING, tr("A repeat was posted twice, so an outage may double a table. Tell the host.")
            )
        return Finding(Mark.WORKS, tr("A message arrived, and only once when it was sent twice."))

    async def upload(self) -> Finding:
        """Times an upload. It bypasses `DiscordPort`, whose drawing and pacing would be timed too."""
        assert self.posted
        alt_text = str(sample.ALT_TEXT)
        data, extension = await drawing.draw(Picture(sample.draw_sample, SPIN_BYTES, alt_text))
        file = discord.File(io.BytesIO(data), f"check.{extension}", description=alt_text)
        channel, began = (
            self.reply.interaction.client.get_partial_messageable(self.channel_id),
            time.monotonic(),
        )
        try:
            async with attempt():
                await channel.get_partial_message(self.posted.message_id).edit(attachments=[file])
        except UploadsBarred:
            return findings.BARRED
        except Unreachable as error:
            return Finding(
                Mark.BROKEN,
                tr(
                    "The picture was refused{code}. Look at Attach Files and the media filter.",
                    code=code_of(error),
                ),
            )
        return findings.of_upload(len(data), time.monotonic() - began)

    async def edit_by_channel(self) -> Finding:
        assert self.posted
        await self.discord_port.edit(self.posted, _edited(), None)
        return Finding(Mark.WORKS, tr("A table can be kept up to date."))

    async def edit_by_token(self) -> Finding:
        """Edits a command's answer by its token and then through the channel, as a lobby is edited."""
        answer = self.cleanup.note(await self.reply.send(self.cleanup.notice, private=False))
        await self.discord_port.edit(answer, _edited(), self.cleanup.notice)
        await self.discord_port.edit(
            Address(answer.channel_id, answer.message_id), self.cleanup.notice, _edited()
        )
        return Finding(Mark.WORKS, tr("An answer can be changed by its token, and without it."))

    async def send_ephemeral(self) -> Finding:
        token = await self.reply.token()
        panel = self.cleanup.note(
            Address(
                self.channel_id,
                await self.discord_port.send_ephemeral(self.channel_id, token, self.cleanup.notice),
                token,
            )
        )
        await self.discord_port.edit(panel, _edited(), self.cleanup.notice)
        return Finding(Mark.WORKS, tr("A hand that only its owner sees can be shown and changed."))

    async def dm(self) -> Finding:
        try:
            sent = await self.cleanup.post(await self.discord_port.open_dm(self.reply.interaction.user.id))
        except DmsClosed:
            return Finding(
                Mark.WARNING,
                tr(
                    "Yours are closed to me, so you would play by **My hand**. "
                    "To get hands by DM, allow Direct Messages in this server's Privacy Settings."
                ),
            )
        await self.discord_port.edit(sent, _edited(), self.cleanup.notice)
        return Finding(Mark.WORKS, tr("I can send you a hand, and change it."))

    async def thread(self) -> Finding:
        try:
            thread_id = await self.cleanup.open_thread(self.channel_id)
        except Unreachable as error:
            return Finding(
                Mark.WARNING,
                tr(
                    "I cannot make one here{code}, so tables will share this place. "
                    "It takes a text channel, Create Public Threads and Send Messages in Threads.",
                    code=code_of(error),
                ),
            )
        await self.cleanup.post(thread_id)
        return Finding(Mark.WORKS, tr("I can make one, and post in it."))

    async def look_up(self) -> Finding:
        server, asker = self.reply.interaction.guild, self.reply.interaction.user
        assert server
        began = time.monotonic()
        try:
            async with asyncio.timeout(LOOK_UP_SECONDS):
                found = await server.query_members(user_ids=[asker.id], cache=False)
        except (OSError, RuntimeError, discord.DiscordException):
            found = []
        if asker not in found:
            return Finding(
                Mark.WARNING,
                tr("Discord did not find you, so leaderboards may show old names. Check again later."),
            )
        seconds = figure(time.monotonic() - began, 1)
        return Finding(Mark.WORKS, tr("Discord found you in {seconds} s.", seconds=seconds))


def _edited() -> Screen:
    return Screen(tr("Still checking. This will be gone in a moment."))


def code_of(error: Exception) -> str:
    code = getattr(error.__cause__, "code", None)
    return " " + tr("(code {code})", code=str(code)) if code else ""
