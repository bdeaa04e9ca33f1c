"""`/privacy` runs what the cogs have registered, and claims no more than that."""

import sys
from types import SimpleNamespace

import pytest

from bot import wiring
from bot.features.people.requests.privacy import MAY_REMAIN, NOT_YET
from bot.plugin import PersonalData
from bot.text.phone import fits
from bot.values.refusal import Refusal
from bot.values.screen import Button, Screen
from storage import players
from tests.cogs.room import said
from tests.cogs.test_privacy import everything, exported
from tests.registry import COGS

PARTIAL = "this may not be all"


async def read_ribbons(reading, player):
    yield []
    yield [
        {"name": name}
        for (name,) in await reading.rows("SELECT name FROM ribbons WHERE user = ?", player.user_id)
    ]


async def forget_ribbons(batch, player):
    await batch.transaction.run("DELETE FROM ribbons WHERE user = ?", player.user_id)


async def restart_with(room, monkeypatch, module, setup):
    monkeypatch.setitem(sys.modules, module, SimpleNamespace(setup=setup))
    monkeypatch.setattr(wiring, "find_cogs", lambda: list(dict.fromkeys([*COGS, module])))
    await room.restart()


async def add_ribbons(room, monkeypatch, people, **fields):
    async def setup(bot):
        bot.services.registry.add_personal_data(PersonalData(**fields))

    async with room.database.transaction() as transaction:
        await transaction.run("CREATE TABLE ribbons (user INTEGER, name TEXT)")
        for person in people:
            await transaction.run("INSERT INTO ribbons VALUES (?, ?)", person.user.id, person.user.name)
    for person in people:
        await person.chips()
    await restart_with(room, monkeypatch, "ribbons", setup)


async def broken(bot):
    raise RuntimeError("broken")


async def confirm_deletion(person):
    question = (await person.slash("privacy delete")).response.message
    return said(await person.tap(question, "Delete my data"))


async def test_a_feature_exports_and_forgets_its_own(room, monkeypatch):
    ada, bo = people = room.friends(2)
    await add_ribbons(
        room, monkeypatch, people, export={'"gold" ribbons': read_ribbons}, forget=forget_ribbons
    )
    data, _ = await exported(ada)
    assert data['"gold" ribbons'] == [{"name": ada.user.name}]
    assert list(data)[:2] == ["player", "wallet"]
    assert "Here is all" in said(await bo.slash("privacy export"))

    assert str(MAY_REMAIN) not in await confirm_deletion(ada)
    assert await room.database.rows("SELECT user FROM ribbons") == [(bo.user.id,)]


async def test_a_feature_that_cannot_forget_yet_says_why_and_undoes_all_the_others(room, monkeypatch):
    async def not_yet(batch, player):
        await forget_ribbons(batch, player)
        raise Refusal("Your ribbon is still being engraved.")

    ada = room.person("Ada")
    await add_ribbons(room, monkeypatch, [ada], export={}, forget=not_yet, order=99)
    before = await everything(room.database)
    assert "still being engraved" in await confirm_deletion(ada)
    assert await everything(room.database) == before


async def test_a_cog_that_takes_anothers_heading_does_not_load(room, monkeypatch, errors):
    await add_ribbons(room, monkeypatch, [], export={"wallet": read_ribbons})
    assert "already has the heading 'wallet'" in errors.pop()


@pytest.mark.parametrize("module", ["ribbons", "cogs.fantan"])
async def test_a_broken_game_or_package_holds_nobody_up_and_is_owned_up_to(room, monkeypatch, errors, module):
    ada = room.person("Ada")
    await ada.slash("fantan start", stake=10)
    await restart_with(room, monkeypatch, module, broken)
    errors.clear()
    assert PARTIAL in said(await ada.slash("privacy export"))
    question = said(await ada.slash("privacy delete"))
    assert str(MAY_REMAIN) in question
    assert fits(Screen(question, ((Button("Delete my data", "a"), Button("Keep it", "b")),)))
    assert str(MAY_REMAIN) in await confirm_deletion(ada)
    assert await players.find(room.database, room.guild.id, ada.user.id) is None


async def left_out(bot):
    """As if the host had removed the cog's file."""


@pytest.mark.parametrize("setup", [broken, left_out])
async def test_only_someone_whose_data_a_missing_feature_holds_must_wait(room, monkeypatch, errors, setup):
    ada, bo = room.friends(2)
    await ada.slash("league open", game="euchre")
    await bo.chips()
    with monkeypatch.context() as patch:
        await restart_with(room, patch, "cogs.league", setup)
    errors.clear()
    assert PARTIAL in said(await ada.slash("privacy export"))
    assert str(NOT_YET) in said(await ada.slash("privacy delete"))
    assert "has been deleted" in await confirm_deletion(bo)

    await room.restart()
    assert "has been deleted" in await confirm_deletion(ada)


async def test_a_question_asked_before_a_feature_went_missing_deletes_nothing(room, monkeypatch):
    ada = room.person("Ada")
    await ada.chips()
    question = (await ada.slash("privacy delete")).response.message
    await restart_with(room, monkeypatch, "cogs.chips", left_out)
    assert str(NOT_YET) in said(await ada.tap(question, "Delete my data"))
    assert await players.find(room.database, room.guild.id, ada.user.id)
