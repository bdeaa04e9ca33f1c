"""Plays every form of every game in a pseudo-language, and looks for what stayed English."""

import pytest

from bot.runtime.screens import Context, Recipient
from storage.players import Player
from tests.catalogues.pseudo import drawn_words, english_in, texts_of
from tests.features.tables.test_one_screen import FORMS, SCREENS, positions
from tests.games.forms import forms_of
from tests.registry import PRESENTATIONS

PEOPLE = {n: Player(n, 1, n, f"Игрок {n}", None) for n in range(1, 11)}


def test_english_is_told_from_names_cards_and_commands():
    assert english_in("Ада: J♥ `/table show` <t:1:R> Euchre", "Ада passed") == {"Ада passed"}


@pytest.mark.parametrize(("game", "options"), FORMS, ids=str)
def test_no_screen_has_english(game, options, pseudo):
    said, words = set(), PRESENTATIONS[game].words
    for table in positions(game, options):
        context = Context(table, PEOPLE)
        said.update(texts_of(SCREENS.public(context)))
        for turn in table.turns[:1]:
            hand = SCREENS.private(context, Recipient(table.players[turn.seat], is_kept_current=True))
            view = table.view(turn.seat)
            said.update(texts_of(hand), (words.suggestion(view, move) for move in table.game.legal(view)[:3]))
    said.add(words.rules(table.rules))
    for menu in words.menus(table.rules):
        said.update(text for each in (menu, *menu.values) for text in (each.label, each.meaning))
    assert not english_in(*said)


@pytest.mark.parametrize("game", PRESENTATIONS)
def test_no_picture_has_english(game, pseudo):
    pictures = []
    for table in list(positions(game, forms_of(game).FORMS[0], moves=30))[::3]:
        context = Context(table, PEOPLE)
        pictures.append(SCREENS.public(context).picture)
        for turn in table.turns[:1]:
            pictures.append(
                SCREENS.private(context, Recipient(table.players[turn.seat], is_kept_current=True)).picture
            )
    words = drawn_words(pictures)
    assert len(words) > 5
    assert not english_in(*words)
