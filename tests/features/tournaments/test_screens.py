from msgspec.structs import replace

from bot.features.tournaments import screens
from bot.features.tournaments.night import Format, Night, Phase, Round
from bot.runtime.screens import Context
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
    one_left = replace(night, phase=Phase.BREAK, entrants=(1, 2, 4, 5, 6, 7, 8))
    assert screens.own_place(one_left, PEOPLE, 1).endswith("You are 1st of 8, with 4 points.")


def test_duplicate_explains_a_minus_for_those_who_won_their_table():
    text = shown(after_a_round(Format.DUPLICATE, (4, 0), (2, 1))).text
    assert "P5 · **\N{MINUS SIGN}3.0**" in text
    assert screens.WHY_A_MINUS in text
    assert screens.WHY_A_MINUS not in shown(after_a_round(Format.PROGRESSIVE, (4, 0), (2, 1))).text
