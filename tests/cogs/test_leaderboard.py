"""`/leaderboard` and `/stats`, through the real bot."""

import asyncio
import io
import json
import re
from copy import copy
from datetime import datetime
from unittest.mock import patch

import discord
import pytest
from PIL import Image

from bot.features.chips.wallets import Wallet, correct_each, open_each
from bot.features.leaderboards import roll_call
from bot.features.leaderboards.requests import pages
from bot.features.tables import play
from bot.render.drawing.palette import GOLD
from bot.text.phone import FEED, text_height
from bot.ui import avatars
from bot.ui.bot import now
from bot.values.catalogues import locales
from bot.values.screen import Button, Picture, Screen, Select
from storage import boards, players, results, standings
from storage.ledger import Reason
from storage.standings import Credit
from tests.cogs.room import as_read, controls, labels, pictured, said
from tests.registry import BOARDS
from tests.text.heights import drawn_height


async def board(person, game="chips", **options):
    await person.slash("leaderboard", game=game, **options)
    return person.room.posts[-1]


def listed(message):
    return re.findall(r"^(?:`[\d,]+`|[🥇🥈🥉]) (?:__)?(.+?)(?:__)? \*\*", message.content, re.MULTILINE)


async def rich_list(room, count):
    """P1 is the richest."""
    people = [room.person(f"P{n}") for n in range(1, count + 1)]
    for n, person in enumerate(people):
        player = await players.meet(room.database, room.guild.id, person.user.id, person.name)
        async with room.database.transaction() as transaction:
            wallet = Wallet(transaction, room.guild.id, player.id, now())
            await wallet.receive(person.name, wallet.bank, count - n, Reason.CORRECTION)
    return people


def names(first, last):
    return [f"P{n}" for n in range(first, last + 1)]


async def forfeit(room, winner, loser, **options):
    """As if after real play, which has tests of its own."""
    with patch.object(play, "MOVES_EACH", 0):
        await room.seat([winner, loser], "dominoes", players=2, **options)
    await loser.slash("table leave")
    await winner.press("Take the win")


@pytest.mark.drawn
async def test_a_result_shows_on_the_table_the_boards_and_the_card(room):
    ada, bo = room.friends(2)
    await forfeit(room, ada, bo, stake=100)
    # openskill's conservative rating after one game between newcomers is 3.44 and −1.83.
    assert re.search(r"Ada, 1st, .*rating 1,138\?\. Bo, 2nd, .*rating 927\?", pictured(room.table))
    assert "? is an early estimate" in room.table.content
    text = (await board(bo, "dominoes")).content
    assert "Provisional" in text
    assert "`1` Ada **1,138** · won 1 of 1\n`2` __Bo__ **927** · won 0 of 1" in text
    assert "Ada **+138**" in (await board(bo, "dominoes", period="week")).content
    await bo.slash("chips daily")
    assert "🥇 __Bo__ **1,100**\n🥇 Ada **1,100**" in (await board(bo)).content
    assert "Ada **+100**\n`2` __Bo__ **−100**" in (await board(bo, period="season")).content

    await bo.slash("leaderboard")
    overview = room.posts[-1]
    assert "Dominoes: Ada, 1,138, rating, provisional. You are 2nd." in overview.attachments[0].description
    assert "Stud poker: nobody yet." in overview.attachments[0].description
    assert "“You” is Bo" in overview.content
    # On a phone: the sender's name, the text, the picture at 310 px wide, and three lines of controls.
    width, height = Image.open(io.BytesIO(await overview.attachments[0].read())).size
    assert 24 + text_height(overview.content) + 310 * height / width + 3 * 40 <= FEED
    await bo.slash("stats", member=ada.member)
    assert "Dominoes · rating 1,138 · 1st, provisional · won 1 of 1" in pictured(room.posts[-1])
    await bo.press("More")
    assert "over 1 game: from 1,000 to 1,138" in room.posts[-1].attachments[0].description


async def test_the_table_says_when_a_win_came_too_soon_to_count(room):
    ada, bo = await room.seat(room.friends(2), "dominoes", players=2, stake=100)
    await bo.slash("table leave")
    await ada.press("Take the win")
    assert re.findall(r"(\w+),[^.]*rating ([\d,]+)", pictured(room.table)) == [("Bo", "927")]
    assert "Too soon for the win to count" in room.table.content
    assert listed(await board(ada, period="week")) == ["Bo"]
    assert "+200` walk-out at Sevens dominoes" in said(await ada.slash("chips history"))


async def test_stats_count_streaks(room):
    ada, bo = room.friends(2)
    for pair in ((ada, bo), (ada, bo), (bo, ada), (ada, bo)):
        await forfeit(room, *pair)
    await ada.slash("stats")
    assert "Games 4 · Wins 3 (75%) · Win streak 1 · Best streak 2" in pictured(room.posts[-1])


async def test_stats_name_the_partner_as_they_are_now_called_and_count_the_call(room):
    friends = await room.seat(room.friends(4), hands=1, stick_the_dealer=True)
    maker = room.mover
    await maker.move(
        next(c.custom_id for c in controls(maker.hand) if ":call" in (c.custom_id or "")).split(":")[-1]
    )
    await room.play_out()
    made = int("euchred" not in room.table.content)
    await maker.slash("stats")
    assert f"{made} of 1 call made" in pictured(room.posts[-1])
    winner, partner = friends[0::2] if "Ada and Cy win" in room.table.content else friends[1::2]
    room.guild.remove_member(partner.member)
    room.guild.add_member(partner.user, nick="*New*")
    await winner.slash("stats")
    await winner.press("More")
    assert "Best partner: *New*, won 1 of 1 together" in pictured(room.posts[-1])
    assert r"\*New\*, won 1 of 1" in room.posts[-1].content


async def test_nothing_to_show_gets_a_plain_answer(room):
    ada, bo = room.friends(2)
    assert "Finish a game of `/euchre start` with no computer" in as_read(
        (await board(ada, "euchre")).content
    )
    assert "You have not finished a game" in said(await ada.slash("stats"))
    assert "Bo has not finished a game" in said(await ada.slash("stats", member=bo.member))
    assert "not on this server" in said(await ada.slash("stats", member=room.env.create_user("stranger")))


async def test_nothing_of_one_server_shows_on_another(room):
    ada, bo = room.friends(2)
    await forfeit(room, ada, bo, stake=5)
    elsewhere = room.env.create_guild()
    channel, there = elsewhere.create_text_channel("cards"), elsewhere.add_member(ada.user)
    [picture] = (await there.slash(channel, "leaderboard")).response.attachments
    assert picture.description.count("nobody yet") == len(BOARDS)
    assert "You have not finished a game" in said(await there.slash(channel, "stats"))


async def test_pages_turn_for_the_asker_also_after_a_restart_and_others_get_their_own(room):
    people = await rich_list(room, 23)
    asker = people[21]
    first = await board(asker)
    assert listed(first) == [*names(1, 10), "P22"]
    assert "`22` __P22__" in first.content
    assert "Previous" not in labels(first)
    await room.restart()
    await asker.press("Next")
    assert listed(room.posts[-1]) == [*names(11, 20), "P22"]
    assert "🥉 __P3__" in said(await people[2].press("Next"))
    assert listed(room.posts[-1])[0] == "P11"
    await asker.press("Top")
    await asker.press("My rank")
    assert listed(room.posts[-1]) == names(21, 23)
    assert "Next" not in labels(room.posts[-1])
    await asker.press("Week")
    assert "This week · net winnings\nNobody is on this board" in room.posts[-1].content
    await asker.member.select(room.posts[-1], ["stud"], custom_id=controls(room.posts[-1])[-1].custom_id)
    assert room.posts[-1].content.startswith("**Stud poker** · This week")
    assert len(room.posts) == 1


async def test_leavers_drop_off_and_come_back_under_their_new_names(room):
    people = await rich_list(room, 13)
    for gone in (people[0], people[10]):
        room.guild.remove_member(gone.member)
    text = (await board(people[12])).content
    assert listed(room.posts[-1]) == [*names(2, 10), "P12", "P13"]
    assert "🥇 P2" in text
    assert "`11` __P13__" in text
    room.guild.add_member(people[0].user, nick="Back")
    assert listed(await board(people[12]))[:2] == ["Back", "P2"]


async def test_a_button_that_points_past_the_end_shows_the_top(room):
    people = await rich_list(room, 11)
    await board(people[0])
    room.guild.remove_member(people[10].member)
    await people[0].press("Next")
    assert listed(room.posts[-1]) == names(1, 10)


@pytest.mark.parametrize("fault", ["silent", "cut short", "closed"])
async def test_the_board_stands_as_last_known_when_members_cannot_be_looked_up(room, monkeypatch, fault):
    async def query_members(self, **query):
        if fault == "closed":
            raise ConnectionResetError
        if fault == "silent":
            await asyncio.sleep(30)
        # As a new gateway session does.
        self._state._add_guild(copy(self))
        return []

    people = await rich_list(room, 3)
    monkeypatch.setattr(roll_call, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(discord.Guild, "query_members", query_members)
    assert listed(await board(people[0])) == names(1, 3)


async def test_spins_show_as_net_chips(room):
    [ada] = room.friends(1)
    await ada.slash("slots spin")
    await room.wait(600)
    net = f"{await ada.chips() - 1000:+,}".replace("-", "−").replace("+0", "0")
    rank = "🥇" if net.startswith("+") else "`1`"
    assert f"{rank} __Ada__ **{net}**" in (await board(ada, "slots", period="month")).content
    await ada.slash("stats")
    assert f"Slots · {net} chips · 1st · 1 spin" in pictured(room.posts[-1])


@pytest.mark.drawn
async def test_a_card_has_every_game_in_its_alt_text(room):
    ada, bo = room.friends(2)
    await forfeit(room, ada, bo)
    [won] = (each for each in await results.of_table(room.database, 1) if each.won)
    for game in ("euchre", "fantan", "stud"):
        await forfeit(room, ada, bo)
        async with room.database.transaction() as transaction:
            await transaction.run(
                "UPDATE results SET game = ? WHERE table_id = (SELECT max(id) FROM tables)", game
            )
            await standings.add(
                transaction, room.guild.id, [Credit(won.player_id, boards.rating(game), None, 138, 1, 1)]
            )
            await results.count_figures(transaction, game, [(won.player_id, "plays")])
    await ada.slash("stats")
    for words in ("Games 4 · Wins 4 (100%)", "Fan Tan · rating 1,138 · 1st · won 1 of 1", "1 play"):
        assert words in pictured(room.posts[-1])


@pytest.mark.parametrize(("score", "rank"), [(1, "🥇"), (0, "`1`"), (-2, "`1`")])
async def test_only_beating_par_earns_a_medal_on_the_daily_board(room, score, rank):
    [ada] = await rich_list(room, 1)
    async with room.database.transaction() as transaction:
        await standings.add(transaction, room.guild.id, [Credit(1, boards.DAILY, None, score, games=1)])
    assert f"{rank} __P1__" in (await board(ada, "daily", period="all")).content


@pytest.mark.drawn
async def test_first_place_is_gold_on_the_card_only_with_something_won(room):
    [ada] = await rich_list(room, 1)
    gold = []
    for change in (-5, 5, 5):
        async with room.database.transaction() as transaction:
            spin = Credit(1, boards.winnings("slots"), None, change, games=1)
            await standings.add(transaction, room.guild.id, [spin])
        await ada.slash("stats")
        card = Image.open(io.BytesIO(await room.posts[-1].attachments[0].read())).convert("RGB")
        its_line = card.crop((card.width // 2, 150, card.width, 250))
        gold.append(sum(n for n, colour in its_line.getcolors() if colour == GOLD) > 1000)
    assert gold == [False, False, True]


async def import_strangers(room, count):
    """Wallets of a million, for people who are not on the server."""
    async with room.database.transaction() as transaction:
        ids = (
            await players.meet_each(transaction, room.guild.id, list(range(1, count + 1)), "Player")
        ).values()
        await open_each(transaction, room.guild.id, ids, now())
        await correct_each(transaction, room.guild.id, dict.fromkeys(ids, 10**6), now(), "in", Reason.IMPORT)


@pytest.mark.parametrize(("game", "first"), [({"game": "chips"}, "🥇 __P1__"), ({}, "Chips: P1")])
async def test_imported_people_who_have_left_are_on_no_page(room, game, first):
    ada, _ = await rich_list(room, 2)
    await import_strangers(room, 600)
    await ada.slash("leaderboard", **game)
    told = f"{room.posts[-1].content} {room.posts[-1].attachments[0].description}"
    assert first in told
    assert "Player" not in told


async def test_the_leaders_are_listed_in_words_when_their_picture_is_left_out(room):
    ada, bo = room.friends(2)
    await forfeit(room, ada, bo, stake=100)
    with patch(
        "bot.features.leaderboards.requests.boards.Screen", lambda *a, **k: Screen(*a, **k).in_words()
    ):
        await bo.slash("leaderboard")
    assert "**Dominoes** · Ada **1,138** · rating, provisional · Bo is 2nd" in room.posts[-1].content
    assert "**Stud poker** · nobody yet: try `/stud start`" in as_read(room.posts[-1].content)


async def test_the_leaders_are_never_those_who_have_only_lost(room):
    [ada] = await rich_list(room, 1)
    told = []
    for change in (-7, 7, 7):
        async with room.database.transaction() as transaction:
            await standings.add(
                transaction, room.guild.id, [Credit(1, boards.winnings("slots"), None, change)]
            )
        await ada.slash("leaderboard")
        told.append(re.search(r"Slots: ([^.]+)", room.posts[-1].attachments[0].description)[1])
    assert told == ["no leader yet", "no leader yet", "P1, +7, net chips"]


@pytest.mark.parametrize(("period", "date"), [("week", "2026-01-05"), ("month", "2026-02-01")])
async def test_weeks_and_months_turn_at_the_servers_midnight(room, period, date):
    boss, ada, bo = room.person("Boss", manage_guild=True), *room.friends(2)
    await boss.slash("settings timezone", zone="America/Chicago")
    midnight = datetime.fromisoformat(f"{date}T00:00-06:00").timestamp()
    await room.wait(midnight - 7 * 3600 - room.env.now().timestamp())
    await forfeit(room, ada, bo, stake=100)
    await room.wait(6 * 3600)
    await forfeit(room, ada, bo, stake=10)
    assert "__Ada__ **+110**" in (await board(ada, period=period)).content
    await room.wait(3601)
    assert listed(await board(ada, period=period)) == []


async def test_chips_won_from_one_friend_earn_no_medal(room):
    ada, bo, *others = room.friends(4)
    await forfeit(room, ada, bo, stake=100)
    assert "three other people\n`1` __Ada__ **+100**" in (await board(ada, period="week")).content
    for other in others:
        await forfeit(room, ada, other)
    assert "🥇 __Ada__ **+100**" in (await board(ada, period="week")).content


async def test_the_askers_line_from_an_earlier_page_comes_first(room):
    people = await rich_list(room, 12)
    await board(people[0])
    await people[0].press("Next")
    assert listed(room.posts[-1]) == ["P1", "P11", "P12"]


async def test_a_page_looks_up_its_peoples_usernames_and_avatars(room, monkeypatch):
    asked = []
    monkeypatch.setattr(avatars, "path_of", lambda user: f"/avatars/{user.name}.png")
    monkeypatch.setattr(pages, "Picture", lambda *a, **k: asked.append(Picture(*a, **k)) or asked[-1])
    people = await rich_list(room, 5)
    await board(people[4])
    assert asked[0].avatars == ("/avatars/user0.png", "/avatars/user1.png", "/avatars/user2.png")
    assert [line.person.username for line in asked[0].subject.lines] == [f"user{n}" for n in range(5)]


async def test_a_card_turns_for_its_asker_and_never_shows_someone_who_has_deleted_their_data(room):
    ada, bo, cy = room.friends(3)
    await forfeit(room, ada, bo)
    await bo.slash("stats", member=ada.member)
    assert "Badges, 1 of" in pictured(room.posts[-1])
    private = (await cy.press("Badges")).response
    assert private.ephemeral
    assert private.attachments[0].description.startswith("Earned: First win (Win any game).")
    assert pictured(room.posts[-1]).startswith("The statistics of Ada")
    for _ in range(2):
        await bo.press("Badges")
        assert pictured(room.posts[-1]) == private.attachments[0].description

    export = json.loads(await (await ada.slash("privacy export")).response.attachments[0].read())
    assert export[0]["badges"] == [{"badge": "first-win"}]
    await ada.tap((await ada.slash("privacy delete")).response.message, "Delete my data")
    assert await room.database.rows("SELECT * FROM badges") == []
    assert "no longer kept" in said(await bo.press("Card"))


async def test_asking_about_a_stranger_to_the_bot_stores_nothing_of_them(room):
    ada, bo = room.friends(2)
    await ada.slash("stats", member=bo.member)
    assert await players.find(room.database, room.guild.id, bo.user.id) is None


@pytest.mark.drawn
@pytest.mark.parametrize("game", ["dominoes", "stud", "slots", "daily", "club"])
@pytest.mark.parametrize("locale", locales())
async def test_a_middle_page_of_the_longest_names_fits_a_phone(room, game, locale):
    people = [room.person(f"{n:02}" + "W" * 30) for n in range(23)]
    key = {"dominoes": boards.rating(game), "daily": boards.DAILY, "club": boards.CLUB}.get(
        game, boards.winnings(game)
    )
    for n, person in enumerate(people[:-1]):
        player = await players.meet(room.database, room.guild.id, person.user.id, person.name)
        credit = Credit(player.id, key, None, 9_999_999 - n, 1200, 1100, 500_000, 0 if n < 15 else 10**6)
        async with room.database.transaction() as transaction:
            await standings.add(transaction, room.guild.id, [credit])
    # One asker is further down the board, and the other is not on it.
    for asker, count in ((people[-2], 11), (people[-1], 10)):
        await asker.slash("preferences", language=locale)
        await board(asker, game, period="all")
        [forwards] = (each for each in controls(room.posts[-1]) if each.custom_id.endswith(":next"))
        await asker.tap(room.posts[-1], custom_id=forwards.custom_id)
        page = room.posts[-1]
        assert len(listed(page)) == count
        rows = [
            [Button(each.label, "id") for each in row.children]
            if isinstance(row.children[0], discord.Button)
            else Select("", "id", ())
            for row in page.components
        ]
        image = Image.open(io.BytesIO(await page.attachments[0].read()))
        assert drawn_height(Screen(page.content, rows, Picture(lambda drawn: drawn, image, ""))) <= FEED
