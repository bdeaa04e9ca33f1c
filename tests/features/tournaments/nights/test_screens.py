from random import Random

import pytest
from msgspec.structs import replace

from bot.features.servers.settings import ServerSettings
from bot.features.tournaments.nights import club_tables, more, screens
from bot.features.tournaments.nights.night import Format, Night, Phase, Round
from bot.games.euchre.variants.house_rules import HOUSE_RULES, SWITCH
from bot.runtime.screens import Context
from bot.text import phone
from storage.players import Player

PEOPLE = {number: Player(number, 1, number, f"P{number}", None) for number in range(1, 9)}


def after_a_round(night_format, *points):
    """1 and 3 are Team A at the first table, and 5 and 7 at the second."""
    played = Round(((1, 2, 3, 4), (5, 6, 7, 8)), (1, 2), points)
    return Night(
        id=1,
        server_id=1,
        channel_id=1,
        organiser=1,
        format=night_format,
        round_count=1,
        hands=2,
        phase=Phase.OVER,
        entrants=tuple(PEOPLE),
        rounds=(played,),
    )


def shown(night):
    return screens.NightScreens().public(Context(night, PEOPLE))


def test_only_the_first_three_places_stand_on_the_podium():
    podium = shown(after_a_round(Format.PROGRESSIVE, (4, 0), (2, 1))).picture
    assert "Place 1, with 4 points: P1 and P3. Place 3, with 2 points: P5 and P7." in podium.alt_text
    assert "Place 5" not in podium.alt_text


def test_your_place_says_whether_it_is_shared_and_whether_it_is_final():
    night = after_a_round(Format.PROGRESSIVE, (4, 0), (2, 1))
    assert screens.own_place(night, PEOPLE, 5) == "You finished joint 3rd of 8, with 2 points."
    absent = (replace(night.rounds[0], absent=(3,)),)
    one_left = replace(night, phase=Phase.BREAK, round_count=2, entrants=(1, 2, 4, 5, 6, 7, 8), rounds=absent)
    assert screens.own_place(one_left, PEOPLE, 1).endswith("You are 1st of 8, with 4 points.")


def test_partners_are_not_tied_with_each_other():
    night = replace(after_a_round(Format.PAIRS, (4, 0), (2, 1)), pairs=((1, 3), (2, 4), (5, 7), (6, 8)))
    steps = shown(night).picture.subject.steps
    assert [[[each.name for each in side] for side in step.sides] for step in steps] == [
        [["P1", "P3"]],
        [["P5", "P7"]],
        [["P6", "P8"]],
    ]
    assert screens.own_place(night, PEOPLE, 5) == "You finished 2nd of 4, with 2 points."


def test_duplicate_explains_a_minus_for_those_who_won_their_table():
    night = after_a_round(Format.DUPLICATE, (4, 0), (2, 1))
    text = screens.all_standings(night, PEOPLE, 0).text
    assert str(screens.WHY_A_MINUS) in shown(night).text
    assert "P5 · **\N{MINUS SIGN}3.0**" in text
    assert str(screens.WHY_A_MINUS) in text
    assert str(screens.WHY_A_MINUS) not in shown(after_a_round(Format.PROGRESSIVE, (4, 0), (2, 1))).text


@pytest.mark.usefixtures("every_language")
@pytest.mark.parametrize("night_format", Format)
def test_a_full_night_fits_a_phone_at_every_phase(night_format):
    people = {n: Player(n, 1, 10**18 + n, f"*_{n}_*" * 6, None) for n in range(1, 65)}
    fours = tuple(tuple(range(n, n + 4)) for n in range(1, 65, 4))
    played = Round(fours, tuple(range(16)), tuple((n, 20 - n) for n in range(16)))
    pairs = tuple(four[side::2] for four in fours for side in (0, 1)) * (night_format is Format.PAIRS)
    night = replace(after_a_round(night_format), entrants=tuple(people), pairs=pairs, due=9.0, round_count=3)
    every_switch = {key: True for key, rule in HOUSE_RULES.items() if rule.values == SWITCH}
    night = replace(night, house_rules=every_switch)
    sign_up = replace(night, phase=Phase.SIGN_UP, rounds=(), starts_at=9.0)
    playing = replace(night, phase=Phase.ROUND, rounds=(played, played), table_channels=tuple(range(2, 18)))
    thinned = [
        replace(
            playing,
            entrants=tuple(range(1, 4 * tables + 1)),
            rounds=(replace(played, dropped=tuple(people)), Round(fours[:tables], tuple(range(tables)))),
        )
        for tables in (1, 8, 15)
    ]
    reminded = replace(sign_up, is_reminded=True)
    for each in (sign_up, reminded, playing, *thinned, replace(night, rounds=(played,))):
        screen = screens.NightScreens().public(Context(each, people))
        assert phone.fits(screen)
        assert len(screen.text) <= 2000
        assert phone.fits(more.screen(each, runs_it=True, manages_server=True))
        assert phone.fits(screens.all_standings(each, people, 1))


def test_the_podium_asks_for_the_avatars_of_those_on_it_and_no_others():
    people = {n: Player(n, 1, n, f"P{n}", None, avatar=f"face{n}") for n in PEOPLE}
    night = after_a_round(Format.PROGRESSIVE, (4, 0), (2, 1))
    picture = screens.NightScreens().public(Context(night, people)).picture
    assert picture.avatars == ("face1", "face3", "face5", "face7")


def test_a_night_that_was_stored_with_no_variant_plays_standard_euchre():
    night = replace(after_a_round(Format.DUPLICATE, (4, 0), (2, 1)), house_rules={"canadian_loner": True})
    assert club_tables.EUCHRE.rules(**club_tables.options(night)).variant == "standard"
    assert "Duplicate Euchre" in shown(night).text


@pytest.mark.parametrize("variant", ["standard", "benny", "railroad", "guernsey"])
def test_every_form_for_two_pairs_plays_a_duplicate_round_on_its_shared_deals_alone(variant):
    usual = {"variant": variant} | ({"ace_no_face": True} if variant == "standard" else {})
    rules = club_tables.usual_rules(ServerSettings(usual_options={"euchre": usual}))
    night = replace(after_a_round(Format.DUPLICATE), house_rules=rules, hands=8)
    game, rng = club_tables.EUCHRE, Random(7)
    state = game.start(game.rules(**club_tables.options(night)), rng, club_tables.shuffle(night, rng)).state
    while seats := game.to_act(state):
        legal = game.legal(game.view(state, seats[0]))
        # Everyone tries to have the hand dealt again.
        move = next((each for word in ("claim", "pass") for each in legal if str(each) == word), legal[0])
        state = game.apply(state, seats[0], move, rng).state
    assert (state.rules.variant, state.hand_number, state.deal_number) == (variant, 8, 8)
