"""The colours of every game."""

Colour = tuple[int, int, int]

BLACK = (0, 0, 0)
NIGHT = (13, 22, 33)
SLATE = (27, 41, 57)
STEEL = (66, 86, 108)
MIST = (186, 202, 217)
WHITE = (255, 255, 255)

FELT = (20, 122, 90)
FELT_EDGE = (9, 80, 64)
FELT_LINE = (112, 196, 162)
WOOD = (92, 56, 36)

PAPER = (253, 252, 248)
CREAM = (255, 244, 208)
INK = (22, 27, 38)
RED = (208, 26, 46)
WINE = (134, 24, 46)
BLUE = (40, 84, 170)
NAVY = (26, 48, 104)
SKIN = (250, 212, 174)

# The suits that the four-colour deck changes. Without red or green sight, lightness still parts them.
AZURE = (16, 104, 240)
JADE = (0, 148, 126)
AMBER = (226, 132, 0)
PLUM = (104, 28, 132)

GOLD = (255, 204, 72)
BRASS = (196, 138, 32)
MINT = (128, 232, 172)
CORAL = (255, 142, 128)

# What white becomes on a card that cannot be played.
SHADE = (186, 194, 206)

TEAMS = ((112, 196, 255), (255, 160, 104), (212, 168, 255))


def mix(base: Colour, other: Colour, share: float) -> Colour:
    """`base` with a `share` of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def dim(colour: Colour) -> Colour:
    red, green, blue = (a * b // 255 for a, b in zip(colour, SHADE, strict=True))
    return red, green, blue
