"""Who is in a night."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.features.tournaments import partners
from bot.features.tournaments.nights.night import (
    LEAST_AT_A_TABLE,
    MOST_PEOPLE,
    MOST_ROUNDS,
    Format,
    Night,
    Phase,
)
from bot.features.tournaments.tournament import MOST_HANDS, must_be_within
from bot.values.language import tr
from bot.values.refusal import Refusal


def check(round_count: int, hands: int) -> None:
    must_be_within("rounds", round_count, MOST_ROUNDS)
    must_be_within("hands", hands, MOST_HANDS)


def set_play(night: Night, **play: Format | int) -> Night:
    """Changes a sign-up's `format`, `round_count` or `hands`. Only a night of pairs keeps its partners."""
    must_be_open(night)
    if night.phase is not Phase.SIGN_UP:
        raise Refusal(tr("This night has begun, so its format and length stand."))
    night = replace(night, **play)
    check(night.round_count, night.hands)
    return night if night.format is Format.PAIRS else replace(night, pairs=(), asks=())


def join(night: Night, player: int) -> Night:
    """Adds a player to the night. Once it has begun, they wait for a seat in the next round."""
    must_be_open(night)
    if player in night.everyone:
        return night
    if night.phase is Phase.SIGN_UP and len(night.entrants) >= MOST_PEOPLE:
        raise Refusal(tr("This club night is full: it takes {most} people.", most=MOST_PEOPLE))
    if night.is_last_round and night.table_of(player) is None:
        raise Refusal(tr("This is the last round, so it is too late to join."))
    return with_people(night, (*night.everyone, player))


def leave(night: Night, player: int) -> Night:
    """Takes a player out of the night. Once it has begun their pair stands, in case they come back."""
    must_be_open(night)
    if player not in night.everyone:
        raise Refusal(tr("You are not in this club night."))
    if night.phase is Phase.SIGN_UP:
        night = replace(
            night, pairs=partners.without(night.pairs, player), asks=partners.without(night.asks, player)
        )
    return with_people(night, tuple(each for each in night.everyone if each != player))


def with_people(night: Night, people: tuple[int, ...]) -> Night:
    """Seats people in order, adding tables while enough are left over. The rest go on the waiting list."""
    room = night.room
    while len(people) - room >= LEAST_AT_A_TABLE and room < MOST_PEOPLE:
        room += 4
    return replace(night, entrants=people[:room], waiting=people[room:], room=room)


def name_partner(night: Night, player: int, other: int) -> Night:
    """Signs a player up and notes their choice of partner, pairing the two if both have chosen."""
    must_choose_partners(night)
    asks, agreed = partners.name(night.asks, player, other, night.paired)
    pairs = (*night.pairs, (other, player)) if agreed else night.pairs
    return replace(join(night, player), asks=asks, pairs=pairs)


def must_choose_partners(night: Night) -> None:
    must_be_open(night)
    if night.format is not Format.PAIRS:
        raise Refusal(
            tr("Partners change every round in duplicate Euchre. `format:pairs` has fixed ones.")
            if night.format is Format.DUPLICATE
            else tr("Partners change every round in progressive Euchre. `format:pairs` has fixed ones.")
        )
    if night.phase is not Phase.SIGN_UP:
        raise Refusal(tr("Partners are chosen at sign-up, and this night has begun."))


def take_their_word(night: Night, player: int, *, taken: bool) -> Night:
    """Notes whether the player's last Join or Leave counts for more than their seat at the round's end."""
    *earlier, playing = night.rounds
    others = tuple(each for each in playing.spoken_for if each != player)
    playing = replace(playing, spoken_for=(*others, player) if taken else others)
    return replace(night, rounds=(*earlier, playing))


def carry_over(night: Night, present: Collection[int], away: Collection[int]) -> Night:
    """Drops whoever is away from their seat at a round's end, and restores whoever took theirs back."""
    spoken_for = night.rounds[-1].spoken_for
    staying = [player for player in night.everyone if player in spoken_for or player not in away]
    back = [player for player in present if player not in spoken_for and player not in staying]
    played = replace(night.rounds[-1], dropped=tuple(each for each in night.everyone if each not in staying))
    return with_people(replace(night, rounds=(*night.rounds[:-1], played)), (*staying, *back))


def close(night: Night) -> Night:
    if len(night.entrants) < night.least_people:
        raise Refusal(
            tr(
                "A club night takes at least {least} people, and {count} signed up.",
                least=night.least_people,
                count=len(night.entrants),
            )
        )
    return replace(night, phase=Phase.BREAK, asks=(), room=len(night.entrants) + -len(night.entrants) % 4)


def must_be_open(night: Night) -> None:
    if night.phase is Phase.OVER:
        raise Refusal(tr("That club night is over. `/club open` begins another."))
