"""What `/privacy` does. On a server it concerns that server, and in a DM every server."""

import asyncio
import gzip
import json

from bot.features.people.forgetting import KEPT_DAYS, forget_player
from bot.refusal import Refusal
from bot.screen import Button, Screen
from bot.ui import custom_ids
from bot.ui.bot import Club
from bot.ui.reply import Reply
from storage import personal, players
from storage.players import Player

DELETE, KEEP = "privacy:delete", "privacy:keep"
LARGEST_PLAIN_FILE = 1_000_000
WHAT_IS_KEPT = (
    "One thing is kept: a keyed hash of the server's id and yours (and another for today's daily, "
    "if you have had it), so that coming back brings no second starting grant or daily."
)
ABOUT = f"""\
## What Sevens Club stores
For each server where you have used it, or have been given chips:
- your Discord id, your display name, and the id of our DM
- your chips and every transfer of them
- your games, moves, spins, results and ratings
- where the messages of your open games are

It never reads what anyone writes in chat, and shares nothing between servers. It is all in one database, \
kept by whoever hosts this bot.

`/privacy export` sends you a copy, and `/privacy delete` cuts every link between it and you. {WHAT_IS_KEPT}

A server's data is erased {KEPT_DAYS} days after the bot is removed from it."""


async def export(club: Club, reply: Reply) -> None:
    found = [await personal.export(club.database, player.id) for player in await _own_players(club, reply)]
    name, data = await asyncio.to_thread(_as_file, found)
    await reply.send_file(
        f"Here is all that is stored about you {_where(reply)}. Times are Unix seconds.", name, data
    )


async def offer_deletion(club: Club, reply: Reply) -> None:
    await _own_players(club, reply)
    text = (
        f"Delete your data {_where(reply)}? **This cannot be undone.**\n"
        "You leave any table, forfeiting as usual, and lose your chips, ratings and statistics. "
        f"Other people's games will show “{personal.FORMER_NAME}”. Messages already in Discord stay there.\n"
        f"-# {WHAT_IS_KEPT}"
    )
    controls = (Button("Delete my data", DELETE, "danger"), Button("Keep it", KEEP))
    await reply.send(Screen(text, (controls,)), private=True)


async def tapped(club: Club, reply: Reply, custom_id: str) -> None:
    if custom_id == KEEP:
        await reply.update(Screen("Nothing was deleted."))
        return
    if custom_id != DELETE:
        raise Refusal(custom_ids.UNKNOWN)
    for player in await _own_players(club, reply):
        await forget_player(club.tables, player)
        club.publisher.forget(player.id)
        for forget in club.after_forgetting:
            await forget(player.id)
    await reply.update(Screen(f"Your data {_where(reply)} has been deleted.\n-# {WHAT_IS_KEPT}"))


async def _own_players(club: Club, reply: Reply) -> list[Player]:
    everywhere = await players.by_id(
        club.database, await personal.of_user(club.database, reply.interaction.user.id)
    )
    own = [player for player in everywhere.values() if reply.interaction.guild_id in (None, player.server_id)]
    if not own:
        raise Refusal(f"Nothing is stored about you {_where(reply)}.")
    return own


def _where(reply: Reply) -> str:
    return "on any server" if reply.in_dm else "on this server"


def _as_file(found: object) -> tuple[str, bytes]:
    data = json.dumps(found, ensure_ascii=False, indent=1).encode()
    if len(data) > LARGEST_PLAIN_FILE:
        return "sevens-club.json.gz", gzip.compress(data)
    return "sevens-club.json", data
