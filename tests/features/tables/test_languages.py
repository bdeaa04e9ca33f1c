"""A table stores no words, so each reader gets their own."""

from msgspec import json
from msgspec.structs import replace

from bot.features.tables import notes, reactions
from bot.features.tables.parent_event import EventWords, ParentEvent
from bot.features.tables.terms import Terms
from bot.runtime.screens import Context, Recipient
from bot.values.language import speaking, tr
from storage.activities import Key
from storage.personal import FORMER_NAME
from tests.features.tables.test_one_screen import PEOPLE, SCREENS, in_play, labels, positions
from tests.features.tables.test_result_card import last_move


class PicnicTable(EventWords, frozen=True):
    kind = "picnic"

    numbers: tuple[int, ...]

    def title(self, game):
        return tr("table {number}", number=self.numbers[0])


def ended_in(event):
    _, table = last_move("dominoes", {"players": 2})
    return SCREENS.public(Context(replace(table, terms=Terms(occasion=event)), PEOPLE))


def test_an_event_is_stored_as_facts_and_worded_for_its_reader():
    event = ParentEvent.of(Key("picnic", 1), PicnicTable((3,)))
    assert json.encode(event) == b'{"key":["picnic",1],"facts":{"numbers":[3]}}'
    assert json.decode(json.encode(event), type=ParentEvent) == event
    assert ended_in(event).text.startswith("table 3")
    with speaking("de"):
        assert ended_in(event).text.startswith("Tisch 3")


def test_an_event_that_was_stored_in_words_still_shows_them():
    old = """{"key": ["daily", 1], "title": "Daily deal", "result": "Level with par", "called_off": "",
              "why_it_plays_on": "It waits.", "buttons": [["Share", "daily:share:1"]], "if_away": null}"""
    screen = ended_in(json.decode(old, type=ParentEvent))
    assert (screen.text.splitlines()[0], screen.text.splitlines()[-1]) == ("Daily deal", "Level with par")
    assert labels(screen) == ["Share"]


def test_a_table_is_shown_though_its_events_cog_is_missing():
    assert ended_in(ParentEvent(Key("missing", 1), {"round": 2})).text.startswith("**Sevens dominoes**")


def test_a_hint_is_for_one_seat_turn_and_language_and_outlasts_a_reaction():
    table = next(
        each for each in in_play(positions("dominoes", {"players": 2})) if not each.turns[0].automatic
    )
    [turn] = table.turns
    note = reactions.with_reaction(table, notes.with_hint(None, turn, "💡"), 1, notes.Reaction("Ada", "clap"))

    def hinted(table):
        context = Context(table, PEOPLE, note=note)
        assert "💡" not in SCREENS.public(context).text
        return [each for each in table.players if "💡" in SCREENS.private(context, Recipient(each)).text]

    assert hinted(table) == [table.players[turn.seat]]
    assert not hinted(table.with_turn(replace(turn, decision=turn.decision + 1)))
    with speaking("de"):
        assert not hinted(table)


def test_a_former_player_is_named_in_the_readers_language():
    _, table = last_move("dominoes", {"players": 2})
    context = Context(table, {n: each._replace(name=FORMER_NAME) for n, each in PEOPLE.items()})
    assert "Former player wins!" in SCREENS.public(context).text
    with speaking("de"):
        screen = SCREENS.public(context)
    assert "Ex-Spieler gewinnt!" in screen.text
    assert screen.picture.subject.headline == "Ex-Spieler gewinnt!"
