"""Both decks as they are seen in full colour, without red sight and without green sight."""

from io import BytesIO

from PIL import Image

from bot.games.cards import SIX_SUITS, Card, Rank
from bot.render.drawing.sprites import put
from bot.render.encoding import encode
from bot.render.euchre import draw_hand
from bot.render.pieces.cards import face
from bot.render.table.felt import felt
from bot.values.preferences import Deck
from tests.sheets.eyes import DEUTERANOPIA, FULL_COLOUR, PROTANOPIA, seen
from tests.sheets.games.emojis import GROUNDS, laid_out
from tests.sheets.games.euchre import EUCHRE, TABLES, scene_of, tour

EYES = {"full colour": FULL_COLOUR, "protanopia": PROTANOPIA, "deuteranopia": DEUTERANOPIA}


def suits(deck):
    picture = felt()
    for n, suit in enumerate(SIX_SUITS):
        looks = (Rank.ACE, {}), (Rank.KING, {"trump": suit}), (Rank.NINE, {"dimmed": True})
        for down, (rank, look) in enumerate(looks):
            put(picture, face(Card(rank, suit), 140, deck=deck, **look), 125 + 150 * n, 170 + 220 * down)
    return picture


def screens():
    pictures = {deck: suits(deck) for deck in Deck} | {"emojis": laid_out(Deck.FOUR_COLOUR, GROUNDS["dark"])}
    for name in ("standard", "six-suit"):
        state, _ = tour(TABLES[name])["last to play"]
        pictures[name] = draw_hand(scene_of(state, EUCHRE.to_act(state)[0], deck=Deck.FOUR_COLOUR))
    for sight, eye in EYES.items():
        for name, picture in pictures.items():
            shown = seen(
                picture.quantize() if picture.info.get("as_drawn") else Image.open(BytesIO(encode(picture))),
                eye,
            )
            shown.info["as_drawn"] = True
            yield f"{name}, {sight}", shown


SHEETS = {"colour-blindness": screens}
