"""Every form of every game, held to one phone screen through whole hands, in each style."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.guide.requests import Offer, games_screen, help_screen
from bot.features.tables import lobby, play, timeouts
from bot.features.tables.effects import Mover
from bot.features.tables.screens.all import TableScreens
from bot.games import GAMES
from bot.render.lobby import draw_lobby
from bot.runtime.activity import Timing, TransitionContext
from bot.runtime.screens import Context, Recipient
from bot.text import pages
from bot.values.screen import Select
from storage.players import Player
from tests.bench import draft
from tests.games.forms import forms_of
from tests.registry import PRESENTATIONS, SPECS

FEED, WIDTH = 560, 310
OFFER = Offer(SPECS, {})
SCREENS = TableScreens(SPECS)
NAMES = "Annabelle Bartholomew Cassandra Dominic Evangeline Frederick Georgina Harrison Isabella Jonathan"
PEOPLE = {n: Player(n, 1, n, name, None) for n, name in enumerate(NAMES.split(), 1)}
FORMS = [(game, options) for game in PRESENTATIONS for options in forms_of(game).FORMS]


def height(screen):
    """Measured apart from `bot.text.phone`, which the screens are cut to."""
    total = 24 + (0 if not screen.picture else 178 if screen.picture.draw is draw_lobby else 248)
    for line in screen.text.splitlines():
        across, tall = (48, 18) if line.startswith("-# ") else (28, 30) if line.startswith("#") else (39, 22)
        shown = re.sub(r"^-?#+ |[*`\\\ufe0e\ufe0f]", "", re.sub(r"<t:\d+:R>", "in 90 seconds", line))
        total += tall * max(1, -(-len(shown) // across))
    for row in screen.rows:
        total, used = total + 40, -6
        for control in () if isinstance(row, Select) else row:
            width = max(50, 24 + 8 * len(control.label) + 22 * bool(getattr(control, "emoji", True)))
            total, used = (total + 40, width) if used + 6 + width > WIDTH else (total, used + 6 + width)
    return total


def positions(game, options, moves=45):
    rng = Random(7)
    change = TransitionContext(0, rng, Timing(90, 1))
    table = lobby.lay_out(draft(game, options, table_id=1))
    for player in list(PEOPLE)[: len(table.seats)]:
        yield (table := lobby.join(table, change, player))
    while table.is_open and (moves := moves - 1):
        table = replace(table, version=table.version + 1)
        if table.is_holding:
            yield (table := timeouts.pass_time(table, replace_now(change, table.waits_until)))
            continue
        turn = table.turns[0]
        move = str(rng.choice(table.game.legal(table.view(turn.seat))))
        mover = Mover.FORCED if turn.automatic else Mover.PERSON
        yield (table := play.move(table, change, turn.seat, turn.decision, move, mover))


def replace_now(change, now):
    return TransitionContext(now, change.rng, change.timing)


@pytest.mark.parametrize(("game", "options"), FORMS, ids=str)
def test_the_table_and_the_hands_fit(game, options):
    for table in positions(game, options):
        context = Context(table, PEOPLE)
        screens = [SCREENS.public(context)]
        for player in {table.players[turn.seat] for turn in table.turns[:1]} | set(table.readers[:1]):
            hand = SCREENS.private(context, Recipient(player, is_kept_current=True))
            assert hand.picture, hand.text
            screens += [hand, hand.in_words()]
        for screen in screens:
            assert height(screen) <= FEED, screen.text


def every_page(page):
    number = 0
    while True:
        yield (screen := page(number))
        if "More" not in [control.label for row in screen.rows for control in row]:
            return
        number += 1


@pytest.mark.parametrize(("game", "options"), FORMS, ids=str)
def test_each_page_of_the_rules_fits_and_none_is_lost(game, options):
    text = PRESENTATIONS[game].words.rules(GAMES[game].rules(**options))
    shown = list(every_page(lambda n: pages.page(text, n, str, picture=PRESENTATIONS[game].example)))
    assert max(map(height, shown)) <= FEED
    assert {*text.splitlines()} - {""} <= {line for page in shown for line in page.text.splitlines()}


def test_each_page_of_the_guide_fits():
    for game in SPECS:
        assert max(map(height, every_page(lambda n, game=game: help_screen(OFFER, game, n)))) <= FEED
    for count in (None, *range(1, 11)):
        shown = every_page(lambda n, count=count: games_screen(OFFER, count, n))
        assert max(map(height, shown)) <= FEED
