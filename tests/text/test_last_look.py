"""What went by unseen is told: a game's last cards, and a hand that its reader sat out."""

from bot.runtime.screens import Context, Recipient
from bot.text.signs import card_text
from tests.features.tables.test_one_screen import FEED, PEOPLE, SCREENS, height
from tests.features.tables.test_result_card import last_move
from tests.games.holdem.table import Table
from tests.sheets.games.holdem import BOARD, HANDS
from tests.text.euchre import tables as euchre
from tests.text.test_holdem import WORDS, scene_of, signs


def test_the_last_showdown_shows_the_board_and_no_folded_hand():
    table = Table(*HANDS[:3], board=BOARD, hands=1).play("call, call, fold").to_end()
    (folded,) = (n for n, seat in enumerate(table.view(None).last_hand.seats) if seat.folded)
    for seat in (None, 1):
        told = "\n".join(WORDS.last_look(scene_of(table.state, seat)))
        assert told.endswith(f"Board: {signs(BOARD)}")
        assert [signs(hand) in told for hand in HANDS[:3]] == [n != folded for n in range(3)]


def test_a_last_pot_that_nobody_contested_shows_no_card():
    table = Table(*HANDS[:2], board=BOARD, hands=1).play("fold")
    assert WORDS.last_look(scene_of(table.state)) == ["-# **The last hand**"]


def test_the_last_trick_is_beside_the_result_card():
    _, table = last_move("euchre", {"hands": 1, "stick_the_dealer": True})
    context = Context(table, PEOPLE)
    for screen in (SCREENS.public(context), SCREENS.private(context, Recipient(1))):
        assert height(screen) <= FEED
        assert all(card_text(card) in screen.text for _, card in table.view(None).last_hand.final_trick.plays)


def test_a_loners_partner_is_told_why_the_hand_went_by():
    state = euchre.set_up(upcard="9H", moves="alone")
    while not state.last_hand:
        view = euchre.GAME.view(state, euchre.GAME.to_act(state)[0])
        state = euchre.played(state, str(euchre.GAME.legal(view)[0]))
    assert euchre.news(state, 2, holding=True)[0] == "Ann went alone in ♥, and you sat out."
    assert "sat out" not in " ".join(euchre.news(state, 1, holding=True))
