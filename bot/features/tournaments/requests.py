"""What `/club` and a night's buttons do."""

from dataclasses import dataclass

from bot.features.servers import settings as server_settings
from bot.features.tables.requests import finding, opening
from bot.features.tournaments import club_tables, screens
from bot.features.tournaments.custom_ids import NightId
from bot.features.tournaments.night import Format, Night, Phase
from bot.features.tournaments.service import Nights
from bot.refusal import Refusal
from bot.ui import custom_ids
from bot.ui.bot import Club
from bot.ui.reply import Reply
from storage import nights, players


@dataclass
class Requests:
    club: Club
    nights: Nights

    async def open(self, reply: Reply, night_format: Format, rounds: int, hands: int) -> None:
        channel_id = finding.channel_for_table(reply.interaction)
        opening.must_have_room(self.club)
        organiser = await finding.member(self.club, reply.interaction)
        settings = await server_settings.load(self.club.database, organiser.server_id)
        settings.allow_table(club_tables.GAME, finding.home_channel(reply.interaction))
        wanted = Night(
            id=0,
            server_id=organiser.server_id,
            channel_id=channel_id,
            organiser=organiser.id,
            format=night_format,
            round_count=rounds,
            hands=hands,
            turn_seconds=settings.turn_seconds,
        )
        message = self.nights.display(await self.nights.open(wanted)).message
        with message.answering():
            await message.answer(reply, anew=True)

    async def start(self, reply: Reply) -> None:
        night = await self._newest(reply)
        await self._must_run(reply, night)
        night = await self.nights.start(night.id)
        await reply.tell(
            "Everyone has left." if night.phase is Phase.OVER else f"Round {len(night.rounds)} has begun."
        )

    async def end(self, reply: Reply) -> None:
        night = await self._newest(reply)
        await self._must_run(reply, night)
        await self.nights.end(night.id)
        await reply.tell("The club night is over. A round that was not finished does not count.")

    async def standings(self, reply: Reply) -> None:
        night = await self._newest(reply)
        if night.phase is Phase.SIGN_UP:
            self.nights.display(night).message.bring_down()
            await reply.tell(f"The night has not begun. Its sign-up is now last in <#{night.channel_id}>.")
            return
        for page in screens.pages(night, await players.by_id(self.club.database, night.everyone)):
            await reply.tell(page)

    async def tapped(self, club: Club, reply: Reply, custom_id: str) -> None:
        night_id, action = NightId.read(custom_id)
        night = await self.nights.get(night_id)
        player = await finding.member(club, reply.interaction)
        if player.server_id != night.server_id:
            raise Refusal(custom_ids.UNKNOWN)
        if action == "start":
            await self._must_run(reply, night)
            await self.nights.start(night.id)
        elif action != "place" and night.phase is Phase.SIGN_UP:
            message = self.nights.display(night).message
            with message.answering():
                await (self.nights.join if action == "join" else self.nights.leave)(night.id, player.id)
                await message.answer(reply, anew=False)
        elif action == "leave":
            if player.id in (await self.nights.leave(night.id, player.id)).people:
                await reply.tell("You have played your last hand, so you can go: your score stands.")
            else:
                await reply.tell("You have left the club night. **Join** brings you back, if there is room.")
        else:
            night = await self.nights.join(night.id, player.id) if action == "join" else night
            await reply.tell(
                screens.own_place(night, await players.by_id(club.database, night.everyone), player.id)
            )

    async def _newest(self, reply: Reply) -> Night:
        server_id = (await finding.member(self.club, reply.interaction)).server_id
        if (night_id := await nights.newest(self.club.database, server_id)) is None:
            raise Refusal("This server has had no club night yet. `/club open` begins one.")
        return await self.nights.get(night_id)

    async def _must_run(self, reply: Reply, night: Night) -> None:
        asker = await finding.member(self.club, reply.interaction)
        if asker.id != night.organiser and not finding.is_moderator(reply.interaction):
            raise Refusal("Only the night's organiser or a moderator can do that.")
