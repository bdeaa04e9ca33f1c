"""What set-up hands say, word for word. Di deals, and Ann speaks first."""

from tests.text.euchre.tables import WORDS, buttons, lines, played, rows_of, scene_of, set_up

HANDS = ["JH AH KH AS 9C", "JD 9D KS QS TC", "QH AD KD AC 9S", "TH QD TS KC QC"]
STRONG = ["JH JD AH KH QH", "9S TS JS QS KS", "9C TC JC QC KC", "9D TD QD KD AD"]
ALL_PASS = "pass, pass, pass, pass"


def test_the_first_bidder_is_told_what_ordering_up_does():
    state = set_up(HANDS, "9H")
    assert lines(state, 0)[:2] == ["Team A (you) 0 · Team B 0 · game to 10", "Upcard: 9♥ · Dealer: Di"]
    assert lines(state, 0)[-1] == (
        "Order up to make hearts ♥ trump: Di takes the 9♥, and your team needs 3 of the 5 tricks. "
        "Alone: play without a partner, for 4 points if you take all 5."
    )
    assert buttons(state, 0) == ["Order up ♥ | Alone | Pass", "(♠ A) | (♥ A) | (♥ K) | (♥ J) | (♣ 9)"]
    assert buttons(played(state, "pass, pass, pass"), 3)[0] == "Pick it up | Alone | Pass"


def test_a_stuck_dealer_is_told_so_and_has_no_pass():
    state = set_up(HANDS, "9H", f"{ALL_PASS}, pass, pass, pass", stick_the_dealer=True)
    assert lines(state, 3)[1] == "Turned down: 9♥ · Dealer: you"
    assert lines(state, 3)[-1].startswith("As dealer you are stuck, and must call trump.")
    assert buttons(state, 3)[:2] == ["♣ Clubs | ♦ Diamonds | ♠ Spades", "♣ Alone | ♦ Alone | ♠ Alone"]


def test_a_canadian_loner_is_explained():
    state = set_up(HANDS, "9H", "pass", canadian_loner=True)
    assert lines(state, 1)[-1].startswith("Canadian loner: to make hearts ♥ trump you must go alone.")
    assert buttons(state, 1)[0] == "Alone | Pass"


def test_the_left_bower_is_pointed_out_when_it_must_follow():
    state = set_up(HANDS, "9H", "order up, QD, AH")
    assert lines(state, 1) == [
        "Team A 0 · Team B (you) 0 · game to 10",
        "Trump: hearts ♥ · Maker: Ann (Team A)",
        "Tricks: Team A 0 · Team B 0",
        "Di discarded 1 card.",
        "Ann played the A♥.",
        "You must follow hearts ♥ (the J♦ is a heart this hand). Ann is winning with the A♥.",
    ]
    assert buttons(state, 1) == ["♦ J | (♠ K) | (♠ Q) | (♣ 10) | (♦ 9)"]
    assert buttons(state, 0) == ["(♥ J) | (·) | (♥ K) | (♠ A) | (♣ 9)"]
    assert lines(state, 0)[-1] == "Trumps, best first: J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥"
    assert WORDS.alt_text(scene_of(state, 1)).startswith(
        "Your cards: jack of diamonds, king of spades, queen of spades, ten of clubs, nine of diamonds. "
        "Trump: hearts. This trick: Ann ace of hearts (winning)."
    )


def test_a_lone_march_is_stated_and_told_again_in_the_next_deal():
    state = set_up(["JH JD AH KH AS", *STRONG[1:]], "9H", "alone, 9D")
    assert lines(state, 2)[-1] == "You sit this hand out: your partner plays alone."
    tricks = "JH, 9S, 9H, JD, TS, TD, AH, JS, QD, KH, QS, KD, AS, KS, AD"
    state = played(state, tricks)
    assert lines(state, None, holding=True) == [
        "Team A 4 · Team B 0 · game to 10",
        "Trump: hearts ♥ · Maker: Ann (Team A), alone",
        "Last trick: A♠ K♠ A♦",
        "Ann won it with the A♠.",
        "Ann took all 5 tricks alone: a march.",
        "Team A scored 4 points.",
    ]
    assert lines(state, 0)[2] == "Last hand: You took all 5 tricks alone: a march. Team A +4."


def test_a_euchre_is_stated():
    tricks = "JH, 9S, 9C, 9H, JD, TS, TC, TD, AH, JS, JC, QD, KH, QS, QC, KD, QH, KS, KC, AD"
    state = set_up(STRONG, "9H", f"pass, order up, 9D, {tricks}")
    assert lines(state, 3, holding=True)[-2:] == [
        "Team B (you) got euchred, taking no tricks.",
        "Team A scored 2 points.",
    ]


def test_a_passed_out_deal_is_stated():
    state = set_up(HANDS, "9H", f"{ALL_PASS}, {ALL_PASS}")
    assert lines(state, None, holding=True)[1:4] == [
        "Turned down: 9♥ · Dealer: Di",
        "Everyone passed.",
        "The deal moves on.",
    ]
    assert lines(state, None)[2:4] == ["Last deal: Everyone passed.", "Ann dealt hand 1."]


def test_a_game_that_counts_down_says_which_way_scores_went():
    hands = ["JH JD AH KH QH", "9S TS JS QS KS", "9C TC JC QC KC"]
    tricks = "JH, 9S, 9H, JD, TS, TC, AH, JS, JC, KH, QS, QC, QH, KS, KC"
    told = lines(set_up(hands, "9H", f"pass, pass, pass, 9C, {tricks}", variant="canadian"), 1, holding=True)
    assert told[0] == "Ann 10 · You 20 · Cy 20 · down to 0"
    assert told[-2:] == [
        "Tricks taken: Ann 5 · You 0 · Cy 0.",
        "Ann went down 5 points. You and Cy went up 5 points each.",
    ]


def test_discards_leave_gaps_so_that_the_next_tap_lands_where_it_was_aimed():
    state = set_up(
        ["JH JD AH KH QH", "9S TS JS QS KS", "9C TC JC QC KC"],
        "9H",
        "order up, 9C",
        variant="three-hand-dummy",
    )
    before, after = buttons(state, 0), played(state, "JD")
    assert buttons(after, 0) == [before[0].replace("♦ J", "(·)"), before[1]]
    assert lines(after, 0)[-1] == "Keep your best 5: tap 4 cards to discard."


def test_a_partners_card_out_of_52_is_named_from_a_menu_for_each_suit():
    state = set_up(["JH AH KH QH TH", "2S 3S 4S 5S 6S"], "9H", "order up", variant="call-partner", players=10)
    state = played(state, str(state.hand.held[9][0]))
    menus = rows_of(scene_of(state, 0))
    assert [menu.placeholder for menu in menus] == [
        "Name one of the hearts (trump)",
        "Name one of the spades",
        "Name one of the clubs",
        "Name one of the diamonds",
    ]
    assert menus[0].choices[0].label == "Jack of diamonds (left bower)"


def test_a_packs_only_joker_is_neither_high_nor_low():
    state = set_up(["LJ JH AH KH QH"], "9H", variant="threechre")
    assert buttons(state, 0)[1].startswith("(🃏 Joker)")
    assert WORDS.alt_text(scene_of(state, 0)).startswith("Your cards: joker, ")
