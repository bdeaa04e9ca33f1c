"""One person cannot slow the others, and a busy channel loses nothing that matters."""

import asyncio
import re

from bot.runtime.messages.tracked import TrackedMessage
from tests.cogs.room import said


async def test_look_ups_are_limited_for_each_person_but_moves_and_balances_never(room):
    ada, bo, *_ = await room.seat(room.friends(4))
    for _ in range(30):
        assert not (await ada.slash("leaderboard")).response.ephemeral
    assert "Try again <t:" in said(await ada.slash("leaderboard"))
    assert not (await bo.slash("leaderboard")).response.ephemeral
    assert await ada.chips() == 1000
    await room.play(8)
    await room.wait(61)
    assert not (await ada.slash("leaderboard")).response.ephemeral


async def test_every_finished_trick_is_shown_though_the_channel_is_held_up(room, monkeypatch):
    await room.turn_moments(on=False)
    await room.seat(room.friends(4), hands=1, stick_the_dealer=True)
    show, shown = TrackedMessage.show, []

    async def slowly(post, channel_id, screen, **how):
        if channel_id == room.channel.id:
            await asyncio.sleep(18 if not shown else 0)
            shown.append(screen)
        await show(post, channel_id, screen, **how)

    monkeypatch.setattr(TrackedMessage, "show", slowly)
    monkeypatch.setattr("bot.runtime.messages.highlights.STALE_SECONDS", 60)
    while any(person.has_turn for person in room.people):
        await room.mover.move()
    assert not shown
    await room.wait(20)
    tricks = {
        trick for screen in shown for trick in re.findall(r"Last trick: [^.]*", screen.picture.alt_text)
    }
    assert (len(tricks), len(shown)) == (4, 6)
    # The result card takes the place of the last trick's picture.
    assert "won the last trick with" in shown[-1].text
    assert "🏆" in shown[-1].text
