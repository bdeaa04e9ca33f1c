"""Our own words are never cut short in a picture. Only people's names may be."""

import pytest

from bot.games.scene import Sitter
from bot.render import holdem, stud
from bot.render.drawing import lettering
from bot.render.drawing.palette import GOLD
from bot.render.home import Poster, draw_poster, poster_lines
from bot.render.result import Finisher, Honour, ResultCard, draw_result
from tests.games.holdem.table import Table as HoldemTable
from tests.games.stud.table import Table as StudTable
from tests.registry import SPECS
from tests.sheets.games.boards import BADGES
from tests.sheets.games.stud import scene_of


@pytest.fixture
def written(monkeypatch):
    """Each line that has been fitted to its room, as it is drawn."""
    lines, fit = [], lettering._fit

    def noted(*arguments):
        lines.append((fitted := fit(*arguments))[0])
        return fitted

    monkeypatch.setattr(lettering, "_fit", noted)
    return lines


@pytest.mark.parametrize("spec", SPECS.values(), ids=SPECS)
def test_a_poster_has_its_games_whole_name(spec, written):
    # A new emblem, so that no kept poster serves.
    draw_poster(Poster(str(spec.name), lambda: spec.board.emblem()))
    assert " ".join(written[-len(poster_lines(str(spec.name))) :]) == str(spec.name)


def test_a_holdem_hand_is_named_whole(written):
    table = HoldemTable("QS JS", "2H 3D", board="TS 9S 8S 2D 4C").to_round(2)
    holdem.draw_hand(scene_of(table, 0))
    assert {"Straight flush", "queen-high"} <= set(written)


@pytest.mark.parametrize(("round_", "name"), [(4, "Full house, queens over threes"), (6, "Full house")])
def test_a_stud_hand_is_named_as_fully_as_there_is_room_for(written, round_, name):
    table = StudTable("QS QH QD 3C 3D 2H 4C", "AS KD 9C 8H 5D 6C 2S").to_round(round_)
    stud.draw_hand(scene_of(table, 0))
    assert written[-1] == name


def test_new_badges_are_drawn_and_named_whole(written):
    people = tuple(map(Sitter, ("Annabelle", "Bartholomew", "Cassandra", "Dominic")))
    finishers = tuple(Finisher(each, 0, has_won=False) for each in people)

    def gold(*honours):
        colours = draw_result(ResultCard("", "", finishers, badges=honours)).convert("RGB").getcolors()
        return {colour: count for count, colour in colours}.get(GOLD, 0)

    first, second = Honour("First win", people[:2], BADGES[0]), Honour("Giant killer", people[2:], BADGES[7])
    assert gold() < gold(first) < gold(first, second)
    assert written[-2:] == ["First win: Annabelle and Bartholomew", "Giant killer: Cassandra and Dominic"]
    gold(first, second._replace(sitters=first.sitters))
    assert written[-2:] == ["First win, Giant killer", "Annabelle and Bartholomew"]
