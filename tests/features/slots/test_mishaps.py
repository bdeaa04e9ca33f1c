"""Races, outages and damage, which a simulated Discord cannot stage."""

import asyncio

import pytest

from bot.features.chips.wallets import Wallet
from bot.features.slots import pacing
from bot.runtime import tasks
from bot.runtime.activity import Timing
from bot.runtime.messages import updater
from bot.runtime.ports import TryLater, Unreachable
from bot.values.refusal import Refusal
from storage import messages, spins
from storage.errors import StorageError
from tests.bench import until
from tests.features.slots.floor import on_the_floor
from tests.games.slots import grids
from tests.games.slots.grids import HOT, Rigged


@pytest.fixture
async def floor(database, monkeypatch):
    monkeypatch.setattr(updater, "FIRST_RETRY_SECONDS", 0)
    monkeypatch.setattr(tasks, "RETRY_SECONDS", 0)
    async with on_the_floor(database) as floor:
        floor.rng = floor.runtime.activities.rng = Rigged()
        yield floor


async def at_once(*calls):
    return [str(result) for result in await asyncio.gather(*calls, return_exceptions=True) if result]


async def in_bonus(floor, landing):
    floor.rng.land_on(landing)
    await floor.spin()
    await floor.until("Left alone")


async def test_taps_at_once_buy_one_spin_and_a_late_bet_change_does_not_cover_it(floor):
    await floor.spin()
    taps = [floor.tap("spin", after=1) for _ in range(3)]
    refusals = await at_once(*taps, floor.tap("bet", after=1, bet=2))
    assert refusals == ["That button has bought its spin already, so this tap cost nothing."] * 3
    assert (await floor.chips(), len(floor.channel.shown)) == (982, 2)


async def test_a_second_tap_is_silent_while_its_spin_plays(floor):
    await floor.spin()
    floor.rng.land_on(grids.HATS)
    assert await at_once(*(floor.tap("spin", after=1) for _ in range(2))) == []
    assert await floor.chips() == 982 + 5


async def test_quick_picks_all_count_but_no_tile_twice(floor):
    await in_bonus(floor, grids.TILES)
    picks = [floor.pick(1, 1, place) for place in (0, 0, 1, 12, 13, 14, 2)]
    assert await at_once(*picks) == ["You have already opened tile 1.", "That bonus round is over."]
    assert await floor.chips() == 991 + 100 + 1200


async def test_a_tap_from_one_round_does_not_pick_in_the_next(floor):
    await in_bonus(floor, grids.EVERYTHING)
    for place in (12, 13, 14):
        await floor.pick(1, 1, place)
    await floor.until("The hats hide")
    with pytest.raises(Refusal, match="round is over"):
        await floor.pick(1, 1, 0)


async def test_a_spin_is_stored_before_it_is_shown_and_shown_after_an_outage(floor):
    floor.rng.land_on(grids.BELLS)
    floor.channel.failures = [TryLater("Down.")] * 3
    await floor.spin()
    assert floor.channel.shown == []
    assert await floor.chips() == 1005
    await floor.until("four bells")


async def test_a_spin_that_cannot_be_shown_is_played_out_and_paid(floor):
    floor.rng.land_on(grids.HOT_FREE, grids.HOT_TOP)
    floor.channel.failures = [Unreachable("No access.")] * 20
    await floor.spin(HOT)
    await floor.until_closed()
    assert await floor.chips() == 1149
    assert await spins.totals(floor.database, 1, HOT) == (1, 1, 150)
    assert await spins.totals(floor.database, 2, HOT) == (0, 0, 0)


def fail_once(monkeypatch, module, name):
    real = getattr(module, name)

    async def full(*arguments):
        monkeypatch.setattr(module, name, real)
        raise StorageError("The disk is full.")

    monkeypatch.setattr(module, name, full)


async def test_a_full_disk_takes_no_bet(floor, monkeypatch):
    async with floor.database.transaction() as transaction:
        await Wallet(transaction, 1, floor.player.id, 0).balance()
    fail_once(monkeypatch, messages, "save")
    with pytest.raises(StorageError):
        await floor.spin()
    assert (await floor.chips(), floor.channel.shown) == (1000, [])
    assert await floor.database.rows("SELECT * FROM spins") == []


async def test_free_spins_wait_for_a_full_disk(floor, monkeypatch, caplog):
    floor.rng.land_on(grids.HOT_FREE, grids.HOT_TOP)
    fail_once(monkeypatch, spins, "finish")
    await floor.spin(HOT)
    await floor.until("won **150 chips**")
    assert "The disk is full" in caplog.text
    assert await floor.chips() == 1149


@pytest.mark.parametrize("damage", ["'{'", "replace(snapshot, 'triple-red-7s', 'fruit')"])
async def test_a_spin_that_will_not_load_is_called_off_and_refunded(floor, damage, caplog):
    await in_bonus(floor, grids.HATS)
    async with floor.database.transaction() as transaction:
        await transaction.run(
            f"UPDATE activities SET snapshot = {damage}, version = version + 1 WHERE kind = 'spin'"
        )
    await floor.runtime.timers.resume()
    await floor.until("could not go on")
    assert "set aside" in caplog.text
    assert await floor.chips() == 1000 + 5
    await floor.spin()
    assert await floor.chips() == 996


async def test_past_a_few_animations_at_once_a_spin_goes_without(database):
    async with on_the_floor(database) as floor:
        activities = floor.runtime.activities
        activities.timing, activities.rng = Timing(90, 60), Rigged(*[grids.LOSS] * 5)
        may_land, shown = asyncio.Event(), []

        async def slowly(address, screen):
            shown.append(screen.picture.draw.__name__)
            if len(shown) == 5:
                may_land.set()
            await may_land.wait()

        floor.channel.edit = slowly
        assert await at_once(*(floor.spin(user=user) for user in range(1, 6))) == []
    assert shown == ["draw_animation"] * 4 + ["draw_still"]


async def test_an_animation_that_never_arrives_gives_way_to_its_still(floor, monkeypatch):
    async def stills_only(address, screen, shown=None):
        if screen.picture.draw.__name__ == "draw_animation":
            raise TryLater
        floor.channel.shown.append(screen)

    monkeypatch.setattr(pacing, "ANIMATION_PATIENCE_SECONDS", 0.05)
    floor.runtime.activities.timing, floor.channel.edit = Timing(90, 1), stills_only
    await floor.spin()
    await until(lambda: floor.channel.shown)
    assert floor.channel.shown[-1].rows[0][0].custom_id.startswith("slots:spin:1:")
