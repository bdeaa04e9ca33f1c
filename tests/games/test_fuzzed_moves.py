"""Whatever is typed as a move, in any game and at any kind of decision, is refused or is a proper move."""

from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import GAMES
from bot.games.interface import Refusal
from tests.games.forms import KEYS, forms_of

# Digits and letters that `int`, `isdigit`, `upper` or `casefold` treat in surprising ways, among others.
ODD = ["²", "٣", "①", "½", "ß", "İ", "ſ", "\0", "\n", "\ufe0f", "♠", "-", "-1", "0", "9" * 30, "1e9", "1.5k"]
WORDS = ["all", "in", "to", "of", "double", "six", "joker", "ace", "hearts", "alone", "no trump", ",", "|"]
WORDS += ["I’ll", "my", "a", "heart", "bauer", "cross", "dbl", "half", "pot", "stack", "min", "by", "50%"]


@cache
def positions(key):
    """A position for each kind of decision in random games, and the words of all their moves."""
    game, rng, found, words = GAMES[key], Random(key), {}, set()
    for options in forms_of(key).FORMS:
        state = game.start(game.rules(**options), rng).state
        for _ in range(30):
            if not (seats := game.to_act(state)):
                break
            legal = game.legal(game.view(state, seats[0]))
            found.setdefault(frozenset(str(move).split()[0] for move in legal), (state, seats[0]))
            words.update(word for move in legal for word in str(move).split())
            state = game.apply(state, seats[0], rng.choice(legal), rng).state
    return list(found.values()), sorted(words)


@cache
def texts(key):
    pieces = st.sampled_from(positions(key)[1]) | st.sampled_from(ODD + WORDS) | st.text(max_size=2)
    return st.builds(str.join, st.sampled_from([" ", " ", ""]), st.lists(pieces, max_size=4)) | st.text()


@pytest.mark.parametrize("key", KEYS)
@settings(max_examples=80)
@given(data=st.data())
def test_any_text_is_refused_in_a_sentence_or_is_a_move_that_reads_back(key, data):
    game, text = GAMES[key], data.draw(texts(key))
    unlisted = forms_of(key).allowed_unlisted
    for state, seat in positions(key)[0]:
        view = game.view(state, seat)
        try:
            move = game.parse(view, text)
            game.apply(state, seat, move, Random(0))
        except Refusal as refusal:
            sentence = str(refusal)
        else:
            assert move in game.legal(view) or unlisted(view, move)
            assert game.parse(view, str(move)) == move
            continue
        assert sentence.endswith((".", "?"))
        assert len(sentence) <= 2000
