import pytest

from bot.games.scene import Sitter
from bot.render.podium import draw_podium
from tests.sheets.games.podium import podiums


@pytest.mark.parametrize("caption", ["no ties", "one table, one round", "everyone level", "crowds"])
def test_every_step_shows_who_stands_on_it(caption):
    podium = podiums()[caption]
    drawn = draw_podium(podium)
    for n, step in enumerate(podium.steps):
        renamed = step._replace(sides=((Sitter("Somebody else"),), *step.sides[1:]))
        assert (
            draw_podium(podium._replace(steps=(*podium.steps[:n], renamed, *podium.steps[n + 1 :]))) != drawn
        )
