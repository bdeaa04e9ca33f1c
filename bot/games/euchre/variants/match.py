"""When a game ends, and who has won it."""

from msgspec import Struct

from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.model.rules import Rules
from bot.games.interface import Outcome

# Where scores can move away from the target, a game would otherwise have no bound.
LONG_GAME = 50


class Match(Struct, frozen=True):
    """The options `target`, `win_by` and `hands` overrule these."""

    target: int = 10
    # Everyone starts at the target, and races to 0.
    counts_down: bool = False
    hands: int | None = None

    def target_in(self, rules: Rules) -> int:
        return rules.target or self.target

    def hands_in(self, rules: Rules) -> int | None:
        return rules.hands or self.hands

    def opening_scores(self, rules: Rules) -> tuple[int, ...]:
        return (self.target_in(rules) if self.counts_down else 0,) * rules.players

    def outcome(self, result: HandResult, rules: Rules, teams: int) -> Outcome | None:
        """After a played hand; None if the game goes on."""
        target = self.target_in(rules)
        progress = [target - score if self.counts_down else score for score in result.scores]
        # The first seats stand for their teams.
        rivals = progress[: teams or None]
        if (winner := self.winner(rivals, result, rules)) is not None:
            ahead = max(progress) + 1
            return Outcome.by_highest(
                [ahead if seat % len(rivals) == winner else score for seat, score in enumerate(progress)]
            )
        return Outcome.by_highest(progress) if result.number == self.hands_in(rules) else None

    def winner(self, rivals: list[int], result: HandResult, rules: Rules) -> int | None:
        best, second = sorted(rivals, reverse=True)[:2]
        won = best >= self.target_in(rules) and best - second >= (rules.win_by or 1)
        return rivals.index(best) if won else None


class MakersFirst(Match, frozen=True):
    """Two teams. The makers go out first, even from behind, and the defenders need 2 more to go out."""

    def winner(self, rivals: list[int], result: HandResult, rules: Rules) -> int | None:
        makers = result.sides.index(Side.MAKERS)
        win_by = rules.win_by or 1
        for team, extra in ((makers, 0), (1 - makers, 2)):
            clear = win_by == 1 or rivals[team] - rivals[1 - team] >= win_by
            if rivals[team] >= self.target_in(rules) + extra and clear:
                return team
        return None
