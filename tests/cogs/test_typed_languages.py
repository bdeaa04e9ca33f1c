"""Typed moves and their autocomplete, for people who speak German."""

import pytest

from bot.runtime.locales import Locales
from tests.cogs.room import said


@pytest.fixture
def speak_german(monkeypatch):
    async def german(*_):
        return "de"

    return lambda: monkeypatch.setattr(Locales, "of_user", german)


async def test_calls_are_offered_and_matched_in_both_languages(room, speak_german):
    await room.seat(room.friends(4), "euchre")
    first = room.mover
    speak_german()
    for typed in ("pas", "Passen", "ich passe", "weiter"):
        offered = await first.suggestions("euchre bid", "call", typed)
        assert [(each["name"], each["value"]) for each in offered] == [("Passen", "pass")]
    for typed in ("anneh", "order"):
        offered = await first.suggestions("euchre bid", "call", typed)
        assert ["annehmen" in each["name"] for each in offered] == [True, True]
    assert "verstehe ich nicht" in said(await first.slash("euchre bid", call="ich passe nicht"))
    assert room.mover is first
    await first.slash("euchre bid", call="Ich passe.")
    assert room.mover is not first


async def test_an_amount_is_read_as_its_speaker_writes_it(room, speak_german):
    await room.seat(room.friends(3), "stud", betting="no-limit")
    speak_german()
    for typed, meant in (("den Pot", "15"), ("alles", "195"), ("0,1k", "100")):
        assert [each["value"] for each in await room.mover.suggestions("stud bet", "amount", typed)] == [
            meant
        ]
