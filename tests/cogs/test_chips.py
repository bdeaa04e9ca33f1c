"""Wallets, and stakes on a game."""

import re
from types import SimpleNamespace

import pytest

from bot.features.chips import history
from bot.text.phone import fits
from bot.values.catalogues import locales
from bot.values.language import speaking
from storage import ledger
from storage.ledger import Reason, StatementLine
from tests.cogs.room import labels, pictured, said
from tests.games.slots import grids
from tests.registry import SPECS


async def wallets(people):
    return [await person.chips() for person in people]


async def test_a_newcomer_has_1000_and_one_daily_a_day(room):
    ada = room.person("Ada")
    assert await ada.chips() == 1000
    assert "Here are 200 chips" in said(await ada.slash("chips daily"))
    assert "had today's" in said(await ada.slash("chips daily"))
    await room.wait(86_400)
    await ada.slash("chips daily")
    assert await ada.chips() == 1400


async def test_a_cap_on_gifts_holds_for_each_giver_until_the_servers_next_day(room):
    boss, (ada, bo) = room.person("Boss", manage_guild=True), room.friends(2)
    await ada.slash("chips give", member=bo.member, amount="70")
    assert "**Gifts in a day:** 100 chips" in said(await boss.slash("settings chips", daily_gifts=100))
    assert "you can give 30 more today" in said(await ada.slash("chips give", member=bo.member, amount="31"))
    await ada.slash("chips give", member=bo.member, amount="30")
    await bo.slash("chips give", member=ada.member, amount="5")
    assert "no more today" in said(await ada.slash("chips give", member=bo.member, amount="1"))
    await room.wait(86_400)
    await ada.slash("chips give", member=bo.member, amount="100")
    assert await wallets([ada, bo]) == [805, 1195]


async def test_a_gift_is_announced_and_is_in_both_histories(room):
    ada, bo = room.friends(2)
    await ada.slash("chips give", member=bo.member, amount="0.25k")
    assert room.posts[0].content == "Ada gave Bo **250 chips**."
    assert await wallets([ada, bo]) == [750, 1250]
    _, gift, welcome, _ = said(await bo.slash("chips history")).splitlines()
    assert "+250` gift from Ada" in gift
    assert "+1,000` starting chips" in welcome
    assert "-250` gift to Bo" in said(await ada.slash("chips history"))


async def test_a_gift_that_will_not_do_moves_nothing(room):
    ada, bo = room.friends(2)
    robot = room.guild.add_member(room.env.create_user("robot", bot=True))
    for member, amount, cause in [
        (ada.member, "5", "yourself"),
        (robot, "5", "is a bot"),
        (bo.member, "1001", "takes 1,001 chips, and you have 1,000"),
        (bo.member, "-5", "too little. Give a whole number from 1 to 1,000."),
    ]:
        assert cause in said(await ada.slash("chips give", member=member, amount=amount))
    assert await wallets([ada, bo]) == [1000, 1000]
    await ada.slash("chips give", member=bo.member, amount="half")
    assert await wallets([ada, bo]) == [500, 1500]
    await ada.slash("chips give", member=bo.member, amount="all")
    assert "no chips to give" in said(await ada.slash("chips give", member=bo.member, amount="all"))


async def test_every_want_of_chips_offers_the_daily_or_says_when_it_is_due(room):
    ada, bo, cy = room.friends(3)
    await bo.slash("dominoes start", stake=300)
    await room.seat([cy, room.person("Di")], "stud", buy_in=300)

    async def refusals():
        await ada.slash("chips give", member=bo.member, amount="all")
        return [
            said(await ada.slash("chips give", member=bo.member, amount="5")),
            said(await ada.slash("euchre start", stake=5)),
            said(await ada.slash("slots spin")),
            said(await ada.press("Join")),
            said(await ada.tap(room.table, custom_id="table:2:buy")),
            said(await ada.slash("chips balance")),
        ]

    for text in await refusals():
        assert text.endswith("Your next daily, of 200 chips, is waiting: `/chips daily`.")
    await ada.slash("chips daily")
    midnight = (int(room.table.created_at.timestamp()) // 86_400 + 1) * 86_400
    for text in await refusals():
        assert text.endswith(f"is due <t:{midnight}:R>.")
        assert "/chips daily" not in text


async def test_the_history_groups_runs_of_spins_and_has_pages(room, monkeypatch):
    monkeypatch.setattr(history, "BATCH_ROWS", 2)
    ada, bo = room.friends(2)
    room.runtime.activities.rng = grids.Rigged(grids.LOSS, grids.BELLS)
    for _ in range(3):
        await ada.slash("slots spin")
    for chips in range(1, 10):
        await ada.slash("chips give", member=bo.member, amount=str(chips))
    await ada.slash("slots spin")

    def entries():
        return [line.split(" · ")[0].strip("` ") for line in ada.panels[-1].content.splitlines()[1:-1]]

    await ada.slash("chips history")
    first = ["-9` 1 spin, which won nothing", *(f"-{chips}` gift to Bo" for chips in range(9, 0, -1))]
    assert (entries(), labels(ada.panels[-1])) == (first, ["More"])
    await ada.tap(ada.panels[-1], "More")
    assert entries() == ["-13` 3 spins, which won 14", "+1,000` starting chips"]
    assert labels(ada.panels[-1]) == ["Back"]
    await ada.tap(ada.panels[-1], "Back")
    assert entries() == first


@pytest.mark.parametrize("locale", locales())
def test_a_page_of_the_longest_entries_fits_one_screen(locale):
    line, people = (
        StatementLine(1, 0, -(10**9), Reason.CORRECTION, None, 2),
        {2: SimpleNamespace(name="W" * 32)},
    )
    for entry in (history.HistoryItem(line), history.HistoryItem(line, 10**6, 10**12)):
        page = history.HistoryPage(1, [entry] * history.ENTRIES_A_PAGE, is_last=False)
        with speaking(locale):
            assert fits(history.screen(page, 10**12, people, SPECS))


async def test_stakes_are_held_at_the_start_and_shared_by_the_winners(room):
    friends = room.friends(4)
    await friends[0].slash("euchre start", stake=100, hands=1, stick_the_dealer=True)
    assert "**Stake:** 100 chips each" in room.table.content
    assert await friends[0].chips() == 1000
    for person in friends[1:]:
        await person.press("Join")
    assert await wallets(friends) == [900] * 4
    assert "have 100 in a game" in said(await friends[0].slash("chips balance"))
    await room.restart()
    await room.play_out()

    if "Ada and Cy win" in room.table.content:
        expected, shown = [1100, 900] * 2, ["Ada won", "Cy won", "Bo lost", "Di lost"]
    else:
        expected, shown = [900, 1100] * 2, ["Bo won", "Di won", "Ada lost", "Cy lost"]
    assert await wallets(friends) == expected
    told = re.findall(r"(\w+), \w+, \d+ points?, (won|lost) 100 chips", pictured(room.table))
    assert list(map(" ".join, told)) == shown
    await friends[0].press("Play again")
    assert "**Stake:** 100 chips each" in room.showing("Join").content


async def test_a_table_with_a_computer_moves_no_chips(room):
    friends = await room.seat(room.friends(3), stake=100, hands=1, stick_the_dealer=True)
    await room.play_out()
    assert await wallets(friends) == [1000] * 3


async def test_wallets_are_checked_on_joining_and_again_at_the_start(room):
    ada, bo, cy, di, ed = room.friends(5)
    assert "takes 2,000 chips, and you have 1,000" in said(await ada.slash("euchre start", stake=2000))
    assert "from 0 to 1,000,000,000" in said(await ada.slash("euchre start", stake=-1))
    await ada.slash("euchre start", stake=1000)
    await ed.slash("chips give", member=ada.member, amount="1")
    assert "you have 999" in said(await ed.press("Join"))
    await bo.press("Join")
    await cy.press("Join")
    await cy.slash("chips give", member=ed.member, amount="1")

    refusal = said(await di.press("Join"))
    assert "Cy no longer has the 1,000 chips" in refusal
    assert "Their next daily, of 200 chips, is waiting" in refusal
    assert await wallets([ada, bo, cy, di]) == [1001, 1000, 999, 1000]
    await cy.slash("chips daily")
    await di.press("Join")
    assert await wallets([ada, bo, cy, di]) == [1, 0, 199, 0]


async def test_those_who_leave_forfeit_their_stakes(room):
    friends = await room.seat(room.friends(6), variant="triple-wild", stake=5)
    for leaver in friends[1], friends[4], friends[3], friends[5]:
        await leaver.slash("table leave")
    await friends[0].press("Take the win")
    assert await wallets(friends) == [1010, 995, 1010, 995, 995, 995]

    trio = await room.seat([room.person(name) for name in "XYZ"], variant="cut-throat", stake=5)
    await trio[0].slash("table leave")
    await trio[1].slash("table leave")
    await trio[2].slash("table leave")
    assert await wallets(trio) == [995, 995, 1010]


async def test_stakes_go_back_when_a_game_is_called_off(room):
    friends = await room.seat(room.friends(4), stake=100)
    for person in friends:
        await person.slash("table end")
    assert "Everyone has their chips back" in room.table.content
    assert await wallets(friends) == [1000] * 4


@pytest.mark.parametrize("restarts", [1, 2])
async def test_stakes_go_back_once_when_a_table_will_not_load(room, errors, restarts):
    friends = await room.seat(room.friends(4), stake=100)
    async with room.database.transaction() as transaction:
        await transaction.run("UPDATE activities SET snapshot = 'torn' WHERE kind = 'table'")
    for _ in range(restarts):
        await room.restart()
    assert "will not load" in errors.pop()
    assert await wallets(friends) == [1000] * 4
    assert await ledger.faults(room.database) == []
