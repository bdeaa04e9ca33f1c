from itertools import combinations
from math import dist

import pytest
from PIL import Image

from bot.games.cards import SIX_SUITS
from bot.render.drawing.palette import PAPER, dim
from bot.render.drawing.suits import suit_colour
from bot.render.encoding import paletted
from bot.values.preferences import Deck
from tests.sheets.eyes import DEUTERANOPIA, FULL_COLOUR, PROTANOPIA, lab


def uploaded(colour):
    return paletted(Image.new("RGB", (1, 1), colour)).convert("RGB").getpixel((0, 0))


@pytest.mark.parametrize("eye", [FULL_COLOUR, PROTANOPIA, DEUTERANOPIA])
@pytest.mark.parametrize(("shade", "least"), [(tuple, 25), (dim, 18)])
def test_four_colour_suits_stay_apart_and_darker_than_their_paper(eye, shade, least):
    inks = {suit: lab(uploaded(shade(suit_colour(suit, Deck.FOUR_COLOUR))), eye) for suit in SIX_SUITS}
    for a, b in combinations(SIX_SUITS, 2):
        assert dist(inks[a], inks[b]) >= least, (a, b)
    paper = lab(uploaded(shade(PAPER)), eye)
    assert all(paper[0] - ink[0] >= least for ink in inks.values())
