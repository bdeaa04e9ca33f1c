"""`/settings check`: tries Discord from one channel, clears up, and reports privately."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.features.servers import findings
from bot.features.servers import settings as server_settings
from bot.features.servers.findings import Finding, Mark
from bot.features.servers.requests.check_cleanup import CheckCleanup
from bot.features.servers.requests.trials import Trials, code_of
from bot.runtime.activities import Activities
from bot.runtime.pacer import Pacer
from bot.runtime.ports import DiscordPort, TryLater, Undelivered
from bot.ui import interactions, places
from bot.ui.reply import SORRY, Reply
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal
from bot.values.screen import Screen

_PICTURES, _UPLOADS = Phrase("Pictures", context="check"), Phrase("Uploads", context="check")
NOT_TRIED = Finding(Mark.WARNING, Phrase("Not tried. Mend the ❌ above, and check again."))

log = logging.getLogger(__name__)


@dataclass
class Check:
    activities: Activities
    discord_port: DiscordPort
    pacer: Pacer
    _under_way: set[int] = field(default_factory=set)

    async def run(self, reply: Reply) -> None:
        server_id = interactions.managed_server(reply.interaction)
        if server_id in self._under_way:
            raise Refusal(tr("A check is already running on this server. Try again in a minute."))
        self._under_way.add(server_id)
        try:
            clock = findings.of_clock(self.activities.clock() - reply.interaction.created_at.timestamp())
            waiting = Screen(tr("Checking Discord from this channel. The report will appear here."))
            address = await reply.send(waiting, private=True)
            found = {
                Phrase("Permissions", context="check"): await self._place(reply, server_id),
                Phrase("Clock", context="check"): clock,
            }
            is_barred = self.pacer.places.is_resting(server_id, "upload")
            found[_PICTURES] = findings.of_pictures(self.pacer.why_hands_are_light(), is_barred=is_barred)
            cleanup = CheckCleanup(reply.interaction.client, self.discord_port)
            try:
                found |= await _try_all(Trials(reply, self.discord_port, cleanup, address.channel_id))
            finally:
                found[Phrase("Clearing up", context="check")] = _of_cleanup(await cleanup.clear())
        finally:
            self._under_way.remove(server_id)
        if found[_UPLOADS] == findings.BARRED:
            found[_PICTURES] = found.pop(_UPLOADS)
        report = findings.report(found)
        try:
            await self.discord_port.edit(address, Screen(report), waiting)
        except Undelivered:
            await reply.tell(report)

    async def _place(self, reply: Reply, server_id: int) -> Finding:
        if obstacle := places.obstacle(reply.interaction):
            return Finding(Mark.BROKEN, obstacle)
        settings = await server_settings.load(self.activities.database, server_id)
        try:
            settings.allow_channel(interactions.home_channel(reply.interaction))
        except Refusal:
            return Finding(Mark.WARNING, tr("I have them, but `/settings channel` keeps tables out of here."))
        return Finding(Mark.WORKS, tr("I have all that a table needs here."))


async def _try_all(trials: Trials) -> dict[Phrase, Finding]:
    """Runs each trial, except those bound to be refused, since refusals count towards a ban."""
    interaction = trials.reply.interaction
    is_member = interaction.client.get_guild(interaction.guild_id or 0) is not None
    return {
        Phrase("Posting", context="check"): await _tried(trials.post, not places.obstacle(interaction)),
        # Early, while the channel's limit has room, or the wait for that would be timed too.
        _UPLOADS: await _tried(trials.upload, trials.posted),
        Phrase("Editing by channel", context="check"): await _tried(trials.edit_by_channel, trials.posted),
        Phrase("Editing by token", context="check"): await _tried(trials.edit_by_token, trials.posted),
        Phrase("Private messages", context="check"): await _tried(trials.send_ephemeral, True),
        Phrase("DMs", context="check"): await _tried(trials.dm, is_member),
        Phrase("Threads", context="check"): await _tried(trials.thread, trials.posted),
        Phrase("Member look-ups", context="check"): await _tried(trials.look_up, is_member),
    }


async def _tried(trial: Callable[[], Awaitable[Finding]], is_possible: object) -> Finding:
    try:
        return await trial() if is_possible else NOT_TRIED
    except TryLater as error:
        # Translators: The detail is a sentence from the log, in English, such as "Discord answered 503."
        advice = tr("{detail} Check again soon; if it lasts, look at the host's network.", detail=error)
        return Finding(Mark.BROKEN, advice)
    except Undelivered as error:
        log.warning("The check %s failed: %s", trial.__name__, error.__cause__ or error)
        return Finding(
            Mark.BROKEN,
            tr(
                "Discord refused{code}. Look at my permissions, AutoMod, and the host's log.",
                code=code_of(error),
            ),
        )
    except Exception:
        log.exception("The check %s failed", trial.__name__)
        return Finding(Mark.BROKEN, SORRY)


def _of_cleanup(left: list[str]) -> Finding:
    if left:
        return Finding(
            Mark.WARNING,
            tr("I could not clear up in {channels}. Delete what I left there.", channels=", ".join(left)),
        )
    return Finding(Mark.WORKS, tr("My messages are deleted, and any thread of this check is archived."))
