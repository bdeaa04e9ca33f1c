"""Gets a screen onto a spin's one message, by whichever way is still open."""

import logging
from contextlib import suppress
from hashlib import blake2b

from bot.features.slots.ports import Courier
from bot.runtime.ports import Address, Gone, Lapsed, Reply, TryLater, Undelivered, Unreachable
from bot.screen import Screen
from storage.spins import Place

log = logging.getLogger(__name__)


async def deliver(courier: Courier, spin_id: int, place: Place, screen: Screen, reply: Reply | None) -> Place:
    """Where the message now is. Raises only `TryLater`: a spin that cannot be shown is played unseen."""
    try:
        if reply:
            with suppress(Gone, Lapsed):
                return await _answer(reply, place, screen)
        return await _edit_or_post(courier, spin_id, place, screen)
    except TryLater:
        raise
    except Unreachable as error:
        log.warning("Spin %s cannot be shown. %s", spin_id, error)
    except Exception:
        log.exception("Spin %s could not be shown", spin_id)
    return place


async def _answer(reply: Reply, place: Place, screen: Screen) -> Place:
    address = await (reply.update(screen) if place.message_id else reply.send(screen, private=False))
    return Place(address.channel_id, address.message_id, address.token)


async def _edit_or_post(courier: Courier, spin_id: int, place: Place, screen: Screen) -> Place:
    channel_id, message_id, token = place
    if token and not message_id:
        # The answer may have arrived just before a crash or a timeout.
        with suppress(Gone, Lapsed):
            message_id = await courier.find_answer(token)
    if message_id:
        with suppress(Gone):
            if token:
                with suppress(Lapsed):
                    await courier.edit(Address(channel_id, message_id, token), screen, None)
                    return Place(channel_id, message_id, token)
            await courier.edit(Address(channel_id, message_id), screen, None)
            return Place(channel_id, message_id, None)
    # The same for a second try, and different once this post has to be replaced in its turn.
    nonce = blake2b(f"{channel_id}:{spin_id}:{message_id}".encode(), digest_size=12).hexdigest()
    posted = await courier.post(channel_id, screen, nonce)
    # An earlier try may have arrived after all, with what there was to show then.
    with suppress(Gone):
        await courier.edit(Address(channel_id, posted), screen, None)
    if message_id:
        with suppress(Undelivered):
            await courier.delete(Address(channel_id, message_id))
    return Place(channel_id, posted, None)
