"""What a start takes up."""

from asyncio import CancelledError, sleep
from unittest.mock import patch

import pytest

from storage import notes
from tests.runtime.scripted import ADA, scripted
from tests.runtime.toy import FRESH_SECONDS


@scripted
async def test_a_start_on_a_full_disk_gives_fresh_time_once_there_is_room(club):
    toy = await club.add(**club.turn_of(ADA))
    await club.crash()
    await sleep(2 * FRESH_SECONDS)
    club.faults.disk_is_full = True
    await club.start(wait=30)
    club.faults.disk_is_full = False
    await sleep(15)
    toy = await club.current(toy)
    assert (toy.count, toy.due) == (0, pytest.approx(club.clock() + FRESH_SECONDS, abs=15))


@scripted
async def test_a_crash_with_a_transaction_open_keeps_none_of_it_and_shows_none_of_it(club):
    toy = await club.add()
    with patch.object(club.faults, "at_commit", side_effect=CancelledError), pytest.raises(CancelledError):
        await club.change(toy, count=1)
    await sleep(1)
    await club.restart()
    assert ((await club.current(toy)).count, await notes.read(club.database, "toy 1")) == (0, "0")
    assert "1" not in club.history


@scripted
async def test_one_whose_end_is_shown_while_it_waits_to_be_taken_up_is_not_posted_again(club):
    async def load_slowly(key):
        ended = await club.change(toy, is_over=True)
        assert club.texts() == ["Over"]
        return ended

    toy = await club.add()
    with patch.object(club.activities, "by_key", load_slowly):
        await club.runtime.timers.resume()
    await sleep(5)
    assert club.history == ["0", "Over"]
