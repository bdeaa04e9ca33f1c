"""Every form of every game, held to one phone screen through whole hands, in each style."""

import re
from random import Random

import pytest
from msgspec import json, to_builtins
from msgspec.structs import replace

from bot.features.guide import pages as guide
from bot.features.guide.offer import Offer
from bot.features.servers.settings import ServerSettings
from bot.features.tables import interventions, lobby, play, reactions, timeouts
from bot.features.tables.effects import JournalEntry, Mover
from bot.features.tables.ids import HandPage
from bot.features.tables.notes import Reaction
from bot.features.tables.screens.all import TableScreens
from bot.features.tables.screens.hand import OpenPage
from bot.features.tables.terms import TablePace, Terms
from bot.games import GAMES
from bot.render.lobby import draw_lobby
from bot.runtime.activity import Timing, TransitionContext
from bot.runtime.ports import Address
from bot.runtime.screens import Context, Recipient
from bot.text import pages
from bot.values.catalogues import ENGLISH
from bot.values.language import speaking, spoken, tr
from bot.values.screen import Select
from storage.players import Player
from tests.bench import draft
from tests.catalogues.files import longest
from tests.games.forms import forms_of
from tests.registry import PRESENTATIONS, SPECS

FEED, WIDTH = 560, 310
OFFER = Offer(SPECS, ServerSettings())
SCREENS = TableScreens(SPECS)
NAMES = "Annabelle Bartholomew Cassandra Dominic Evangeline Frederick Georgina Harrison Isabella Jonathan"
PEOPLE = {n: Player(n, 1, n, name, None) for n, name in enumerate(NAMES.split(), 1)}
FORMS = [(game, options) for game in PRESENTATIONS for options in forms_of(game).FORMS]


@pytest.fixture(autouse=True, params=[ENGLISH, longest()])
def language(request):
    with speaking(request.param):
        yield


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


def labels(screen):
    return [control.label for row in screen.rows if not isinstance(row, Select) for control in row]


def positions(game, options, moves=45, pace=TablePace.LIVE, effects=None):
    rng = Random(7)
    change = TransitionContext(0, rng, Timing(90, 1), [] if effects is None else effects)
    table = lobby.lay_out(replace(draft(game, options, table_id=1), terms=Terms(pace=pace)))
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


def hands(table, page=None, note=None):
    """The hands of whoever is to move and of the first two players, with their pictures and without."""
    context = Context(table, PEOPLE, Address(1, 1), note=note)
    for player in {table.players[turn.seat] for turn in table.turns[:1]} | set(table.readers[:2]):
        hand = SCREENS.private(context, Recipient(player, is_kept_current=True, page=page))
        yield from (hand, hand.in_words())


def in_play(tables):
    return (table for table in tables if table.is_open and table.state is not None)


@pytest.mark.parametrize(("game", "options"), FORMS, ids=str)
def test_a_hands_other_pages_fit(game, options):
    effects = []
    for table in list(in_play(positions(game, options, effects=effects)))[::4]:
        events = [each for entry in effects if isinstance(entry, JournalEntry) for each in entry.events]
        public = json.encode([each for each in to_builtins(events) if "audience" not in each])
        for page in set(HandPage) - {HandPage.HAND}:
            for screen in hands(table, OpenPage(page, public)):
                assert tr("More") not in labels(screen)
                assert height(screen) <= FEED, screen.text


@pytest.mark.parametrize(("game", "options"), FORMS, ids=str)
def test_three_reactions_are_shown_and_fit(game, options):
    for table in list(in_play(positions(game, options)))[::4]:
        note = None
        for player in (2, 3, 5):
            reaction = Reaction(PEOPLE[player].name, "clap")
            note = reactions.with_reaction(table, note, player, reaction)
        for screen in (SCREENS.public(Context(table, PEOPLE, note=note)), *hands(table, note=note)):
            assert height(screen) <= FEED, screen.text
            assert "👏 Evangeline" in screen.text, screen.text


def test_the_offer_of_a_claim_and_the_claim_fit():
    claims = 0
    for options in forms_of("euchre").FORMS:
        for table in in_play(positions("euchre", options)):
            for turn in (each for each in table.turns if interventions.may_claim(table, each.seat)):
                change = TransitionContext(0, Random(7), Timing(90, 1))
                claimed = interventions.claim(table, change, table.players[turn.seat], turn.decision)
                offered, made = list(hands(table)), list(hands(claimed))
                assert any(tr("The rest are mine") in labels(screen) for screen in offered)
                assert spoken() != ENGLISH or all("plays itself out" in screen.text for screen in made)
                for screen in (*offered, *made, SCREENS.public(Context(claimed, PEOPLE))):
                    assert height(screen) <= FEED, screen.text
                claims += 1
    assert claims


@pytest.mark.parametrize("game", PRESENTATIONS)
def test_give_time_and_the_gift_fit(game, monkeypatch):
    """A slow hand may run on with the news that its player has missed. All else must fit."""
    monkeypatch.setattr(type(PRESENTATIONS[game].words), "news", lambda words, scene: ())
    gifts = 0
    for table in in_play(positions(game, forms_of(game).FORMS[0], pace=TablePace.RELAXED)):
        giver = next((each for each in table.readers[:2] if interventions.turns_to_extend(table, each)), None)
        if giver is None:
            continue
        offer = interventions.offer_number(interventions.turns_to_extend(table, giver))
        given = interventions.give_time(table, TransitionContext(0, Random(7), Timing(90, 1)), giver, offer)
        offered, made = list(hands(table)), list(hands(given))
        assert any(tr("Give time") in labels(screen) for screen in offered)
        assert spoken() != ENGLISH or all("more time" in screen.text for screen in made)
        for screen in (*offered, *made, SCREENS.public(Context(given, PEOPLE))):
            assert height(screen) <= FEED, screen.text
        gifts += 1
    assert gifts


def every_page(page):
    number = 0
    while True:
        yield (screen := page(number))
        if tr("More") not in labels(screen):
            return
        number += 1


@pytest.mark.parametrize(("game", "options"), FORMS, ids=str)
def test_each_page_of_the_rules_fits_and_none_is_lost(game, options):
    text = PRESENTATIONS[game].words.rules(GAMES[game].rules(**options))
    shown = list(every_page(lambda n: pages.page(text, n, str, picture=PRESENTATIONS[game].example())))
    assert max(map(height, shown)) <= FEED
    assert {*text.splitlines()} - {""} <= {line for page in shown for line in page.text.splitlines()}


def test_each_page_of_the_guide_fits():
    for spec in SPECS.values():
        assert max(map(height, every_page(lambda n, spec=spec: guide.how_to_play(OFFER, spec, n)))) <= FEED
    for count in (None, *range(1, 11)):
        shown = every_page(lambda n, count=count: guide.games(OFFER, count, n))
        assert max(map(height, shown)) <= FEED
