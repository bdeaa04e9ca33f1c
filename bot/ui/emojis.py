"""The application's own emojis: one for each card, suit and tile, uploaded in the background."""

import asyncio
import hashlib
import io
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord
from PIL.Image import Image

from bot.games.cards import FOUR_SUITS, HIGH_JOKER, LOW_JOKER, SIX_SUITS, Rank, Suit, pack
from bot.games.dominoes.tiles import TILES
from bot.render import emojis as art
from bot.render.drawing.caches import keeping_nothing
from bot.render.drawing.suits import suit_colour
from bot.runtime.pacer import Need, Pacer, Urgency
from bot.runtime.ports import TryLater, Undelivered
from bot.runtime.tasks import Tasks
from bot.text.signs import FACE_DOWN, bare, card_text, suit_sign
from bot.ui import drawing
from bot.ui.failures import attempt
from bot.ui.markup import Markup
from bot.values.preferences import Deck
from storage import notes
from storage.database import Database
from storage.errors import StorageError

# Discord publishes no rate for uploads.
SPACING_SECONDS, RETRY_SECONDS = 0.25, 300

log = logging.getLogger(__name__)


class Emoji(NamedTuple):
    # A screen reader says it.
    name: str
    sign: str
    deck: Deck
    draw: Callable[[], Image]


def catalogue() -> Iterator[Emoji]:
    cards = (*pack(), *pack(Rank.NINE, SIX_SUITS[len(FOUR_SUITS) :]), HIGH_JOKER, LOW_JOKER)
    for deck in Deck:
        suits = [s for s in Suit if deck is Deck.TWO_COLOUR or suit_colour(s, deck) != suit_colour(s)]
        mark = "" if deck is Deck.TWO_COLOUR else "_4c"
        for suit in suits:
            name = "joker" if suit is Suit.JOKERS else suit.word
            yield Emoji(name + mark, suit_sign(suit), deck, partial(art.draw_suit, suit, deck))
        for card in (card for card in cards if card.suit in suits):
            name = card.name.replace(" ", "_")
            yield Emoji(name + mark, card_text(card), deck, partial(art.draw_card, card, deck))
    for tile in TILES:
        yield Emoji(f"tile_{tile.low}_{tile.high}", tile.label, Deck.TWO_COLOUR, partial(art.draw_tile, tile))
    yield Emoji("face_down", FACE_DOWN, Deck.TWO_COLOUR, art.draw_back)


@dataclass
class Emojis:
    client: discord.Client
    markup: Markup
    database: Database
    pacer: Pacer
    tasks: Tasks

    async def sync(self) -> None:
        """Uploads the missing emojis. All come into use together, so that no hand is half in plain signs."""
        try:
            async with attempt():
                uploaded = {emoji.name: emoji for emoji in await self.client.fetch_application_emojis()}
            self._use(uploaded)
            for emoji in catalogue():
                uploaded[emoji.name] = await self._up_to_date(emoji, uploaded.get(emoji.name))
            self._use(uploaded)
        except (TryLater, StorageError) as error:
            log.warning("%s The emojis will be uploaded later.", error)
            self.tasks.start_after(RETRY_SECONDS, self.sync)
        except (Undelivered, discord.HTTPException) as error:
            log.warning("Discord refused an emoji, so plain signs serve until the next start: %s", error)

    async def _up_to_date(self, emoji: Emoji, old: discord.Emoji | None) -> discord.Emoji:
        png, digest = await drawing.run(_drawn, emoji.draw, low_priority=True)
        key = f"emoji {emoji.name}"
        if old and await notes.read(self.database, key) == f"{old.id} {digest}":
            return old
        async with self.pacer.admission(key, Need(Urgency.COSMETIC, counted=True)):
            await self.pacer.before_request(counted=True)
        async with attempt():
            if old:
                # Its picture cannot be changed.
                self.markup.emojis.pop((bare(emoji.sign), emoji.deck), None)
                await old.delete()
            new = await self.client.create_application_emoji(name=emoji.name, image=png)
        async with self.database.transaction() as transaction:
            await notes.write(transaction, key, f"{new.id} {digest}")
        await asyncio.sleep(SPACING_SECONDS)
        return new

    def _use(self, uploaded: dict[str, discord.Emoji]) -> None:
        self.markup.emojis = {
            (bare(emoji.sign), emoji.deck): discord.PartialEmoji(name=emoji.name, id=uploaded[emoji.name].id)
            for emoji in catalogue()
            if emoji.name in uploaded
        }


def _drawn(draw: Callable[[], Image]) -> tuple[bytes, str]:
    """Returns an emoji's PNG, and a digest of its pixels, which a new zlib does not change."""
    with keeping_nothing():
        image, png = draw(), io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue(), hashlib.sha256(image.tobytes()).hexdigest()
