from fractions import Fraction

from msgspec.structs import replace

from bot.features.tournaments.nights.night import COMPUTER, Format, Night, Round
from bot.features.tournaments.nights.scoring import season_points, standings

THREE_TABLES = ((1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, COMPUTER))


def night_of(night_format, *rounds, people):
    return Night(
        id=1,
        server_id=1,
        channel_id=1,
        organiser=1,
        format=night_format,
        round_count=4,
        hands=4,
        entrants=tuple(people),
        rounds=rounds,
    )


def scored(night_format, *rounds, people=range(1, 12)):
    night = night_of(night_format, *rounds, people=people)
    return {each.player: (each.place, each.total) for each in standings(night)}


def test_duplicate_scores_worked_by_hand():
    """Team A's cards led by 4, -1 and 2. Against the mean of the other two: +3.5, -4 and +0.5."""
    result = scored(Format.DUPLICATE, Round(THREE_TABLES, (1, 2, 3), ((5, 1), (2, 3), (4, 2))))
    half = Fraction(1, 2)
    assert result == {
        **dict.fromkeys((6, 8), (1, 4)),
        **dict.fromkeys((1, 3), (3, 3 + half)),
        **dict.fromkeys((9, 11), (5, half)),
        10: (7, -half),
        **dict.fromkeys((2, 4), (8, -3 - half)),
        **dict.fromkeys((5, 7), (10, -4)),
    }


def test_with_one_table_the_computers_are_the_comparison():
    """Losing 1 to 3 is good when the computers lost 0 to 6 with the same cards."""
    result = scored(Format.DUPLICATE, Round(THREE_TABLES[:1], (1,), ((1, 3),), comparison=(0, 6)))
    assert result == {1: (1, 4), 3: (1, 4), 2: (3, -4), 4: (3, -4)}


def test_a_table_with_no_result_scores_nothing_and_is_compared_with_nobody():
    result = scored(Format.DUPLICATE, Round(THREE_TABLES, (1, 2, 3), ((5, 1), None, (4, 2))))
    assert [result[player][1] for player in (1, 5, 9)] == [2, 0, -2]


def test_progressive_totals_follow_the_person_and_a_leaver_comes_last():
    first, second = Round(((1, 2, 3, 4),), (1,), ((6, 1),)), Round(((1, 3, 2, 4),), (2,), ((2, 3),))
    unfinished = Round(((1, 2, 4, 3),), (3,))
    result = scored(Format.PROGRESSIVE, first, second, unfinished, people=(1, 2, 4))
    # 3 has left, but had played every round that counts.
    assert result == {3: (1, 9), 1: (2, 8), 4: (3, 4), 2: (4, 3)}
    without_3 = Round(((1, 2, 4, COMPUTER),), (3,), ((0, 1),))
    result = scored(Format.PROGRESSIVE, first, second, without_3, people=(1, 2, 4))
    assert result == {1: (1, 8), 2: (2, 4), 4: (2, 4), 3: (4, 9)}


def test_season_points_go_by_place_and_field_and_none_to_someone_who_never_came():
    played = Round(THREE_TABLES[:2], (1, 2), ((4, 0), (2, 1)), absent=(3,))
    night = night_of(Format.PROGRESSIVE, played, people=(1, 2, 4, 5, 6, 7, 8))
    assert standings(night)[-1].player == 3
    assert season_points(night) == {1: 7, 5: 6, 7: 6, 6: 4, 8: 4, 2: 2, 4: 2}


def test_pairs_are_placed_as_pairs():
    night = night_of(Format.PAIRS, Round(THREE_TABLES[:2], (1, 2), ((4, 0), (2, 1))), people=range(1, 9))
    night = replace(night, pairs=((1, 3), (4, 2), (5, 7), (6, 8)))
    assert [each[:2] for each in standings(night)] == [
        (place, player) for place, pair in enumerate(((1, 3), (5, 7), (6, 8), (2, 4)), 1) for player in pair
    ]
