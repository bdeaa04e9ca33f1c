"""Weighing decisions in a process of its own, and remembering the latest."""

from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping

from bot.games.euchre.review.marks import Judgement, judge
from bot.games.euchre.review.replay import Position
from bot.pool import Pool
from bot.ui.review.place import Place

MOST_KEPT = 1024

Judgements = Mapping[Place, Judgement]


class Judge:
    def __init__(self) -> None:
        # One worker at the lowest priority, so that a review never delays a live table.
        self.thinker = Pool(workers=1, most_waiting_each=16, patience_seconds=60, niceness=19)
        self._kept = OrderedDict[Place, Judgement | None]()

    def recall(self, places: Collection[Place]) -> Judgements | None:
        """None unless all of these have been weighed."""
        if not all(place in self._kept for place in places):
            return None
        return {place: judgement for place in places if (judgement := self._kept[place])}

    async def weigh(self, choices: Mapping[Place, Position], wanted: Callable[[], bool]) -> Judgements:
        """One at a time, so that readers take turns, and it stops short once it is no longer `wanted`."""
        found = {}
        for place, position in choices.items():
            assert position.decision
            if not wanted():
                break
            if place not in self._kept:
                decision = position.decision
                self._kept[place] = await self.thinker.run(judge, decision.view, decision.move)
            self._kept.move_to_end(place)
            if judgement := self._kept[place]:
                found[place] = judgement
            if len(self._kept) > MOST_KEPT:
                self._kept.popitem(last=False)
        return found
