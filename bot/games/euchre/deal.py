"""Where every card lies after the deal."""

from random import Random

from msgspec import Struct

from bot.games.cards import Card

Cards = tuple[Card, ...]


class Deal(Struct, frozen=True, omit_defaults=True):
    """All the luck of one hand: a "random" card from a dummy or the kitty is the first one there."""

    dealer: int
    hands: tuple[Cards, ...]
    # What is left over, with the upcard somewhere among it.
    kitty: Cards
    upcard: Card | None = None
    # None, one that is shared, or one a seat.
    dummies: tuple[Cards, ...] = ()
    # Each seat's stacks, each with its face-up card first.
    stacks: tuple[tuple[Cards, ...], ...] = ()


class Layout(Struct, frozen=True):
    """The part of a variant that says how the cards are dealt."""

    hand: int = 5
    # The size of each dummy.
    dummies: tuple[int, ...] = ()
    # Each seat's stacks: a face-up card on a face-down one.
    stacks: int = 0
    upcard: bool = True

    @property
    def tricks(self) -> int:
        return self.hand + 2 * self.stacks

    def deal(self, cards: Cards, players: int, dealer: int, rng: Random) -> Deal:
        stock = list(cards)
        rng.shuffle(stock)

        def take(count: int) -> Cards:
            return tuple(stock.pop() for _ in range(count))

        hands = tuple(take(self.hand) for _ in range(players))
        dummies = tuple(take(size) for size in self.dummies)
        stacks = tuple(
            tuple(take(2) for _ in range(self.stacks)) for _ in range(players if self.stacks else 0)
        )
        return Deal(dealer, hands, tuple(stock), rng.choice(stock) if self.upcard else None, dummies, stacks)

    def fits(self, deal: Deal, players: int) -> bool:
        stacks = [[2] * self.stacks] * players if self.stacks else []
        return (
            deal.dealer in range(players)
            and [len(hand) for hand in deal.hands] == [self.hand] * players
            and tuple(map(len, deal.dummies)) == self.dummies
            and [[len(stack) for stack in row] for row in deal.stacks] == stacks
            and (deal.upcard in deal.kitty if self.upcard else deal.upcard is None)
        )
