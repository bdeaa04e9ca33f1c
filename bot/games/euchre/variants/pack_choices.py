"""Packs that depend on a game's options."""

from typing import ClassVar

from msgspec import Struct

from bot.games.cards import HIGH_JOKER, LOW_JOKER, Card, Rank, Suit
from bot.games.euchre.model.pack import Pack
from bot.games.euchre.model.rules import Rules, TopTrumps

_DEUCES = (Card(Rank.TWO, Suit.SPADES), Card(Rank.TWO, Suit.HEARTS))
_JOKERS = (HIGH_JOKER, LOW_JOKER)
MOST_BENNIES = len(_DEUCES + _JOKERS)


class PackChoice(Struct, frozen=True):
    options: ClassVar[tuple[str, ...]] = ()

    def pack(self, rules: Rules) -> Pack:
        raise NotImplementedError


class WithTopTrumps(PackChoice, frozen=True):
    """Jokers or deuces, as the table likes. Deuces rank over jokers."""

    options: ClassVar[tuple[str, ...]] = ("top_trumps",)

    lowest: Rank
    count: int
    first: TopTrumps = TopTrumps.JOKERS

    def pack(self, rules: Rules) -> Pack:
        jokers_first = (rules.top_trumps or self.first) is TopTrumps.JOKERS
        added = (_JOKERS + _DEUCES if jokers_first else _DEUCES + _JOKERS)[: rules.bennies or self.count]
        return Pack(self.lowest, top_trumps=tuple(card for card in _DEUCES + _JOKERS if card in added))


class WithBennies(WithTopTrumps, frozen=True):
    """The table also says how many."""

    options: ClassVar[tuple[str, ...]] = ("bennies", "top_trumps")


class ByHeadcount(PackChoice, frozen=True):
    """The fewest ranks that give everyone five cards and leave a kitty of two or more."""

    def pack(self, rules: Rules) -> Pack:
        packs = (Pack(Rank(lowest)) for lowest in range(Rank.TEN, Rank.TWO - 1, -1))
        return next(pack for pack in packs if len(pack.cards) >= 5 * rules.players + 2)
