"""Hands behind a backlog."""

from asyncio import create_task, sleep

from bot.runtime.pacer import Need, Urgency
from storage import activities as rows
from tests.runtime.scripted import ADA, MOMENT, scripted


def drawing(club, urgency=Urgency.TURN):
    """Other work, which takes the only core."""
    club.discord_port.pacer.most_drawing = 1
    return club.discord_port.pacer.admission(object(), Need(urgency, counted=False))


@scripted
async def test_a_hand_that_waits_its_turn_is_stuck_only_until_the_decision_has_been_shown(club):
    toy, stuck = await club.add(people=(ADA,)), []
    for _ in range(2):
        async with drawing(club):
            club.displays.show(toy := await club.change(toy, turn=ADA))
            stuck.append(club.displays.is_stuck(toy, ADA))
        await sleep(MOMENT)
    assert stuck == [True, False]


@scripted
async def test_an_ended_table_is_shown_before_waiting_hands_and_let_go(club):
    async def seen_by_a_waiting_hand():
        async with drawing(club, Urgency.MILESTONE):
            await sleep(MOMENT)
            return club.texts(ADA)

    toy = await club.add(people=(ADA,))
    async with drawing(club):
        other = create_task(seen_by_a_waiting_hand())
        await club.change(toy, is_over=True)
    assert await other == ["Last hand 0"]
    await sleep(MOMENT)
    assert await rows.unshown(club.database) == []
