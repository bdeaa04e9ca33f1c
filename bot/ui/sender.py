"""Sends a screen whole if it can, and otherwise without the faces, picture or emojis in its way."""

import io
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import TypeVar

import aiohttp
import discord
from cachetools import TTLCache

from bot.runtime.pacer import Pacer
from bot.runtime.places import NO_UPLOADS_SECONDS
from bot.ui import drawing
from bot.ui.avatars import Avatars
from bot.ui.failures import INVALID_FORM, TimedOut, UploadRefused, UploadsBarred
from bot.ui.markup import Markup
from bot.ui.payloads import Payload, clipped, payload
from bot.values.screen import LONGEST_ALT_TEXT, Picture, Screen

T = TypeVar("T")
Send = Callable[[Payload], Awaitable[T]]
log = logging.getLogger(__name__)


class Sender:
    def __init__(self, pacer: Pacer, connector: aiohttp.BaseConnector | None = None) -> None:
        self.uplink, self._places, self.markup = pacer.uplink, pacer.places, Markup()
        self.avatars = Avatars(connector)
        # The latest pictures that failed, which are not on their messages although their screens are.
        self._unsent = deque[Picture](maxlen=256)
        # The latest that went without some of their avatars, and which.
        self._lacking = deque[tuple[Picture, set[str]]](maxlen=256)
        # By place, the avatars in a picture that it refused. Discord does not say whose was to blame.
        self._suspects: TTLCache[tuple[int, str], None] = TTLCache(maxsize=5_000, ttl=NO_UPLOADS_SECONDS)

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
            if shown and shown.picture == picture and not self._must_resend(picture, place):
                return await send(payload(screen, self.markup))
            is_futile = self.uplink.is_stalled or self._places.is_resting(place, "upload")
            if picture.awaits_avatars and not is_futile:
                await self.avatars.wait_for(picture.avatars)
            faces = self._faces(picture, place)
            while not is_futile and (file := await _file(picture, faces)):
                try:
                    sent = await send(payload(screen, self.markup) | {"attachments": [file]})
                except (UploadRefused, TimedOut) as error:
                    is_futile, faces = not self._note_failure(error, faces, place), {}
                else:
                    if lacking := set(picture.avatars) - faces.keys():
                        self._lacking.append((picture, lacking))
                    return sent
            self._unsent.append(picture)
        return await send(payload(screen.in_words(), self.markup) | {"attachments": []})

    def _faces(self, picture: Picture, place: int) -> dict[str, bytes]:
        return self.avatars.at_hand(path for path in picture.avatars if (place, path) not in self._suspects)

    def _must_resend(self, picture: Picture, place: int) -> bool:
        """Whether a picture did not reach its message, or went without a face that has since arrived."""
        for each in self._lacking:
            if each[0] == picture and not each[1].isdisjoint(self._faces(picture, place)):
                self._lacking.remove(each)
                return True
        return picture in self._unsent

    def _note_failure(self, error: Exception, faces: Collection[str], place: int) -> bool:
        """Learns from a picture that was not taken. Returns whether it is worth trying without its faces."""
        if isinstance(error, UploadsBarred):
            log.warning("Discord takes no uploads on server %s, so all goes in words there.", place)
            self._places.rest(place, "upload", NO_UPLOADS_SECONDS)
        elif isinstance(error, UploadRefused) and faces:
            log.warning("A picture was refused in %s, so its people get initials there: %s", place, error)
            self._suspects.update({(place, path): None for path in faces})
            return True
        else:
            log.warning("A picture was not sent, so its words stand in for it: %s", error)
            if isinstance(error, TimedOut):
                self.uplink.give_up()
        return False


async def _file(picture: Picture, faces: Mapping[str, bytes]) -> discord.File | None:
    try:
        data, extension = await drawing.draw(picture, faces)
    except Exception:
        log.exception("A picture could not be drawn, so its words stand in for it")
        return None
    alt_text = clipped(picture.alt_text, LONGEST_ALT_TEXT)
    return discord.File(io.BytesIO(data), f"sevens-club.{extension}", description=alt_text)
