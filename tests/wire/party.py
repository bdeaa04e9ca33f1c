"""People at one table, who take their turns and remember each move that they saw go through."""

import json
import sqlite3
from contextlib import closing

NAMES = ["Ann", "Ben", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon"]


def decision(hand):
    return int(hand.moves[0].custom_id.split(":")[2])


def move_text(control):
    return (
        control.options[0]["value"] if control.options else control.custom_id.split(":")[3].partition("#")[0]
    )


def journal(server):
    """The moves that the bot has stored as people's own, in order, as (name, move)."""
    query = "SELECT name, entry FROM journal JOIN players ON players.id = json_extract(entry, '$.player')"
    with closing(sqlite3.connect(f"{server.world.folder.database.as_uri()}?mode=ro", uri=True)) as database:
        rows = database.execute(f"{query} ORDER BY journal.id").fetchall()
    entries = [(name, json.loads(entry)) for name, entry in rows]
    return [(name, entry["move"]) for name, entry in entries if entry["mover"] == "person"]


class Party:
    def __init__(self, server, size):
        self.server = server
        self.players = [server.player(name) for name in NAMES[:size]]
        self.made = []
        self._decided = set()  # with the player, since seats that decide together share a number

    async def sit_down(self, command, **options):
        """The first player opens a table, and the others fill it."""
        host, *others = self.players
        await host.run(command, **options)
        for player in others:
            await player.tap("Join")

    async def turn(self):
        """The player who is to move and their hand, or None once the game is over."""
        await self.server.until(lambda: self._to_move() or self.server.posts("Play again"))
        return self._to_move()

    async def move(self):
        """Makes the first move on offer. False if the game is over."""
        if (turn := await self.turn()) is None:
            return False
        player, hand = turn
        await player.use(hand.moves[0], hand)
        await self.moved_on(player, hand)
        self.made.append((player.person.name, move_text(hand.moves[0])))
        return True

    async def moved_on(self, player, hand):
        """Waits until the player no longer sees the choice that `hand` gave them."""
        await self.server.until(lambda: not player.hand() or decision(player.hand()) != decision(hand))
        self._decided.add((player, decision(hand)))

    async def play_out(self):
        while await self.move():
            pass

    def _to_move(self):
        for player in self.players:
            if (hand := player.hand()) and (player, decision(hand)) not in self._decided:
                return player, hand
        return None
