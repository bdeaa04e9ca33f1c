"""A server's nights taken together: sign-ups stand side by side, and one night plays at a time."""

from contextlib import suppress

from msgspec.structs import replace

from bot.features.servers.settings import ServerSettings
from bot.features.tournaments.nights import club_tables, phases, rounds
from bot.features.tournaments.nights.night import Night, Phase
from bot.features.tournaments.tournament import NOBODY
from bot.runtime.activities import Activities, Batch, Unreadable
from bot.values.language import tr
from bot.values.refusal import Refusal
from storage import nights
from storage.players import Player

# More nights than are opened and played in the day that one sign-up stands.
_OVERLAPPING_NIGHTS = 12


def precedence(night: Night) -> tuple[bool, float]:
    """A sort key for open nights: the one that is playing, any opened by hand, then weekly ones by start."""
    return night.phase is Phase.SIGN_UP, night.starts_at or 0


async def last_played(activities: Activities, newest: Night) -> Night:
    """Returns the night that was played last, going by table ids, since night ids follow the sign-ups."""
    recent, before = [newest], newest.id
    for _ in range(_OVERLAPPING_NIGHTS):
        if (night_id := await nights.newest_played(activities.database, newest.server_id, before)) is None:
            break
        before = night_id
        with suppress(Unreadable):
            recent.append(await activities.get(Night, night_id))
    return max(recent, key=lambda night: [each.table_ids for each in night.scored_rounds])


async def open_nights(batch: Batch, server_id: int) -> list[Night]:
    """Returns a server's open nights, leaving out any that will not load."""
    found = []
    for night_id in await nights.open_ids(batch.transaction, server_id):
        with suppress(Unreadable):
            found.append(await batch.get(Night, night_id))
    return found


async def add(batch: Batch, draft: Night, settings: ServerSettings) -> Night:
    for other in await open_nights(batch, draft.server_id):
        if other.phase is Phase.SIGN_UP and not (other.starts_at or draft.starts_at):
            raise Refusal(
                tr("This server already has a club night to sign up for. `/club standings` shows it.")
            )
    draft = replace(
        draft,
        id=await nights.add(batch.transaction, draft.server_id),
        turn_seconds=settings.turn_seconds,
        house_rules=club_tables.usual_rules(settings),
    )
    return await batch.add(draft, phases.open_sign_up)


async def other_playing(batch: Batch, night: Night) -> Night | None:
    others = (each for each in await open_nights(batch, night.server_id) if each.id != night.id)
    return next((each for each in others if each.phase is not Phase.SIGN_UP), None)


async def start(batch: Batch, night: Night) -> Night:
    if night.is_open and await other_playing(batch, night):
        raise Refusal(tr("One night plays at a time, and another is not over. `/club standings` shows it."))
    return await batch.change(night, phases.start)


async def drop_out(batch: Batch, player: Player) -> None:
    """Takes a player out of every open night. A night that they organise passes to its first entrant."""
    for night in await open_nights(batch, player.server_id):
        with suppress(Refusal):
            night = await rounds.come_or_go(batch, night, player.id, joins=False)
        night = await batch.edit(night, asks=tuple(ask for ask in night.asks if player.id not in ask))
        if night.organiser == player.id:
            heir = next((each for each in night.entrants if each != player.id), NOBODY)
            await batch.edit(night, organiser=heir)
            if heir == NOBODY and night.phase is Phase.SIGN_UP:
                await rounds.end(batch, night)
