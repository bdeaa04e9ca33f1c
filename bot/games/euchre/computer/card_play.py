"""Which card to play, by the habits of a steady club player."""

from bot.games.cards import Card, Suit
from bot.games.euchre.computer.inference import by_suit, friends, outstanding, voids
from bot.games.euchre.computer.strength import worth
from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.tricks import beats, winning
from bot.games.euchre.model.view import EuchreView


class CardPlayer:
    def __init__(self, view: EuchreView) -> None:
        assert view.seat is not None
        self.view, self.seat, self.trump = view, view.seat, view.trump
        self.power = powers(view.pack, view.trump)
        self.ours = by_suit(view, view.cards, view.trump)
        self.out = by_suit(view, outstanding(view), view.trump)
        self.friends = friends(view)
        self.voids = voids(view)
        done = {self.seat, *self.friends, *view.sitting_out, *(seat for seat, _ in view.trick)}
        self.foes_to_come = [seat for seat in range(view.players) if seat not in done]

    def value(self, card: Card) -> float:
        """A whole number for how good a habit it is, less a fraction for what the card is worth keeping."""
        habit = self._follow(card) if self.view.trick else self._lead(card)
        return habit - worth(self.view, card, self.view.cards, self.trump) / 100

    def _higher(self, card: Card) -> int:
        suit, strength = self.power[card]
        return sum(other > strength for other in self.out[suit])

    def _foe_may_hold(self, suit: Suit | None) -> bool:
        return bool(suit and self.out[suit]) and any(
            (foe, suit) not in self.voids for foe in self.foes_to_come
        )

    def _will_be_trumped(self, suit: Suit) -> bool:
        if not self.trump or suit is self.trump or not self.out[self.trump]:
            return False
        return any(
            ((foe, suit) in self.voids or not self.out[suit]) and (foe, self.trump) not in self.voids
            for foe in self.foes_to_come
        )

    def _lead(self, card: Card) -> int:
        suit = self.power[card].suit
        if suit is self.trump:
            return self._lead_trump(card, suit)
        if self._will_be_trumped(suit):
            return 0
        return 4 if not self._higher(card) or not self._foe_may_hold(suit) else 1

    def _lead_trump(self, card: Card, trump: Suit) -> int:
        view, held = self.view, len(self.ours[trump])
        if not self._foe_may_hold(trump):
            return -1
        top = not self._higher(card)
        if view.sides[self.seat] is not Side.MAKERS:
            # Defenders keep their trumps for the makers' aces, unless these are all that they need.
            return 3 if top and (held >= 3 or len(view.cards) <= 2) else -1
        if top:
            return 6
        drawn = any(self.power[trick.plays[0][1]].suit is trump for trick in view.tricks)
        if view.contract and view.contract.maker != self.seat:
            # Show the maker where a trump is, and draw the defenders'.
            return 5 if not drawn and self.power[card].strength == self.ours[trump][0] else -1
        return 5 if held >= 3 else -1

    def _follow(self, card: Card) -> int:
        led = self.power[self.view.trick[0][1]].suit
        holder, best = winning(self.view.trick, self.power, self.trump)
        wins = beats(self.power[card], self.power[best], self.trump)
        if not wins:
            return 0
        trumping = self.power[card].suit is not led
        if holder in self.friends:
            if not self.foes_to_come or self.power[best].suit is not led:
                return -1
            # Take over only a card that is likely to fall, and only with one that is not.
            threats = self._higher(best) if self._foe_may_hold(led) else 0
            return 1 if (threats >= 2 if trumping else threats and not self._higher(card)) else -1
        if trumping or not self._foe_may_hold(led):
            return 1
        return 2 if not self._higher(card) else 1
