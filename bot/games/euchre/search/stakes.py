"""What each result of a hand is worth to a seat, at the present score."""

from collections.abc import Iterable
from statistics import fmean

from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.search.chances import chance
from bot.games.euchre.search.results import Result
from bot.games.euchre.variants.catalogue import variant_of


def net_points(view: EuchreView, points: Iterable[int], seat: int) -> float:
    """The seat's gain, less the mean gain of its rivals for the game."""
    gains, teams = list(points), view.teams or view.players
    net = gains[seat] - fmean(gain for other, gain in enumerate(gains) if (other - seat) % teams)
    return -net if view.counts_down else net


def stakes(view: EuchreView, results: Iterable[Result]) -> dict[Result, float]:
    """Net points, unless the hand may take somebody to the target.

    Then points beyond it count for nothing, and the results between the best and the worst are spaced by
    the chance of winning the game. A limit on the hands changes nothing: such games are played for points.
    """
    assert view.seat is not None
    winners = {result: winner_after(view, result) for result in results}
    if all(winner is None for winner in winners.values()):
        return {result: net_points(view, result.points, view.seat) for result in winners}
    ours = view.seat % (view.teams or view.players)
    chances = {
        result: _chance(view, result, ours) if winner is None else float(winner == ours)
        for result, winner in winners.items()
    }
    counted = [net_points(view, _counted(view, result), view.seat) for result in winners]
    low, high = min(chances.values()), max(chances.values())
    if low == high:
        return dict.fromkeys(chances, fmean(counted))
    slope = (max(counted) - min(counted) or 1) / (high - low)
    return {result: min(counted) + slope * (chance - low) for result, chance in chances.items()}


def _needs(view: EuchreView, points: Iterable[int]) -> list[int]:
    """By seat: how far it is from the target after gaining these."""
    scores = map(sum, zip(view.scores, points, strict=True))
    return [score if view.counts_down else view.target - score for score in scores]


def _counted(view: EuchreView, result: Result) -> list[int]:
    needs = [max(1, need) for need in _needs(view, [0] * view.players)]
    return [
        max(gain, -need) if view.counts_down else min(gain, need)
        for gain, need in zip(result.points, needs, strict=True)
    ]


def winner_after(view: EuchreView, result: Result) -> int | None:
    """The team, or without teams the seat, that would have won the game."""
    needs = _needs(view, result.points)
    if not result.sides or min(needs) > 0:
        return None
    scores = tuple(map(sum, zip(view.scores, result.points, strict=True)))
    ended = HandResult(
        view.hand_number, view.dealer, Verdict.COUNTED, result.sides, (), result.points, scores
    )
    progress = [view.target - need for need in needs[: view.teams or None]]
    return variant_of(view.rules).match.winner(progress, ended, view.rules)


def _chance(view: EuchreView, result: Result, ours: int) -> float:
    needs = _needs(view, result.points)[: view.teams or None]
    return chance(view.rules, needs, (view.dealer + 1) % len(needs), ours)
