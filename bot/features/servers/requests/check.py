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
from bot.ui.reply import Reply
from bot.values.refusal import Refusal
from bot.values.screen import Screen

WAITING = Screen("Checking Discord from this channel. The report will appear here.")
NOT_TRIED = Finding(Mark.WARNING, "Not tried. Mend the ❌ above, and check again.")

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
            raise Refusal("A check is already running on this server. Try again in a minute.")
        self._under_way.add(server_id)
        try:
            clock = findings.of_clock(self.activities.clock() - reply.interaction.created_at.timestamp())
            address = await reply.send(WAITING, private=True)
            found = {"Permissions": await self._place(reply, server_id), "Clock": clock}
            is_barred = self.pacer.places.is_resting(server_id, "upload")
            found["Pictures"] = findings.of_pictures(self.pacer.why_hands_are_light(), is_barred=is_barred)
            cleanup = CheckCleanup(reply.interaction.client, self.discord_port)
            try:
                found |= await _try_all(Trials(reply, self.discord_port, cleanup, address.channel_id))
            finally:
                found["Clearing up"] = _of_cleanup(await cleanup.clear())
        finally:
            self._under_way.remove(server_id)
        if found["Uploads"] == findings.BARRED:
            found["Pictures"] = found.pop("Uploads")
        report = findings.report(found)
        try:
            await self.discord_port.edit(address, Screen(report), WAITING)
        except Undelivered:
            await reply.tell(report)

    async def _place(self, reply: Reply, server_id: int) -> Finding:
        if obstacle := places.obstacle(reply.interaction):
            return Finding(Mark.BROKEN, obstacle)
        settings = await server_settings.load(self.activities.database, server_id)
        try:
            settings.allow_channel(interactions.home_channel(reply.interaction))
        except Refusal:
            return Finding(Mark.WARNING, "I have them, but `/settings channel` keeps tables out of here.")
        return Finding(Mark.WORKS, "I have all that a table needs here.")


async def _try_all(trials: Trials) -> dict[str, Finding]:
    """Runs each trial, except those bound to be refused, since refusals count towards a ban."""
    obstacle = places.obstacle(trials.reply.interaction)
    is_member = obstacle != places.ONLY_COMMANDS
    return {
        "Posting": await _tried(trials.post, not obstacle),
        # Early, while the channel's limit has room, or the wait for that would be timed too.
        "Uploads": await _tried(trials.upload, trials.posted),
        "Editing by channel": await _tried(trials.edit_by_channel, trials.posted),
        "Editing by token": await _tried(trials.edit_by_token, trials.posted),
        "Private messages": await _tried(trials.send_ephemeral, True),
        "DMs": await _tried(trials.dm, is_member),
        "Threads": await _tried(trials.thread, trials.posted),
        "Member look-ups": await _tried(trials.look_up, is_member),
    }


async def _tried(trial: Callable[[], Awaitable[Finding]], is_possible: object) -> Finding:
    try:
        return await trial() if is_possible else NOT_TRIED
    except TryLater as error:
        return Finding(Mark.BROKEN, f"{error} Check again soon; if it lasts, look at the host's network.")
    except Undelivered as error:
        log.warning("The check %s failed: %s", trial.__name__, error.__cause__ or error)
        return Finding(
            Mark.BROKEN,
            f"Discord refused{code_of(error)}. Look at my permissions, AutoMod, and the host's log.",
        )
    except Exception:
        log.exception("The check %s failed", trial.__name__)
        return Finding(Mark.BROKEN, "Something went wrong on my side. The host's log has the details.")


def _of_cleanup(left: list[str]) -> Finding:
    if left:
        return Finding(Mark.WARNING, f"I could not clear up in {', '.join(left)}. Delete what I left there.")
    return Finding(Mark.WORKS, "My messages are deleted, and any thread of this check is archived.")
