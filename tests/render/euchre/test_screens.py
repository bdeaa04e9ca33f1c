from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import combinations, product

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from bot.games.cards import Card, Suit
from bot.games.euchre.model.contract import Contract
from bot.games.euchre.model.view import Phase
from bot.games.euchre.stages.stage import Decision
from bot.games.euchre.variants.catalogue import VARIANTS
from bot.render.drawing import icons
from bot.render.drawing.caches import CACHES
from bot.render.encoding import encode
from bot.render.euchre import draw_hand, draw_table
from bot.render.euchre.moment import as_held, moment_of
from bot.render.euchre.plans import OWN_LINE, hand_plan
from bot.render.euchre.screens import hand_room
from bot.render.euchre.seats import plate_of
from bot.render.euchre.verdicts import banner_of
from bot.render.pieces import cards
from bot.render.pieces.cards import card_height
from bot.render.table import speech
from bot.render.table.badges import badge
from bot.render.table.bar import BAR_HEIGHT
from bot.render.table.plates import PLATE_HEIGHT, PLATE_WIDTH
from bot.values.preferences import Deck
from tests.render.table.test_seating import box
from tests.sheets.games.euchre import EUCHRE, TABLES, scene_of, tour
from tests.sheets.people import sitters

LIMIT = 100_000


@cache
def stops(name):
    return tour(TABLES[name])


def scene_at(name, caption, seat=None):
    state, how = stops(name)[caption]
    return scene_of(state, seat, **how)


@pytest.mark.parametrize("name", [*VARIANTS, "call-partner-10", "house-rules"])
def test_every_phase_draws_within_the_size_limit(name):
    # A hand's picture is the table and more, and the fuller the trick, the larger the file.
    states = [state for state, how in stops(name).values() if not how]
    by_phase = {state.hand.phase: state for state in sorted(states, key=lambda state: len(state.hand.trick))}
    for state in by_phase.values():
        assert len(encode(draw_hand(scene_of(state, EUCHRE.to_act(state)[0])))) <= LIMIT
    assert len(encode(draw_table(scene_at(name, "game over")))) <= LIMIT


def test_the_tours_reach_every_phase_of_every_variant():
    for name, variant in VARIANTS.items():
        phases = {stage.phase for stage in variant.stages if isinstance(stage, Decision)}
        phases -= {Phase.FARMER, Phase.GO_UNDER, Phase.DEFEND}
        if Phase.ASK in phases:
            phases -= {Phase.ASK, Phase.GIVE, Phase.KEEP}
        if not scene_at(name, "first lead").view.pack.extras:
            phases -= {Phase.BLIND}
        assert phases <= {state.hand.phase for state, _ in stops(name).values()}, name
    assert {state.hand.phase for name in TABLES for state, _ in stops(name).values()} == set(Phase)


def test_every_screen_of_the_standard_game_is_its_own():
    pictures = [draw_table(scene_at("standard", caption)).tobytes() for caption in stops("standard")]
    assert len(set(pictures)) == len(pictures) >= 10


@pytest.mark.parametrize("draw", [draw_table, draw_hand])
def test_a_table_can_end_before_any_hand_has(draw):
    scene = replace(scene_at("standard", "round-one", seat=0), to_act=(), holding=True)
    assert draw(scene) != draw(replace(scene, winners=(0, 2)))


def test_a_finished_trick_stays_until_the_next_lead():
    scene = scene_at("standard", "trick taken")
    moment, trick = moment_of(scene), scene.view.tricks[-1]
    assert (moment.plays, moment.best) == (trick.plays, trick.winner)
    lead = ((trick.winner, Card.of("AS")),)
    assert moment_of(replace(scene, view=replace(scene.view, trick=lead))).plays == lead


def test_cards_that_cannot_follow_are_dimmed_only_on_the_seats_turn():
    scene = scene_at("standard", "first lead", seat=0)
    hand = tuple(map(Card.of, ["JD", "9H", "AD", "KS"]))
    view = replace(scene.view, hand=hand, contract=Contract(1, Suit.HEARTS), trick=((3, Card.of("QD")),))
    waiting, acting = (replace(scene, view=view, to_act=(seat,)) for seat in (1, 0))
    assert [as_held(acting, card).dimmed for card in hand] == [True, True, False, True]
    assert [as_held(acting, card).trump for card in hand] == [Suit.HEARTS, Suit.HEARTS, None, None]
    assert not any(as_held(waiting, card).dimmed for card in hand)


def test_those_who_sit_out_still_see_their_cards_to_give_one():
    state, _ = stops("double-deck")["give"]
    scene = scene_of(state, EUCHRE.to_act(state)[0])
    assert scene.view.seat in scene.view.sitting_out
    assert not any(as_held(scene, card).dimmed for card in scene.view.hand)


@pytest.mark.parametrize("name", ["standard", "twelve-card", "call-partner-10"])
def test_a_hand_keeps_its_size_through_a_game_and_its_results(name):
    assert any("holding" in how for _, how in stops(name).values())
    assert {draw_hand(scene_at(name, each, seat=1)).size for each in stops(name)} == {(1000, 780)}


def test_with_nobody_to_act_a_hand_keeps_its_cards_and_only_the_channels_table_has_ended():
    live = replace(scene_at("standard", "last to play", seat=1), to_act=(2,))
    still = replace(live, to_act=())
    held = 0, 560, 1000, 780
    assert draw_hand(still).crop(held) == draw_hand(live).crop(held)
    assert not any(plate_of(moment_of(still), seat).to_act for seat in range(4))
    assert banner_of(moment_of(still)) is None
    assert banner_of(moment_of(scene_at("standard", "ended early")))


@pytest.mark.parametrize("name", ["six-suit", "twelve-card"])
def test_a_four_colour_hand_has_no_two_colour_sign(name, monkeypatch):
    decks = set()
    for module in (cards, icons, speech):
        monkeypatch.setattr(module, "suit_colour", lambda suit, deck=None: decks.add(deck) or (0, 0, 0))
    for images in CACHES:
        images.clear()
    try:
        for caption in ("first lead", "last to play", "game over"):
            draw_hand(replace(scene_at(name, caption, seat=1), deck=Deck.FOUR_COLOUR))
    finally:
        for images in CACHES:
            images.clear()
    assert decks == {Deck.FOUR_COLOUR}


@pytest.mark.parametrize("count", range(2, 11))
def test_above_a_hand_no_card_meets_a_plate_or_another_card(count):
    moment = replace(moment_of(scene_at("standard", "first lead", seat=0)), sitters=sitters(count))
    _, bottom = hand_room(count)
    seats = hand_plan(moment, BAR_HEIGHT, bottom).seats
    played = [box(seat.card, seat.card_width, card_height(seat.card_width)) for seat in seats]
    plates = [box(seat.plate, PLATE_WIDTH, PLATE_HEIGHT) for seat in seats[1:]]
    assert all(top >= BAR_HEIGHT and end <= bottom for _, top, _, end in played)
    assert all(end <= bottom - OWN_LINE + 1 for *_, end in played[1:])
    for a, b in (*combinations(played, 2), *product(played, plates)):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)


def test_a_maker_who_dealt_is_marked_as_both():
    moment = replace(
        moment_of(scene_at("standard", "first lead")), dealer=1, contract=Contract(1, Suit.CLUBS)
    )
    assert [tag.words for tag in plate_of(moment, 1).tags] == ["Maker", "Dealer"]


def test_a_maker_who_dealt_and_led_has_room_for_all_three_marks():
    moment = moment_of(scene_at("standard", "last to play"))
    leader = moment.plays[0][0]
    tags = plate_of(replace(moment, dealer=leader, contract=Contract(leader, Suit.CLUBS)), leader).tags
    assert [tag.words for tag in tags] == ["Maker", "Led", "D"]
    assert sum(badge(tag).width + 4 for tag in tags) < PLATE_WIDTH


def test_threads_draw_what_one_would():
    scenes = [scene_at("standard", caption, seat=1) for caption in stops("standard")]
    alone = [draw_hand(scene) for scene in scenes]
    for images in CACHES:
        images.clear()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw_hand, scenes))
    assert not any(ImageChops.difference(a, b).getbbox() for a, b in zip(alone, together, strict=True))
