"""Lines worked out by hand from the published paytable."""

import pytest

from bot.games.interface import Refusal
from bot.games.slots.bonuses import Bonus
from bot.games.slots.game import SLOTS
from tests.games.slots import grids
from tests.games.slots.grids import HOT, Session, grid

PAYS = {
    "triple": (30, 100, 5000),
    "lights": (20, 75, 500),
    "gold": (15, 50, 300),
    "red": (10, 40, 200),
    "crown": (8, 20, 100),
    "hat": (5, 20, 75),
    "bell": (4, 10, 40),
    "coin": (3, 8, 25),
}


def on_line_one(line, bet=1):
    return Session(
        grid("bell gold crown coin hat", line, "crown coin lights red bell"), bet=bet, lines=1
    ).view


@pytest.mark.parametrize("symbol", PAYS)
@pytest.mark.parametrize("length", [2, 3, 4, 5])
def test_each_run_pays_its_multiple_of_the_line_bet(symbol, length):
    line = " ".join([symbol] * length + ["lucky"] * (5 - length))
    assert on_line_one(line, bet=7).won == 7 * (0, *PAYS[symbol])[length - 2]


@pytest.mark.parametrize(
    ("line", "pays", "bonuses"),
    [
        ("coin bell bell bell bell", 0, ()),
        ("bell bell coin bell bell", 0, ()),
        ("red gold lights triple red", 0, ()),
        ("lucky lucky lucky coin coin", 0, ()),
        ("flame lucky flame coin coin", 0, ()),
        ("bell flame bell flame coin", 10, ()),
        ("flame flame crown bell crown", 8, ()),
        # Wilds alone pay as triple 7s, unless the whole run pays more, and start nothing.
        ("flame flame flame lucky coin", 30, ()),
        ("flame flame flame coin coin", 30, ()),
        ("flame flame flame gold bell", 50, ()),
        ("flame flame flame flame bell", 100, ()),
        ("flame flame flame flame flame", 5000, ()),
        ("hat hat coin hat hat", 0, ()),
        ("flame flame hat coin coin", 5, (Bonus.HATS,)),
        ("flame flame flame hat coin", 30, (Bonus.HATS,)),
        ("flame flame flame flame hat", 100, (Bonus.HATS,)),
        ("flame flame flame coin hat", 30, ()),
        ("triple flame triple coin triple", 30, ()),
        ("flame flame flame triple coin", 100, (Bonus.TILES,)),
        ("flame flame flame flame triple", 5000, (Bonus.TILES,)),
        ("triple triple triple triple triple", 5000, (Bonus.TILES,)),
    ],
)
def test_wilds_and_what_starts_a_bonus(line, pays, bonuses):
    view = on_line_one(line)
    assert (view.won, view.bonuses_owed) == (pays, bonuses)


@pytest.mark.parametrize(
    ("number", "rows"),
    list(enumerate(["MMMMM", "TTTTT", "BBBBB", "TMBMT", "BMTMB", "TTMBB", "BBMTT", "MTMBM", "MBMTM"], 1)),
)
def test_each_payline_pays_only_if_it_is_played(number, rows):
    others = ["coin", "bell", "crown", "red", "hat"]
    shown = grid(
        *(" ".join("gold" if rows[reel] == row else others[reel] for reel in range(5)) for row in "TMB")
    )
    assert [(line, run.prize) for line, run in Session(shown, lines=number).view.landed.wins] == [
        (number, 300)
    ]
    assert number == 1 or Session(shown, lines=number - 1).view.won == 0


def test_lines_that_share_symbols_each_pay():
    # Four bells along the top, and bell, bell, wild on the way down.
    assert Session(grids.BELLS, bet=3).paid == [3 * (10 + 4)]
    assert Session(grid(*["coin coin coin coin coin"] * 3)).paid == [9 * 25]


@pytest.mark.parametrize(
    ("line", "pays"),
    [
        ("triple triple triple", 150),
        ("double double double", 80),
        ("red red red", 40),
        ("bar3 bar3 bar3", 30),
        ("bar2 bar2 bar2", 20),
        ("bar bar bar", 10),
        ("triple red triple", 10),
        ("red double triple", 10),
        ("bar bar bar3", 2),
        ("red red bar", 0),
        ("bar star bar", 0),
        ("star star star", 0),
    ],
)
def test_the_one_line_machine(line, pays):
    assert Session(grid(line), bet=2).view.won == 2 * pays


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"lines": 0}, "1 to 9"),
        ({"lines": 10}, "1 to 9"),
        ({"machine": HOT, "lines": 1}, "only one line"),
        ({"bet": 0}, "from 1 to 10,000"),
        ({"bet": 10_001}, "from 1 to 10,000"),
        ({"machine": "fruit"}, "no such machine"),
        ({"players": 2}, "one seat"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, cause):
    with pytest.raises(Refusal, match=cause):
        SLOTS.rules(**options)
