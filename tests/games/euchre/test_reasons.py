"""What hints and reviews say. Seat 3 deals, and seats 0 and 2 are partners."""

import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.cards import Rank
from bot.games.euchre.model.moves import Call, Discard, Play
from bot.games.euchre.model.view import Phase
from bot.games.euchre.reasons.moves import reason
from bot.games.euchre.review.marks import judge
from bot.values import language
from tests.games.euchre.findings import invented
from tests.games.euchre.table import GAME, Table

NUMBERS = ["no", "one", "two", "three", "four", "five", "six"]
CARD = r"(?:10|[9JQKA])[♠♥♦♣]"
SAME_COLOUR = {"♠": "♣", "♣": "♠", "♥": "♦", "♦": "♥"}
SIGNS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}


def hearts(hands, maker=0):
    return Table(hands, up="9C").passes(4 + maker).do("hearts")


def why(table, scores=None):
    view = table.view(table.to_act[0])
    return GAME.advise(replace(view, scores=scores * 2) if scores else view, Random(0))[0].reason


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (
            Table("QH 9S TC 9C TD", up="9H"),
            "Too thin: with one trump (Q♥) and no ace, a call wins 1 time in 10.",
        ),
        (
            Table("JS JC AS 9S TD", up="9H"),
            "Wait for spades, where you have four trumps (J♠ J♣ A♠…) and no side ace.",
        ),
        (
            Table("|| KH QH 9S TC 9D", up="JH").passes(2),
            "A call gives the dealer the J♥, against your two trumps (K♥ Q♥) and no ace.",
        ),
        (
            Table("| AH KH AS AC 9D", up="JH").passes(1),
            "Your partner gets the J♥, to go with your two trumps (A♥ K♥) and two side aces.",
        ),
        (
            Table("JH JD KH AS AC", up="9H"),
            "With three trumps (J♥ J♦ K♥) and two aces, you take all five 9 times in 10.",
        ),
        (
            Table("||| QS TS 9H 9C 9D", up="TH", stick_the_dealer=True).passes(7),
            "You must call, and two trumps (Q♠ 10♠) and no ace is your best try.",
        ),
        (
            hearts("AH | JD 9S TC QC KC").play("AH"),
            "You must follow a trump lead, and the J♦ counts as a trump: it is your only one.",
        ),
        (
            hearts("JD AS TC 9D TD", maker=2),
            "Your partner called trump, so lead the J♦ to draw the other side's.",
        ),
        (
            Table("||| AS 9C TC 9S TS", up="JS", ace_no_face=True).passes(3),
            "As dealer you can pick up the J♠, for at least three trumps.",
        ),
    ],
)
def test_it_names_the_cards_and_the_idea(table, words):
    assert why(table) == words


def test_listing_the_legal_moves_translates_nothing(monkeypatch):
    tables = Table(up="9C"), Table(up="9C").passes(4), hearts("AS | JH 9S TC QC KC").play("AS")
    monkeypatch.setattr(language, "catalogue", None)
    assert [len(table.legal()) for table in tables] == [3, 7, 1]


def test_it_says_when_the_score_is_the_reason():
    assert why(Table("JH JD AH KS QS", up="9C").passes(4), (9, 9)).startswith("Any win ends the game")


def verdict(table, text, scores=(0, 0)):
    view = replace(table.view(table.to_act[0]), scores=scores * 2)
    return judge(view, GAME.parse(view, text))


def test_a_donation_at_nine_to_seven_is_not_costly_and_is_at_love_all():
    table = Table("9C TC QS 9D TS", up="JH")
    assert not verdict(table, "call H", (9, 7)).costly
    assert verdict(table, "call H").costly
    assert why(table, (9, 7)).startswith("Donate")
    assert "Donate" not in why(table, (9, 8))


def test_next_is_named_only_when_the_passes_make_the_call():
    assert why(Table("QD TD 9S AC TC", up="JH").passes(4)).startswith("Call next")
    assert "next" not in why(Table("JD AD KD AS 9C", up="JH").passes(4))


@pytest.mark.parametrize("hand", ["QC TC 9C 9S TD", "KC QC 9C 9D TD", "JC JS AC 9D TD", "AD TD 9D 9S TC"])
@pytest.mark.parametrize("seat", [1, 2])
def test_a_suit_to_wait_for_is_the_one_that_it_then_calls(hand, seat):
    table = Table("|" * seat + hand, up="KH").passes(seat)
    promised = re.match(r"Wait for (\w+)", why(table))
    later = GAME.advise(table.passes(4).view(seat), Random(1))[0].move
    assert promised or "JC" not in hand
    assert not promised or later.suit.word == promised[1]


@pytest.mark.parametrize(
    ("bower", "words"), [("JH", "The J♥ is the best trump"), ("JD", "The J♦ is the left bower")]
)
def test_a_discarded_bower_is_named(bower, words):
    table = Table(f"||| {bower} AH AS QC 9S", up="9H").do("order up")
    assert verdict(table, f"discard {bower}").reason.startswith(words)


def test_a_review_answers_the_move_that_was_made():
    table = hearts("AS | JH 9H TC QC KC").play("AS")
    assert verdict(table, "play JH").reason == "The 9♥ is enough to beat the A♠, so keep the J♥."
    assert verdict(table, "play TC").reason == "You have no spades, so you can trump the A♠ with the 9♥."


def test_it_says_why_that_card_is_thrown():
    table = hearts("JH JD AH KH 9S | KC TC QS 9D TD", maker=0).play("JH")
    assert verdict(table, "play TC").reason.endswith("Keep the 10♣, which guards your K♣.")


def test_an_endplay_is_named():
    table = Table("AD AC 9H TH JH | 9D KC TS QH 9C | JD QD KD AH KS | TD JS AS KH QC", up="QS")
    table.passes(3).do("call S, discard QC").play("AD 9D JD TD  AC KC QD QS")
    assert why(table) == "An endplay: if they take this trick, they must lead into your J♠ A♠."


def test_cards_that_are_equals_are_not_told_apart():
    table = hearts("AS | QS JS TS TC 9D").play("AS")
    assert {verdict(table, f"play {card}").gap for card in ("QS", "JS", "TS")} == {0}


def suit_of(card, trump):
    """By the rulebook, apart from the game's own ranking."""
    return trump if card.rank is Rank.JACK and SAME_COLOUR[card.suit.sign] == trump else card.suit.sign


def height_of(card, trump):
    is_bower = card.rank is Rank.JACK and suit_of(card, trump) == trump
    return 20 + (card.suit.sign == trump) if is_bower else card.rank


def check_holding(view, move, legal, words):
    if found := re.search(r"(\w+) trumps?(?: \((.*?)…?\))? and (\w+) (?:side )?ace", words):
        call = move if isinstance(move, Call) else next((m for m in legal if isinstance(m, Call)), None)
        named = re.search(r"(?:In|Wait for) (\w+)s\b", words)
        trump = SIGNS[named[1]] if named else (call.suit if call else view.trump).sign
        cards = [card for card in view.hand if move != Discard(card)]
        if view.phase is Phase.ROUND_ONE and view.seat == view.dealer and not named:
            cards.append(view.upcard)
        trumps = [card for card in cards if suit_of(card, trump) == trump]
        assert NUMBERS.index(found[1].lower()) == len(trumps)
        assert {*(found[2] or "").split()} <= {card.label for card in trumps}
        assert NUMBERS.index(found[3]) == sum(card.rank is Rank.ACE and card not in trumps for card in cards)
        yield "holding"


def check_play(state, view, card, words):
    """Against the real hands, which the reason could not see."""
    trump, held = view.trump.sign, state.hand.held
    playing = [seat for seat in range(4) if seat not in view.sitting_out]
    foes = [other for seat in playing if (seat - view.seat) % 2 for other in held[seat]]
    suit = suit_of(card, trump)
    if re.search("[Nn]o opponent (?:has a higher|has a \\w+ above|can beat)", words):
        # It speaks of the card that it names, or else of the one to play.
        named = [each for label in re.findall(CARD, words) for each in view.hand if each.label == label]
        top = named[0] if named else card
        same = [other for other in foes if suit_of(other, trump) == suit_of(top, trump)]
        assert all(height_of(other, trump) < height_of(top, trump) for other in same)
        yield "highest"
    if re.search("No opponent has a trump,|sure trick", words):
        assert trump not in [suit_of(other, trump) for other in foes]
        yield "drawn"
    if found := re.search(r"An opponent has no (\w+)s,", words):
        hands = (held[seat] for seat in playing if (seat - view.seat) % 2)
        assert any(SIGNS[found[1]] not in [suit_of(other, trump) for other in hand] for hand in hands)
        yield "void"
    if found := re.search(r"(You have|Your partner has) no (spade|heart|diamond|club)s", words):
        hand = held[view.seat if found[1] == "You have" else (view.seat + 2) % 4]
        assert SIGNS[found[2]] not in [suit_of(other, trump) for other in hand]
        yield "void"
    if re.search("your only|Without the", words):
        suits = [suit_of(other, trump) for other in view.hand]
        assert suits.count(suit) == 1
        assert trump in suits
        yield "only"
    if found := re.search(
        f"(Your partner's|can't beat the) ({CARD})(?: is winning| may hold| could still|[.,])", words
    ):
        led = suit_of(view.trick[0][1], trump)

        def power(each):
            return suit_of(each, trump) == trump, suit_of(each, trump) == led, height_of(each, trump)

        seat, best = max(view.trick, key=lambda play: power(play[1]))
        assert best.label == found[2]
        if found[1] == "Your partner's":
            assert seat == (view.seat + 2) % 4
        else:
            assert all(power(move.card) < power(best) for move in GAME.legal(view))
        yield "winning"


def test_what_it_says_of_any_move_is_true_and_names_only_cards_that_the_seat_has_seen():
    checked = Counter()
    for seed in range(90):
        rng = Random(seed)
        step = GAME.start(GAME.rules(stick_the_dealer=True), rng)
        while not step.pauses:
            view = GAME.view(step.state, GAME.to_act(step.state)[0])
            legal = GAME.legal(view)
            seen = {card.label for card in (*view.hand, view.upcard, *dict(view.trick).values())}
            for move in legal if len(legal) > 1 else ():
                rival = rng.choice([each for each in legal if each != move]) if view.contract else None
                words = reason(invented(view, move, rng.random()), rival)
                assert {*re.findall(CARD, words)} <= seen
                assert re.search(rf"{CARD}|trump|\d|matters|settled|are out|score", words), "it says nothing"
                checked.update(check_holding(view, move, legal, words))
                if isinstance(move, Play):
                    checked.update(check_play(step.state, view, move.card, words))
            passes = str(legal[0]) == "pass" and rng.random() < 0.75
            step = GAME.apply(step.state, view.seat, legal[0] if passes else rng.choice(legal), rng)
    assert min(checked[claim] for claim in ("holding", "highest", "drawn", "void", "only", "winning")) > 5
