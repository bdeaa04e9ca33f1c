"""Weighing decisions in a pool of its own, and remembering the latest."""

from collections.abc import Callable, Collection, Mapping

from cachetools import LRUCache

from bot.features.review.bookmark import Bookmark
from bot.games.euchre.review.marks import Judgement, judge
from bot.games.euchre.review.replay import Position
from bot.runtime.pool import Pool
from bot.values.language import spoken

MOST_KEPT = 1024

Judgements = Mapping[Bookmark, Judgement]


class Judge:
    def __init__(self) -> None:
        # One thread, or one worker at the lowest priority, so that a review never delays a live table.
        self.pool = Pool(workers=1, most_waiting_each=16, patience_seconds=60, niceness=19, threads=1)
        # By language too, since a judgement has its reason in words.
        self._kept = LRUCache[tuple[Bookmark, str], Judgement | None](MOST_KEPT)

    def recall(self, bookmarks: Collection[Bookmark]) -> Judgements | None:
        """Returns the remembered judgements, or None unless every one of these positions has been weighed."""
        locale = spoken()
        if not all((bookmark, locale) in self._kept for bookmark in bookmarks):
            return None
        return {bookmark: judgement for bookmark in bookmarks if (judgement := self._kept[bookmark, locale])}

    async def weigh(self, choices: Mapping[Bookmark, Position], is_wanted: Callable[[], bool]) -> Judgements:
        """Judges the decisions one at a time, so that readers take turns. Stops once `is_wanted` is false."""
        found = {}
        for bookmark, position in choices.items():
            assert position.decision
            if not is_wanted():
                break
            if (key := (bookmark, spoken())) not in self._kept:
                decision = position.decision
                self._kept[key] = await self.pool.run(judge, decision.view, decision.move)
            if judgement := self._kept[key]:
                found[bookmark] = judgement
        return found
