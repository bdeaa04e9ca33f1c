"""The rules as players read them agree with the game that is played."""

import re
from itertools import product

import pytest

from bot.games.euchre.variants.catalogue import VARIANTS, setting_of
from bot.games.euchre.variants.house_rules import HOUSE_RULES
from bot.games.euchre.variants.options import LIMITS
from bot.text.euchre import PRIMER, blurb
from bot.text.euchre.variant_cards import ENTRIES
from bot.text.phone import text_height
from tests.text import rules_page
from tests.text.euchre.tables import GAME, WORDS, bare, set_up

every_variant = pytest.mark.parametrize("key", VARIANTS)


def test_every_variant_has_a_card_and_a_short_blurb():
    assert list(ENTRIES) == list(VARIANTS)
    assert all(0 < len(str(blurb(key))) <= 60 for key in VARIANTS)


def test_the_primer_fits_help_and_covers_the_bowers():
    assert str(PRIMER).startswith("**Aim")
    assert text_height(str(PRIMER)) <= 330
    assert "J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥" in bare(str(PRIMER))


@every_variant
def test_a_card_has_the_aim_first_then_short_paragraphs_and_names_each_house_rule(key):
    for farmer, tops in product(("redeal", "go-under"), ("jokers", "deuces")):
        wanted = dict.fromkeys(HOUSE_RULES, True) | LIMITS | {"farmers_hand": farmer, "top_trumps": tops}
        options = {name: wanted[name] for name in VARIANTS[key].options}
        rules = GAME.rules(variant=key, **options)
        card, house_rules = WORDS.rules(rules), WORDS.house_rules(rules)
        assert card.splitlines()[1].startswith("**Aim")
        assert max(map(text_height, card.splitlines())) <= 8 * 22
        # `bennies` and `top_trumps` are told together.
        assert len(house_rules) == len(options.keys() - {"bennies"})
        assert all(f"House rule: {rule}." in card for rule in house_rules)


@every_variant
def test_a_card_states_the_pack_and_the_length_of_the_game_as_they_are_played(key):
    rules, match = GAME.rules(variant=key), VARIANTS[key].match
    card, pack = bare(WORDS.rules(rules)), len(setting_of(rules).pack.cards)
    assert WORDS.house_rules(rules) == []
    assert set(re.findall(r"(\d\d) cards", card)) <= {str(pack)}
    assert re.search(rf"Be first (to|from) {match.target}\b", card)
    assert match.target == 10 or re.search(rf"(Game is|starts at|down from|wins with) {match.target}\b", card)
    assert re.findall(r"stops after (\d+) hands", card) == [str(match.hands)] * bool(match.hands)


def test_house_rules_are_named_for_the_lobby():
    rules = GAME.rules(variant="railroad", bennies=3, stick_the_dealer=True, target=7, hands=1)
    assert list(map(bare, WORDS.house_rules(rules))) == [
        "Stick the dealer",
        "Top trumps: 2♠, Hi🃏 and Lo🃏",
        "Game to 7",
        "At most 1 hand",
    ]
    assert WORDS.house_rules(GAME.rules(variant="count-down", target=500)) == ["Start from 500"]


@pytest.mark.parametrize("typed", rules_page.TYPED, ids=lambda typed: typed.meaning)
def test_what_the_rules_page_says_can_be_typed_is_understood(typed):
    state = set_up((), typed.upcard, typed.after, variant=typed.variant)
    view = GAME.view(state, GAME.to_act(state)[0])
    assert {str(GAME.parse(view, text)) for text in typed.texts} == {typed.move}


def test_the_rules_page_is_up_to_date():
    assert rules_page.PATH.read_text(encoding="utf-8") == rules_page.page(), (
        "run: python -m tests.text.rules_page"
    )


@pytest.mark.parametrize(
    ("option", "overruled"),
    [
        ({"stick_the_dealer": True}, "the next player deals"),
        ({"discard_upcard": True}, "discards another card"),
        ({"no_trump": True}, "call any other suit."),
        ({"loner_needs_five": True}, "fewer than three they are"),
        ({"target": 5}, "First to 10"),
        ({"win_by": 2}, "First to 10 wins"),
    ],
)
def test_the_standard_card_says_nothing_that_a_house_rule_overrules(option, overruled):
    assert overruled in WORDS.rules(GAME.rules())
    assert overruled not in WORDS.rules(GAME.rules(**option))
