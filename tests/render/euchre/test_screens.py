from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import combinations, pairwise, product
from math import atan2, tau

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
from bot.render.euchre.plans import HELD_HEIGHT, hand_plan, table_plan
from bot.render.euchre.seats import plate_of
from bot.render.euchre.verdicts import points, totals
from bot.render.pieces import cards
from bot.render.pieces.cards import card_height
from bot.render.table import speech
from bot.render.table.bar import BAR_HEIGHT
from bot.render.table.plates import LABEL_HEIGHT, PLATE_HEIGHT, Pose
from bot.values.preferences import Deck
from tests.render.table.faces import whole_faces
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
def test_a_table_that_ends_before_any_hand_has_is_shown_as_it_stood(draw):
    scene = replace(scene_at("standard", "round-one", seat=0), to_act=())
    assert draw(replace(scene, holding=True, winners=(0, 2))) == draw(scene)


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


@pytest.mark.parametrize(
    ("name", "most"), [("standard", 640), ("twelve-card", 680), ("call-partner-10", 750)]
)
def test_a_picture_keeps_its_size_through_a_game_and_a_hand_is_lower_than_the_table(name, most):
    assert any("holding" in how for _, how in stops(name).values())
    assert {draw_table(scene_at(name, each)).size for each in stops(name)} == {(1000, 780)}
    [(width, height)] = {draw_hand(scene_at(name, each, seat=1)).size for each in stops(name)}
    assert width == 1000
    assert height <= most


@pytest.mark.parametrize(
    "name", ["standard", "twelve-card", "ghost", "six-suit", "call-partner-7", "call-partner-10"]
)
def test_nothing_covers_a_face(name):
    for caption in stops(name):
        for draw, seat in ((draw_table, None), (draw_hand, 1)):
            scene = scene_at(name, caption, seat)
            assert whole_faces(draw, scene) == len(scene.sitters), (caption, seat)


@pytest.mark.parametrize(
    ("name", "seat", "names"),
    [
        ("standard", None, ["Team A", "Team B", "Team A"]),
        ("standard", 1, ["Them", "Us", "Them"]),
        ("six-suit", 4, ["Team A", "Us", "Team C"]),
    ],
)
def test_a_hand_says_us_and_them(name, seat, names):
    moment = moment_of(scene_at(name, "first lead", seat))
    assert [plate_of(moment, each).left for each in range(3)] == names


def test_a_result_gives_the_points_on_a_hand_and_the_score_on_the_table():
    public, own = (moment_of(scene_at("standard", "game over", seat)) for seat in (None, 1))
    result = replace(public.result, points=(0, 2, 0, 2), scores=(7, 5, 7, 5))
    assert totals(public, result) == "Team A: 7  ·  Team B: 5 (+2)"
    assert points(own, result) == "Us +2"


def test_with_nobody_to_act_a_hand_keeps_its_cards_and_shows_no_turn():
    live = replace(scene_at("standard", "last to play", seat=1), to_act=(2,))
    still = replace(live, to_act=())
    held = 0, 460, 1000, 632
    assert draw_hand(still).crop(held) == draw_hand(live).crop(held)
    assert not any(plate_of(moment_of(still), seat).to_act for seat in range(4))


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


def box(centre, width, height):
    x, y = centre
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def seated(count, viewer):
    return replace(moment_of(scene_at("standard", "first lead")), sitters=sitters(count), viewer=viewer)


@pytest.mark.parametrize("count", range(2, 11))
@pytest.mark.parametrize(("plan_for", "foot"), [(table_plan, 0), (hand_plan, HELD_HEIGHT)])
def test_cards_and_labels_stay_apart_and_inside_the_rail(count, plan_for, foot):
    plan = plan_for(seated(count, 0))
    played = [box(at.card, plan.card_width, card_height(plan.card_width)) for at in plan.places]
    labels = [
        box(at.plate, at.width, PLATE_HEIGHT if at.pose is Pose.BESIDE else LABEL_HEIGHT)
        for at in plan.places
    ]
    side, end, rail, _ = plan.rail.value
    assert BAR_HEIGHT <= plan.top < plan.bottom - end <= plan.height - foot + 2
    for left, top, right, bottom in (*played, *labels):
        assert side + rail <= left < right <= 1000 - side - rail
        assert plan.top + end + rail <= top < bottom <= plan.bottom - end - rail
    for a, b in (*combinations(played, 2), *combinations(labels, 2), *product(played, labels)):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)


@pytest.mark.parametrize("count", range(2, 11))
def test_seats_run_clockwise_round_the_table_and_up_to_the_viewer_on_a_hand(count):
    turns = [atan2(500 - x, y - 435) for x, y in (at.plate for at in table_plan(seated(count, None)).places)]
    assert all(a < b for a, b in pairwise((turn - turns[0]) % tau for turn in turns))
    for viewer in range(count):
        places = hand_plan(seated(count, viewer)).places
        as_read = sorted(range(count), key=lambda seat: places[seat].plate[::-1])
        assert as_read == [*range(viewer + 1, count), *range(viewer + 1)]


def test_a_maker_who_dealt_is_marked_as_both():
    moment = replace(
        moment_of(scene_at("standard", "first lead")), dealer=1, contract=Contract(1, Suit.CLUBS)
    )
    plate = plate_of(moment, 1)
    assert (plate.right, [tag.words for tag in plate.tags]) == ("Maker", ["D"])


def test_threads_draw_what_one_would():
    scenes = [scene_at("standard", caption, seat=1) for caption in stops("standard")]
    alone = [draw_hand(scene) for scene in scenes]
    for images in CACHES:
        images.clear()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw_hand, scenes))
    assert not any(ImageChops.difference(a, b).getbbox() for a, b in zip(alone, together, strict=True))
