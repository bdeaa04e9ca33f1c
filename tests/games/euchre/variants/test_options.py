import pytest

from bot.games.euchre.model.rules import Rules
from bot.games.euchre.variants.catalogue import VARIANTS
from bot.games.euchre.variants.house_rules import HOUSE_RULES, house_rules_for
from bot.games.interface import Refusal, Seating
from bot.values.catalogues import locales
from bot.values.language import speaking
from tests.games.euchre.table import GAME

TWO_PAIRS = {"standard", "benny", "railroad", "guernsey"}
NO_ROUNDS = {"twelve-card", "eleven-card", "eleven-card-five", "canadian", "shooter", "double-deck"}
NO_LONE_SWEEP = {"cut-throat", "no-nines", "count-down", "ghost", "threechre"}
EXTRAS = {
    "threechre",
    "benny",
    "railroad",
    "guernsey",
    "five-player",
    "uneven-teams",
    "triple-wild",
    "thirty-four-card",
}


def test_none_and_false_leave_an_option_unset():
    assert GAME.rules(variant=None, players=None, bennies=None, no_trump=False) == Rules("standard", 4)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("CUT-THROAT", "cut-throat"),
        ("cutthroat", "cut-throat"),
        ("George’s hand", "missing-man"),
        ("gyoza", "canadian"),
        ("Buck Euchre", "canadian"),
        (" bird ", "benny"),
        ("12 card", "twelve-card"),
    ],
)
def test_a_variant_is_found_by_key_name_or_alias(name, key):
    assert GAME.rules(variant=name).variant == key


@pytest.mark.parametrize("locale", locales())
def test_no_name_stands_for_two_variants(locale):
    with speaking(locale):
        for variant in VARIANTS.values():
            names = variant.key, variant.name.message, str(variant.name), *variant.aliases
            assert {GAME.rules(variant=name).variant for name in names} == {variant.key}


@pytest.mark.parametrize(
    ("option", "value", "keys"),
    [
        ("stick_the_dealer", True, set(VARIANTS) - NO_ROUNDS),
        ("no_trump", True, set(VARIANTS) - NO_ROUNDS - EXTRAS),
        ("canadian_loner", True, TWO_PAIRS),
        ("defend_alone", True, TWO_PAIRS),
        ("farmers_hand", "redeal", {"standard"}),
        ("call_for_best", True, TWO_PAIRS),
        ("loner_needs_five", True, set(VARIANTS) - NO_ROUNDS - NO_LONE_SWEEP),
        ("natural_trump", True, set(VARIANTS) - NO_ROUNDS),
        ("ace_no_face", True, {"standard"}),
        ("discard_upcard", True, set(VARIANTS) - NO_ROUNDS | {"canadian"}),
        ("bennies", 3, {"railroad"}),
        ("top_trumps", "deuces", {"benny", "railroad", "five-player", "uneven-teams"}),
        ("win_by", 2, set(VARIANTS)),
    ],
)
def test_an_option_is_offered_just_where_it_belongs(option, value, keys):
    for key in VARIANTS:
        if key in keys:
            assert getattr(GAME.rules(variant=key, **{option: value}), option) == value
        else:
            with pytest.raises(Refusal, match=f"no `{option}` option.* goes with"):
                GAME.rules(variant=key, **{option: value})


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"variant": "railrod"}, "Try `railroad`"),
        ({"variant": "@everyone"}, "no Euchre variant of that name. Try `standard`"),
        ({"players": 11}, "Euchre is for 2 to 10 players"),
        ({"players": 1}, "Euchre is for 2 to 10 players"),
        (
            {"variant": "standard", "players": 5},
            "is for 4 players. For 5, set `variant` to `call-partner` or `five-player`",
        ),
        ({"variant": "call-partner", "players": 11}, "3 to 10 players"),
        ({"players": "4"}, "is for 4 players"),
        ({"hands": 0}, "from 1 to 1,000"),
        ({"hands": True}, "whole number"),
        ({"target": 10_001}, "from 1 to 10,000"),
        ({"win_by": -1}, "from 1 to 100"),
        ({"variant": "railroad", "bennies": 5}, "from 1 to 4"),
        ({"farmers_hand": True}, "`redeal` or `go-under`"),
        ({"no_trump": "maybe"}, "true or false"),
        ({"ante": 5}, "no `ante` option: it takes `hands`"),
    ],
)
def test_a_refusal_says_what_would_work(options, says):
    with pytest.raises(Refusal, match=says):
        GAME.rules(**options)


def test_a_headcount_alone_takes_the_recommended_form():
    forms = [GAME.rules(players=players) for players in range(2, 11)]
    assert [rules.players for rules in forms] == list(range(2, 11))
    assert [rules.variant for rules in forms[:5]] == [
        "two-hand-dummy",
        "three-hand-dummy",
        "standard",
        "call-partner",
        "thirty-four-card",
    ]


@pytest.mark.parametrize("locale", locales())
def test_the_table_has_every_house_rule_in_words_that_fit_a_menu(locale):
    assert set(HOUSE_RULES) == set(Rules.__struct_fields__) - {"variant", "players", "level"}
    with speaking(locale):
        for rule in HOUSE_RULES.values():
            assert len(str(rule.label)) <= 20
            assert all(len(str(text)) <= 100 for text in (rule.explanation, *rule.meanings.values()))


@pytest.mark.parametrize("key", VARIANTS)
def test_a_variant_takes_all_its_house_rules_together_at_either_end_of_their_values(key):
    assert {rule.key for rule in house_rules_for(key)} == set(VARIANTS[key].options)
    for end in (0, -1):
        options = {rule.key: rule.values[end] for rule in house_rules_for(key)}
        rules = GAME.rules(variant=key, **options)
        assert {name: getattr(rules, name) for name in options} == options


def test_seating():
    assert GAME.seating(GAME.rules()) == Seating(4, 4, teams=2)
    assert GAME.seating(GAME.rules(variant="six-suit")) == Seating(6, 6, teams=3)
    assert GAME.seating(GAME.rules(variant="call-partner", players=7)) == Seating(3, 10)
    assert GAME.rules(variant="call-partner").players == 5
