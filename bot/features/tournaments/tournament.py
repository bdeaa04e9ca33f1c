"""What a club night and a league have in common."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from bot.features.servers.settings import ServerSettings
from bot.games import GAMES
from bot.games.interface import Options
from bot.runtime.activity import Activity
from bot.values.language import tr
from bot.values.refusal import Refusal

T = TypeVar("T")
# As an organiser: only moderators run it. No player has this id.
NOBODY = 0
# In a night's round, or a league's fixture.
MOST_HANDS = 16


class Tournament(Activity, frozen=True, kw_only=True):
    organiser: int
    is_set_aside: bool = False


def must_be_within(option: str, number: int, most: int) -> None:
    if not 1 <= number <= most:
        raise Refusal(tr("`{option}` must be a whole number from 1 to {most}.", option=option, most=most))


def circle(entrants: Sequence[T], rounds: int) -> Iterator[list[tuple[T, T]]]:
    """A round robin for an even number: one stays put, the rest turn, and opposites meet."""
    ring = list(entrants)
    for _ in range(rounds):
        yield [(ring[n], ring[-1 - n]) for n in range(len(ring) // 2)]
        ring = [ring[-2], *ring[:-2], ring[-1]]


def places(merits: Mapping[T, tuple[Any, ...]]) -> dict[T, int]:
    """Returns each one's place, from 1 for the greatest merit. Equal merits share a place."""
    return {who: 1 + sum(other > merit for other in merits.values()) for who, merit in merits.items()}


def with_house_rules(settings: ServerSettings, game_key: str, given: Options) -> Options:
    """Adds the server's usual options. Its usual variant replaces the standard one, if it seats the same."""
    if given.get("variant") == "standard" and (usual := settings.usual_options.get(game_key)):
        game = GAMES[game_key]
        if game.seating(rules := game.rules(**usual)) == game.seating(game.rules(**given)):
            # The setting holds the name as it was typed.
            return usual | given | {"variant": rules.variant}
    return settings.options(game_key, given)
