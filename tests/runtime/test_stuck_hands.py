"""Hands behind a backlog."""

import asyncio

from bot.features.tables import leaving, lobby
from bot.runtime.pacer import Need, Pacer, Urgency
from storage import players
from tests.bench import draft, running, seat, until, until_shown


async def test_a_hand_that_waits_its_turn_is_stuck_only_until_the_decision_has_been_shown(database):
    pacer, stuck = Pacer(most_drawing=1), []
    async with running(database, pacer=pacer) as runtime:
        people = [(await players.meet(database, 1, user, "Player")).id for user in (1, 2)]
        table = await seat(runtime.activities, draft("stud", {"players": 2}), *people)
        display = runtime.displays.of(table)
        hand = display.private(table.seats[table.turns[0].seat].player)
        for _ in range(2):
            async with pacer.admission("other work", Need(Urgency.TURN, counted=False)):
                display.refresh()
                await asyncio.sleep(0)
                stuck.append(hand.is_stuck())
            await until(lambda: hand.idle)
    assert stuck == [True, False]


async def test_an_ended_table_is_shown_before_waiting_hands_and_let_go(database):
    pacer = Pacer(most_drawing=1)

    async def is_ahead_of(hand):
        async with pacer.admission("a waiting hand", Need(Urgency.MILESTONE, counted=True)):
            return pacer.is_waiting(hand)

    async with running(database, pacer=pacer) as runtime, asyncio.timeout(20):
        host = (await players.meet(database, 1, 1, "Player")).id
        table = await seat(runtime.activities, draft("euchre", {}), host)
        await runtime.activities.change(table, lobby.start, host)
        table = await runtime.activities.change(table, leaving.ask_to_end, host)
        async with pacer.admission("a turn", Need(Urgency.TURN, counted=False)):
            display = runtime.displays.of(table)
            other = asyncio.create_task(is_ahead_of(display.private(host)))
            display.refresh()
            await asyncio.sleep(0)
        assert not await other
        await until_shown(database, table)
