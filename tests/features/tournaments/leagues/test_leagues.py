from itertools import combinations

import pytest
from msgspec.structs import replace

from bot.features.tournaments.ids import RulingId
from bot.features.tournaments.leagues import entering, forms, lists, more, progress, questions, rulings
from bot.features.tournaments.leagues.league import How, Phase, Result
from bot.features.tournaments.leagues.scoring import champions, standings
from bot.features.tournaments.leagues.screens import LeagueScreens
from bot.runtime.downtime import DowntimeInterval
from bot.runtime.screens import Context
from bot.text import phone
from bot.values.refusal import Refusal
from bot.values.screen import Select
from storage.players import Player
from tests.features.tournaments.leagues.season import at, beat, by_the_book, drawn, entered, ruled
from tests.registry import SPECS

WEEK = 7 * 86_400
PEOPLE = {n: Player(n, 1, 10**18 + n, f"*_{n}_*" * 6, None) for n in range(1, 65)}


@pytest.mark.parametrize("count", [2, 3, 6, 7, 32])
def test_everyone_meets_everyone_once_and_plays_at_most_once_a_round(count):
    fixtures = drawn(count).fixtures
    assert sorted(tuple(sorted(each.sides)) for each in fixtures) == list(combinations(range(count), 2))
    assert len({(each.round, entry) for each in fixtures for entry in each.sides}) == 2 * len(fixtures)
    assert {each.round for each in fixtures} == set(range(count if count % 2 else count - 1))


def test_ties_go_by_head_to_head_and_then_by_wins_that_were_played():
    league = drawn(4)
    for winner, loser in ((1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3)):
        league = beat(league, winner, loser)
    assert [each[:3] for each in standings(league)] == [(1, 1, 4), (2, 0, 4), (3, 2, 2), (4, 3, 2)]
    circular = beat(beat(beat(drawn(3), 0, 1), 1, 2), 2, 0)
    assert champions(circular) == [0, 1, 2]
    walked_over = replace(result := circular.fixtures[0].result, how=How.UNPLAYED)
    assert standings(circular.with_fixture(0, result=walked_over))[-1][:2] == (3, result.winner)


def test_the_top_four_of_six_play_off_and_a_drawn_play_off_goes_to_the_higher_seed():
    assert champions(by_the_book(drawn(5))) == [0]
    league = by_the_book(drawn(6))
    assert [each.sides for each in league.play_offs] == [(0, 3), (1, 2)]
    corrected = ruled(league, 4, against=3)
    assert [each.sides for each in corrected.play_offs] == [(0, 4), (1, 2)]
    league = ruled(beat(league, 3, 0), 2, 1)
    with pytest.raises(Refusal, match="has begun"):
        ruled(league, 4, against=3)
    assert (league.play_offs[-1].sides, champions(league)) == ((1, 3), [])
    assert champions(beat(league, 3, 1)) == [3]


def test_a_league_that_nobody_plays_runs_out_with_no_champion():
    league, weeks = drawn(6), 0
    while league.is_open:
        league, weeks = progress.pass_time(league, at(league.due)), weeks + 1
    assert (weeks, league.phase, champions(league)) == (7, Phase.FINISHED, [])
    assert progress.pass_time(league, at(league.due)).is_final


def test_a_leavers_fixtures_go_to_their_opponents_and_they_do_not_play_off():
    league = beat(drawn(6), 0, 1)
    league = entering.leave(league, at(), league.entries[0].players[0])
    own = {each.against(0): each.result for each in league.fixtures if 0 in each.sides}
    assert own == {1: Result(How.PLAYED, (0,)), **{n: Result(How.UNPLAYED, (n,)) for n in range(2, 6)}}
    assert all(0 not in each.sides for each in by_the_book(league).play_offs)


def test_downtime_is_added_to_the_week():
    league = progress.add_downtime(drawn(2), at(WEEK), [DowntimeInterval(100, 5_100)])
    assert progress.pass_time(league, at(WEEK)).due == 1 + WEEK + 5_000


def test_a_league_with_no_game_played_gives_no_title():
    by_ruling = ruled(drawn(2), 0, against=1)
    by_leaving = entering.leave(drawn(2), at(), 1)
    assert [(each.phase, champions(each)) for each in (by_ruling, by_leaving)] == [(Phase.FINISHED, [])] * 2
    assert champions(ruled(beat(drawn(2), 0, 1), 1, against=0)) == [1]


def test_taking_back_rulings_restores_the_result_from_before_them_all_and_its_play_offs():
    league = by_the_book(drawn(6))
    twice = ruled(ruled(league, 4, 3), 4, against=3)
    restored = rulings.take_back(twice, at(), twice.last_ruled)
    assert restored.fixtures == league.fixtures != twice.fixtures
    assert LeagueScreens(SPECS).notify_key(twice) != LeagueScreens(SPECS).notify_key(league), (
        "the new semi-finalist is called"
    )
    with pytest.raises(Refusal, match="no ruling"):
        rulings.take_back(restored, at(), twice.last_ruled)


def test_taking_back_a_semi_finals_ruling_undraws_the_final_and_gives_it_a_week():
    semis = beat(by_the_book(drawn(6)), 1, 2)
    final = ruled(semis, 3, against=0)
    restored = rulings.take_back(final, at(500), final.last_ruled)
    assert (restored.fixtures, restored.round, restored.due) == (semis.fixtures, 5, 500 + WEEK)
    with pytest.raises(Refusal, match="has begun"):
        rulings.take_back(beat(final, 1, 3), at(), final.last_ruled)


@pytest.mark.usefixtures("every_language")
@pytest.mark.parametrize(("count", "size"), [(2, 1), (6, 2), (8, 2), (16, 2), (32, 2)])
def test_every_screen_fits_a_phone_and_discords_limits(count, size):
    begun = by_the_book(drawn(count, size), 1)
    semis = by_the_book(begun) if count < 32 else begun
    reminded = progress.pass_time(replace(begun, last_ruled=0), at(WEEK))
    for league in (entered(count, size), begun, reminded, semis, by_the_book(by_the_book(semis, 2), 1)):
        form = forms.of(league, SPECS)
        screens = [LeagueScreens(SPECS).public(Context(league, PEOPLE))]
        own = next((each for each in league.fixtures if league.entry_of(1) in each.sides), None)
        screens += [more.screen(league, form, ["Game to 21"] * 12, PEOPLE, 1, own, runs_it=True)]
        if league.is_open:
            screens += [
                questions.before_ending(league, form),
                questions.before_leaving(league, form, PEOPLE, 1),
            ]
        if league.fixtures:
            two = {RulingId(1, n, 0, 1, "win"): replace(league.fixtures[-1], table_id=1) for n in (0, 1)}
            screens += [
                questions.before_ruling(league, PEOPLE, two),
                questions.which_fixture(league, PEOPLE, 0),
                questions.which_result(league, PEOPLE, replace(own, table_id=1)),
                more.substitutes(league, PEOPLE, 1, own),
            ]
            screens += [
                lists.all_standings(league, form, PEOPLE, 0),
                lists.fixtures(league, form, PEOPLE, 1, 1),
            ]
        for screen in screens:
            assert phone.fits(screen)
            assert len(screen.in_words().text) <= 2000
            assert not screen.picture or len(screen.picture.alt_text) <= 1024
            assert all(
                0 < len(row.options) <= 25
                for row in screen.rows
                if isinstance(row, Select) and not row.of_members
            )


def test_the_standings_and_the_bracket_ask_for_the_avatars_of_those_in_them():
    people = {n: Player(n, 1, n, f"P{n}", None, avatar=f"face{n}") for n in range(1, 17)}
    for league, shown in ((by_the_book(drawn(8, 2), 27), 6), (by_the_book(drawn(8, 2)), 4)):
        leaders = (league.entries[each.entry] for each in standings(league)[:shown])
        picture = LeagueScreens(SPECS).public(Context(league, people)).picture
        assert set(picture.avatars) == {f"face{player}" for entry in leaders for player in entry.players}
