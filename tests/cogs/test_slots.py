"""The machines through the real bot. The reels are rigged; a rigged bonus has its best prize first."""

import pytest

from bot.features.slots import paytable
from bot.games.slots.machines import MACHINES
from storage import ledger
from tests.cogs.old_controls import tap_id
from tests.cogs.room import TURN_SECONDS, as_read, controls, labels, moves, said
from tests.games.slots import grids
from tests.games.slots.grids import HOT, Rigged

# simcord sits out any wait of under 15 seconds, so a pause that a test looks into must be longer.
PAUSE = 25


def rig(room, *landings):
    room.runtime.activities.rng = Rigged(*landings)


def machine(room):
    [message] = (post for post in room.posts if not post.content.startswith("🎰 **Ada** won"))
    return message


async def in_bonus(room, person, landing):
    rig(room, landing)
    await person.slash("slots spin")


@pytest.fixture
async def ada(room):
    yield room.person("Ada")
    assert await ledger.faults(room.database) == []


async def test_spins_keep_to_one_message_and_move_the_right_chips(room, ada):
    rig(room, grids.BELLS, grids.LOSS)
    await ada.slash("slots spin", bet="2")
    assert "Line 2: four bells pay 20 · Line 6: three bells pay 8." in machine(room).content
    assert "Bet **18** (2 × 9 lines) · Win **28** · Balance **1,010**" in machine(room).content
    assert (
        machine(room).attachments[0].description.startswith("Top row: bell, bell, bell, bell, coin. Middle")
    )
    assert not moves(machine(room))
    await ada.press("Spin again")
    assert "No line wins" in machine(room).content
    assert await ada.chips() == 992
    assert await room.database.rows("SELECT bet, won FROM spins") == [(18, 28), (18, 0)]


async def test_bet_up_and_down_cost_nothing_and_set_the_next_spin(room, ada):
    rig(room)
    await ada.slash("slots spin", lines=2)
    assert "Bet −" not in labels(machine(room))
    for label in ("Bet +", "Bet +", "Bet +", "Bet −"):
        await ada.press(label)
    assert await ada.chips() == 998
    await room.restart()
    rig(room)
    await ada.press("Spin again")
    assert "Bet **6** (3 × 2 lines)" in machine(room).content
    assert await ada.chips() == 992


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bet": "112"}, "takes 1,008 chips, and you have 1,000"),
        ({"bet": "0"}, "too little"),
        ({"bet": "1m"}, "too much"),
        ({"bet": "lots"}, "cannot read"),
        ({"lines": 0}, "1 to 9"),
        ({"lines": 10}, "1 to 9"),
        ({"machine": HOT, "lines": 1}, "only one line"),
    ],
)
async def test_a_bad_bet_is_refused_privately_and_moves_no_chip(room, ada, options, cause):
    assert cause in said(await ada.slash("slots spin", **options))
    assert not room.posts
    assert await ada.chips() == 1000


async def test_half_is_a_spin_that_costs_half_the_wallet(room, ada):
    rig(room)
    await ada.slash("slots spin", bet="half")
    assert await ada.chips() == 1000 - 55 * 9


async def all_in(room, person):
    question = (await person.slash("slots spin", bet="all")).response.message
    await person.tap(question, "Spin for 999")


async def test_all_is_asked_about_first_and_one_answer_buys_one_spin(room, ada):
    assert "costs **999 of your 1,000 chips** (111 × 9 lines)" in said(
        await ada.slash("slots spin", bet="all")
    )
    await ada.tap(ada.panels[-1], "Keep my chips")
    assert (await ada.chips(), room.posts, ada.panels) == (1000, [], [])

    await ada.slash("slots spin", bet="all")
    spin, keep = (control.custom_id for control in controls(ada.panels[-1]))
    await room.restart()
    rig(room, grids.BELLS)
    await ada.tap(ada.panels[-1], "Spin for 999")
    assert "four bells pay 1,110" in machine(room).content
    assert not ada.panels
    for late in (spin, keep):
        await tap_id(ada, late)
        assert room.posts[-1].content == "You bought a spin for 999 chips."
    assert await ada.chips() == 1 + 14 * 111


@pytest.mark.parametrize(("bet", "left"), [("500", 500), ("501", 1000)])
async def test_a_command_is_asked_about_only_over_half_the_wallet(room, ada, bet, left):
    rig(room)
    await ada.slash("slots spin", bet=bet, lines=1)
    assert await ada.chips() == left


async def test_an_empty_wallet_is_offered_no_spin_and_told_of_the_daily(room, ada):
    rig(room)
    await all_in(room, ada)
    assert labels(machine(room)) == ["Check balance", "Paytable"]
    assert "is waiting: `/chips daily`" in as_read(machine(room).content)
    for bet in ("all", "half", "1"):
        assert "takes 9 chips, and you have 1. Your next daily" in said(
            await ada.slash("slots spin", bet=bet)
        )
    assert "not in a DM" in said(await ada.slash_in_dm("slots spin"))

    await ada.slash("chips daily")
    await ada.press("Check balance")
    await ada.press("Spin for 180")
    assert "Balance **21**" in machine(room).content
    assert "is due <t:" in machine(room).content
    await ada.press("Bet −")
    assert labels(machine(room)) == ["Spin for 18", "Bet −", "Paytable"]


async def test_bet_plus_stops_at_the_wallet_and_at_the_servers_limit(room, ada):
    rig(room)
    await ada.slash("slots spin", bet="20")
    await ada.press("Bet +")
    assert labels(machine(room)) == ["Spin for 450", "Bet −", "Paytable"]
    assert "over half of your chips" in machine(room).content
    await room.person("Boss", manage_guild=True).slash("settings chips", largest_bet=100)
    await ada.press("Bet −")
    assert "Bet **90**" in machine(room).content
    await ada.press("Spin again")
    assert labels(machine(room)) == ["Spin again", "Bet −", "Paytable"]


async def test_spin_again_names_its_price_first_if_the_wallet_has_shrunk(room, ada):
    rig(room)
    await ada.slash("slots spin", bet="10")
    await ada.slash("chips give", member=room.person("Bo").member, amount="800")
    await ada.press("Spin again")
    assert await ada.chips() == 110
    await ada.press("Spin for 90")
    assert await ada.chips() == 20


async def test_a_second_tap_after_a_bonuss_last_pick_buys_no_spin(room, ada, monkeypatch):
    monkeypatch.setattr("bot.features.slots.pacing.ANIMATION_PATIENCE_SECONDS", 60)
    await room.restart(pause_seconds=PAUSE)
    await in_bonus(room, ada, grids.HATS)
    while not moves(machine(room)):
        await room.wait(PAUSE)
    await ada.press("1")
    await ada.press("Spin again")
    assert "hat 1 hid **100 chips**" in machine(room).content
    assert await ada.chips() == 1096
    await room.wait(0.7 * PAUSE)
    await ada.press("Spin again")
    assert await ada.chips() == 1087


async def test_only_the_spinner_can_use_the_buttons(room, ada):
    bo = room.person("Bo")
    await in_bonus(room, ada, grids.HATS)
    assert "someone else's" in said(await bo.press("1"))
    await ada.press("4")
    for label in ("Spin again", "Bet +"):
        assert "someone else's" in said(await bo.press(label))
    assert "Exact return" in said(await bo.press("Paytable"))
    assert (await ada.chips(), await bo.chips()) == (1000 - 9 + 5 + 20, 1000)


async def test_the_reels_turn_without_a_word_of_the_result_and_one_spin_plays_at_a_time(
    room, ada, monkeypatch
):
    # simcord would wait out a timer as short as this in real time.
    monkeypatch.setattr("bot.features.slots.pacing.ANIMATION_PATIENCE_SECONDS", 60)
    await room.restart(pause_seconds=PAUSE)
    seen = set()
    for landing in (grids.LOSS, grids.EVERYTHING):
        person = room.person("Bo")
        rig(room, landing)
        await person.slash("slots spin")
        message = room.posts[-1]
        seen.add((message.content, message.attachments[0].description, *labels(message)))
        assert "still playing" in said(await person.slash("slots spin"))
    [(text, _, *buttons)] = seen
    assert "Spinning" in text
    assert buttons == ["Paytable"]
    assert await person.chips() == 1000 - 9 + 5005
    await room.wait(3.5 * PAUSE)
    assert "five triple red 7s pay 5,000" in room.posts[-1].content


async def test_free_spins_play_through_with_a_running_total(room, ada):
    await room.restart(pause_seconds=PAUSE)
    rig(room, grids.HOT_FREE, grids.HOT_TOP, grids.HOT_FREE, grids.HOT_TOP)
    await ada.slash("slots spin", machine=HOT)
    shown = []
    while not room.showing("Spin again"):
        await room.wait(0.7 * PAUSE)
        shown.append(machine(room).content)
    for moment in (
        "Free spin 2 of 7: spinning…\nBet **1** · Win **150** · Balance **1,149**",
        "Free spin 2 of 14. No win.\nBonus stars win **7 more free spins**!",
        "Free spin 3 of 14. Three triple red 7s pay 150.\nBet **1** · Win **300**",
    ):
        assert any(moment in text for text in shown)
    assert "With its 14 free spins, this spin won **300 chips**" in shown[-1]
    assert await ada.chips() == 1299


async def test_the_tiles_are_three_rows_of_five_and_survive_a_restart(room, ada):
    await in_bonus(room, ada, grids.TILES)
    assert [len(row.children) for row in machine(room).components] == [5, 5, 5]
    assert moves(machine(room))[14].custom_id == "move:s1:1:pick 15"
    await ada.press("1")
    assert "Finish your bonus round" in said(await ada.slash("slots spin"))
    await room.wait(TURN_SECONDS - 20)
    await room.restart()
    await room.wait(TURN_SECONDS - 20)
    for label in ("9", "10", "11"):
        await ada.press(label)
    assert "the tiles pay **1,000 chips**" in machine(room).content
    assert "2: top hat, 200." in machine(room).attachments[0].description
    assert await ada.chips() == 1000 - 9 + 100 + 1000


async def test_an_abandoned_bonus_is_finished_and_paid(room, ada):
    await in_bonus(room, ada, grids.HATS)
    await room.wait(TURN_SECONDS + 1)
    assert "Time ran out" in machine(room).content
    assert "Spin again" in labels(machine(room))
    assert await ada.chips() - (1000 - 9 + 5) in (20, 30, 50, 100)


@pytest.mark.parametrize("fault", ["none", "lapsed token", "answer's id never stored"])
async def test_a_restart_stops_reels_that_were_turning(room, ada, fault):
    await room.restart(pause_seconds=PAUSE)
    rig(room, grids.BELLS)
    await ada.slash("slots spin")
    if fault == "lapsed token":
        room.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    elif fault != "none":
        async with room.database.transaction() as transaction:
            await transaction.run("UPDATE messages SET message_id = NULL")
    await room.restart()
    assert "Spin again" in labels(machine(room))
    assert await room.database.rows("SELECT * FROM open_spins") == []
    assert await ada.chips() == 1005


async def test_a_deleted_bonus_is_posted_again(room, ada):
    await room.restart(pause_seconds=PAUSE)
    await in_bonus(room, ada, grids.HATS)
    await room.env.bot.get_channel(room.channel.id).get_partial_message(machine(room).id).delete()
    await room.wait(7 * PAUSE)
    await ada.press("1")
    assert "hat 1 hid **100 chips**" in machine(room).content


async def test_the_paytable_gives_exact_and_observed_returns_by_machine(room, ada):
    rig(room, grids.HOT_TOP)
    await ada.slash("slots spin", machine=HOT)
    for _ in range(3):
        await ada.press("Spin again")
    assert "Exact return: 96.16%" in said(await ada.slash("slots paytable", machine=HOT))
    assert "3,750.00%** over 4 spins (150 won for 4 bet)" in await last_page(ada)
    await ada.tap(ada.panels[-1], "Triple Red 7s")
    assert "triple red 7s: 30, 100 or 5,000;" in ada.panels[-1].attachments[0].description
    assert "no spins yet." in await last_page(ada)
    assert len(ada.panels) == 1
    assert "Exact return" in said(await ada.slash_in_dm("slots paytable"))
    assert "this server" not in paytable.screen(MACHINES[HOT], 2, None).text


async def last_page(person):
    for _ in range(2):
        await person.tap(person.panels[-1], "More")
    assert "More" not in labels(person.panels[-1])
    return person.panels[-1].content


async def test_both_machines_are_in_the_guide(room, ada):
    games = said(await ada.slash("games", players=1))
    assert all(f"`{key}`" in games for key in MACHINES)
    await ada.slash("help")
    await ada.tap(ada.panels[-1], "Slots")
    assert all(each.name in ada.panels[-1].content for each in MACHINES.values())


async def test_a_name_stays_text(room):
    await room.person("@everyone **Bo**").slash("slots spin")
    assert "@everyone" not in machine(room).content
    assert "**Bo**" not in machine(room).content
