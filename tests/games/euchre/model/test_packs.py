from random import Random

import pytest

from bot.games.cards import Suit
from bot.games.euchre.variants.catalogue import setting_of
from tests.games.euchre.table import GAME, Table, cards

# Players, cards in the pack, cards in a hand, the dummies, the kitty.
DEALS = {
    "standard": (4, 24, 5, (), 4),
    "two-hand-dummy": (2, 24, 5, (3, 3), 8),
    "twelve-card": (2, 24, 4, (), 0),
    "eleven-card": (2, 24, 3, (), 2),
    "eleven-card-five": (2, 24, 5, (), 2),
    "missing-man": (3, 24, 5, (5,), 4),
    "three-hand-dummy": (3, 24, 5, (5,), 4),
    "three-card-dummy": (3, 24, 5, (3,), 6),
    "random-dummy": (3, 24, 5, (5,), 4),
    "sneaky-steve": (3, 24, 5, (5,), 4),
    "cut-throat": (3, 24, 5, (), 9),
    "no-nines": (3, 20, 5, (), 5),
    "count-down": (3, 20, 5, (), 5),
    "canadian": (3, 24, 5, (5,), 4),
    "shooter": (3, 24, 8, (), 0),
    "ghost": (3, 24, 5, (5,), 4),
    "threechre": (3, 19, 5, (), 4),
    "euchress": (3, 20, 5, (), 5),
    "benny": (4, 25, 5, (), 5),
    "railroad": (4, 22, 5, (), 2),
    "guernsey": (4, 33, 5, (), 13),
    "five-player": (5, 30, 5, (), 5),
    "uneven-teams": (6, 34, 5, (), 4),
    "triple-wild": (6, 31, 5, (), 1),
    "thirty-two-card": (6, 32, 5, (), 2),
    "thirty-four-card": (6, 34, 5, (), 4),
    "six-suit": (6, 36, 5, (), 6),
    "double-deck": (6, 48, 8, (), 0),
}


@pytest.mark.parametrize("key", DEALS)
def test_the_deal(key):
    state = GAME.start(GAME.rules(variant=key), Random(0)).state
    view = GAME.view(state, None)
    (hand,) = set(view.hand_sizes)
    assert (view.players, len(view.pack.cards), hand, view.dummy_sizes, len(state.hand.kitty)) == DEALS[key]


@pytest.mark.parametrize(
    ("players", "lowest", "kitty"),
    [(3, 10, 5), (4, 9, 4), (5, 8, 3), (6, 7, 2), (7, 5, 5), (8, 4, 4), (9, 3, 3), (10, 2, 2)],
)
def test_call_partners_pack_grows_with_the_table(players, lowest, kitty):
    state = GAME.start(GAME.rules(variant="call-partner", players=players), Random(0)).state
    assert (GAME.view(state, None).pack.lowest, len(state.hand.kitty)) == (lowest, kitty)


@pytest.mark.parametrize(
    ("key", "options", "trumps"),
    [
        ("benny", {}, "HJ JH JD AH KH QH TH 9H"),
        ("benny", {"top_trumps": "deuces"}, "2S JH JD AH KH QH TH 9H"),
        ("railroad", {}, "HJ LJ JH JD AH KH QH TH"),
        ("railroad", {"bennies": 1}, "HJ JH JD AH KH QH TH"),
        ("railroad", {"bennies": 3}, "2S HJ LJ JH JD AH KH QH TH"),
        ("railroad", {"bennies": 3, "top_trumps": "deuces"}, "2S 2H HJ JH JD AH KH QH TH"),
        ("railroad", {"bennies": 4}, "2S 2H HJ LJ JH JD AH KH QH TH"),
        ("guernsey", {}, "HJ JH JD AH KH QH TH 9H 8H 7H"),
        ("five-player", {}, "2S 2H JH JD AH KH QH TH 9H 8H"),
        ("uneven-teams", {"top_trumps": "jokers"}, "HJ LJ JH JD AH KH QH TH 9H 8H 7H"),
        ("triple-wild", {}, "4S 3S 2S JH JD AH KH QH TH 9H 8H"),
        ("thirty-four-card", {}, "HJ LJ JH JD AH KH QH TH 9H 8H 7H"),
        ("threechre", {}, "JH LJ AH KH QH TH 9H"),
    ],
)
def test_the_trumps_from_the_top(key, options, trumps):
    pack = setting_of(GAME.rules(variant=key, **options)).pack
    powers = {card: pack.power(card, Suit.HEARTS) for card in pack.cards}
    hearts = {card: power.strength for card, power in powers.items() if power.suit is Suit.HEARTS}
    assert tuple(sorted(hearts, key=hearts.get, reverse=True)) == cards(trumps)
    assert len(set(hearts.values())) == len(hearts)


def test_a_top_deuce_does_not_follow_its_printed_suit():
    table = Table("AS | 2S 9S", up="9C", variant="benny", top_trumps="deuces").passes(4).do("hearts, AS")
    assert table.refusal("2S") == "You must follow spades: the 2♠ is a heart this hand."


@pytest.mark.parametrize(("first", "second"), [("JD", "JR"), ("JR", "JD")])
def test_the_first_of_two_left_bowers_wins(first, second):
    table = Table(f"{first} | {second} | AH | KH | QH | TH", up="9C", variant="six-suit").passes(6)
    assert table.do("hearts").play(f"{first} {second} AH KH QH TH").to_act == (0,)


def test_the_first_of_two_equal_cards_wins():
    table = Table("KS | AS | AS | QS | QS | KS", variant="double-deck").do("3").passes(5)
    assert table.do("hearts").play("KS AS AS QS QS KS").to_act == (1,)
