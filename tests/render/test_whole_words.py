"""Our own words are never cut short in a picture. Only people's names may be."""

import pytest

from bot.games.scene import Sitter
from bot.render import holdem, stud
from bot.render.drawing import lettering
from bot.render.drawing.palette import GOLD
from bot.render.home import Poster, draw_poster, poster_lines
from bot.render.result import Finisher, Honour, ResultCard, draw_result
from bot.values.catalogues import locales
from bot.values.language import speaking, tr
from tests.games.holdem.table import Table as HoldemTable
from tests.games.stud.table import Table as StudTable
from tests.registry import SPECS
from tests.sheets.games.boards import BADGES
from tests.sheets.games.stud import scene_of


@pytest.fixture(params=locales())
def in_each_language(request):
    with speaking(request.param):
        yield


@pytest.fixture
def written(monkeypatch):
    """Each line that is drawn, without those that were only measured."""
    lines, line = [], lettering._line
    monkeypatch.setattr(lettering, "_line", lambda *given: lines.append(given[0]) or line(*given))
    return lines


@pytest.mark.usefixtures("in_each_language")
@pytest.mark.parametrize("spec", SPECS.values(), ids=SPECS)
def test_a_poster_has_its_games_whole_name(spec, written):
    # A new emblem, so that no kept poster serves.
    draw_poster(Poster(str(spec.name), lambda: spec.board.emblem()))
    assert " ".join(written[-len(poster_lines(str(spec.name))) :]) == str(spec.name)


@pytest.mark.usefixtures("in_each_language")
def test_four_abreast_on_a_result_card_have_their_whole_scores(written):
    scores = (
        tr("{n} tile left", "{n} tiles left", n=11),
        tr("{n} card left", "{n} cards left", n=12),
        tr("Out in hand {number}", number=27),
        tr("{n} chip", "{n} chips", n=12_500),
    )
    draw_result(ResultCard("", "", tuple(Finisher(Sitter("Ann"), 1, False, each) for each in scores)))
    assert set(scores) <= set(written)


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
