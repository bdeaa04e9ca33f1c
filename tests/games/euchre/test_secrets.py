from collections import Counter
from random import Random

import pytest
from msgspec import json

from bot.games.cards import Card
from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.events import Dealt, Exchanged, PartnerRevealed, Played, SwappedSteve, Uncovered
from bot.games.euchre.variants.catalogue import VARIANTS
from tests.games.euchre.table import GAME, Table, cards

M, D, U = Side.MAKERS, Side.DEFENDERS, Side.UNKNOWN


def mentions(view, card):
    return json.encode(Card.of(card)) in json.encode(view)


def test_only_its_holder_knows_the_partner_until_the_card_falls():
    table = (
        Table("9H | TH | JH | QH | KH", up="9S", variant="call-partner").passes(5).do("hearts, right bower")
    )
    table.play("9H TH")
    assert table.view(None).sides == table.view(0).sides == (M, U, U, U, U)
    assert table.view(1).sides == (M, D, U, U, U)
    assert table.view(2).sides == (M, D, M, D, D)
    assert table.do("JH").view(None).sides == (M, D, M, D, D)
    assert PartnerRevealed(2) in table.step.events


def test_nobody_is_told_that_the_called_card_is_out_of_play():
    held, buried = (
        Table(hands, up="9S", kitty=kitty, variant="call-partner").passes(5).do("hearts, JH")
        for hands, kitty in (("9C TC QC KC AC | JH", ""), ("9C TC QC KC AC", "JH"))
    )
    assert held.view(0) == buried.view(0)


def test_a_blind_dealer_sees_nothing_until_they_have_named_a_suit():
    table = Table("||| AS", up="HJ", variant="benny")
    assert (table.view(3).blind, table.view(3).hand) == (True, ())
    assert not mentions(table.view(3), "AS")
    assert table.refusal("discard AS") == table.refusal("discard AH")
    assert len(table.hand(0)) == 5
    assert mentions(table.do("clubs").view(3), "AS")


def test_five_players_dealer_is_blind_through_their_own_bid():
    table = Table("|||| AS", up="2S", variant="five-player").passes(4)
    assert table.to_act == (4,)
    assert not mentions(table.view(4), "AS")
    assert mentions(table.do("pass").view(4), "AS")


def test_a_face_down_card_is_hidden_from_its_owner_too():
    table = Table(stacks="9C AS", variant="twelve-card").do("7, pass, hearts")
    assert not any(mentions(table.view(seat), "AS") for seat in (0, 1, None))
    assert table.refusal("AS") == "You don't have the A♠."
    assert mentions(table.do("9C").view(None), "AS")


def test_nobody_learns_who_holds_sneaky_steve_unless_they_swap():
    def asked(second, kitty):
        hands = f"9C TC QC KC AC | {second} | 9S TS QS KS AS"
        return Table(hands, up="9H", kitty=kitty, variant="sneaky-steve").do("alone, 9S")

    swaps, keeps, buried = asked("9D", ""), asked("9D", ""), asked("", "9D")
    assert buried.to_act == (0, 1, 2)
    assert GAME.forced(buried.view(1)) is None
    swaps.do("swap", seat=1), keeps.do("pass", seat=1), buried.do("pass", seat=1)
    assert swaps.view(0) == keeps.view(0) == buried.view(0)
    assert keeps.passes(2).view(0) == buried.passes(2).view(0)
    assert SwappedSteve(1) in swaps.passes(2).view(0).history


def test_a_discard_is_known_only_to_its_seat():
    table = Table("||| AS", up="9H").do("order up, AS")
    assert [mentions(table.view(seat), "AS") for seat in (0, 1, 2, 3, None)] == [
        False,
        False,
        False,
        True,
        False,
    ]
    assert Exchanged(3, gave=cards("AS"), audience=(3,)) in table.events


@pytest.mark.parametrize("key", VARIANTS)
def test_the_events_alone_follow_every_card_and_history_is_what_a_seat_saw_of_them(key):
    rng = Random(key)
    step, held, seen = GAME.start(GAME.rules(variant=key, hands=2), rng), [], []
    while seats := GAME.to_act(step.state):
        for event in step.events:
            match event:
                case Dealt(deal):
                    assert event.audience == ()
                    rows = deal.stacks or [()] * len(deal.hands)
                    tops = [[stack[0] for stack in row] for row in rows]
                    held, seen = (
                        [Counter([*hand, *top]) for hand, top in zip(deal.hands, tops, strict=True)],
                        [],
                    )
                case Exchanged(seat, gave, got):
                    held[seat] += Counter(got)
                    held[seat] -= Counter(gave)
                case Played(seat, card):
                    held[seat] -= Counter([card])
                case Uncovered(seat, card):
                    held[seat] += Counter([card])
            seen.append(event)
        view = GAME.view(step.state, seats[0])
        assert view.blind or Counter(view.cards) == held[view.seat]
        assert list(view.history) == [event for event in seen if event.seen_by(view.seat)]
        step = GAME.apply(step.state, view.seat, rng.choice(GAME.legal(view)), rng)
