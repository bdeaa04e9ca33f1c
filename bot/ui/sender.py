"""Sends a screen whole if it can, and otherwise without the picture or the emojis that stand in its way."""

import io
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.runtime.pacer import Pacer
from bot.runtime.places import NO_UPLOADS_SECONDS
from bot.ui import drawing
from bot.ui.failures import INVALID_FORM, TimedOut, UploadRefused, UploadsBarred
from bot.ui.markup import Markup
from bot.ui.payloads import Payload, clipped, payload
from bot.values.screen import Picture, Screen

LONGEST_ALT_TEXT = 1024

T = TypeVar("T")
Send = Callable[[Payload], Awaitable[T]]
log = logging.getLogger(__name__)


class Sender:
    def __init__(self, pacer: Pacer) -> None:
        self.uplink, self._places, self.markup = pacer.uplink, pacer.places, Markup()
        # The latest pictures that failed, which are not on their messages although their screens are.
        self._unsent = deque[Picture](maxlen=256)

    async def deliver(self, screen: Screen, shown: Screen | None, send: Send[T], place: int) -> T:
        """Sends a screen. `place` is the server's id or the DM's, and a picture in `shown` is not resent."""
        had_emojis = bool(self.markup.emojis)
        try:
            return await self._with_picture(screen, shown, send, place)
        except discord.HTTPException as error:
            if not (had_emojis and error.code == INVALID_FORM and "emoji" in error.text):
                raise
        log.warning("One of the bot's emojis has been deleted, so plain signs serve until the next start.")
        self.markup.emojis = {}
        return await self._with_picture(screen, shown, send, place)

    async def _with_picture(self, screen: Screen, shown: Screen | None, send: Send[T], place: int) -> T:
        if picture := screen.picture:
            if shown and shown.picture == picture and picture not in self._unsent:
                return await send(payload(screen, self.markup))
            is_futile = self.uplink.is_stalled or self._places.is_resting(place, "upload")
            if not is_futile and (file := await _file(picture)):
                try:
                    return await send(payload(screen, self.markup) | {"attachments": [file]})
                except UploadsBarred:
                    log.warning("Discord takes no uploads on server %s, so all goes in words there.", place)
                    self._places.rest(place, "upload", NO_UPLOADS_SECONDS)
                except (UploadRefused, TimedOut) as error:
                    log.warning("A picture was not sent, so its words stand in for it: %s", error)
                    if isinstance(error, TimedOut):
                        self.uplink.give_up()
            self._unsent.append(picture)
        return await send(payload(screen.in_words(), self.markup) | {"attachments": []})


async def _file(picture: Picture) -> discord.File | None:
    try:
        data, extension = await drawing.draw(picture)
    except Exception:
        log.exception("A picture could not be drawn, so its words stand in for it")
        return None
    alt_text = clipped(picture.alt_text, LONGEST_ALT_TEXT)
    return discord.File(io.BytesIO(data), f"sevens-club.{extension}", description=alt_text)
