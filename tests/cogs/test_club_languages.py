"""Nights, leagues and the daily deal on a German server, for people who read English."""

import pytest

from bot.features.servers import settings
from bot.features.tables.table import Table
from bot.values.language import speaking
from tests.cogs.room import labels, said
from tests.cogs.test_daily import whole_go


@pytest.fixture(autouse=True)
async def german_server(room, database):
    async with database.transaction() as transaction:
        await settings.save(transaction, room.guild.id, settings.ServerSettings(language="de"))


async def test_a_nights_threads_and_tables_are_in_the_servers_language(room):
    ada, *others = room.friends(4)
    await ada.slash("club open", rounds=1, hands=1)
    for person in others:
        await person.press("Mitspielen")
    await ada.press("Start")
    [thread] = room.channel.threads
    assert thread.name == "Clubabend, Tisch 1"
    assert "**Clubabend** · Durchgang 1 · Tisch 1" in thread.history()[-1].content
    assert said(await ada.press("Mein Platz")).startswith("You are at table 1")


async def test_a_substitute_is_called_in_the_servers_language(room):
    ada, bo, cy, di, eve = room.friends(5)
    await ada.slash("league open", game="euchre")
    for one, other in ((ada, bo), (bo, ada), (cy, di), (di, cy)):
        await one.slash("league join", partner=other.member)
    await ada.slash("league start")
    called = (await ada.slash("league substitute", member=eve.member)).response.message
    assert "du spielst die nächste Begegnung" in called.content
    assert labels(called) == ["Spielen"]


@pytest.mark.usefixtures("short_search")
@pytest.mark.usefixtures("quick_daily")
async def test_a_daily_score_is_stored_as_figures_and_shared_in_the_servers_language(room):
    [ada] = room.friends(1)
    await whole_go(ada)
    assert "Hand 5: you" in ada.hand.content
    stored = (await room.runtime.activities.get(Table, 1)).terms.occasion
    assert (stored.title, stored.result, stored.buttons) == ("", None, ())
    with speaking("fr"):
        assert "Donne 5\N{NO-BREAK SPACE}: toi" in stored.words.result()
    again = (await ada.slash("euchre daily")).response.message
    shared = (await ada.tap(again, "Share")).response.message
    assert shared.content.startswith("**Tagesblatt**")
    assert labels(shared) == ["Tagesblatt spielen"]
