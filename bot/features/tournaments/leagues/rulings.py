"""Results that a league's organiser sets, and takes back."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.features.tournaments.leagues import progress
from bot.features.tournaments.leagues.league import How, League, Phase, Result
from bot.runtime.activity import TransitionContext
from bot.values.language import tr
from bot.values.refusal import Refusal


def meetings(league: League, sides: Collection[int]) -> list[int]:
    """The numbers of the fixtures between two entries: one in the round robin, and perhaps a play-off."""
    return [number for number, each in enumerate(league.fixtures) if set(each.sides) == set(sides)]


def rule(league: League, change: TransitionContext, number: int, scorers: tuple[int, ...]) -> League:
    """Sets or corrects a result. A later stage that has not begun is drawn again from it."""
    fixture = league.fixtures[number]
    before = fixture.overruled if fixture.is_ruled else fixture.result
    league = league.with_fixture(number, result=Result(How.RULED, scorers), overruled=before)
    return _drawn_again(replace(league, last_ruled=number), change, number)


def take_back(league: League, change: TransitionContext, number: int) -> League:
    """Restores the result from before the ruling. With none, the fixture is to be played after all."""
    fixture = league.fixtures[number]
    if not fixture.is_ruled:
        raise Refusal(tr("That fixture has no ruling to take back."))
    league = replace(league.with_fixture(number, result=fixture.overruled, overruled=None), last_ruled=None)
    earlier = _without_later_stages(league, number)
    if fixture.overruled is None and (league.phase is Phase.FINISHED or league != earlier):
        # The league has moved on since, which cut the fixture's week short.
        league = progress.for_a_week(replace(earlier, phase=Phase.PLAYING, round=fixture.round), change)
    return _drawn_again(league, change, number)


def _without_later_stages(league: League, number: int) -> League:
    """Drops the play-offs that follow from a fixture. Raises `Refusal` if its result can no longer change."""
    if league.phase is not Phase.FINISHED or league.is_final:
        league.must_be_in(Phase.PLAYING)
    last = max(league.fixtures[number].round, league.round_count - 1)
    if any(each.table_id or each.result for each in league.fixtures if each.round > last):
        raise Refusal(
            tr("A play-off that follows from that result has begun, so it can no longer be changed.")
        )
    return replace(league, fixtures=tuple(each for each in league.fixtures if each.round <= last))


def _drawn_again(league: League, change: TransitionContext, number: int) -> League:
    """Redraws the later stages after a changed result. Play-offs that come out the same keep their week."""
    earlier = _without_later_stages(league, number)
    if league.phase is Phase.FINISHED:
        return league
    redrawn = progress.settle(earlier, change)
    is_the_same = [each.sides for each in redrawn.fixtures] == [each.sides for each in league.fixtures]
    return league if is_the_same and league != earlier else redrawn
