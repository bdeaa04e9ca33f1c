import pytest

from bot.values.language import speaking, tr
from bot.values.phrases import listed, ordinal, percent, signed


def test_names_are_listed_as_people_say_them():
    assert listed([]) == ""
    assert listed(["Ann"]) == "Ann"
    assert listed(iter(["Ann", "Bo"])) == "Ann and Bo"
    assert listed(["Ann", "Bo", "Cy"], "or") == "Ann, Bo or Cy"


def test_only_one_of_a_thing_is_singular():
    said = [tr("{n} point", "{n} points", n=n) for n in (-1, 0, 1, 1000)]
    assert said == ["-1 point", "0 points", "1 point", "1,000 points"]


@pytest.mark.parametrize(
    ("locale", "written"),
    [
        ("en-GB", "−1,234.5; 25%; 1st, 12th and 22nd; 0 players"),
        ("de", "−1.234,5; 25 %; 1., 12. und 22.; 0 Spieler"),
        ("fr", "−1 234,5; 25 %; 1er, 12e et 22e; 0 joueur"),
        ("pt-BR", "−1.234,5; 25%; 1º, 12º e 22º; 0 jogadores"),
    ],
)
def test_each_language_writes_numbers_and_lists_its_own_way(locale, written):
    with speaking(locale):
        ranks, nobody = listed(map(ordinal, (1, 12, 22))), tr("{n} player", "{n} players", n=0)
        assert " ".join(f"{signed(-1234.5, 1)}; {percent(0.25)}; {ranks}; {nobody}".split()) == written
