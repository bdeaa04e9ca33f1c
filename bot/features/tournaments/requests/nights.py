"""What `/club` and a night's buttons do."""

from dataclasses import dataclass

import discord

from bot.features.servers import settings as server_settings
from bot.features.tables.requests import venues
from bot.features.tables.requests.venues import Venue
from bot.features.tournaments.ids import NightId
from bot.features.tournaments.nights import club_tables, programme, rounds, screens, sign_up, sign_up_screens
from bot.features.tournaments.nights.night import Format, Night, Phase
from bot.features.tournaments.requests import asking, schedules
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from bot.ui import interactions
from bot.ui.reply import Reply
from bot.values.names import escaped
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import nights, players
from storage.players import Player


@dataclass
class NightRequests:
    activities: Activities
    displays: Displays

    async def open(
        self, reply: Reply, night_format: Format, round_count: int, hands: int, venue: Venue | None = None
    ) -> None:
        venue = venue or venues.here(reply)
        self.displays.must_have_room()
        organiser = await interactions.member(self.activities.database, reply.interaction)
        settings = await server_settings.load(self.activities.database, organiser.server_id)
        settings.allow_table(club_tables.GAME, venue.home_channel_id)
        draft = Night(
            id=0,
            server_id=organiser.server_id,
            channel_id=venue.channel_id,
            parent_channel_id=venue.parent_channel_id,
            organiser=organiser.id,
            format=night_format,
            round_count=round_count,
            hands=hands,
        )
        async with self.activities.batch() as batch:
            night = await programme.add(batch, draft, settings)
        await venues.show_sign_up(self.displays, reply, night)

    async def start(self, reply: Reply) -> None:
        night = await self._start(reply, await self._meant(reply))
        await reply.tell(
            f"Round {len(night.rounds) + 1} is beginning." if night.entrants else "Everyone has left."
        )

    async def end(self, reply: Reply) -> None:
        night = await self._meant(reply)
        await asking.must_run(self.activities.database, reply, night)
        sign_up.must_be_open(night)
        await reply.send(screens.before_ending(night), private=True)

    async def standings(self, reply: Reply) -> None:
        night, coming = await self._meant(reply), None
        if not night.is_open:
            night = await programme.last_played(self.activities, night)
            coming = await schedules.next_night(self.activities, reply)
        if night.phase is Phase.SIGN_UP:
            night = await asking.within_reach(self.activities, reply, night)
            self.displays.bring_down(night)
            await reply.tell(f"The night has not begun. Its sign-up is now last in <#{night.channel_id}>.")
            return
        if night.is_open:
            self.displays.try_again(night)
        for page in screens.pages(night, await self._people(night)):
            await reply.tell(page)
        if coming:
            await reply.tell(coming)

    async def partner(self, reply: Reply, user: discord.User | discord.Member) -> None:
        nights_open = await self._open_nights(reply)
        choosing = (
            each for each in nights_open if (each.format, each.phase) == (Format.PAIRS, Phase.SIGN_UP)
        )
        night = next(choosing, None) or await self._meant(reply)
        sign_up.must_choose_partners(night)
        other = await interactions.named(self.activities.database, night.server_id, user)
        await reply.tell(await self._name_partner(reply, night, other))

    async def tapped(self, reply: Reply, control: NightId) -> None:
        night = await self._night(control.night)
        player = await asking.player(self.activities.database, reply, night)
        match control.action:
            case "start":
                await self._start(reply, night)
            case "join" | "leave" if night.phase is Phase.SIGN_UP:
                await self.displays.answer_in_place(
                    reply, night, after=self._come_or_go(night, player, joins=control.action == "join")
                )
            case "leave":
                await reply.tell(screens.farewell(await self._come_or_go(night, player, joins=False), player))
            case "join" | "place":
                if control.action == "join":
                    night = await self._come_or_go(night, player, joins=True)
                await reply.tell(screens.own_place(night, await self._people(night), player))
            case "end":
                await asking.must_run(self.activities.database, reply, night)
                async with self.activities.batch() as batch:
                    await rounds.end(batch, night)
                await reply.update(Screen("The club night is over."))
            case "stay":
                await reply.update(Screen(asking.UNCHANGED))
            case "partner":
                sign_up.must_choose_partners(night)
                choice = sign_up_screens.partner_choice(night, await self._people(night), player)
                await reply.send(choice, private=True)
            case "choose":
                await self._choose(reply, night)

    async def _choose(self, reply: Reply, night: Night) -> None:
        people = {str(each.id): each for each in (await self._people(night)).values()}
        if reply.entered not in people:
            raise Refusal("They are no longer signed up. Tap **Partner** to choose again.")
        await reply.update(Screen(await self._name_partner(reply, night, people[reply.entered])))

    async def _name_partner(self, reply: Reply, night: Night, other: Player) -> str:
        player = await asking.player(self.activities.database, reply, night)
        night = await self.activities.change(
            night, lambda night, _: sign_up.name_partner(night, player, other.id)
        )
        if player in night.paired:
            return f"You and {escaped(other.name)} are partners for the night."
        return (
            f"You are signed up, but {escaped(other.name)} has not agreed yet. They do so by choosing you "
            "with **Partner**. Until then you are a single."
        )

    async def _start(self, reply: Reply, night: Night) -> Night:
        await asking.must_run(self.activities.database, reply, night)
        async with self.activities.batch() as batch:
            return await programme.start(batch, night)

    async def _come_or_go(self, night: Night, player: int, *, joins: bool) -> Night:
        async with self.activities.batch() as batch:
            return await rounds.come_or_go(batch, night, player, joins=joins)

    async def _people(self, night: Night) -> dict[int, Player]:
        return await players.by_id(self.activities.database, night.named)

    async def _open_nights(self, reply: Reply) -> list[Night]:
        asker = await interactions.member(self.activities.database, reply.interaction)
        ids = await nights.open_ids(self.activities.database, asker.server_id)
        return sorted([await self._night(night_id) for night_id in ids], key=programme.precedence)

    async def _meant(self, reply: Reply) -> Night:
        """The night that is playing, or else the next, or else the last."""
        if found := await self._open_nights(reply):
            return found[0]
        if (
            night_id := await nights.newest(self.activities.database, reply.interaction.guild_id or 0)
        ) is None:
            coming = await schedules.next_night(self.activities, reply)
            raise Refusal(coming or "This server has had no club night yet. `/club open` begins one.")
        return await self._night(night_id)

    async def _night(self, night_id: int) -> Night:
        if (night := await self.activities.get(Night, night_id)).is_set_aside:
            raise Refusal(screens.SET_ASIDE)
        return night
