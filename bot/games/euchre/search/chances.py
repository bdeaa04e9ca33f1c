"""The chance of winning a game, by its score and by who deals next."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import exp, sqrt

from msgspec import json

from bot.games.euchre.model.rules import Rules
from bot.games.euchre.variants.catalogue import variant_of

# The table ends here, and a side that needs more points counts as needing this many.
_MOST_NEEDED = 25
# Without a table: how fast the chance falls with the points needed. 9 to 6 in a game to 10 is about 82%.
_STEEPNESS = 1.5

# The points of the dealer's side, those of the other side, and how many of the measured hands ended so.
Outcome = tuple[int, int, int]


@cache
def hand_outcomes() -> dict[str, list[Outcome]]:
    """By variant. `python -m tests.benchmarks.euchre_chances` measures them."""
    return json.decode(
        files(__package__).joinpath("chances.json").read_bytes(), type=dict[str, list[Outcome]]
    )


@cache
def dealers_chance(variant: str, needs: int, others_need: int) -> float:
    """The table: how often the side that is about to deal wins, by the points that each side needs."""
    if min(needs, others_need) <= 0:
        return float(needs <= 0)
    outcomes = hand_outcomes()[variant]
    lost = sum(
        count * dealers_chance(variant, others_need - theirs, needs - ours)
        for ours, theirs, count in outcomes
    )
    return 1 - lost / sum(count for _, _, count in outcomes)


def chance(rules: Rules, needs: Sequence[int], dealing: int, side: int) -> float:
    """The chance that `side` wins an unfinished game. `needs` is each side's distance from the target."""
    if rules.variant not in hand_outcomes():
        return _by_score_alone(rules, needs, side)
    lead, ours, theirs = rules.win_by or 1, needs[dealing], needs[1 - dealing]
    # A side needs the target or its winning lead, whichever is further off.
    ours, theirs = max(ours, ours - theirs + lead), max(theirs, theirs - ours + lead)
    dealers = dealers_chance(rules.variant, min(ours, _MOST_NEEDED), min(theirs, _MOST_NEEDED))
    return dealers if side == dealing else 1 - dealers


def _by_score_alone(rules: Rules, needs: Sequence[int], side: int) -> float:
    """An estimate for auctions and for three or more sides, whose tables would be too large."""
    # Past the target, what is still needed is a lead.
    shift = max(0, 1 - min(needs))
    tenth = variant_of(rules).match.target / 10
    logs = [-_STEEPNESS * sqrt((need + shift) / tenth) for need in needs]
    odds = [exp(log - max(logs)) for log in logs]
    return odds[side] / sum(odds)
