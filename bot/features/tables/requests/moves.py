"""Moves that people tap or type."""

from collections.abc import Callable
from contextlib import suppress

import discord
from discord import app_commands

from bot.features.tables import leaving, play
from bot.features.tables.journal import Mover
from bot.features.tables.requests import finding
from bot.features.tables.requests.finding import Sitting
from bot.features.tables.table import Stage
from bot.refusal import Refusal
from bot.scene import Scene, Sitter
from bot.screen import Button, Screen
from bot.text.words import Menu
from bot.ui import answers
from bot.ui.bot import Club
from bot.ui.custom_ids import AskId, MoveId
from bot.ui.payloads import LONGEST_OPTION, MOST_SUGGESTIONS, clipped
from bot.ui.reply import Reply, replying

LONGEST_MOVE = 100


async def tapped(club: Club, reply: Reply, custom_id: str) -> None:
    """A double or stale tap changes nothing, and is answered with the hand as it now is."""
    control = MoveId.read(custom_id)
    table = await club.tables.get(control.table)
    player = await finding.tapper(club, reply.interaction, table)
    seat = table.seat_of(player)
    if seat is None and table.stage is not Stage.ENDED:
        raise Refusal(leaving.NO_SEAT)
    async with answers.with_tapped(club, reply, table, player):
        if seat is None or table.stage is not Stage.PLAYING:
            return
        if table.seats[seat].away:
            await club.tables.change(table.id, leaving.come_back, player)
            return
        with suppress(play.Stale):
            text = f"{control.move} {reply.entered}".strip()
            await club.tables.change(table.id, play.move, seat, control.decision, text, Mover.PERSON)


async def asked(club: Club, reply: Reply, custom_id: str) -> None:
    """Opens the text box of a move that needs one or, if its turn has passed, shows the hand as it is."""
    control = AskId.read(custom_id).move_id
    table = await club.tables.get(control.table)
    player = await finding.tapper(club, reply.interaction, table)
    turn = table.asked(table.seat_of(player))
    if turn and turn.decision == control.decision:
        scene = Scene(table.view(turn.seat), tuple(Sitter("") for _ in table.seats), (turn.seat,))
        for row in club.looks[table.game_key].words.rows(scene, table.game.legal(scene.view)):
            for choice in () if isinstance(row, Menu) else row:
                if choice.asks and choice.move == control.move:
                    return await reply.ask(control.move.capitalize(), choice.asks, str(control))
    return await answers.with_current(club, reply, table, player)


async def typed(club: Club, interaction: discord.Interaction, game: str, text: str) -> None:
    async with replying(interaction) as reply:
        if len(text) > LONGEST_MOVE:
            raise Refusal(f"That is too long for a move, which has at most {LONGEST_MOVE} characters.")
        found = await _candidates(club, interaction, game)
        if not found:
            raise Refusal(
                f"You are not playing {club.listings[game].name}. Open a table with `/{game} start`."
            )
        if len(found) > 1:
            await reply.send(_which_table(club, found, text), private=False)
            return
        [(table, player, seat)] = found
        decision = play.decision_of(table, seat)
        move = table.game.parse(table.view(seat), text)
        after = await club.tables.change(table.id, play.move, seat, decision, str(move), Mover.PERSON)
        if club.publisher.display(after).hand(player).is_out_of_reach:
            await answers.with_new_hand(club, reply, after, player)
        else:
            await reply.tell(f"✓ {club.looks[game].words.suggestion(table.view(seat), move)}")


async def suggestions(
    club: Club,
    interaction: discord.Interaction,
    game: str,
    typing: str,
    offered: Callable[[str], bool] = lambda move: True,
) -> list[app_commands.Choice[str]]:
    """The legal moves that fit what has been typed so far."""
    labels: dict[str, str] = {}
    for table, _, seat in await _candidates(club, interaction, game):
        if not table.asked(seat):
            continue
        view, meant = table.view(seat), None
        with suppress(Refusal):
            meant = table.game.parse(view, typing[:LONGEST_MOVE])
        for move in sorted(table.game.legal(view), key=lambda move: move != meant):
            label = club.looks[game].words.suggestion(view, move)
            fits = all(word in f"{label} {move}".lower() for word in typing.lower().split())
            if move == meant or (fits and offered(str(move))):
                labels[str(move)] = clipped(label, LONGEST_OPTION)
    return [app_commands.Choice(name=label, value=move) for move, label in labels.items()][:MOST_SUGGESTIONS]


async def _candidates(club: Club, interaction: discord.Interaction, game: str) -> list[Sitting]:
    """The tables of this game where it is the asker's turn or, failing that, the likeliest one."""
    found = [each for each in await finding.sittings(club, interaction) if each.table.game_key == game]
    return [each for each in found if each.table.asked(each.seat)] or found[:1]


def _which_table(club: Club, found: list[Sitting], text: str) -> Screen:
    buttons, refusal = [], None
    for table, _, seat in found[:5]:
        try:
            move = table.game.parse(table.view(seat), text)
        except Refusal as error:
            refusal = error
            continue
        server = club.get_guild(table.server_id)
        custom_id = MoveId(table.id, play.decision_of(table, seat), str(move))
        buttons.append(Button(server.name if server else f"Table {table.id}", str(custom_id)))
    if refusal and not buttons:
        raise refusal
    return Screen("It is your turn on more than one server. Which is that move for?", (tuple(buttons),))
