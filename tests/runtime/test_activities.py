"""Storing changes, with no game."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.runtime.activities import Unreadable
from bot.values.refusal import Refusal
from storage import activities as rows
from storage import notes
from storage.errors import StorageError
from tests.bench import until_it, until_shown
from tests.runtime.toy import PAST, Toy, add, count_up, damage, end, setting, started


@pytest.fixture
async def runtime(database):
    async with started(database) as runtime:
        yield runtime


@pytest.fixture
def activities(runtime):
    return runtime.activities


@pytest.fixture
def announced(activities):
    announced = []
    activities.announce = lambda activity: isinstance(activity, Toy) and announced.append(activity)
    return announced


def refuse(toy, change):
    raise Refusal("No.")


async def test_changes_at_once_each_build_on_the_one_before(runtime, activities):
    toy = await add(runtime, 1)
    changed = await asyncio.gather(*(activities.change(toy, count_up) for _ in range(3)))
    assert [(each.version, each.count) for each in changed] == [(2, 1), (3, 2), (4, 3)]


async def test_a_stale_version_is_refused_with_all_that_went_with_it(runtime, activities, database):
    stale = await activities.change(await add(runtime, 1), count_up)
    newest = await activities.change(stale, count_up)
    with pytest.raises(StorageError, match="changed by something else"):
        async with activities.batch() as batch:
            await batch.store(stale, replace(stale, version=3, count=99), activities.new_context())
    assert await activities.get(Toy, 1) == newest
    assert await notes.read(database, "toy 1") == "2"


async def test_a_transition_that_changes_nothing_is_neither_stored_nor_announced(runtime, announced):
    toy = await add(runtime, 1)
    assert await runtime.activities.change(toy, setting, count=0) == toy
    assert announced == [toy]


async def test_a_batch_is_all_or_nothing(runtime, activities, announced, database):
    async def change_both(then):
        async with activities.batch() as batch:
            await batch.add(replace(first, id=3), count_up)
            await batch.change(first, count_up)
            await batch.change(second, then)
            assert not announced
            assert await activities.get(Toy, 1) == first

    first, second = await add(runtime, 1), await add(runtime, 2)
    announced.clear()
    with pytest.raises(Refusal):
        await change_both(refuse)
    assert [await activities.get(Toy, number) for number in (1, 2)] == [first, second]
    assert [await notes.read(database, f"toy {number}") for number in (1, 2, 3)] == ["0", "0", None]
    assert not announced
    with pytest.raises(Refusal, match="That is over"):
        await activities.get(Toy, 3)

    await change_both(count_up)
    assert [(toy.id, toy.count) for toy in announced] == [(3, 1), (1, 1), (2, 1)]


async def test_a_parent_hears_once_of_a_childs_end_in_the_same_transaction(runtime, activities, announced):
    await add(runtime, 1)
    child, stranger = await add(runtime, 2, part_of=1), await add(runtime, 3)
    await activities.change(child, count_up)
    await activities.change(stranger, end)
    announced.clear()
    await activities.change(child, end)
    assert [toy.id for toy in announced] == [2, 1]
    await activities.change(child, count_up)
    assert (await activities.get(Toy, 1)).ended_parts == (2,)


async def test_a_parent_that_ends_its_children_keeps_both_its_change_and_the_news(runtime, activities):
    parent = await add(runtime, 1)
    children = [await add(runtime, number, part_of=1) for number in (2, 3)]
    async with activities.batch() as batch:
        for child in children:
            await batch.change(child, end)
        await batch.change(parent, count_up)
    parent = await activities.get(Toy, 1)
    assert (parent.count, parent.ended_parts) == (1, (2, 3))


async def test_a_parent_hears_of_a_child_that_is_set_aside(runtime, activities):
    parent = await add(runtime, 1)
    await add(runtime, 2, part_of=1, due=PAST, raises=True)
    assert (await until_it(activities, parent, lambda toy: toy.ended_parts)).ended_parts == (2,)


async def test_a_damaged_parent_does_not_undo_its_childs_end(runtime, activities, announced, database):
    await damage(database, await add(runtime, 1))
    await activities.change(await add(runtime, 2, part_of=1), end)
    assert (await activities.get(Toy, 2)).is_over


async def test_one_that_will_not_load_is_set_aside_when_it_is_asked_for(runtime, announced, database):
    await damage(database, await add(runtime, 1))
    assert (await runtime.activities.get(Toy, 1)).is_set_aside
    assert announced[-1].is_set_aside
    assert await database.value("SELECT set_aside FROM activities WHERE kind = 'toy'") == "torn"


async def test_history_that_will_not_load_is_left_as_it_is(runtime, activities, database):
    await until_shown(database, toy := await add(runtime, 1, is_over=True))
    await damage(database, toy)
    with pytest.raises(Unreadable):
        await activities.get(Toy, 1)
    assert (await rows.get(database, toy.key)).snapshot == "torn"


async def test_setting_aside_twice_keeps_the_snapshot_that_failed(runtime, activities, database):
    await damage(database, toy := await add(runtime, 1))
    for _ in range(2):
        await activities.quarantine(toy.key)
    assert await database.value("SELECT set_aside FROM activities WHERE kind = 'toy'") == "torn"


async def test_one_that_ends_just_before_it_is_given_fresh_time_is_left_alone(runtime, activities):
    ended = await activities.change(toy := await add(runtime, 1, due=PAST + 3600), end)
    await activities.give_fresh_time(toy)
    assert await activities.get(Toy, 1) == ended
