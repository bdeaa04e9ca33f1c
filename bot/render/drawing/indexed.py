"""The fixed colours of every picture that is sent. The rest of a palette's 256 entries are for photos.

Choosing colours for each picture costs more than drawing it. Smooth edges need the shades between two
colours that meet, so new art adds its pairs to `_BLENDS`.
"""

from math import dist

from PIL import Image

from bot.render.drawing import palette as p

# Where a photo is to go. Nothing else has this colour.
HOLE = (124, 100, 112)
# On an edge, a shade that is nearer than this to another colour only makes files larger.
_LEAST_APART = 16

# Each has two colours, and how many steps lead from one to the other. These are seen in large areas.
_GROUNDS = (
    (p.FELT, p.FELT_EDGE, 5),
    (p.FELT_EDGE, p.mix(p.FELT_EDGE, p.BLACK, 0.6), 4),
    # Under a seat's mat, and under an empty place.
    (p.mix(p.FELT, p.NIGHT, 0.43), p.mix(p.FELT_EDGE, p.NIGHT, 0.43), 5),
    (p.mix(p.FELT_EDGE, p.NIGHT, 0.43), p.NIGHT, 5),
    (p.mix(p.FELT_EDGE, p.FELT_LINE, 0.12), p.mix(p.FELT, p.FELT_LINE, 0.25), 6),
)
_BLENDS = (
    (p.mix(p.WOOD, p.NIGHT, 0.43), p.mix(p.BRASS, p.NIGHT, 0.43), 5),
    (p.FELT, p.PAPER, 5),
    (p.FELT, p.GOLD, 9),
    (p.FELT_EDGE, p.GOLD, 9),
    (p.FELT, p.FELT_LINE, 4),
    (p.BLACK, p.NIGHT, 3),
    (p.NIGHT, p.SLATE, 2),
    (p.SLATE, p.STEEL, 3),
    (p.STEEL, p.MIST, 6),
    (p.MIST, p.WHITE, 3),
    (p.NIGHT, p.WOOD, 5),
    (p.WOOD, p.BRASS, 5),
    (p.BRASS, p.GOLD, 3),
    (p.INK, p.GOLD, 9),
    (p.GOLD, p.CREAM, 3),
    (p.GOLD, p.RED, 5),
    (p.PAPER, p.INK, 14),
    (p.PAPER, p.RED, 7),
    (p.PAPER, p.BLUE, 7),
    *((p.PAPER, ink, 3) for ink in (p.AZURE, p.JADE, p.AMBER, p.PLUM)),
    # The ground of a portrait.
    *((p.PAPER, p.mix(p.PAPER, ink, 1 / 7), 1) for ink in (p.JADE, p.PLUM, p.BLUE)),
    (p.CREAM, p.INK, 5),
    (p.CREAM, p.RED, 5),
    (p.RED, p.WINE, 4),
    (p.BLUE, p.NAVY, 2),
    (p.SKIN, p.WOOD, 4),
    *((p.SLATE, light, 5) for light in (*p.TEAMS, p.MINT, p.CORAL)),
    *((p.dim(p.PAPER), p.dim(ink), 7) for ink in (p.INK, p.RED, p.BLUE)),
    *((p.dim(p.PAPER), p.dim(ink), 2) for ink in (p.AZURE, p.JADE, p.AMBER, p.PLUM)),
    *((p.dim(a), p.dim(b), 2) for a, b in ((p.GOLD, p.BRASS), (p.SKIN, p.WOOD), (p.WINE, p.NAVY))),
)


def _distinct() -> tuple[p.Colour, ...]:
    grounds = (p.mix(a, b, step / steps) for a, b, steps in _GROUNDS for step in range(steps + 1))
    colours = list(dict.fromkeys([*grounds, *(end for a, b, _ in _BLENDS for end in (a, b)), HOLE]))
    for shade in (p.mix(a, b, step / steps) for a, b, steps in _BLENDS for step in range(1, steps)):
        if all(dist(shade, colour) >= _LEAST_APART for colour in colours):
            colours.append(shade)
    return tuple(colours)


COLOURS = _distinct()
_PALETTE = Image.new("P", (1, 1))
_PALETTE.putpalette([channel for colour in COLOURS for channel in colour])


def paletted(image: Image.Image) -> Image.Image:
    return image if image.mode == "P" else image.quantize(palette=_PALETTE, dither=Image.Dither.NONE)
