"""Each screen is in its reader's language, or the server's, or its opener's."""

import pytest

from bot.runtime.pool import Pool
from bot.ui import drawing
from bot.values.catalogues import catalogue
from bot.values.language import speaking, tr
from bot.values.screen import Picture
from storage import preferences
from storage.errors import Unwritable
from tests.bench import with_worker
from tests.cogs.room import labels, said


def language_of(message):
    words = {"More": "en", "My hand": "en", "Más": "es", "Mi mano": "es", "Mehr": "de", "Mein Blatt": "de"}
    words |= {"Plus": "fr", "Ma main": "fr"}
    [language] = {words[label] for label in labels(message) if label in words}
    return language


async def three_at_a_table(room, locales):
    people = room.friends(3)
    locales.update(
        {each.user.id: locale for each, locale in zip(people, ("de", "es-419", "ja"), strict=True)}
    )
    await people[0].slash("dominoes start", players=3)
    for person in people[1:]:
        await person.press("Mitspielen")
    return people


async def test_each_hand_is_in_its_readers_language_and_the_table_in_its_openers(room, locales):
    people = await three_at_a_table(room, locales)
    for _ in range(2):
        await room.play(3)
        assert [language_of(each.hand) for each in people] == ["de", "es", "en"]
        assert language_of(room.posts[-1]) == "de"
        await room.restart()


async def test_a_tap_in_another_language_changes_the_hand_and_not_the_table(room, locales):
    people = await three_at_a_table(room, locales)
    locales.update(dict.fromkeys(locales, "fr"))
    await (mover := room.mover).move()
    assert language_of(mover.hand) == "fr"
    assert sum(language_of(each.hand) == "fr" for each in people) == 1
    assert language_of(room.posts[-1]) == "de"


async def test_the_servers_language_takes_over_a_table_in_play_and_no_hand(room, locales):
    people = await three_at_a_table(room, locales)
    await room.person("Mod", manage_guild=True).slash("settings language", language="fr")
    assert language_of(room.posts[-1]) == "fr"
    await room.restart()
    await room.play(3)
    assert [language_of(each) for each in (room.posts[-1], people[0].hand)] == ["fr", "de"]


async def test_a_refusal_is_in_the_askers_language_and_a_public_answer_in_the_servers(room, locales):
    mod = room.person("Mod", manage_guild=True)
    locales[mod.user.id] = "de"
    await mod.slash("settings language", language="es-ES")
    assert "Toma asiento" in (await mod.slash("play")).response.content
    assert "Setz dich dazu" in said(await mod.slash("help"))
    assert "Du " in said(await mod.slash("table leave"))


async def test_someone_who_has_not_played_leaves_no_locale_behind(room, locales):
    [ada] = room.friends(1)
    locales[ada.user.id] = "de"
    assert "Setz dich dazu" in said(await ada.slash("help"))
    assert await room.database.rows("SELECT * FROM preferences") == []


async def test_autocomplete_speaks_the_askers_language(room, locales):
    [ada] = room.friends(1)
    locales[ada.user.id] = "de"
    assert "4 Spieler" in (await ada.suggestions("euchre start", "variant"))[0]["name"]


@pytest.mark.described
async def test_discord_is_told_of_each_language_and_again_when_a_translation_changes(room, monkeypatch):
    [first] = room.requests("PUT", "/commands")
    play, dominoes = (
        next(each for each in first.json if each["name"] == name) for name in ("play", "dominoes")
    )
    assert set(play["description_localizations"]) == {"es-ES", "es-419", "pt-BR", "fr", "de"}
    assert not play["name_localizations"]
    assert "Pasch" in str(dominoes["options"])
    await room.restart()
    assert len(room.requests("PUT", "/commands")) == 1
    monkeypatch.setattr(catalogue("de"), "pgettext", lambda context, message: "Anders" * 20)
    await room.restart()
    [_, second] = room.requests("PUT", "/commands")
    # Discord would refuse them all for one that is longer.
    assert {len(each["description_localizations"]["de"]) for each in second.json} == {100}


async def test_a_locale_that_cannot_be_stored_is_still_spoken(room, locales, monkeypatch):
    async def full(*_):
        raise Unwritable("The disk is full.")

    ada, *_ = await three_at_a_table(room, locales)
    locales[ada.user.id] = "fr"
    monkeypatch.setattr(preferences, "save", full)
    assert "4 joueurs" in (await ada.suggestions("euchre start", "variant"))[0]["name"]


def said_in_a_picture(message):
    return tr(message).encode()


async def test_the_language_travels_to_another_process():
    pool = Pool(workers=1, patience_seconds=60, modules=())
    await with_worker(pool)
    with speaking("de"):
        picture = Picture(said_in_a_picture, "Rules", "")
        try:
            assert await pool.run(tr, "Help") == "Hilfe"
        finally:
            await pool.dismiss_workers()
    assert (await drawing.draw(picture))[0] == b"Regeln"
