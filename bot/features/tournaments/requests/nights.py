"""What `/club` and a night's buttons do."""

from dataclasses import dataclass

from bot.features.servers import settings as server_settings
from bot.features.tables.requests import venues
from bot.features.tournaments.ids import NightAction, NightId
from bot.features.tournaments.nights import (
    club_tables,
    more,
    programme,
    rounds,
    screens,
    sign_up,
    sign_up_screens,
)
from bot.features.tournaments.nights.night import Format, Night, Phase
from bot.features.tournaments.nights.weekly import times
from bot.features.tournaments.requests import asking, schedules
from bot.features.tournaments.requests.schedules import Play, ScheduleRequests
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from bot.ui import interactions
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.names import escaped
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import nights, players
from storage.players import Player


@dataclass
class NightRequests:
    activities: Activities
    displays: Displays

    async def open(self, reply: Reply, night_format: Format, round_count: int, hands: int) -> None:
        self.displays.must_have_room()
        organiser = await interactions.member(self.activities.database, reply.interaction)
        settings = await server_settings.load(self.activities.database, organiser.server_id)
        venue = asking.venue(reply, settings)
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
        await reply.tell(_beginning(await self._start(reply, await self._meant(reply))))

    async def end(self, reply: Reply) -> None:
        await self._ask_to_end(reply, await self._meant(reply))

    async def standings(self, reply: Reply) -> None:
        night, coming = await self._meant(reply), None
        if not night.is_open:
            night = await programme.last_played(self.activities, night)
            coming = await schedules.next_night(self.activities, reply)
        if night.phase is Phase.SIGN_UP:
            night = await asking.within_reach(self.activities, reply, night)
            self.displays.bring_down(night)
            await reply.tell(
                tr(
                    "The night has not begun. Its sign-up is now last in {channel}.",
                    channel=f"<#{night.channel_id}>",
                )
            )
            return
        if night.is_open:
            self.displays.try_again(night)
        await reply.send(screens.all_standings(night, await self._people(night), 0), private=True)
        if coming:
            await reply.tell(coming)

    async def partner(self, reply: Reply, user: asking.User) -> None:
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
            case "standings":
                page = screens.all_standings(night, await self._people(night), control.page or 0)
                await reply.show_privately(page)
            case "partner" | "choose" | "member":
                await self._choose_partner(reply, night, player, control.action)
            case "more":
                await self._show_more(reply, night)
            case "stay":
                await reply.update(Screen(str(asking.UNCHANGED)))
            case "again" | "weekly" | "schedule" | "unschedule":
                await self._repeat(reply, night, control.action)
            case _:
                await self._run(reply, night, control.action)

    async def _run(self, reply: Reply, night: Night, action: NightAction) -> None:
        """Does what only the organiser or a moderator may."""
        await asking.must_run(self.activities.database, reply, night)
        match action:
            case "start":
                night = await self._start(reply, night)
                if reply.on_private_message:
                    await reply.update(Screen(_beginning(night)))
            case "format":
                await self._set_play(reply, night, format=asking.picked(reply, Format))
            case "rounds":
                await self._set_play(reply, night, round_count=asking.picked(reply, int))
            case "hands":
                await self._set_play(reply, night, hands=asking.picked(reply, int))
            case "ending":
                await self._ask_to_end(reply, night)
            case "end":
                async with self.activities.batch() as batch:
                    await rounds.end(batch, night)
                await reply.update(Screen(tr("The club night is over.")))

    async def _repeat(self, reply: Reply, night: Night, action: NightAction) -> None:
        """Opens another night like this one, or puts it on the weekly schedule, or takes one off."""
        weekly, play = ScheduleRequests(self.activities), Play(night.format, night.round_count, night.hands)
        match action:
            case "again":
                await self.open(reply, play.format, play.round_count, play.hands)
            case "weekly":
                await weekly.managed_server(reply)
                answer_id = str(NightId(night.id, "schedule"))
                # Translators: A text box's title and its label. Each has room for 45 letters.
                await reply.ask(tr("A night every week"), tr("Day and time, such as Friday 7pm"), answer_id)
            case "schedule":
                await weekly.schedule(reply, *times.split_day(reply.entered), play)
            case "unschedule":
                await weekly.unschedule(reply)

    async def _show_more(self, reply: Reply, night: Night) -> None:
        runs_it = await asking.runs(self.activities.database, reply, night)
        manages_server = interactions.manages_server(reply.interaction)
        await reply.show_privately(more.screen(night, runs_it=runs_it, manages_server=manages_server))

    async def _set_play(self, reply: Reply, night: Night, **play: Format | int) -> None:
        night = await self.activities.change(night, lambda night, _: sign_up.set_play(night, **play))
        await self._show_more(reply, night)

    async def _ask_to_end(self, reply: Reply, night: Night) -> None:
        await asking.must_run(self.activities.database, reply, night)
        sign_up.must_be_open(night)
        await reply.show_privately(screens.before_ending(night))

    async def _choose_partner(self, reply: Reply, night: Night, player: int, action: NightAction) -> None:
        sign_up.must_choose_partners(night)
        people = await self._people(night)
        if action == "partner":
            await reply.send(sign_up_screens.partner_choice(night, people, player), private=True)
            return
        if action == "member":
            other = await interactions.named(
                self.activities.database, night.server_id, asking.picked_user(reply)
            )
        elif (picked := asking.picked(reply, int)) in people:
            other = people[picked]
        else:
            raise Refusal(tr("They are no longer signed up. Tap **Partner** to choose again."))
        await reply.update(Screen(await self._name_partner(reply, night, other)))

    async def _name_partner(self, reply: Reply, night: Night, other: Player) -> str:
        player = await asking.player(self.activities.database, reply, night)
        night = await self.activities.change(
            night, lambda night, _: sign_up.name_partner(night, player, other.id)
        )
        if player in night.paired:
            return tr("You and {name} are partners for the night.", name=escaped(other.name))
        return tr(
            "You are signed up, but {name} has not agreed yet. They do so by choosing you with **Partner**. "
            "Until then you are a single.",
            name=escaped(other.name),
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
            raise Refusal(coming or tr("This server has had no club night yet. `/club open` begins one."))
        return await self._night(night_id)

    async def _night(self, night_id: int) -> Night:
        if (night := await self.activities.get(Night, night_id)).is_set_aside:
            raise Refusal(screens.SET_ASIDE)
        return night


def _beginning(night: Night) -> str:
    if not night.entrants:
        return tr("Everyone has left.")
    return tr("Round {number} is beginning.", number=len(night.rounds) + 1)
