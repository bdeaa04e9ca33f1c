"""Moves that people tap or type."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.features.tables import leaving, play
from bot.features.tables.effects import Mover
from bot.features.tables.ids import AskId, MoveId
from bot.features.tables.requests import finding
from bot.features.tables.requests.finding import Sitting
from bot.features.tables.table import Stage
from bot.presentations import Listing, Presentation
from bot.refusal import Refusal
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from bot.runtime.ports import Courier
from bot.scene import Scene, Sitter
from bot.screen import Button, Screen
from bot.text.words import Menu
from bot.ui.payloads import LONGEST_OPTION, MOST_SUGGESTIONS, clipped
from bot.ui.reply import Reply

LONGEST_MOVE = 100


@dataclass
class Moves:
    activities: Activities
    displays: Displays
    courier: Courier
    presentations: Mapping[str, Presentation]
    listings: Mapping[str, Listing]

    async def tapped(self, reply: Reply, control: MoveId) -> None:
        """A double or stale tap changes nothing. One by someone who is away gives them their seat back."""
        table, player = await finding.table_and_player(self.activities, reply.interaction, control.table)
        seat = table.seat_of(player)
        if seat is None and table.is_open:
            raise Refusal(leaving.NO_SEAT)
        message = self.displays.of(table).tapped_message(reply, player)
        with message.awaiting_answer():
            if seat is not None and table.stage is Stage.PLAYING:
                if table.seats[seat].away:
                    await self.activities.change(table, leaving.come_back, player)
                else:
                    text = f"{control.move} {reply.entered}".strip()
                    with suppress(play.Stale):
                        await self.activities.change(
                            table, play.move, seat, control.decision, text, Mover.PERSON
                        )
            # The table's display has been told of any change, so this is the hand as it now is.
            await message.answer(reply)

    async def asked(self, reply: Reply, control: AskId) -> None:
        """Opens the text box of a move that needs one or, if its turn has passed, shows the hand as it is."""
        table, player = await finding.table_and_player(self.activities, reply.interaction, control.table)
        turn = table.asked(table.seat_of(player))
        if turn and turn.decision == control.decision:
            scene = Scene(table.view(turn.seat), tuple(Sitter("") for _ in table.seats), (turn.seat,))
            for row in self.presentations[table.game_key].words.rows(scene, table.game.legal(scene.view)):
                for choice in () if isinstance(row, Menu) else row:
                    if choice.asks and choice.move == control.move:
                        answer_id = MoveId(table.id, turn.decision, control.move)
                        return await reply.ask(control.move.capitalize(), choice.asks, str(answer_id))
        return await self.displays.of(table).tapped_message(reply, player).answer(reply)

    async def typed(self, reply: Reply, game: str, text: str) -> None:
        if len(text) > LONGEST_MOVE:
            raise Refusal(f"That is too long for a move, which has at most {LONGEST_MOVE} characters.")
        found, words = await self._candidates(reply.interaction, game), self.presentations[game].words
        if not found:
            raise Refusal(
                f"You are not playing {self.listings[game].name}. Open a table with `/{game} start`."
            )
        if len(found) > 1:
            await reply.send(self._which_table(found, text), private=False)
            return
        [(table, player, seat)] = found
        if table.seats[seat].away:
            raise Refusal(words.seats.move_while_away)
        decision = play.decision_of(table, seat)
        move = table.game.parse(table.view(seat), text)
        after = await self.activities.change(table, play.move, seat, decision, str(move), Mover.PERSON)
        if (hand := self.displays.of(after).private(player)).is_out_of_reach:
            await hand.answer(reply, anew=True)
        else:
            await reply.tell(f"✓ {words.suggestion(table.view(seat), move)}")

    async def suggestions(
        self,
        interaction: discord.Interaction,
        game: str,
        typing: str,
        offered: Callable[[str], bool] = lambda move: True,
    ) -> list[app_commands.Choice[str]]:
        """The legal moves that fit what has been typed so far."""
        labels: dict[str, str] = {}
        for table, _, seat in await self._candidates(interaction, game):
            if not table.asked(seat):
                continue
            view, meant = table.view(seat), None
            with suppress(Refusal):
                meant = table.game.parse(view, typing[:LONGEST_MOVE])
            for move in sorted(table.game.legal(view), key=lambda move: move != meant):
                label = self.presentations[game].words.suggestion(view, move)
                fits = all(word in f"{label} {move}".lower() for word in typing.lower().split())
                if move == meant or (fits and offered(str(move))):
                    labels[str(move)] = clipped(label, LONGEST_OPTION)
        return [app_commands.Choice(name=label, value=move) for move, label in labels.items()][
            :MOST_SUGGESTIONS
        ]

    async def _candidates(self, interaction: discord.Interaction, game: str) -> list[Sitting]:
        """The tables of this game where it is the asker's turn or, failing that, the likeliest one."""
        found = [
            each
            for each in await finding.sittings(self.activities, interaction)
            if each.table.game_key == game
        ]
        return [each for each in found if each.table.asked(each.seat)] or found[:1]

    def _which_table(self, found: list[Sitting], text: str) -> Screen:
        buttons, refusal, servers = [], None, self.courier.servers() or {}
        for table, _, seat in found[:5]:
            try:
                move = table.game.parse(table.view(seat), text)
            except Refusal as error:
                refusal = error
                continue
            custom_id = MoveId(table.id, play.decision_of(table, seat), str(move))
            buttons.append(Button(servers.get(table.server_id, f"Table {table.id}"), str(custom_id)))
        if refusal and not buttons:
            raise refusal
        return Screen("It is your turn on more than one server. Which is that move for?", (tuple(buttons),))
