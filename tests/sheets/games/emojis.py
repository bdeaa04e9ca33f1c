"""Every emoji on Discord's themes and buttons. At a phone's width, the sheet shows them at their 22 px."""

from PIL import Image

from bot.games.cards import HIGH_JOKER, LOW_JOKER, SIX_SUITS, Rank, Suit, pack
from bot.games.dominoes.tiles import Tile
from bot.render.drawing.sprites import put
from bot.render.emojis import draw_back, draw_card, draw_suit, draw_tile
from bot.render.table.felt import WIDTH
from bot.values.preferences import Deck

GROUNDS = {
    "dark": "#313338",
    "black": "#000000",
    "light": "#ffffff",
    "grey button": "#4e5058",
    "blue button": "#5865f2",
    "green button": "#248046",
    "red button": "#da373c",
}
ACROSS, SIDE = 13, round(22 * WIDTH / 310)


def every_emoji(deck):
    return [
        *(draw_card(card, deck) for card in (*pack(Rank.TWO, SIX_SUITS), HIGH_JOKER, LOW_JOKER)),
        *(draw_suit(suit, deck) for suit in Suit),
        draw_back(),
        *(draw_tile(Tile(low, high)) for high in range(7) for low in range(high + 1)),
    ]


def laid_out(deck, ground):
    emojis, pitch = every_emoji(deck), WIDTH / ACROSS
    picture = Image.new("RGB", (WIDTH, round(pitch * -(-len(emojis) // ACROSS))), ground)
    for n, emoji in enumerate(emojis):
        small = emoji.resize((SIDE, SIDE), Image.Resampling.LANCZOS)
        put(picture, small, pitch * (n % ACROSS + 0.5), pitch * (n // ACROSS + 0.5))
    picture.info["as_drawn"] = True
    return picture


def screens():
    for deck in Deck:
        for name, ground in GROUNDS.items():
            yield f"{deck}, {name}", laid_out(deck, ground)


SHEETS = {"emojis": screens}
