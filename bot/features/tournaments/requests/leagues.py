"""What `/league` and a league's buttons do."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.features.games import GameSpec, LeagueForm
from bot.features.servers import settings as server_settings
from bot.features.tables.records import Stage
from bot.features.tables.requests import venues
from bot.features.tables.screens.paces import PACE_WORDS
from bot.features.tables.terms import TablePace
from bot.features.tournaments import partners
from bot.features.tournaments.ids import LeagueAction, LeagueId
from bot.features.tournaments.leagues import (
    entering,
    forms,
    lists,
    matches,
    more,
    progress,
    questions,
    screens,
    words,
)
from bot.features.tournaments.leagues.league import League, Phase
from bot.features.tournaments.requests import asking
from bot.features.tournaments.requests.asking import User
from bot.features.tournaments.tournament import MOST_HANDS
from bot.runtime.activities import Activities, Unreadable
from bot.runtime.activity import P, Transition
from bot.runtime.displays import Displays
from bot.ui import interactions, locales, places
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.names import escaped
from bot.values.phrases import lines
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import leagues, players


@dataclass
class LeagueRequests:
    activities: Activities
    displays: Displays
    games: Mapping[str, GameSpec]
    # By key: each form that `open` offers, with its game's key. Set once every cog has loaded.
    on_offer: Mapping[str, tuple[str, LeagueForm]] = field(default_factory=dict)

    async def open(self, reply: Reply, form_key: str, hands: int | None) -> None:
        if form_key not in self.on_offer:
            raise Refusal(tr("That game is not installed just now, so it can have no new league."))
        game_key, form = self.on_offer[form_key]
        organiser = await interactions.member(self.activities.database, reply.interaction)
        settings = await server_settings.load(self.activities.database, organiser.server_id)
        venue = asking.venue(reply, settings)
        settings.allow_table(game_key, venue.home_channel_id)
        draft = League(
            id=0,
            server_id=organiser.server_id,
            channel_id=venue.channel_id,
            parent_channel_id=venue.parent_channel_id,
            organiser=organiser.id,
            game_key=game_key,
            options=forms.options(game_key, form, settings, hands),
            size=form.size,
        )
        async with self.activities.batch() as batch:
            with suppress(Unreadable):
                last_id = await leagues.newest(batch.transaction, draft.server_id)
                if last_id and (await batch.get(League, last_id)).is_open:
                    raise Refusal(tr("This server already has a league. `/league standings` shows it."))
            draft = replace(draft, id=await leagues.add(batch.transaction, draft.server_id))
            league = await batch.add(draft, progress.open_sign_up)
        await venues.show_sign_up(self.displays, reply, league)

    async def join(self, reply: Reply, user: User | None, name: str | None) -> None:
        await self._join(reply, *await self.newest(reply), user, name)

    async def leave(self, reply: Reply) -> None:
        await self._ask_to_leave(reply, *await self.newest(reply))

    async def start(self, reply: Reply) -> None:
        league, _ = await self.newest(reply)
        await self._start(reply, league)

    async def end(self, reply: Reply) -> None:
        league, _ = await self.newest(reply)
        await self._ask_to_end(reply, league)

    async def play(self, reply: Reply, pace: TablePace, user: User | None) -> None:
        league, player = await self.newest(reply)
        await self._play(reply, league, player, pace, await self.entrant(league, user) if user else None)

    async def substitute(self, reply: Reply, user: User, instead_of: User | None) -> None:
        league, player = await self.newest(reply)
        league.own_entry(player)
        substitute = await interactions.named(self.activities.database, league.server_id, user)
        out = await self.entrant(league, instead_of) if instead_of else None
        await self._substitute(reply, league, player, out, substitute.id)

    async def show(self, reply: Reply, which: LeagueAction) -> None:
        league, player = await self.newest(reply)
        if league.phase is Phase.SIGN_UP:
            league = await asking.within_reach(self.activities, reply, league)
            self.displays.bring_down(league)
            await reply.tell(
                tr(
                    "The league has not begun. Its sign-up is now last in {channel}.",
                    channel=f"<#{league.channel_id}>",
                )
            )
            return
        if not league.is_final:
            # One that is waiting is not in memory, and would not know that its message was deleted.
            self.displays.try_again(league)
        await reply.send(await self._list(league, player, which, 0), private=True)

    async def tapped(self, reply: Reply, control: LeagueId) -> None:
        league = await self.by_id(control.league)
        player = await asking.player(self.activities.database, reply, league)
        match control.action:
            case "join" if entering.must_name_a_partner(league, player):
                askers = partners.askers(league.asks, player)
                await reply.send(more.partner_choice(league, await self.people(league), askers), private=True)
            case "join" | "leave":
                change = (
                    (entering.join, player, None, None)
                    if control.action == "join"
                    else (entering.withdraw, player)
                )
                await self.displays.answer_in_place(reply, league, after=self._change(league, *change))
            case "partner":
                await self._join(reply, league, player, asking.picked_user(reply), None)
            case "start":
                await self._start(reply, league)
            case "play":
                await self._play(reply, league, player, TablePace.SLOW, None)
            case "fixtures" | "standings":
                await reply.show_privately(
                    await self._list(league, player, control.action, control.number or 0)
                )
            case "leaving" | "withdraw" | "quit" | "ending" | "end" | "stay":
                await self._leave_or_end(reply, league, player, control.action)
            case _:
                await self._under_more(reply, league, player, control)

    async def _under_more(self, reply: Reply, league: League, player: int, control: LeagueId) -> None:
        match control.action:
            case "more":
                await self._show_more(reply, league, player, None)
            case "opponent":
                await self._show_more(reply, league, player, asking.picked(reply, int))
            case "pace":
                await self._play(reply, league, player, asking.picked(reply, TablePace), control.number)
            case "naming":
                answer_id = str(LeagueId(league.id, "name"))
                # Translators: A text box's title and its label. Each has room for 45 letters.
                await reply.ask(tr("Name your pair"), tr("What is it called?"), answer_id)
            case "name":
                league.own_entry(player)
                await self._join(reply, league, player, None, reply.entered)
            case "substitutes":
                fixture = league.fixtures[matches.next_fixture(league, player, None)]
                await reply.update(more.substitutes(league, await self.people(league), player, fixture))
            case "substitute":
                user = asking.picked_user(reply)
                substitute = await interactions.named(self.activities.database, league.server_id, user)
                await self._substitute(reply, league, player, control.number, substitute.id)
            case "restore" if control.number:
                await self._substitute(reply, league, player, control.number, control.number)
            case "again":
                # More hands than an organiser may give came from the server's settings, and will again.
                hands = int(league.options.get("hands", 0))
                await self.open(reply, self._form(league).key, hands if 0 < hands <= MOST_HANDS else None)

    async def _leave_or_end(self, reply: Reply, league: League, player: int, action: LeagueAction) -> None:
        game = self._form(league).name
        match action:
            case "leaving":
                await self._ask_to_leave(reply, league, player)
            case "withdraw" | "quit":
                # A question that was asked at the sign-up did not name the price of leaving later.
                await self._change(league, entering.leave if action == "quit" else entering.withdraw, player)
                await reply.update(Screen(tr("You have left the **{game} league**.", game=game)))
            case "ending":
                await self._ask_to_end(reply, league)
            case "end":
                await asking.must_run(self.activities.database, reply, league)
                await self._change(league, progress.call_off)
                await reply.update(Screen(tr("The **{game} league** is over, with no champion.", game=game)))
            case "stay":
                await reply.update(Screen(str(asking.UNCHANGED)))

    async def _show_more(self, reply: Reply, league: League, player: int, opponent: int | None) -> None:
        fixture = None
        with suppress(Refusal):
            fixture = league.fixtures[matches.next_fixture(league, player, opponent)]
        rules, people = forms.house_rules(league, self.games), await self.people(league)
        runs_it = await asking.runs(self.activities.database, reply, league)
        screen = more.screen(league, self._form(league), rules, people, player, fixture, runs_it=runs_it)
        await reply.show_privately(screen)

    async def _join(
        self, reply: Reply, league: League, player: int, user: User | None, name: str | None
    ) -> None:
        partner = user and await interactions.named(self.activities.database, league.server_id, user)
        league = await self._change(league, entering.join, player, partner.id if partner else None, name)
        if partner and league.entry_of(player) is None:
            told = tr(
                "{name} has not agreed yet, so you are not entered. The sign-up shows that you have asked, "
                "and they agree by tapping **Join** on it.",
                name=escaped(partner.name),
            )
        else:
            called = words.in_full(league, await self.people(league), league.own_entry(player))
            told = tr("You are entered, as {name}.", name=called)
        await reply.show_privately(Screen(told))

    async def _ask_to_leave(self, reply: Reply, league: League, player: int) -> None:
        # Tried first, so that someone who could not leave is told why, and not asked.
        entering.leave(league, self.activities.new_context(), player)
        question = questions.before_leaving(league, self._form(league), await self.people(league), player)
        await reply.show_privately(question)

    async def _ask_to_end(self, reply: Reply, league: League) -> None:
        await asking.must_run(self.activities.database, reply, league)
        league.must_be_in(league.phase)
        await reply.show_privately(questions.before_ending(league, self._form(league)))

    async def _substitute(
        self, reply: Reply, league: League, player: int, out: int | None, substitute: int
    ) -> None:
        async with self.activities.batch() as batch:
            league, fixture = await matches.field_substitute(batch, league, player, out, substitute)
        people = await players.by_id(self.activities.database, {substitute, *league.named})
        pair, user_id = (
            words.in_full(league, people, league.own_entry(player)),
            people[substitute].user_id or 0,
        )
        async with locales.for_everyone(reply.interaction):
            text = lines(
                tr(
                    "{name}, you play the next fixture for {pair} in the **{game} league**.",
                    name=f"<@{user_id}>",
                    pair=pair,
                    game=self._form(league).name,
                ),
                words.own_fixture(league, people, fixture, player),
                words.if_unplayed(league),
            )
            controls = (screens.button(league, tr("Play", context="league"), "play", "success"),)
        await reply.send(Screen(text, (controls,), pings=(user_id,)), private=False)

    async def _start(self, reply: Reply, league: League) -> None:
        await asking.must_run(self.activities.database, reply, league)
        await self._change(league, progress.start)
        await reply.tell(tr("The fixtures are drawn, and round 1 has begun. **Play** opens yours."))

    async def _play(
        self, reply: Reply, league: League, player: int, pace: TablePace, opponent: int | None
    ) -> None:
        """Opens or joins a fixture's lobby in the league's channel, or in this one if that is lost."""
        self.displays.must_have_room()
        settings = await server_settings.load(self.activities.database, league.server_id)
        settings.allow_game(league.game_key)
        venue = matches.Venue(league.channel_id, league.parent_channel_id, pace, settings.turn_seconds)
        if reply.channel_id == league.channel_id or not places.can_post_in(
            reply.interaction, league.home_channel_id
        ):
            here = interactions.channel_for_table(reply.interaction)
            if here != league.channel_id:
                settings.allow_channel(interactions.home_channel(reply.interaction))
            venue = venue._replace(channel_id=here, parent_channel_id=reply.parent_channel_id)
        async with self.activities.batch() as batch:
            fixture, table = await matches.play(batch, league, self._form(league), player, opponent, venue)
        heading = words.own_fixture(league, await self.people(league), fixture, player)
        if table.stage is not Stage.LOBBY:
            await reply.tell(lines(heading, tr("This fixture has begun. `/table hand` shows your cards.")))
            return
        table = await asking.within_reach(self.activities, reply, table)
        its_pace, channel = PACE_WORDS[table.terms.pace].name, f"<#{table.channel_id}>"
        if table.terms.pace is not pace:
            if player in table.present_players:
                told = tr(
                    "You are already in its **{pace}** lobby in {channel}. Once that has closed, you can "
                    "open a {other_pace} one.",
                    pace=its_pace,
                    channel=channel,
                    other_pace=PACE_WORDS[pace].name,
                )
            else:
                told = tr(
                    "It already has a **{pace}** lobby in {channel}, so I have not seated you. If that "
                    "suits, **Join** there.",
                    pace=its_pace,
                    channel=channel,
                )
            await reply.tell(lines(heading, told))
            self.displays.bring_down(table)
        elif reply.channel_id == table.channel_id:
            await self.displays.answer_in_channel(reply, table, player)
        else:
            told = tr(
                "You have your seat in its **{pace}** lobby in {channel}.", pace=its_pace, channel=channel
            )
            await reply.tell(lines(heading, told, words.if_unplayed(league)))

    async def _list(self, league: League, player: int, which: LeagueAction, page: int) -> Screen:
        if not league.fixtures:
            league.must_be_in(Phase.PLAYING)
        people = await self.people(league)
        if which == "fixtures":
            return lists.fixtures(league, self._form(league), people, player, page)
        return lists.all_standings(league, self._form(league), people, page)

    def _form(self, league: League) -> LeagueForm:
        return forms.of(league, self.games)

    async def _change(
        self, league: League, transition: Transition[League, P], *args: P.args, **kwargs: P.kwargs
    ) -> League:
        async with self.activities.batch() as batch:
            return await matches.change(batch, league, transition, *args, **kwargs)

    async def entrant(self, league: League, user: User) -> int:
        """Returns the player id of a user who is in the league, even if they have left the server."""
        found = await players.find(self.activities.database, league.server_id, user.id)
        if found is None or found.id not in league.entered:
            raise Refusal(tr("{name} is not in this league.", name=escaped(user.display_name)))
        return found.id

    async def people(self, league: League) -> words.People:
        return await players.by_id(self.activities.database, league.named)

    async def newest(self, reply: Reply) -> tuple[League, int]:
        asker = await interactions.member(self.activities.database, reply.interaction)
        if (league_id := await leagues.newest(self.activities.database, asker.server_id)) is None:
            raise Refusal(tr("This server has had no league yet. `/league open` begins one."))
        return await self.by_id(league_id), asker.id

    async def by_id(self, league_id: int) -> League:
        if (league := await self.activities.get(League, league_id)).is_set_aside:
            raise Refusal(screens.SET_ASIDE)
        return league
