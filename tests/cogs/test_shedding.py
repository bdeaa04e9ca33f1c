"""Sevens dominoes and Fan Tan, through the real cogs."""

import io

import pytest
from PIL import Image

from tests.cogs.room import all_pages, hand_in, labels, moves, said


async def test_dominoes_is_typed_to_the_end_and_the_winner_takes_the_stakes(room):
    friends = await room.seat(room.friends(2), "dominoes", stake=50)
    drew = False
    while room.showing("My hand"):
        person = room.mover
        offered = await person.suggestions("dominoes play", "tile")
        assert {choice["value"] for choice in offered} == {
            control.custom_id.split(":")[3] for control in moves(person.hand)
        }
        backwards = offered[0]["value"].removeprefix("play ")[::-1]
        assert "🚫" not in hand_in(await person.slash("dominoes play", tile=backwards))
        drew |= " drew" in room.table.content
    assert drew
    for person in friends:
        assert await person.chips() == (1050 if f"{person.name} wins!" in room.table.content else 950)
    assert len(room.posts) == 1


async def test_eighteen_cards_are_all_shown_and_the_game_survives_a_restart(room):
    friends = await room.seat(room.friends(3), "fantan")
    for person in friends:
        await person.slash("preferences", hand="light")
        await person.press("My hand")
    shown = [len(p.hand.content.partition("**Yours:** ")[2].splitlines()[0].split()) for p in friends]
    assert sorted(shown) == [17, 17, 18]
    await room.play(3)
    before = [control.custom_id for control in moves(room.mover.hand)]
    assert "not a card" in said(await room.mover.slash("fantan play", card="6-3"))
    await room.restart()
    assert [control.custom_id for control in moves(room.mover.hand)] == before
    table = room.table.content
    await room.play(1)
    assert room.table.content != table


async def test_a_boneyard_lead_seats_three_at_most(room):
    ada, bo, cy = room.friends(3)
    assert "no boneyard" in said(await ada.slash("dominoes start", players=4, lead="boneyard"))
    await ada.slash("dominoes start", lead="boneyard")
    await bo.press("Join")
    await cy.press("Join")
    assert room.showing("My hand")


@pytest.mark.drawn
@pytest.mark.parametrize(("game", "name"), [("dominoes", "Dominoes"), ("fantan", "Fan Tan")])
async def test_each_game_is_listed_and_has_rules_with_a_picture(room, game, name):
    ada = room.person("Ada")
    assert f"/{game} start" in said(await ada.slash("games"))
    assert name in labels((await ada.slash("help")).response.message)
    rules = await ada.slash(f"{game} rules")
    [picture] = rules.response.message.attachments
    assert picture.description
    assert Image.open(io.BytesIO(await picture.read())).width == 1000
    assert "If you can play, you must" in await all_pages(ada, rules)


@pytest.mark.parametrize("game", ["dominoes", "fantan"])
async def test_a_tables_rules_come_with_their_picture(room, game):
    ada, *_ = await room.seat(room.friends(3), game)
    assert (await ada.press("Rules")).response.message.attachments
