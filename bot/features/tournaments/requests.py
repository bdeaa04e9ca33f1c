"""What `/club` and a night's buttons do."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.features.servers import settings as server_settings
from bot.features.tournaments import club_tables, phases, rounds, screens
from bot.features.tournaments.ids import NightId
from bot.features.tournaments.night import Format, Night, Phase
from bot.refusal import Refusal
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.displays import Displays
from bot.ui import interactions
from bot.ui.reply import Reply
from storage import nights, players


@dataclass
class NightRequests:
    activities: Activities
    displays: Displays

    async def open(self, reply: Reply, night_format: Format, round_count: int, hands: int) -> None:
        channel_id = interactions.channel_for_table(reply.interaction)
        self.displays.must_have_room()
        organiser = await interactions.member(self.activities.database, reply.interaction)
        settings = await server_settings.load(self.activities.database, organiser.server_id)
        settings.allow_table(club_tables.GAME, interactions.home_channel(reply.interaction))
        draft = Night(
            id=0,
            server_id=organiser.server_id,
            channel_id=channel_id,
            parent_channel_id=reply.parent_channel_id,
            organiser=organiser.id,
            format=night_format,
            round_count=round_count,
            hands=hands,
            turn_seconds=settings.turn_seconds,
        )
        async with self.activities.batch() as batch:
            if other := await nights.open_channel(batch.transaction, draft.server_id):
                raise Refusal(
                    f"This server already has a club night, in <#{other}>. `/club standings` shows it."
                )
            night_id = await nights.add(batch.transaction, draft.server_id)
            night = await batch.add(replace(draft, id=night_id), phases.open_sign_up)
        await self.displays.of(night).channel.answer(reply, anew=True)

    async def start(self, reply: Reply) -> None:
        night = await self._newest(reply)
        await self._must_run(reply, night)
        night = await self.activities.change(night, phases.start)
        await reply.tell(
            f"Round {len(night.rounds) + 1} is beginning." if night.entrants else "Everyone has left."
        )

    async def end(self, reply: Reply) -> None:
        night = await self._newest(reply)
        await self._must_run(reply, night)
        async with self.activities.batch() as batch:
            await rounds.end(batch, night)
        await reply.tell("The club night is over. A round that was not finished does not count.")

    async def standings(self, reply: Reply) -> None:
        night = await self._newest(reply)
        if night.phase is Phase.SIGN_UP:
            self.displays.of(night).channel.bring_down()
            await reply.tell(f"The night has not begun. Its sign-up is now last in <#{night.channel_id}>.")
            return
        for page in screens.pages(night, await players.by_id(self.activities.database, night.named)):
            await reply.tell(page)

    async def tapped(self, reply: Reply, control: NightId) -> None:
        night, action = await self._night(control.night), control.action
        player = await interactions.member(self.activities.database, reply.interaction)
        if player.server_id != night.server_id:
            raise Refusal(UNKNOWN)
        if action == "start":
            await self._must_run(reply, night)
            await self.activities.change(night, phases.start)
        elif action != "place" and night.phase is Phase.SIGN_UP:
            message = self.displays.of(night).channel
            with message.awaiting_answer():
                await self._come_or_go(night, player.id, joins=action == "join")
                await message.answer(reply)
        elif action == "leave":
            if player.id in (await self._come_or_go(night, player.id, joins=False)).entrants:
                await reply.tell("You have played your last hand, so you can go: your score stands.")
            else:
                await reply.tell("You have left the club night. **Join** brings you back, if there is room.")
        else:
            if action == "join":
                night = await self._come_or_go(night, player.id, joins=True)
            people = await players.by_id(self.activities.database, night.named)
            await reply.tell(screens.own_place(night, people, player.id))

    async def _come_or_go(self, night: Night, player: int, *, joins: bool) -> Night:
        async with self.activities.batch() as batch:
            return await rounds.come_or_go(batch, night, player, joins=joins)

    async def _newest(self, reply: Reply) -> Night:
        asker = await interactions.member(self.activities.database, reply.interaction)
        if (night_id := await nights.newest(self.activities.database, asker.server_id)) is None:
            raise Refusal("This server has had no club night yet. `/club open` begins one.")
        return await self._night(night_id)

    async def _night(self, night_id: int) -> Night:
        if (night := await self.activities.get(Night, night_id)).is_set_aside:
            raise Refusal(screens.SET_ASIDE)
        return night

    async def _must_run(self, reply: Reply, night: Night) -> None:
        asker = await interactions.member(self.activities.database, reply.interaction)
        if asker.id != night.organiser and not interactions.is_moderator(reply.interaction):
            raise Refusal("Only the night's organiser or a moderator can do that.")
