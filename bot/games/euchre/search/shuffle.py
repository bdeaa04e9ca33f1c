"""Dealing the unseen cards at random, in every way that the seat cannot rule out."""

from collections.abc import Mapping
from random import Random

from bot.games.euchre.search.deals import Pile
from bot.games.euchre.search.places import Place
from bot.games.euchre.search.whereabouts import Whereabouts

# Every card is offered this many swaps. Each about halves what is left of the first arrangement.
_ROUNDS = 20


def shuffle(whereabouts: Whereabouts, count: int, rng: Random) -> dict[Place, Pile]:
    """Starts all the deals from one arrangement that fits, and swaps pairs of cards in random halves."""
    for sensible in (True, False):
        choices = whereabouts.choices(sensible)
        if (start := _arrange(choices, whereabouts.room)) is not None:
            break
    else:
        raise ValueError("no deal fits this view")
    every, size = (1 << count) - 1, len(whereabouts.cards)
    piles = {place: [0] * size for place in (*whereabouts.room, *whereabouts.known.values())}
    for card, place in (whereabouts.known | start).items():
        piles[place][card] = every
    open_to = {card: [place for place in whereabouts.room if place in choices[card]] for card in choices}
    cards = list(whereabouts.unseen)
    for _ in range(_ROUNDS):
        rng.shuffle(cards)
        for one, other in zip(cards[::2], cards[1::2], strict=False):
            swap = rng.getrandbits(count)
            if choices[one] != choices[other]:
                for card, partner in ((one, other), (other, one)):
                    for place in choices[card] - choices[partner]:
                        swap ^= swap & piles[place][card]
            for place in open_to[one]:
                pile = piles[place]
                moved = (pile[one] ^ pile[other]) & swap
                pile[one] ^= moved
                pile[other] ^= moved
    return piles


def _arrange(choices: Mapping[int, set[Place]], room: Mapping[Place, int]) -> dict[int, Place] | None:
    """A place for every card, found by moving earlier cards out of the way."""
    contents: dict[Place, list[int]] = {place: [] for place in room}

    def settle(card: int, tried: set[Place]) -> bool:
        places = [place for place in room if place in choices[card] and place not in tried]
        for place in places:
            if len(contents[place]) < room[place]:
                contents[place].append(card)
                return True
        tried.update(places)
        for place in places:
            for at, other in enumerate(contents[place]):
                if settle(other, tried):
                    contents[place][at] = card
                    return True
        return False

    if not all(settle(card, set()) for card in choices):
        return None
    return {card: place for place, cards in contents.items() for card in cards}
