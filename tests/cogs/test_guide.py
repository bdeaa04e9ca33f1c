import pytest

from bot.games.euchre.variants.catalogue import VARIANTS
from tests.cogs.room import all_pages, labels, said


async def test_help_teaches_a_hand_of_euchre(room):
    ada = room.person("Ada")
    overview = await ada.tap((await ada.slash("help")).response.message, "Help")
    text = said(overview) + await all_pages(ada, await ada.pick(overview.response.message, "Euchre"))
    for needed in ("/euchre start", "trump", "bower", "trick", "My hand"):
        assert needed in text


async def test_games_answers_what_five_can_play(room):
    text = said(await room.person("Ada").slash("games", players=5))
    assert {key for key in VARIANTS if f"`{key}`" in text} == {"five-player", "call-partner"}


@pytest.mark.parametrize("options", [{}, {"players": 1}, {"players": 3}])
async def test_games_is_never_cut_short(room, options):
    text = said(await room.person("Ada").slash("games", **options))
    assert "Start" in text or "/euchre start" in text
    assert not text.endswith("…")


async def test_rules_are_private_and_name_the_tables_house_rules(room):
    [ada] = await room.seat(room.friends(1), stick_the_dealer=True)
    assert "stick the dealer" in (await all_pages(ada, await ada.press("Rules"))).lower()
    assert "dummy" in said(await ada.slash("euchre rules", variant="George's hand"))


async def test_the_guide_and_the_rules_tell_of_the_servers_own_euchre(room):
    boss = room.person("Boss", manage_guild=True)
    await boss.slash("settings euchre", variant="benny", target=5)
    screen = await boss.tap((await boss.slash("help")).response.message, "Euchre")
    for answer in (screen, await boss.slash("games"), await boss.slash("games", players=4)):
        text = await all_pages(boss, answer)
        [here] = [line for line in text.splitlines() if "On this server" in line]
        assert "Benny" in here
        assert "Game to 5" in here
    rules = await all_pages(boss, await boss.slash("euchre rules"))
    assert "Benny" in rules
    assert "first to 5 points" in rules
    assert "first to 10 points" in said(await boss.slash("euchre rules", variant="standard"))
    assert "On this server" not in said(await boss.slash_in_dm("games"))


async def test_the_guide_offers_no_game_that_is_off(room):
    boss = room.person("Boss", manage_guild=True)
    await boss.slash("settings game", game="fantan", on=False)
    earlier = (await boss.slash("help")).response.message
    assert "Fan Tan" not in labels(earlier)
    for game in ("euchre", "dominoes", "holdem", "stud"):
        await boss.slash("settings game", game=game, on=False)
    assert "turned that game off" in said(await boss.tap(earlier, "Dominoes"))
    for options in ({}, {"players": 1}):
        text = await all_pages(boss, await boss.slash("games", **options))
        assert "/slots spin" in text
        assert "start" not in text.lower()
    assert "No game for so many" in said(await boss.slash("games", players=4))
    await boss.slash("settings game", game="slots", on=False)
    assert "every game off" in said(await boss.slash("help"))
