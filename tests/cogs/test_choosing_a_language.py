"""A server's language and a person's: choosing them, who then reads which, and what is stored."""

import pytest
from simcord import interactions

from bot.features.servers import settings as server_settings
from bot.text.phone import fits
from bot.values.catalogues import locales
from bot.values.screen import Screen
from storage import preferences
from tests.cogs.room import labels, picks, pictured, said
from tests.cogs.test_privacy import delete, exported, take_stock


@pytest.fixture
async def boss(room):
    return room.person("Boss", manage_guild=True)


@pytest.fixture
def in_discord(monkeypatch):
    """Sets the locale that Discord reports for a person."""
    reported, payload_of = {}, interactions.base_payload

    def with_locale(backend, **about):
        record, payload = payload_of(backend, **about)
        return record, payload | {"locale": reported.get(about["user_id"], "en-US")}

    monkeypatch.setattr(interactions, "base_payload", with_locale)
    return lambda person, locale: reported.update({person.user.id: locale})


async def language_of(room):
    return (await server_settings.load(room.database, room.guild.id)).language


async def test_both_commands_offer_each_catalogue_by_its_own_name(room):
    tree = room.env.bot.tree
    for command in (tree.get_command("settings").get_command("language"), tree.get_command("preferences")):
        offered = {each.value: each.name for each in command.get_parameter("language").choices}
        assert list(offered) == [*locales(), "automatic"]
        assert (offered["de"], offered["fr"]) == ("Deutsch", "Français")


async def test_a_server_s_language_is_shown_with_its_settings_and_can_be_unset(room, boss):
    assert "**Language:** automatic" in said(await boss.slash("settings show"))
    assert "**Language:** Deutsch" in said(await boss.slash("settings language", language="de"))
    assert await language_of(room) == "de"
    await boss.slash("settings language", language="automatic")
    assert await language_of(room) == ""


async def test_an_open_table_follows_the_server_s_language(room, boss):
    await boss.slash("euchre start")
    for choice, locale in (("de", "de"), ("automatic", "")):
        await boss.slash("settings language", language=choice)
        assert [each.server_locale for each in room.runtime.displays._displays.values()] == [locale]


async def test_the_set_up_has_a_menu_of_languages(room, boss):
    card = (await boss.slash("play")).response.message
    screen = (await boss.tap(card, "Set up")).response.message
    offered = [option.value for menu, option in picks(screen) if menu.custom_id == "setup:language"]
    assert offered == ["automatic", *locales()]
    assert "**Language:** Français" in said(await boss.pick(screen, "Français"))
    assert await language_of(room) == "fr"
    await boss.pick(screen, "Automatic")
    assert await language_of(room) == ""


async def test_a_preference_answers_in_its_language_and_automatic_follows_discord(room, in_discord):
    ada = room.person("Ada")
    in_discord(ada, "es-419")
    assert "**Sprache:** Deutsch" in said(await ada.slash("preferences", language="de"))
    assert "Du hast **1.000 Chips**" in said(await ada.slash("chips balance"))
    assert "**Idioma:** el de Discord" in said(await ada.slash("preferences", language="automatic"))
    assert "Tienes" in said(await ada.slash("chips balance"))


async def test_public_answers_are_in_the_server_s_language_and_their_refusals_in_the_asker_s(room, boss):
    ada, bo = room.friends(2)
    await ada.slash("preferences", language="fr")
    assert "a offert" in (await ada.slash("chips give", member=bo.member, amount="5")).response.content
    await boss.slash("settings language", language="de")
    assert "geschenkt" in (await ada.slash("chips give", member=bo.member, amount="5")).response.content
    assert "Tu ne peux pas" in said(await ada.slash("chips give", member=ada.member, amount="5"))
    assert "aucune partie" in said(await ada.slash("stats"))

    board = (await ada.slash("leaderboard", game="chips")).response.message
    assert "Gesamt · Kontostand" in board.content
    assert "Rangliste" in pictured(board)
    assert "Diese Woche" in (await ada.tap(board, "Woche")).response.content
    assert "This month" in said(await bo.tap(board, "Monat"))

    await ada.slash("slots spin", machine="triple-red-hot-777", bet="1")
    await room.wait(30)
    card = (await ada.slash("stats")).response.message
    assert "Profil" in labels((await ada.tap(card, "Abzeichen")).response.message)
    assert "Card" in labels((await bo.tap(card, "Abzeichen")).response.message)


async def test_an_import_s_own_process_speaks_the_moderator_s_language(room, boss):
    await boss.slash("preferences", language="de")
    file = "wallets.csv", b"id,chips\n1453810123456789012,5\n1453810123456789013,x"
    assert "Zeile 3\\: „x“ ist keine Zahl" in said(await boss.slash("settings import", file=file))
    assert "Die Datei ist leer" in said(await boss.slash("settings import", file=("wallets.csv", b" ")))


@pytest.mark.parametrize("locale", locales())
async def test_the_privacy_notice_fits_a_phone_in_every_language(room, locale):
    ada = room.person("Ada")
    assert "Your language" in said(await ada.slash("privacy about"))
    await ada.slash("preferences", language=locale)
    assert fits(Screen(said(await ada.slash("privacy about"))))


async def test_a_person_s_languages_are_exported_and_go_with_them_or_their_last_server(room, in_discord):
    ada, bo = room.friends(2)
    for person in (ada, bo):
        in_discord(person, "fr")
        await person.slash("chips balance")
        await person.slash("preferences", language="en-US")
    [row] = (await exported(ada))[-1]["preferences"]
    assert row["preferences"] == {"language": "en-US", "discord_locale": "fr"}

    await delete(ada)
    assert await preferences.of_user(room.database, ada.user.id) is None
    assert await preferences.of_user(room.database, bo.user.id)
    for day in (0, 31):
        await take_stock(room, [], day)
    assert await preferences.of_user(room.database, bo.user.id) is None
