"""The picture that `/settings check` uploads."""

import io
from random import Random

from bot.render.drawing.sprites import put
from bot.render.table.banner import banner
from bot.render.table.felt import WIDTH, felt
from bot.values.language import Phrase, tr

ALT_TEXT = Phrase("A card table, with the words: Checking this channel")
_HEIGHT = 360


def draw_sample(size: int) -> bytes:
    """A GIF of about `size` bytes, since a small one would time the round trip and not the uplink."""
    picture = felt(_HEIGHT)
    put(
        picture,
        banner(tr("Checking this channel"), tr("This will be gone in a moment")),
        WIDTH / 2,
        _HEIGHT / 2,
    )
    bare, padded = io.BytesIO(), io.BytesIO()
    picture.save(bare, "GIF")
    picture.save(padded, "GIF", comment=Random(7).randbytes(max(0, size - bare.tell())))
    return padded.getvalue()
