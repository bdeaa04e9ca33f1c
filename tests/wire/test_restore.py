"""Buttons that were drawn after the backup which a real bot process is then restored from."""

import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from storage import upkeep
from tests.bench import until
from tests.wire.driver import control
from tests.wire.process import bot_process


def is_all_shown(path):
    with closing(sqlite3.connect(path)) as connection:
        return not connection.execute("SELECT 1 FROM activities WHERE NOT shown").fetchall()


@asynccontextmanager
async def then_lost(server):
    """Whatever happens within is not in the backup."""
    path = server.world.folder.database
    upkeep.back_up(path, copy := path.with_name("copy.db"))
    async with bot_process(server, BACKUPS="0"):
        yield
    for file in path.parent.glob(f"{path.name}*"):
        file.unlink()
    copy.rename(path)


@pytest.mark.parametrize("is_afresh", [False, True])
async def test_join_on_a_lost_lobby_seats_nobody_at_a_later_table(server, is_afresh):
    ann, bob, cy = map(server.player, ("Ann", "Bob", "Cy"))
    async with bot_process(server, BACKUPS="0"):
        await ann.run("chips balance")
    async with then_lost(server):
        lost = await ann.run("dominoes start", players=2, stake=10)
    if is_afresh:
        server.world.folder.database.unlink()
    async with bot_process(server, BACKUPS="0"):
        await cy.run("dominoes start", players=2, stake=900)
        assert "no longer exists" in (await bob.tap("Join", lost)).content
        assert "1,000 chips" in (await bob.run("chips balance")).content


async def test_a_restored_slow_turn_is_told_again_and_no_decision_is_numbered_twice(server):
    people = [server.player("Ann"), server.player("Bob")]

    def turn(unless=()):
        hands = ((each, each.hand()) for each in people)
        return next(((each, hand) for each, hand in hands if hand and decision(hand) not in unless), None)

    def decision(hand):
        return hand.moves[0].custom_id.split(":")[2]

    async def move_on(seen):
        mover, hand = await server.until(lambda: turn(seen))
        seen.append(decision(hand))
        await mover.use(hand.moves[0], hand)
        return decision((await server.until(lambda: turn(seen)))[1])

    async with bot_process(server, BACKUPS="0"):
        lobby = await people[0].run("euchre start", variant="twelve-card", pace="slow")
        await people[1].use(control(lobby, "Join"), lobby)
        _, first = await server.until(turn)
        first_id, backed_up = first.id, decision(first)
        await until(lambda: is_all_shown(server.world.folder.database))
    async with then_lost(server):
        lost = await move_on([])
    async with bot_process(server, BACKUPS="0"):
        _, again = await server.until(lambda: turn([lost]))
        assert (decision(again), again.id > first_id) == (backed_up, True)
        assert await move_on([lost]) != lost
