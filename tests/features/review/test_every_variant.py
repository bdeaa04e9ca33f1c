"""Every form of Euchre, from its stored journal to the viewer's screens."""

import dataclasses
from collections import Counter
from functools import cache
from itertools import chain

import pytest
from msgspec.structs import replace

from bot.features.review import screens
from bot.features.review.bookmark import ViewerId
from bot.games import GAMES
from bot.games.euchre.model.events import HandEnded
from bot.games.euchre.model.moves import Pass
from bot.games.euchre.review.marks import Judgement
from bot.games.euchre.review.replay import Unreplayable, replay
from bot.games.scene import Sitter
from bot.text.phone import fits
from bot.ui import payloads
from bot.values.preferences import Deck
from bot.values.screen import LONGEST_ALT_TEXT, Select
from tests.features.review.games import Played, at_random
from tests.games.euchre.forms import FORMS
from tests.sheets.people import sitters

every_form = pytest.mark.parametrize(
    "form", range(len(FORMS)), ids=lambda n: "-".join(map(str, FORMS[n].values()))
)


REASON = "About as long as the search's longest reason, " + "and so on " * 9


def costly(decision):
    best = next(move for move in (*GAMES["euchre"].legal(decision.view), Pass()) if move != decision.move)
    return Judgement(best, REASON, gap=10.5, margin=0.25, costly=True)


def often_passing(game, view, rng):
    passes = [move for move in game.legal(view) if str(move) == "pass"]
    return passes[0] if passes and rng.random() < 0.6 else at_random(game, view, rng)


@cache
def played(form):
    return Played(FORMS[form] | {"hands": 2}, often_passing, seed=form)


@every_form
def test_a_journal_replays_to_what_each_seat_saw_and_to_the_same_results(form):
    game = played(form)
    replays = [replay(game.table.rules, record) for record in game.deals]

    results = [
        event.result for entry in game.journal for event in entry.events if isinstance(event, HandEnded)
    ]
    assert [positions[-1].view.last_hand for positions in replays] == results
    assert replays[-1][-1].view.scores == game.table.state.scores
    assert [position.decision.view for positions in replays for position in positions[1:]] == game.views


@every_form
def test_every_card_is_face_up_exactly_once_at_every_step(form):
    for page in played(form).pages(0):
        position, view = page.position, page.position.view
        fallen = [
            card for plays in (view.trick, *(trick.plays for trick in view.tricks)) for _, card in plays
        ]
        piles = chain(position.held, *position.stacks, position.dummies, [position.kitty, position.discards])
        assert Counter(filter(None, chain(*piles, fallen, [position.upcard]))) == Counter(view.pack.cards)


@every_form
def test_every_step_is_told_and_fits_one_screen_with_the_longest_names_and_a_costly_mark(form):
    game = played(form)
    sitters = (Sitter("*" * 32),) * len(game.table.seats)
    for page in game.pages(len(game.deals) - 1, sitters):
        page = dataclasses.replace(page, may_share=True)
        # Only one's own decisions are weighed.
        judgements = {each: costly(position.decision) for each, position in page.choices.items()}
        screen = screens.viewer(page, judgements)
        assert fits(screen), screen.text
        assert fits(screens.shared(page, judgements.get(page.bookmark)))
        assert (REASON in screen.text) == (page.bookmark in judgements)
        assert len(screen.picture.alt_text) <= LONGEST_ALT_TEXT
        assert len(screen.in_words().text) <= payloads.LONGEST_TEXT
        assert len(screen.text.splitlines()) > 1
        assert not screen.text.endswith(("can value.", "costly.")), "the move is not told"
        controls = chain(*([row] if isinstance(row, Select) else row for row in screen.rows))
        ids = [control.custom_id for control in controls if control.custom_id]
        assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    "options",
    [{"variant": "twelve-card"}, {"variant": "two-hand-dummy"}, {"variant": "call-partner", "players": 10}],
)
def test_the_picture_shows_what_each_seat_holds(options):
    game = Played(options | {"hands": 1})
    page = game.pages(0, sitters(len(game.table.seats)))[1]
    picture = screens.viewer(page, {}).picture
    exhibit, held = picture.subject, page.position.held
    swapped = replace(exhibit, position=replace(page.position, held=held[1:] + held[:1]))
    assert picture.draw(exhibit).tobytes() != picture.draw(swapped).tobytes()


@pytest.mark.parametrize(
    "options",
    [
        *({"variant": name} for name in ("standard", "twelve-card", "guernsey", "five-player", "six-suit")),
        {"variant": "call-partner", "players": 10},
    ],
    ids=str,
)
def test_the_picture_is_no_taller_than_the_words_allow_for(options):
    pages = Played(options | {"hands": 1}).pages(0)
    for page in (pages[1], pages[-1]):
        picture = screens.viewer(page, {}).picture
        assert picture.draw(picture.subject).height <= 780


def test_the_viewer_has_its_readers_deck_and_a_shared_position_the_usual_one():
    page = played(0).pages(0)[1]
    own = dataclasses.replace(page, asker=page.asker._replace(preferences='{"deck": "four-colour"}'))
    usual, coloured = screens.viewer(page, {}), screens.viewer(own, {})
    assert (usual.deck, coloured.deck) == (Deck.TWO_COLOUR, Deck.FOUR_COLOUR)
    assert len({each.picture.draw(each.picture.subject).tobytes() for each in (usual, coloured)}) == 2
    assert screens.whole_game(own, {}, {}).deck is Deck.FOUR_COLOUR
    assert screens.shared(own, None) == screens.shared(page, None)


def test_one_button_leads_round_the_three_costliest_decisions():
    pages = played(0).pages(0)
    decision = pages[1].position.decision
    judgements = {
        pages[step].bookmark: replace(costly(decision), gap=gap)
        for step, gap in {2: 3, 4: 1, 6: 4, 8: 2}.items()
    }
    steps = [0]
    for _ in range(4):
        [button] = screens.viewer(pages[steps[-1]], judgements).rows[0]
        steps.append(ViewerId.read(button.custom_id).step)
    assert steps == [0, 2, 6, 8, 2]


def test_any_hand_of_a_long_game_can_be_picked():
    game = Played({"variant": "two-hand-dummy", "hands": 30, "target": 99}, often_passing)
    assert len(game.deals) >= 30
    reached, to_open = set(), [0]
    while to_open:
        page = game.pages(to_open.pop())[0]
        [select] = [row for row in screens.viewer(page, {}).rows if isinstance(row, Select)]
        assert len(select.options) <= 25
        offered = {int(option.value) for option in select.options[1:]}
        to_open += [max(offered)] if offered - reached else []
        reached |= offered
    assert reached == set(range(len(game.deals)))


def test_the_trick_buttons_stop_at_the_end_of_the_bidding_and_of_each_trick():
    pages, stops = Played({"hands": 1, "stick_the_dealer": True}).pages(0), [0]
    while custom_id := screens.viewer(pages[stops[-1]], {}).rows[0][-1].custom_id:
        stops.append(ViewerId.read(custom_id).step)
    views = [pages[step].position.view for step in stops[1:]]
    assert [(len(view.tricks), view.trick) for view in views] == [(n, ()) for n in range(6)]
    back = [ViewerId.read(screens.viewer(pages[step], {}).rows[0][0].custom_id).step for step in stops[1:]]
    assert back == stops[:-1]


@pytest.mark.parametrize(
    "changed",
    [
        lambda record: replace(record, moves=record.moves[:-1]),
        lambda record: replace(record, moves=record.moves * 2),
        lambda record: replace(record, moves=(replace(record.moves[0], move="misère"),)),
        lambda record: replace(record, deal=replace(record.deal, kitty=())),
        lambda record: replace(record, result=replace(record.result, points=(9, 0, 9, 0))),
    ],
)
def test_a_hand_that_todays_rules_play_differently_is_not_replayed(changed):
    game = played(0)
    with pytest.raises(Unreplayable):
        replay(game.table.rules, changed(game.deals[0]))
