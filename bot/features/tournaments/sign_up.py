"""Who is in a night."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.features.tournaments.night import LEAST_PEOPLE, MOST_HANDS, MOST_PEOPLE, MOST_ROUNDS, Night, Phase
from bot.refusal import Refusal


def check(night: Night) -> None:
    for option, number, most in (
        ("rounds", night.round_count, MOST_ROUNDS),
        ("hands", night.hands, MOST_HANDS),
    ):
        if not 1 <= number <= most:
            raise Refusal(f"`{option}` must be a whole number from 1 to {most}.")


def join(night: Night, player: int) -> Night:
    """Once it has begun, this takes a computer's seat from the next round."""
    must_be_open(night)
    if player in night.entrants:
        return night
    if night.phase is Phase.SIGN_UP and len(night.entrants) >= MOST_PEOPLE:
        raise Refusal(f"This club night is full: it takes {MOST_PEOPLE} people.")
    if len(night.entrants) >= night.room:
        raise Refusal("Every seat has a person in it. You can join if someone leaves.")
    if night.is_last_round and night.table_of(player) is None:
        raise Refusal("This is the last round, so it is too late to join.")
    return replace(night, entrants=(*night.entrants, player))


def leave(night: Night, player: int) -> Night:
    must_be_open(night)
    if player not in night.entrants:
        raise Refusal("You are not in this club night.")
    return replace(night, entrants=tuple(each for each in night.entrants if each != player))


def take_their_word(night: Night, player: int, *, taken: bool) -> Night:
    """Notes whether the player's last Join or Leave counts for more than their seat at the round's end."""
    *earlier, playing = night.rounds
    others = tuple(each for each in playing.spoken_for if each != player)
    playing = replace(playing, spoken_for=(*others, player) if taken else others)
    return replace(night, rounds=(*earlier, playing))


def carry_over(night: Night, present: Collection[int], away: Collection[int]) -> Night:
    """After a round: whoever is away from their seat drops out, and whoever took it back is in again."""
    spoken_for = night.rounds[-1].spoken_for
    staying = [player for player in night.entrants if player in spoken_for or player not in away]
    back = [player for player in present if player not in spoken_for and player not in staying]
    return replace(night, entrants=(*staying, *back)[: night.room])


def close(night: Night) -> Night:
    """Ends the sign-up. From here on there are only as many tables as now."""
    if len(night.entrants) < LEAST_PEOPLE:
        raise Refusal(
            f"A club night takes at least {LEAST_PEOPLE} people, and {len(night.entrants)} signed up."
        )
    return replace(night, phase=Phase.BREAK, room=len(night.entrants) + -len(night.entrants) % 4)


def must_be_open(night: Night) -> None:
    if night.phase is Phase.OVER:
        raise Refusal("That club night is over. `/club open` begins another.")
