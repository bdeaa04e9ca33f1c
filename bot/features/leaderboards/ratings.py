"""How a result moves ratings: openskill's Plackett-Luce model, for teams and free-for-alls alike."""

from collections.abc import Collection, Sequence

from openskill.models import PlackettLuce

from storage.skills import Skill

# With doubt free to grow, a favourite could win and still go down.
_MODEL = PlackettLuce(limit_sigma=True)
_POINTS = 40
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)
FIRST_RATING = 1000
# So a whole day among the same people is worth no more than four games.
_EACH_REPEAT = 0.75


def rating(skill: Skill) -> int:
    """Converts a skill to the rating shown: a cautious estimate, scaled to move by whole numbers."""
    return FIRST_RATING + round(_POINTS * (skill.mu - 3 * skill.sigma))


def rate(
    skills: Sequence[Skill], places: Sequence[int], teams: int, forfeits: Collection[int]
) -> list[Skill]:
    """Each seat's new skill. A seat that forfeits is rated as if its side had come last, alone."""
    sides = teams or len(skills)
    side_places = [min(places[side::sides]) for side in range(sides)]
    after = _rated(skills, side_places)
    for seat in forfeits:
        last = [len(skills) if side == seat % sides else place for side, place in enumerate(side_places)]
        after[seat] = _rated(skills, last)[seat]
    return after


def damped(before: Skill, after: Skill, repeats: int) -> Skill:
    """Shrinks a change of skill, by how many games the same people have already played today."""
    share = _EACH_REPEAT**repeats
    return Skill(*(new - (new - old) * (1 - share) for old, new in zip(before, after, strict=True)))


def _rated(skills: Sequence[Skill], side_places: Sequence[int]) -> list[Skill]:
    sides = len(side_places)
    teams = [[_MODEL.rating(*skill) for skill in skills[side::sides]] for side in range(sides)]
    rated = _MODEL.rate(teams, ranks=list(side_places))
    by_seat = (rated[seat % sides][seat // sides] for seat in range(len(skills)))
    return [Skill(each.mu, each.sigma) for each in by_seat]
