"""What a result card and a lobby say, for every game."""

import dataclasses
import math
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.games import Feat
from bot.features.tables import feats, lobby, play, sharing
from bot.features.tables.effects import Mover
from bot.features.tables.parent_event import ParentEvent
from bot.features.tables.records import Ending, FeatDone
from bot.features.tables.screens import result
from bot.features.tables.screens.paces import PACE_WORDS
from bot.features.tables.screens.parts import scene
from bot.features.tables.terms import SetDeals, TablePace, Terms
from bot.render.drawing.icons import tick
from bot.render.drawing.palette import GOLD
from bot.render.result import draw_result
from bot.runtime.activity import Timing, TransitionContext
from bot.runtime.screens import Context, Recipient
from bot.values.refusal import Refusal
from storage.activities import Key
from tests.bench import draft
from tests.features.tables.test_one_screen import FEED, PEOPLE, SCREENS, height
from tests.games.forms import forms_of
from tests.registry import PRESENTATIONS, SPECS

ANY = Feat(
    key="any", name="Any hand", how="Play", line="{name} played.", done_by=lambda view: [0], draw_sign=tick
)
GAMES = [
    ("euchre", {"hands": 1, "stick_the_dealer": True}),
    ("euchre", {"variant": "call-partner", "players": 10, "hands": 1}),
    ("dominoes", {"players": 2}),
    ("fantan", {"players": 8}),
    ("stud", {"players": 7, "hands": 1}),
]
NIGHT = ParentEvent(Key("night", 1), title="Round 1", result="The standings say who won.")


def last_move(game, options):
    """The table before and after the move that ends a game."""
    rng = Random(7)
    change, table = TransitionContext(0, rng, Timing(90, 0)), lobby.lay_out(draft(game, options, table_id=1))
    for player in list(PEOPLE)[: len(table.seats)]:
        table = lobby.join(table, change, player)
    while table.is_open:
        before, turn = replace(table, version=table.version + 1), table.turns[0]
        move = str(table.game.legal(table.view(turn.seat))[-1 if game == "euchre" else 0])
        mover = Mover.FORCED if turn.automatic else Mover.PERSON
        table = play.move(before, change, turn.seat, turn.decision, move, mover)
    return before, table


def card_of(table):
    return result.picture(Context(table, PEOPLE), SPECS)


def gold(table):
    return [each.sitter.name for each in card_of(table).subject.finishers if each.has_won]


@pytest.mark.parametrize(("game", "options"), GAMES, ids=str)
def test_the_fullest_result_fits_a_phone_and_still_tells_the_last_hand(game, options):
    _, table = last_move(game, options)
    nets = {player: 1_500 - 700 * place for player, place in zip(table.players, table.places, strict=True)}
    table = replace(table, nets=nets, ratings=dict.fromkeys(table.players, (1_000, 1_012.4)))
    context = Context(table, PEOPLE)
    news = PRESENTATIONS[game].words.news
    for seat, screen in ((None, SCREENS.public(context)), (0, SCREENS.private(context, Recipient(1)))):
        assert screen.picture == card_of(table)
        assert height(screen) <= FEED
        assert news(scene(context, seat))[-1] in screen.text
    assert card_of(table).alt_text.count("rating 1,012 (+12)") == len(table.seats)
    assert len(card_of(table).alt_text) <= 1_024
    assert sorted(gold(table)) == sorted(PEOPLE[table.players[seat]].name for seat in table.winners)


def test_a_cash_games_winner_is_gold_even_without_a_seat():
    _, table = last_move("stud", {"players": 2, "hands": 1})
    table = replace(table, nets={1: 20, 2: -90, 3: 70}, places=(1, 2))
    assert gold(table) == ["Cassandra"]
    assert "**Cassandra wins!**" in SCREENS.public(Context(table, PEOPLE)).text
    assert "Annabelle, 2nd, won 20 chips. Bartholomew, 3rd, lost 90 chips." in card_of(table).alt_text


@pytest.mark.parametrize(
    "ending",
    [
        {"places": (0, 0)},
        {"places": (), "ending": Ending.BY_AGREEMENT},
        {"terms": Terms(occasion=NIGHT)},
    ],
    ids=["a tie", "called off", "duplicate"],
)
def test_with_no_winner_nothing_is_gold(ending):
    _, table = last_move("dominoes", {"players": 2})

    def gold_pixels(table):
        colours = draw_result(card_of(table).subject).convert("RGB").getcolors()
        return sum(count for count, colour in colours if math.dist(colour, GOLD) < 12)

    assert gold_pixels(table) > 50_000
    assert gold_pixels(replace(table, **ending)) == 0


def test_the_card_names_the_rarest_feat_and_the_new_badges(monkeypatch):
    rare = dataclasses.replace(ANY, key="rare", name="Rare hand")
    monkeypatch.setitem(vars(SPECS["dominoes"]), "feats", (rare, ANY))
    _, table = last_move("dominoes", {"players": 2})
    done = (FeatDone("any", 0, 1), FeatDone("rare", 1, 2), FeatDone("any", 0, 1))
    told = card_of(replace(table, feats=done, badges={1: ("any",)})).alt_text
    assert told.endswith("Best moment: Rare hand, by Bartholomew. New badge for Annabelle: Any hand.")


@pytest.mark.parametrize(("game", "options"), GAMES, ids=str)
async def test_neither_the_card_nor_a_kept_hand_tells_of_a_hidden_card(database, monkeypatch, game, options):
    monkeypatch.setitem(vars(SPECS[game]), "feats", (ANY,))
    table = await feats.note(database, *last_move(game, options), [ANY])
    assert SCREENS.keepsake_key(table)
    twin = replace(table, state=forms_of(game).reshuffle(table.state, None, Random(1)))
    assert card_of(twin) == card_of(table)
    assert SCREENS.keepsake(Context(twin, PEOPLE)) == SCREENS.keepsake(Context(table, PEOPLE))


@pytest.mark.parametrize("terms", [Terms(sealed=True, occasion=NIGHT), Terms(deals=SetDeals("seed", 1))])
async def test_deals_that_others_have_yet_to_play_have_no_feats(database, terms):
    before, after = (replace(table, terms=terms) for table in last_move(*GAMES[0]))
    assert (await feats.note(database, before, after, [ANY])).feats == ()


def test_an_unfinished_duplicate_round_has_no_card_and_cannot_be_shared():
    table = replace(last_move(*GAMES[0])[1], terms=Terms(sealed=True, occasion=NIGHT), channel_id=0)
    assert card_of(table) is None
    assert SCREENS.public(Context(table, PEOPLE)).picture is None
    with pytest.raises(Refusal, match="no result to share"):
        sharing.share(table, None, 1, 20, None)


def test_every_pace_has_its_words():
    assert set(PACE_WORDS) == set(TablePace)


@pytest.mark.parametrize("game", PRESENTATIONS)
def test_a_lobby_shows_its_price_and_pace_before_anyone_joins_with_or_without_its_picture(game):
    terms = Terms(stake=25, pace=TablePace.RELAXED)
    table = lobby.lay_out(replace(draft(game, {}, table_id=1), terms=terms))
    table = lobby.join(table, TransitionContext(0, Random(7), Timing(90, 0)), 1)
    screen = SCREENS.public(Context(table, PEOPLE))
    assert (screen.rows[0][0].label, height(screen) <= FEED) == ("Join", True)
    for text in (screen.text, screen.in_words().text):
        assert f"{table.price:,} chips" in text
        assert "10 minutes a turn" in text
    assert "Annabelle (host)" in screen.picture.alt_text
    assert "Annabelle (host)" in screen.in_words().text
