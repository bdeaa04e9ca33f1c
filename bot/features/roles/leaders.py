"""A server's roles for whoever leads a board, which are moved once a minute if need be."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from msgspec import Struct, field
from msgspec.structs import replace

from bot.features.leaderboards.roll_call import RollCall
from bot.features.roles import giving, purchases
from bot.features.servers import settings as server_settings
from bot.features.servers.settings import RoleOffer
from bot.runtime.activities import Activities, ActivityHandler, Batch, Unreadable
from bot.runtime.activity import Activity, Timer, TransitionContext
from bot.runtime.ports import DiscordPort, Gone, Member, TryLater, Unreachable
from bot.values.refusal import Refusal
from storage import activities as rows
from storage import boards, personal
from storage.activities import ActivityRow, Key
from storage.boards import Ladder, Period
from storage.database import Reader

LOOK_SECONDS = 60
# Refused requests count towards a ban.
_REFUSED_SECONDS = 3600

log = logging.getLogger(__name__)


class Holder(Struct, frozen=True):
    player: int
    # Kept here, so that the role can still be taken from someone who has just deleted their data.
    user_id: int


class Leaders(Activity, frozen=True, kw_only=True):
    """Who holds each of a server's roles for leaders. Its id is the server's."""

    kind = "leaders"

    due: float | None = None
    # By role.
    holders: dict[int, Holder] = field(default_factory=dict)

    @property
    def timer(self) -> Timer | None:
        return None if self.due is None else Timer(self.due, restarts_after_outage=False)

    @property
    def named(self) -> list[int]:
        return [holder.player for holder in self.holders.values()]


@dataclass
class LeaderRoles(ActivityHandler[Leaders]):
    discord_port: DiscordPort

    snapshot_type = Leaders

    async def when_due(self, activities: Activities, activity: Leaders) -> None:
        database, server_id = activities.database, activity.server_id
        settings = await server_settings.load(database, server_id)
        offers = {offer.role: offer for offer in settings.roles if offer.board}
        today, roll = settings.day(activities.clock()), RollCall(database, self.discord_port, server_id)
        ladders = {
            role: await boards.ladder(database, server_id, offer.board, Period(offer.period), today)
            for role, offer in offers.items()
        }
        await roll.stretches(list(ladders.values()), range(1))
        await roll.call(holder.user_id for role, holder in activity.holders.items() if role in offers)
        wait, began = LOOK_SECONDS, activity.due
        for role in sorted(offers.keys() | activity.holders.keys()):
            holder = activity.holders.get(role)
            leader = await _leader(database, ladders[role], holder) if role in ladders else None
            try:
                if holder and holder != leader:
                    await self._take(activities, server_id, role, holder)
                    await activities.change(activity, _hold, role, None)
                # Discord takes every role from someone who leaves, so it is asked who has this one.
                if leader and (member := roll.members.get(leader.user_id)):
                    await self._give(activities, activity, offers[role], leader, member)
            except TryLater:
                continue
            except Unreachable as error:
                log.warning("Role %s on server %s cannot be moved: %s", role, activity.server_id, error)
                wait = _REFUSED_SECONDS

        def look_later(current: Leaders, change: TransitionContext) -> Leaders:
            """Sets the next look, unless another has been asked for meanwhile."""
            due = change.now + wait if offers or current.holders else None
            return replace(current, due=due) if current.due == began else current

        await activities.change(activity, look_later)

    async def give_up(self, batch: Batch, row: ActivityRow) -> Leaders:
        return Leaders(id=row.key.id, server_id=row.server_id, channel_id=0, due=batch.now + _REFUSED_SECONDS)

    async def _give(
        self, activities: Activities, leaders: Leaders, offer: RoleOffer, leader: Holder, member: Member
    ) -> None:
        try:
            giving.checked(self.discord_port, leaders.server_id, offer)
        except Refusal:
            return
        # Stored before Discord is asked, so that a crash leaves no role that is not on record.
        await activities.change(leaders, _hold, offer.role, leader)
        if offer.role not in member.roles:
            with suppress(Gone):
                await self.discord_port.set_role(leaders.server_id, leader.user_id, offer.role, held=True)

    async def _take(self, activities: Activities, server_id: int, role: int, holder: Holder) -> None:
        if self.discord_port.role(server_id, role) is None:
            return
        # It may have been for sale before it was a leader's.
        if await purchases.has_bought(activities, holder.player, role):
            return
        try:
            with suppress(Gone):
                await self.discord_port.set_role(server_id, holder.user_id, role, held=False)
        except Unreachable:
            # The id of someone who has deleted their data is not kept for another try.
            if not await personal.is_unlinked(activities.database, holder.player):
                raise


async def look_now(batch: Batch, server_id: int, *, begins: bool = False) -> None:
    """Makes a server's roles for leaders due for a look. With `begins`, starts tracking them if need be."""
    if await rows.get(batch.transaction, Key(Leaders.kind, server_id)):
        with suppress(Unreadable):
            await batch.edit(await batch.get(Leaders, server_id), due=batch.now)
    elif begins:
        draft = Leaders(id=server_id, server_id=server_id, channel_id=0, due=batch.now)
        await batch.add(draft, lambda leaders, _: leaders)


async def _leader(database: Reader, ladder: Ladder, holder: Holder | None) -> Holder | None:
    """Returns whoever has a board's gold medal. Among equals, the holder keeps it."""
    top = await boards.page(database, ladder, 0, 1)
    if not (top and top[0].proven and top[0].score > 0):
        return None
    held = await boards.standing_of(database, ladder, holder.player) if holder else None
    return holder if held and held.rank == 1 else Holder(top[0].player_id, top[0].user_id)


def _hold(leaders: Leaders, change: TransitionContext, role: int, holder: Holder | None) -> Leaders:
    others = {each: held for each, held in leaders.holders.items() if each != role}
    return replace(leaders, holders=others | {role: holder} if holder else others)
