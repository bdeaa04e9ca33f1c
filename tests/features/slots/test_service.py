"""Races, outages and damage, which a simulated Discord cannot stage."""

import asyncio
import shutil
from pathlib import Path

import pytest

from bot.features.slots import runner
from bot.features.tables.journal import Pace
from bot.games.slots.game import SLOTS
from bot.games.slots.moves import Pick
from bot.refusal import Refusal
from bot.runtime.ports import TryLater, Unreachable
from storage import players, spins
from storage.database import open_database
from storage.errors import StorageError
from tests.bench import running
from tests.features.slots.floor import Floor
from tests.games.slots import grids
from tests.games.slots.grids import HOT, Rigged

RULES = SLOTS.rules()


@pytest.fixture
async def floor(database, monkeypatch):
    monkeypatch.setattr(runner, "FIRST_RETRY_SECONDS", 0)
    monkeypatch.setattr(runner, "RETRY_SECONDS", 0)
    async with running(database) as tables:
        floor = Floor(tables, await players.meet(database, 1, 10, "Ada"))
        floor.rng = tables.rng = Rigged()
        yield floor


async def at_once(*calls):
    return [str(result) for result in await asyncio.gather(*calls, return_exceptions=True) if result]


async def in_bonus(floor, landing):
    floor.rng.land_on(landing)
    await floor.spins.spin(floor.command, RULES)
    await floor.until("Left alone")


async def test_taps_at_once_buy_one_spin_and_a_late_bet_change_does_not_cover_it(floor):
    await floor.spins.spin(floor.command, RULES)
    taps = [floor.spins.spin(floor.tap, RULES, after=1) for _ in range(3)]
    refusals = await at_once(*taps, floor.spins.change_bet(floor.tap, SLOTS.rules(bet=2), after=1))
    assert refusals == ["That button has bought its spin already, so this tap cost nothing."] * 3
    assert (await floor.chips(), len(floor.channel.shown)) == (982, 2)


async def test_a_second_tap_is_silent_while_its_spin_plays(floor):
    await floor.spins.spin(floor.command, RULES)
    floor.rng.land_on(grids.HATS)
    assert await at_once(*(floor.spins.spin(floor.tap, RULES, after=1) for _ in range(2))) == []
    assert await floor.chips() == 982 + 5


async def test_quick_picks_all_count_but_no_tile_twice(floor):
    await in_bonus(floor, grids.TILES)
    picks = [floor.spins.pick(floor.tap, 1, 1, Pick(place)) for place in (0, 0, 1, 12, 13, 14, 2)]
    assert await at_once(*picks) == ["You have already opened tile 1.", "That bonus round is over."]
    assert await floor.chips() == 991 + 100 + 1200


async def test_a_tap_from_one_round_does_not_pick_in_the_next(floor):
    await in_bonus(floor, grids.EVERYTHING)
    for place in (12, 13, 14):
        await floor.spins.pick(floor.tap, 1, 1, Pick(place))
    await floor.until("The hats hide")
    with pytest.raises(Refusal, match="round is over"):
        await floor.spins.pick(floor.tap, 1, 1, Pick(0))


async def test_a_spin_is_stored_before_it_is_shown_and_shown_after_an_outage(floor):
    floor.rng.land_on(grids.BELLS)
    floor.channel.failures = [TryLater("Down.")] * 3
    await floor.spins.spin(floor.command, RULES)
    assert floor.channel.shown == []
    assert await floor.chips() == 1005
    await floor.until("four bells")


async def test_a_spin_that_cannot_be_shown_is_played_out_and_paid(floor):
    floor.rng.land_on(grids.HOT_FREE, grids.HOT_TOP)
    floor.channel.failures = [Unreachable("No access.")] * 20
    await floor.spins.spin(floor.command, SLOTS.rules(machine=HOT))
    await floor.until_closed()
    assert await floor.chips() == 1149
    assert await spins.totals(floor.database, 1, HOT) == (1, 1, 150)
    assert await spins.totals(floor.database, 2, HOT) == (0, 0, 0)


def fail_once(monkeypatch, name):
    real = getattr(spins, name)

    async def full(*arguments):
        monkeypatch.setattr(spins, name, real)
        raise StorageError("The disk is full.")

    monkeypatch.setattr(spins, name, full)


async def test_a_full_disk_takes_no_bet(floor, monkeypatch):
    await floor.spins.balance(floor.command)
    fail_once(monkeypatch, "keep_open")
    with pytest.raises(StorageError):
        await floor.spins.spin(floor.command, RULES)
    assert (await floor.chips(), floor.channel.shown) == (1000, [])
    assert await floor.database.rows("SELECT * FROM spins") == []


async def test_free_spins_wait_for_a_full_disk(floor, monkeypatch, caplog):
    floor.rng.land_on(grids.HOT_FREE, grids.HOT_TOP)
    fail_once(monkeypatch, "finish")
    await floor.spins.spin(floor.command, SLOTS.rules(machine=HOT))
    await floor.until("this spin won **150 chips**")
    assert "The disk is full" in caplog.text
    assert await floor.chips() == 1149


@pytest.mark.parametrize("damage", ["'{'", "replace(snapshot, 'triple-red-7s', 'fruit')"])
async def test_a_spin_that_will_not_load_is_called_off_and_refunded(floor, damage, caplog):
    await in_bonus(floor, grids.HATS)
    async with floor.database.transaction() as transaction:
        await transaction.run(f"UPDATE open_spins SET snapshot = {damage}")
    await floor.spins.resume()
    await floor.until("could not go on")
    assert "called off" in caplog.text
    assert await floor.chips() == 1000 + 5
    await floor.spins.spin(floor.command, RULES)
    assert await floor.chips() == 996


async def test_the_bonus_round_stored_in_format_3_plays_on(tmp_path):
    """Ada's second spin, at 2 a line, won the tiles. She has opened the 777 and an orange."""
    path = shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-3.db", tmp_path / "club.db")
    async with open_database(path) as database, running(database) as tables:
        floor = Floor(tables, await players.find(database, 1, 10))
        await floor.spins.resume()
        await floor.until("Found so far: 2,000 chips, and 1 of 3 oranges")
        for place in (1, 9, 10):
            await floor.spins.pick(floor.tap, 2, 1, Pick(place))
        won = 14 + 2 * (100 + 1000 + 200)
        assert await floor.chips() == 1000 - 9 - 18 + won
        assert await spins.totals(database, 1, "triple-red-7s") == (2, 27, won)


async def test_past_a_few_animations_at_once_a_spin_goes_without(database):
    async with running(database) as tables:
        tables.pace, tables.rng = Pace(90, 60), Rigged(*[grids.LOSS] * 5)
        floors = [Floor(tables, await players.meet(database, 1, user, "Player")) for user in range(5)]
        may_land, shown = asyncio.Event(), []

        async def slowly(address, screen):
            shown.append(screen.picture.draw.__name__)
            if len(shown) == len(floors):
                may_land.set()
            await may_land.wait()

        for floor in floors:
            floor.channel.edit = slowly
        await at_once(*(floors[0].spins.spin(floor.command, RULES) for floor in floors))
    assert shown == ["draw_animation"] * 4 + ["draw_still"]
