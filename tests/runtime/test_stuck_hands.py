"""Hands behind a backlog."""

import asyncio
import time
from itertools import count

from bot.features.tables import leaving, lobby
from bot.runtime.displays import Publisher
from bot.runtime.pacer import Need, Pacer, Urgency
from bot.screen import Screen
from storage import players
from storage.tables import is_published
from tests.bench import running


class Wire:
    """Both the screens and the courier."""

    ids = count(1)

    def table(self, showing, *_):
        return Screen(str(showing.table.version))

    hand = table

    def milestone(self, table, seat):
        return table.version

    async def post(self, *_):
        return next(self.ids)

    edit = open_dm = post


async def test_a_hand_that_waits_its_turn_is_stuck_only_until_the_decision_has_been_shown(database):
    pacer, stuck = Pacer(easels=1), []
    async with running(database) as tables, asyncio.timeout(60):
        publisher = Publisher(database, Wire(), Wire(), tables.chores, time.time, pacer)
        host, guest = [(await players.meet(database, 1, user, "Player")).id for user in (1, 2)]
        table = await tables.open(lobby.Wanted(1, 9, "stud", {"players": 2}), host)
        table = await tables.change(table.id, lobby.join, guest)
        seat = table.turns[0].seat
        hand = publisher.display(table).hand(table.seats[seat].player)
        for _ in range(2):
            async with pacer.admission("other work", Need(Urgency.TURN, counted=False)):
                publisher.publish(table)
                await asyncio.sleep(0)
                stuck.append(publisher.hand_is_stuck(table, seat))
            while not hand.idle:
                await tables.get(table.id)
    assert stuck == [True, False]


async def test_an_ended_table_is_shown_before_waiting_hands_and_let_go(database):
    pacer = Pacer(easels=1)

    async def is_ahead_of(hand):
        async with pacer.admission("a waiting hand", Need(Urgency.MILESTONE, counted=True)):
            return pacer.is_waiting(hand)

    async with running(database) as tables, asyncio.timeout(20):
        publisher = Publisher(database, Wire(), Wire(), tables.chores, time.time, pacer)
        host = (await players.meet(database, 1, 1, "Player")).id
        table = await tables.open(lobby.Wanted(1, 9, "euchre", {}), host)
        await tables.change(table.id, lobby.start, host)
        table = await tables.change(table.id, leaving.ask_to_end, host)
        async with pacer.admission("a turn", Need(Urgency.TURN, counted=False)):
            other = asyncio.create_task(is_ahead_of(publisher.display(table).hand(host)))
            publisher.publish(table)
            await asyncio.sleep(0)
        assert not await other
        while not await is_published(database, table.id):
            pass
