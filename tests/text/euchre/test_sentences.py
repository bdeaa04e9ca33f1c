"""What set-up hands say, word for word. Di deals, and Ann speaks first."""

from msgspec.structs import replace

from bot.games.scene import EarlierSitter, Sitter
from bot.text.euchre.voice import card_sign
from tests.text.euchre.tables import (
    GAME,
    WORDS,
    bare,
    buttons,
    news,
    played,
    question,
    rows_of,
    scene_of,
    set_up,
    standing,
)

HANDS = ["JH AH KH AS 9C", "JD 9D KS QS TC", "QH AD KD AC 9S", "TH QD TS KC QC"]
STRONG = ["JH JD AH KH QH", "9S TS JS QS KS", "9C TC JC QC KC", "9D TD QD KD AD"]
ALL_PASS = "pass, pass, pass, pass"


def test_the_first_bidder_is_told_what_ordering_up_does():
    state = set_up(HANDS, "9H")
    assert standing(state, 0) == [
        "Us 0 · Them 0 · game to 10",
        "-# After you: Bo, Cy (partner), Di",
        "Upcard: 9♥ · Dealer: Di",
        "-# Best trumps if ♥ is chosen: J♥ J♦ A♥",
        "Your cards: A♠ A♥ K♥ J♥ 9♣",
    ]
    assert question(state, 0) == [
        "Make ♥ trump? Di gets the 9♥. Your team needs 3 of 5 tricks.",
        "-# Alone: no partner, 4 points for all 5.",
    ]
    assert buttons(state, 0) == ["♥ Order up | Alone | Pass"]
    assert buttons(played(state, "pass, pass, pass"), 3) == ["♥ Pick it up | Alone | Pass"]
    assert (question(state, 1), buttons(state, 1)) == ([], [])


def test_round_two_has_four_buttons_and_a_stuck_dealer_has_no_pass():
    state = set_up(HANDS, "9H", ALL_PASS, stick_the_dealer=True)
    assert news(state, 0) == ["You, Bo, Cy and Di passed.", "The 9♥ was turned down."]
    assert buttons(state, 0) == [
        "♣ Clubs | ♦ Diamonds",
        "♠ Spades | Pass",
        "▾ Alone: no partner, 4 points for all 5",
    ]
    state = played(state, "pass, pass, pass")
    assert question(state, 3) == ["As dealer you must call trump. Your team needs 3 of 5 tricks."]
    assert buttons(state, 3)[:-1] == ["♣ Clubs | ♦ Diamonds | ♠ Spades"]


def test_natural_trump_explains_a_forced_pass_and_names_a_lone_suit():
    hands = ["9C TC QC KC AC"]
    state = set_up(hands, "9H", natural_trump=True)
    assert question(state, 0) == ["You have no card printed ♥, so pass (natural trump)."]
    assert buttons(set_up(hands, "9H", "pass," * 4, natural_trump=True), 0)[0] == "♣ Clubs | Pass"


def test_a_canadian_loner_is_explained():
    state = set_up(HANDS, "9H", "pass", canadian_loner=True)
    assert "You must go alone to order up your partner" in question(state, 1)[0]
    assert buttons(state, 1) == ["Alone | Pass"]


def test_the_left_bower_is_pointed_out_when_it_must_follow():
    state = set_up(HANDS, "9H", "order up, QD, AH")
    assert standing(state, 1)[2:] == [
        "Trump: ♥ · Maker: Ann (Them)",
        "-# Di took the 9♥",
        "This trick: Ann A♥ (winning)",
        "-# Best trumps: J♥ J♦ A♥ (J♦ counts as ♥)",
        "Your cards: J♦ (trump) · K♠ Q♠ 10♣ 9♦",
    ]
    assert question(state, 1) == [
        "Follow suit: you must play a ♥.",
        "-# The J♦ is a trump, so it counts as a ♥.",
    ]
    assert buttons(state, 1) == ["J♦"]
    assert WORDS.alt_text(scene_of(state, 1)).startswith(
        "Your cards: jack of diamonds, king of spades, queen of spades, ten of clubs, nine of diamonds. "
        "Trump: hearts. Maker: Ann (Them). This trick: Ann ace of hearts (winning). "
        "Score: Them 0, Us 0; game to 10."
    )


def test_a_seat_hears_all_since_its_own_move_and_the_channel_only_the_latest():
    state = set_up(HANDS, "9H", "order up, QD, AH, JD, QH, 9H, KS, 9S, TS")
    assert news(state, 0) == [
        "You led A♥, then Bo J♦, Cy Q♥.",
        "Di played 9♥.",
        "Bo won the trick with the J♦.",
        "Bo led K♠, then Cy 9♠, Di 10♠.",
    ]
    assert news(state, 2) == ["You played 9♠, then Di 10♠."]
    assert news(state, None) == news(state, 0)[1:]


def test_a_hand_that_is_not_kept_current_claims_no_turn_and_no_winner():
    scene = replace(scene_of(set_up(HANDS, "9H", "order up, QD, AH"), 1), to_act=())
    assert "Trick 1 began: Ann A♥" in map(bare, WORDS.standing(scene))
    assert "winning" not in WORDS.alt_text(scene)
    assert WORDS.question(scene) is None


def test_a_lone_march_is_stated_and_told_again_until_ones_first_move_of_the_next_deal():
    state = set_up(["JH JD AH KH AS", *STRONG[1:]], "9H", "alone, 9D")
    assert question(state, 2) == ["You sit this hand out: your partner plays alone."]
    state = played(state, "JH, 9S, 9H, JD, TS, TD, AH, JS, QD, KH, QS, KD, AS, KS, AD")
    assert news(state, None, holding=True) == [
        "Ann won the last trick with the A♠.",
        "Ann took all 5 alone: a march.",
        "Team A scored 4 points.",
    ]
    assert standing(state, None, holding=True) == [
        "Team A 4 · Team B 0 · game to 10",
        "Trump: ♥ · Maker: Ann (Team A), alone",
        "Tricks: Team A 5 · Team B 0",
        "Last trick: Ann A♠ (won) · Bo K♠ · Di A♦",
    ]
    state = played(state, "pass")
    assert news(state, 0)[0] == "Last hand: Us +4 (a lone march)."
    assert news(state, 1) == ["You passed."]


def test_a_euchre_is_stated():
    tricks = "JH, 9S, 9C, 9H, JD, TS, TC, TD, AH, JS, JC, QD, KH, QS, QC, KD, QH, KS, KC, AD"
    state = set_up(STRONG, "9H", f"pass, order up, 9D, {tricks}")
    assert news(state, 3, holding=True)[-2:] == [
        "We got euchred: no tricks.",
        "They scored 2 points.",
    ]


def test_a_passed_out_deal_is_stated():
    state = set_up(HANDS, "9H", f"{ALL_PASS}, {ALL_PASS}")
    assert news(state, None, holding=True) == ["Everyone passed.", "The deal moves on."]
    assert news(state, None)[0] == "Last deal: Everyone passed."


def test_a_game_that_counts_down_says_which_way_scores_went():
    tricks = "JH, 9S, 9H, JD, TS, TC, AH, JS, JC, KH, QS, QC, QH, KS, KC"
    state = set_up(STRONG[:3], "9H", f"pass, pass, pass, 9C, {tricks}", variant="canadian")
    assert standing(state, 1, holding=True)[0] == "Ann 10 · You 20 · Cy 20 · down to 0"
    assert news(state, 1, holding=True)[-2:] == [
        "Tricks taken: Ann 5 · You 0 · Cy 0.",
        "Points: Ann −5 · You and Cy +5.",
    ]


def test_whoever_swaps_steve_is_told_the_card_drawn_and_nobody_else_is():
    hands = ["JH JD AH KH QH", "9S TS JS QS 9D", "9C TC JC QC TD"]
    before = set_up(hands, "9H", "alone, discard 9C", variant="sneaky-steve")
    state = played(before, "pass, swap, pass")
    [drawn] = set(state.hand.held[1]) - set(before.hand.held[1])
    assert f"You swapped Steve and got the {bare(card_sign(GAME.view(state, 1).pack, drawn))}." in news(
        state, 1
    )
    assert "Bo swapped Sneaky Steve." in news(state, 0)


def test_a_little_shooter_is_told_the_gifts_until_the_last_discard():
    hands = [
        "JH JH JD JD AH AH KH KH",
        "9S 9S TS TS JS JS QS QS",
        "9C 9C TC TC JC JC AS AC",
        "9D 9D TD TD QD QD KD KD",
        "QH QH TH TH 9H 9H AD AD",
    ]
    state = set_up(hands, None, f"8, {'pass, ' * 5}hearts little, AS, QH, KH", variant="double-deck")
    assert news(state, 0)[1:] == ["Cy gave you the A♠.", "Ed gave you the Q♥."]
    assert news(state, 2)[0] == "You gave Ann the A♠."
    assert question(state, 0) == ["Keep your best 8: tap 1 card to discard."]
    assert news(played(state, "QH"), 0) == ["You discarded K♥ Q♥."]


def test_a_partners_card_out_of_52_is_named_from_menus_of_whole_suits():
    state = set_up(["JH AH KH QH TH", "2S 3S 4S 5S 6S"], "9H", "order up", variant="call-partner", players=10)
    state = played(state, str(state.hand.held[9][0]))
    assert buttons(state, 0) == ["▾ From trumps or spades", "▾ From clubs or diamonds"]
    assert rows_of(scene_of(state, 0))[0].choices[0].label == "Jack of diamonds (left bower)"


def test_a_packs_only_joker_is_neither_high_nor_low():
    state = set_up(["LJ JH AH KH QH"], "9H", variant="threechre")
    assert standing(state, 0)[-1] == "Your cards: 🃏 A♥ K♥ Q♥ J♥"
    assert WORDS.alt_text(scene_of(state, 0)).startswith("Your cards: joker, ")


def after_a_takeover(before, after):
    """Seat 0 was the computer Pip's for the moves `before`, and is the reader's for those `after`."""
    hands = ["JH JD AH KH QH", "9S TS QS KS AS", "9C TC QC KC AC", "9D TD QD KD AD"]
    state = set_up(hands, "9H", before)
    earlier = EarlierSitter(0, GAME.moment(GAME.view(state, None)), Sitter("Pip", computer=True))
    state = played(state, after)
    return replace(scene_of(state, 0, holding=state.last_hand is not None), earlier=(earlier,))


def all_words(scene):
    return bare(" ".join([*WORDS.news(scene), *WORDS.standing(scene), WORDS.alt_text(scene)]))


def test_a_trick_is_told_of_whoever_played_each_card():
    opening = "order, discard 9D, JH, 9S"
    said = all_words(after_a_takeover(opening, "9C, 9H"))
    for words in (
        "Pip ordered up",
        "Pip led J♥",
        "Pip won the trick",
        "Last trick: Pip J♥",
        "Pip jack of hearts",
    ):
        assert words in said
    said = all_words(after_a_takeover(opening, "9C, 9H, JD"))
    assert "You led J♦" in said
    assert "This trick: You J♦" in said


def test_a_result_is_told_of_whoever_played_the_hand_and_its_last_card():
    moves = "alone, discard 9D, JH, 9S, 9H, JD, TS, TD, AH, QS, QD, KH, KS, KD, QH, AS"
    assert "Pip took all 5 alone" in all_words(after_a_takeover(f"{moves}, AD", ""))
    said = all_words(after_a_takeover(moves, "AD"))
    assert "Pip won the last trick" in said
    assert "You took all 5 alone" in said
