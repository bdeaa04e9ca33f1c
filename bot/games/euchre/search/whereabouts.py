"""Where each card may be, by all that a seat has seen."""

from collections import Counter, defaultdict

from bot.games.cards import Card, Rank
from bot.games.euchre.computer.inference import voids
from bot.games.euchre.model import events
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.search.locations import BURIED, GONE, TOP, Kind, Location
from bot.games.euchre.search.trail import trace
from bot.games.euchre.stages.exchanges import MakerTakesDummy
from bot.games.euchre.variants.catalogue import variant_of


class Whereabouts:
    """Cards are numbered by their index in the pack, which tells the twins of a double pack apart."""

    def __init__(self, view: EuchreView) -> None:
        self.view, self.cards = view, view.pack.cards
        self.known: dict[int, Location] = {}
        # How many cards each location has besides.
        self.room: Counter[Location] = Counter()
        # Cards that were seen on their way to one of a few locations.
        self.traced: dict[int, set[Location]] = {}
        # Each card played so far, with its seat.
        self.plays: list[tuple[int, int]] = []
        self._unlocated: defaultdict[Card, list[int]] = defaultdict(list)
        for number, card in enumerate(self.cards):
            self._unlocated[card].append(number)
        self._locate_open_cards()
        self._count_room()
        self._locate_traced_cards()
        self.unseen = [number for number in range(len(self.cards)) if number not in self.known]
        self.room[TOP] = min(1, len(self.unseen) - self.room.total())
        self.room[BURIED] = len(self.unseen) - self.room.total()
        self.room = +self.room

    def held(self, card: Card) -> int:
        """The number of one of the viewer's own cards."""
        played = {number for _, number in self.plays}
        return next(
            number
            for number, location in self.known.items()
            if self.cards[number] == card and number not in played and location[0] in (Kind.HAND, Kind.UNDER)
            if location[0] is Kind.UNDER or location[1] == self.view.seat
        )

    def choices(self, sensible: bool) -> dict[int, set[Location]]:
        """Where each unseen card may be. `sensible` supposes that nobody discarded a trump or an ace."""
        view, found = self.view, {}
        lacking = voids(view)
        discards = {location for location in self.room if location[0] is Kind.THROWN}
        for number in self.unseen:
            card = self.cards[number]
            suit, strength = view.power(card)
            locations = self.traced.get(number, set(self.room)) & set(self.room)
            locations -= {(Kind.HAND, seat) for seat, void in lacking if void is suit}
            if card == view.called_card and view.contract and view.contract.maker is not None:
                locations -= {(Kind.HAND, view.contract.maker), (Kind.THROWN, view.contract.maker)}
            if sensible and (suit is view.trump or strength == Rank.ACE):
                locations = locations - discards or locations
            found[number] = locations
        return found

    def _locate(self, card: Card, location: Location) -> int:
        number = self._unlocated[card].pop()
        self.known[number] = location
        return number

    def _locate_open_cards(self) -> None:
        view = self.view
        lay_under: dict[Card, Location] = {}
        for event in view.history:
            if isinstance(event, events.Played):
                location = lay_under.get(event.card, (Kind.HAND, event.seat))
                self.plays.append((event.seat, self._locate(event.card, location)))
            elif isinstance(event, events.Uncovered):
                lay_under[event.card] = (Kind.UNDER, self.plays[-1][1])
        for card in view.hand:
            self._locate(card, (Kind.HAND, view.seat or 0))
        for seat, row in enumerate(view.stacks):
            for stack in row:
                if stack.top:
                    number = self._locate(stack.top, lay_under.get(stack.top, (Kind.HAND, seat)))
                    self.room[Kind.UNDER, number] = int(stack.covers)

    def _count_room(self) -> None:
        view = self.view
        for seat, size in enumerate(view.hand_sizes):
            self.room[Kind.HAND, seat] = 0 if seat == view.seat and not view.blind else size
        # The part of a dummy that nobody can get is as good as buried.
        parts = (
            stage.cards for stage in variant_of(view.rules).exchanges if isinstance(stage, MakerTakesDummy)
        )
        part = next(parts, None)
        for index, size in enumerate(view.dummy_sizes):
            self.room[Kind.DUMMY, index] = min(size, part or size)
        for event in view.history:
            if isinstance(event, events.Discarded) and event.seat != view.seat:
                self.room[Kind.THROWN, event.seat] += event.count

    def _locate_traced_cards(self) -> None:
        for card, locations in trace(self.view):
            if not self._unlocated[card]:
                continue
            if len(locations) > 1:
                self.traced[self._unlocated[card].pop()] = locations
            else:
                (location,) = locations
                self._locate(card, location)
                if location != GONE:
                    self.room[location] -= 1
