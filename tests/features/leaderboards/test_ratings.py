from hypothesis import given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from bot.features.leaderboards.ratings import NEWCOMER, rate, rating
from storage.skills import Skill

SKILLS = st.builds(Skill, st.floats(5, 45), st.floats(1, NEWCOMER.sigma))


def test_a_newcomer_has_a_thousand():
    assert rating(NEWCOMER) == 1000


def test_teams_are_every_other_seat():
    skills, model = [Skill(20 + seat, 8 - seat) for seat in range(4)], PlackettLuce()
    (b, d), (a, c) = model.rate([[model.rating(*skills[n]) for n in team] for team in ((1, 3), (0, 2))])
    assert [skill.mu for skill in rate(skills, (1, 0, 1, 0), 2, ())] == [a.mu, b.mu, c.mu, d.mu]


def test_a_free_for_all_moves_by_place_and_ties_move_alike():
    last, first, tied, also_tied = map(rating, rate([NEWCOMER] * 4, (2, 0, 1, 1), 0, ()))
    assert first > tied == also_tied > last


def test_a_forfeiter_of_the_winning_team_loses_while_their_partner_wins():
    won, lost, *_ = rate([NEWCOMER] * 4, (0, 1, 0, 1), 2, ())
    assert rate([NEWCOMER] * 4, (0, 1, 2, 1), 2, [2]) == [won, lost, lost, lost]


@given(st.data(), st.sampled_from([(2, 0), (3, 0), (8, 0), (4, 2), (6, 2), (6, 3)]))
def test_a_forfeit_never_gains_and_a_win_never_costs(data, seating):
    seats, teams = seating
    before = data.draw(st.lists(SKILLS, min_size=seats, max_size=seats))
    forfeits = data.draw(st.sets(st.integers(1, seats - 1), min_size=1))
    places = [2 if seat in forfeits else int(seat % (teams or seats) > 0) for seat in range(seats)]
    after = rate(before, places, teams, forfeits)
    assert rating(after[0]) >= rating(before[0])
    assert all(rating(after[seat]) <= rating(before[seat]) for seat in forfeits)
