"""Dealing the unseen cards at random, in every way that the seat cannot rule out."""

from collections.abc import Mapping
from random import Random

from bot.games.euchre.search.deals import Pile
from bot.games.euchre.search.locations import Location
from bot.games.euchre.search.whereabouts import Whereabouts

# Every card is offered this many swaps. Each about halves what is left of the first arrangement.
_ROUNDS = 20


def shuffle(whereabouts: Whereabouts, count: int, rng: Random) -> dict[Location, Pile]:
    """Starts all the deals from one arrangement that fits, and swaps pairs of cards in random halves."""
    for sensible in (True, False):
        choices = whereabouts.choices(sensible)
        if (start := _arrange(choices, whereabouts.room)) is not None:
            break
    else:
        raise ValueError("no deal fits this view")
    every, size = (1 << count) - 1, len(whereabouts.cards)
    piles = {location: [0] * size for location in (*whereabouts.room, *whereabouts.known.values())}
    for card, location in (whereabouts.known | start).items():
        piles[location][card] = every
    open_to = {
        card: [location for location in whereabouts.room if location in choices[card]] for card in choices
    }
    cards = list(whereabouts.unseen)
    for _ in range(_ROUNDS):
        rng.shuffle(cards)
        for one, other in zip(cards[::2], cards[1::2], strict=False):
            swap = rng.getrandbits(count)
            if choices[one] != choices[other]:
                for card, partner in ((one, other), (other, one)):
                    for location in choices[card] - choices[partner]:
                        swap ^= swap & piles[location][card]
            for location in open_to[one]:
                pile = piles[location]
                moved = (pile[one] ^ pile[other]) & swap
                pile[one] ^= moved
                pile[other] ^= moved
    return piles


def _arrange(
    choices: Mapping[int, set[Location]], room: Mapping[Location, int]
) -> dict[int, Location] | None:
    """A location for every card, found by moving earlier cards out of the way."""
    contents: dict[Location, list[int]] = {location: [] for location in room}

    def settle(card: int, tried: set[Location]) -> bool:
        locations = [location for location in room if location in choices[card] and location not in tried]
        for location in locations:
            if len(contents[location]) < room[location]:
                contents[location].append(card)
                return True
        tried.update(locations)
        for location in locations:
            for at, other in enumerate(contents[location]):
                if settle(other, tried):
                    contents[location][at] = card
                    return True
        return False

    if not all(settle(card, set()) for card in choices):
        return None
    return {card: location for location, cards in contents.items() for card in cards}
