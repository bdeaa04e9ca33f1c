"""The hand review, through the real cogs."""

import asyncio
import os
import re
from dataclasses import replace
from functools import partial
from itertools import count
from types import SimpleNamespace

import discord
import pytest
from cachetools import LRUCache

from bot.features.review import screens
from bot.features.tables import play
from bot.features.tables.effects import Mover
from bot.games.euchre import flow
from bot.games.euchre.review.replay import EUCHRE
from bot.runtime.ports import Address
from bot.ui import locales
from bot.ui.reply import Reply
from bot.ui.sender import Sender
from bot.values.refusal import Refusal
from tests.bench import Inline, NoPool, with_worker
from tests.cogs.old_controls import tap_id
from tests.cogs.room import controls, labels, pictured, said
from tests.games.euchre.table import deal

# Ada, who is first to speak, holds nothing.
HANDS = "9S TS 9C TC 9D | JH JD KH AS AC | QS KS QC KC TD | QH TH 9H AD KD"


def think_with(room, pool):
    room.env.bot.get_cog("EuchreCog").viewer.judge.pool = pool
    return pool


@pytest.fixture(autouse=True)
def set_deal(monkeypatch):
    monkeypatch.setattr(flow, "_shuffle", lambda rules, dealer, rng: deal(rules, HANDS, up="AH"))


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(EUCHRE, "advise", partial(EUCHRE.advise, budget=256))


async def blunder(room, hands=1):
    """Ada goes alone in every hand, with Cy as her partner."""
    think_with(room, Inline())
    await room.turn_moments(on=False)
    friends = await room.seat(room.friends(4), hands=hands)
    await play_while(room, lambda table: table.turns)
    await until(lambda: room.showing("Review") and all("Review" in labels(each.hand) for each in friends))
    return friends


async def play_while(room, going_on):
    """By the tables' own move path, and shown only at the end, which is quicker than tapping."""
    activities = replace(room.runtime.activities, announce=lambda table: None)
    table = await room.stored_table(1)
    while going_on(table):
        turn = table.turns[0]
        legal = list(map(str, table.game.legal(table.view(turn.seat))))
        move = "call H alone" if "call H alone" in legal else legal[0]
        mover = Mover.FORCED if turn.automatic else Mover.PERSON
        table = await activities.change(table, play.move, turn.seat, turn.decision, move, mover)
    room.runtime.displays.show(table)


async def until(ready):
    """simcord waits only for what its own events set off."""
    async with asyncio.timeout(10):
        while not ready():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


def viewer(person):
    return person.panels[-1]


def alt_text(person):
    return viewer(person).attachments[0].description


def marks(person):
    return [c.label for c in controls(viewer(person)) if c.custom_id.endswith(":mark")]


async def tap(person, label):
    return await person.tap(viewer(person), label)


async def pick(person, value):
    [select] = [c for c in controls(viewer(person)) if c.custom_id.endswith(":pick")]
    return await person.member.select(viewer(person), [value], custom_id=select.custom_id)


async def test_a_blunder_is_marked_for_whoever_made_it_and_for_nobody_else(room):
    ada, _, cy, _ = await blunder(room)
    onlooker = room.person("Ed")
    for person in (ada, cy, onlooker):
        assert "Hand 1, the deal" in said(await person.press("Review"))
        assert "Di (Team B): queen of hearts, ten of hearts, nine of hearts, ace of" in alt_text(person)

    assert alt_text(ada).startswith("Team A (you) 0; Team B 0")
    assert "You (Team A): ten of spades" in alt_text(ada)
    assert marks(ada)[0].startswith("Bidding: −")
    await tap(ada, marks(ada)[0])
    assert "You ordered up ♥️ and went alone." in viewer(ada).content
    assert "The computer's choice: **Pass**" in viewer(ada).content

    assert str(screens.WATCHING) in viewer(onlooker).content
    for person in (cy, onlooker):
        await tap(person, "Next")
        assert "Ada ordered up ♥️" in viewer(person).content
        assert "choice" not in viewer(person).content
        assert not marks(person)
    assert len(room.posts) == 1


async def test_a_timeouts_move_is_not_the_askers(room):
    pool = think_with(room, Inline())
    ada, bo, *_ = await room.seat(room.friends(4), hands=1)
    await room.wait(91)
    await bo.move("call H alone")
    while room.showing("My hand"):
        await (room.wait(91) if ada.has_turn else room.mover.move())
    await ada.press("Review")
    assert "You made no decision" in viewer(ada).content
    assert not pool.asked


class Taps:
    """Taps on one viewer that overlap, which simcord cannot make. It keeps every screen that is sent."""

    def __init__(self, person, monkeypatch):
        self.person, self.screens, self._tokens = person, [], count()
        monkeypatch.setattr(Sender, "deliver", self._deliver)

    def begin(self, custom_id):
        room = self.person.room
        interaction = SimpleNamespace(
            guild_id=room.guild.id,
            locale="en-US",
            channel_id=room.channel.id,
            channel=None,
            client=room.env.bot,
            token=f"token {next(self._tokens)}",
            user=SimpleNamespace(
                id=self.person.user.id, display_name=self.person.name, name=self.person.user.name, avatar=None
            ),
            message=SimpleNamespace(id=1, flags=discord.MessageFlags(ephemeral=True)),
            permissions=discord.Permissions.all(),
            app_permissions=discord.Permissions.all(),
        )
        return asyncio.create_task(room.env.bot._router.tapped(Reply(interaction), custom_id))

    async def _deliver(self, screen, *_):
        await asyncio.sleep(0)
        self.screens.append(screen)
        return Address(self.person.room.channel.id, 1)


async def test_the_hand_comes_first_and_late_marks_do_not_turn_the_page_back(room, monkeypatch):
    class Slow(Inline):
        async def run(self, work, *arguments):
            await ready.wait()
            return await super().run(work, *arguments)

    ada, *_ = await blunder(room, hands=2)
    pool, ready, taps = think_with(room, Slow()), asyncio.Event(), Taps(ada, monkeypatch)
    under_way = []
    for place in ("0:0", "0:1", "1:0", "1:1"):
        under_way.append(taps.begin(f"review:1:{place}:next"))
        await until(lambda: len(taps.screens) == len(under_way))
    assert all(screen.picture and str(screens.THINKING) in screen.text for screen in taps.screens)

    ready.set()
    await asyncio.gather(*under_way)
    [marked] = taps.screens[4:]
    assert "Hand 2, the bidding" in marked.text
    assert "This cost" in marked.text
    # A call and at most four cards, and the one search of the hand that she left.
    assert (asked := pool.asked) <= 6

    await taps.begin("review:1:1:1:next")
    assert (taps.screens[5:], pool.asked) == ([marked], asked)


async def test_two_taps_at_once_share_once(room, monkeypatch):
    ada, *_ = await blunder(room)
    taps = Taps(ada, monkeypatch)
    ends = await asyncio.gather(*(taps.begin("review:1:0:1:share") for _ in range(2)), return_exceptions=True)
    assert len(taps.screens) == 1
    assert {type(end) for end in ends} == {type(None), Refusal}


async def test_the_whole_games_costliest_decisions_lead_to_their_hands(room, monkeypatch):
    ada, *_ = await blunder(room, hands=2)
    monkeypatch.setattr(room.env.bot.get_cog("EuchreCog").viewer.judge, "_kept", LRUCache(2))
    await ada.press("Review")
    await pick(ada, "game")
    assert viewer(ada).content.count("Your choice: Order up hearts and go alone. The computer's: Pass.") == 2
    await tap(ada, next(label for label in marks(ada) if label.startswith("Hand 2")))
    assert "Hand 2, the bidding" in viewer(ada).content
    assert "This cost" in viewer(ada).content


async def test_a_viewer_goes_on_after_a_restart_with_the_same_marks(room):
    ada, *_ = await blunder(room)
    await ada.press("Review")
    await tap(ada, "Next")
    before = viewer(ada).content
    await tap(ada, "Next")
    await room.restart()

    think_with(room, NoPool())
    await tap(ada, "Back")
    assert str(screens.BUSY) in viewer(ada).content
    think_with(room, Inline())
    await tap(ada, "Back")
    await tap(ada, "Next")
    assert viewer(ada).content == before
    assert len(ada.panels) == 1


async def test_a_position_is_shared_once_and_opens_privately_for_others(room):
    ada, bo, *_ = await blunder(room)
    await ada.press("Review")
    await tap(ada, "Next")
    await tap(ada, "Share")
    assert "already shared" in said(await tap(ada, "Share"))

    _, shared = room.posts
    assert "Ada shares a position" in shared.content
    assert "Ada ordered up ♥️ and went alone." in shared.content
    assert "This cost" in shared.content
    assert "Ada (Team A)" in pictured(shared)
    assert not re.search(r"\b(Us|Them|We|They|[Yy]ou)\b", shared.content + pictured(shared))
    assert "Hand 1, the bidding" in said(await bo.press("Review from here"))
    assert room.posts[-1].content == shared.content
    await tap(bo, "Share")
    assert "Bo shares a position" in room.posts[-1].content
    await tap(ada, "Back")
    await tap(ada, "Next")
    assert "Share" not in labels(viewer(ada))


async def test_a_shared_position_is_in_the_servers_language_and_the_viewer_in_its_readers(room, monkeypatch):
    async def german(database, server_id):
        return "de"

    ada, *_ = await blunder(room)
    monkeypatch.setattr(locales, "of_server", german)
    await ada.press("Review")
    await tap(ada, "Next")
    assert "a loner wins" in viewer(ada).content
    await tap(ada, "Share")
    assert "Ada teilt eine Stellung" in room.posts[-1].content
    assert "Ein Solo gewinnt" in room.posts[-1].content
    await tap(ada, "Back")
    await tap(ada, "Next")
    assert "a loner wins" in viewer(ada).content


async def test_a_review_works_in_a_dm_for_those_who_played_and_offers_no_share(room):
    ada, *_ = await blunder(room)
    onlooker = room.person("Ed")
    await onlooker.press("Review")
    assert "not finished a game" in said(await onlooker.slash_in_dm("euchre review"))
    for person in (onlooker, room.person("Stranger")):
        for custom_id in ("review:1", "review:1:0:1:next", "review:9"):
            assert "no seat in that game" in said(await tap_id(person, custom_id, person.user.dm_channel))

    for opened in (
        await ada.slash_in_dm("euchre review"),
        await tap_id(ada, "review:1", ada.user.dm_channel),
    ):
        assert "Hand 1, the deal" in said(opened)
        assert "Share" not in labels(opened.response.message)
        await ada.tap(opened.response.message, "Next")
        assert "This cost" in opened.response.message.content
    assert "only in a server" in said(await tap_id(ada, "review:1:0:1:share", ada.user.dm_channel))


async def test_in_a_dm_the_command_finds_the_latest_game_on_any_server(room):
    ada, *_ = await blunder(room)
    other = room.env.create_guild("Other club")
    room.channel, ada.member = other.create_text_channel("cards"), other.add_member(ada.user)
    await room.env.settle()
    await room.seat([ada], hands=1, stick_the_dealer=True)
    await room.play_out()
    opened = (await ada.slash_in_dm("euchre review")).response.message
    assert {c.custom_id[:9] for c in controls(opened) if not c.disabled} == {"review:2:"}


async def test_someone_who_may_not_write_in_the_channel_may_not_share(room):
    await blunder(room)
    quiet = room.guild.create_text_channel(
        "quiet", overwrites={room.people[0].member: discord.PermissionOverwrite(send_messages=False)}
    )
    assert "cannot send messages" in said(await tap_id(room.people[0], "review:1:0:1:share", quiet))


async def test_only_finished_hands_of_this_servers_ended_tables_are_shown(room):
    think_with(room, Inline())
    friends = ada, *_ = await room.seat(room.friends(4))
    await play_while(room, lambda table: not (table.hands_ended and table.view(None).trick))
    assert "not finished a game" in said(await ada.slash("euchre review"))
    for custom_id in ("review:1", "review:1:0:1:next", "review:1:0:1:share", "review:1:0:1:game"):
        assert "still being played" in said(await tap_id(ada, custom_id))

    for person in friends:
        await person.slash("table end")
    await ada.slash("euchre review")
    assert not [c for c in controls(viewer(ada)) if c.custom_id.endswith(":pick")]
    for custom_id in ("review:1:1:0:next", "review:1:0:99:next", "review:x", f"review:{10**30}"):
        assert "does not know that control" in said(await tap_id(ada, custom_id))
    assert "no such game" in said(await tap_id(ada, "review:2"))

    elsewhere = room.env.create_guild()
    channel, ada.member = elsewhere.create_text_channel("cards"), elsewhere.add_member(ada.user)
    await room.env.settle()
    assert "no such game" in said(await tap_id(ada, "review:1", channel))
    assert "not finished a game" in said(await ada.slash("euchre review", channel))


async def test_the_command_passes_over_a_game_in_which_no_hand_was_finished(room):
    ada, *_ = await blunder(room)
    await room.seat([ada])
    await ada.move("pass")
    await ada.slash("table end")
    assert "Review" not in labels(room.table)
    await ada.slash("euchre review")
    assert all(c.custom_id.startswith(("review:1:", "idle")) for c in controls(viewer(ada)))


async def test_what_can_no_longer_be_replayed_says_so_and_the_rest_still_works(room):
    ada, bo, *_ = await blunder(room, hands=2)
    async with room.database.transaction() as transaction:
        await transaction.run("UPDATE journal SET entry = json_set(entry, '$.move', 'call S') WHERE id = 2")
        await transaction.run("UPDATE players SET user_id = NULL, name = 'Someone' WHERE name = 'Cy'")
    assert str(screens.UNREPLAYABLE) in said(await ada.press("Review"))
    await pick(ada, "1")
    assert "Someone (Team A)" in alt_text(ada)
    await pick(ada, "game")
    assert {label[:6] for label in marks(ada)} == {"Hand 2"}

    async with room.database.transaction() as transaction:
        await transaction.run("""UPDATE activities
               SET snapshot = json_set(snapshot, '$.options.variant', 'gone'), version = version + 1
               WHERE kind = 'table'
            """)
    assert "cannot replay" in said(await bo.press("Review"))
    assert await room.database.value("SELECT status FROM tables") == "closed"


async def test_the_search_has_a_lowly_process_of_its_own_which_stops_with_the_bot(room):
    bot = room.env.bot
    pool = bot.get_cog("EuchreCog").viewer.judge.pool
    assert pool is not room.runtime.activities.handlers["table"].search_pool
    await with_worker(pool)
    assert await pool.run(os.nice, 0) == 19
    await bot.close()
    assert not pool.size


async def test_a_position_shared_after_a_restart_has_its_advice(room):
    ada, *_ = await blunder(room)
    await ada.press("Review")
    await tap(ada, "Next")
    await room.restart()
    think_with(room, Inline())
    await tap(ada, "Share")
    assert "Ada shares a position" in room.posts[-1].content
    assert "This cost" in room.posts[-1].content
