"""Moves that people tap or type."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import discord
from discord import app_commands

from bot.features.games import GameSpec, Presentation
from bot.features.tables import leaving, play
from bot.features.tables.effects import Mover
from bot.features.tables.ids import AskId, MoveId
from bot.features.tables.records import Stage
from bot.features.tables.requests import finding
from bot.features.tables.requests.finding import Lister, Sitting
from bot.features.tables.screens.own_tables import ListedTable
from bot.features.tables.table import AnyTable
from bot.games.interface import Ambiguous
from bot.games.scene import Scene, Sitter
from bot.games.vocabulary import folded
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from bot.text.words import AnyWords, Menu
from bot.ui.payloads import LONGEST_OPTION, MOST_SUGGESTIONS, clipped
from bot.ui.reply import Reply
from bot.values.catalogues import ENGLISH
from bot.values.language import Phrase, speaking, tr
from bot.values.refusal import Refusal
from storage import tables

LONGEST_MOVE = 100
_WHICH = Phrase("Which game is that move for?")
_THIS_ONE = Phrase("Which game is that move for? It fits only this one, and has not been made.")
# Of a text box, by the move that it completes.
_TITLES = {
    "bet": Phrase("Bet", context="title of a text box"),
    "raise": Phrase("Raise", context="title of a text box"),
}


@dataclass
class Moves:
    activities: Activities
    displays: Displays
    lister: Lister
    presentations: Mapping[str, Presentation]
    games: Mapping[str, GameSpec]

    async def tapped(self, reply: Reply, control: MoveId) -> None:
        """Makes a tapped move, or gives someone who is away their seat back. A stale tap changes nothing."""
        table, player = await finding.table_and_player(self.activities, reply.interaction, control.table)
        seat = table.seat_of(player)
        if seat is None and table.is_open:
            raise Refusal(leaving.NO_SEAT)

        async def make() -> None:
            if seat is None or table.stage is not Stage.PLAYING:
                return
            if table.seats[seat].away:
                await self.activities.change(table, leaving.come_back, player)
                return
            with suppress(play.Stale):
                text = f"{control.move} {reply.entered}".strip()
                await self.activities.change(table, play.move, seat, control.decision, text, Mover.PERSON)

        await self.displays.answer_privately(reply, table, player, make())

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
                        title = str(_TITLES.get(control.move, choice.label))
                        return await reply.ask(title, choice.asks, str(answer_id))
        return await self.displays.answer_in_place(reply, table, player)

    async def typed(self, reply: Reply, game: str, text: str) -> None:
        if not (found := await self._candidates(reply.interaction, game)):
            raise Refusal(
                tr(
                    "You are not playing {game}. Open a table with `{command}`.",
                    game=self.games[game].name,
                    command=f"/{game} start",
                )
            )
        fitting = [each for each in found if _meant(each.table, each.seat, text[:LONGEST_MOVE])]
        # Nothing says which hand is on screen, and a slip at one game may be a legal move at another.
        if fitting and sum(each.table.state is not None for each in found) > 1:
            question = tr(_WHICH) if fitting[1:] else tr(_THIS_ONE)
            await self.lister.send(reply, question, self._choices(fitting, text))
            return
        table, player, seat = fitting[0] if fitting else min(found, key=_distance)
        if table.stage is Stage.LOBBY:
            raise Refusal(tr("The game has not begun yet."))

        async def make() -> None:
            if len(text) > LONGEST_MOVE:
                raise Refusal(
                    tr("That is too long for a move, which has at most {most} characters.", most=LONGEST_MOVE)
                )
            decision = play.decision_of(table, seat)
            await self.activities.change(table, play.move, seat, decision, text, Mover.PERSON)

        await self.displays.answer_privately(reply, table, player, make())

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
            view, words = table.view(seat), self.presentations[game].words
            meant = _meant(table, seat, typing[:LONGEST_MOVE])
            for move in (*meant, *table.game.legal(view)):
                if move in meant or (offered(str(move)) and _fits(typing, words, view, move)):
                    labels.setdefault(str(move), clipped(words.suggestion(view, move), LONGEST_OPTION))
        return [app_commands.Choice(name=label, value=move) for move, label in labels.items()][
            :MOST_SUGGESTIONS
        ]

    async def _candidates(self, interaction: discord.Interaction, game: str) -> list[Sitting]:
        """Returns the seats that a typed move could be for.

        Its channel settles that only where there is a live table, and the player's newest hand is there too.
        """
        found = await finding.sittings(self.activities, interaction)
        found = [each for each in found if each.table.game_key == game]
        likeliest = finding.likeliest(found, interaction)
        unleft = finding.not_left(found)
        if len(found) == 1 or not any(each.table.pace_rules.takes_live_seat for each in likeliest):
            return unleft
        newest = await tables.with_newest_hand(
            self.activities.database, interaction.user.id, (each.table.id for each in unleft)
        )
        return likeliest if any(each.table.id == newest for each in likeliest) else unleft

    def _choices(self, fitting: list[Sitting], text: str) -> list[ListedTable]:
        return [
            ListedTable(
                table,
                seat,
                self.presentations[table.game_key].words.suggestion(table.view(seat), move),
                MoveId(table.id, play.decision_of(table, seat), str(move)),
            )
            for table, _, seat in fitting
            for move in _meant(table, seat, text)
        ]


def _distance(sitting: Sitting) -> tuple[bool, ...]:
    """A sort key that puts first the table which best explains why a typed move cannot be made."""
    table = sitting.table
    return table.state is None, not table.pace_rules.takes_live_seat, not table.asked(sitting.seat)


def _fits(typing: str, words: AnyWords, view: object, move: object) -> bool:
    """Whether each typed word is part of the move's label, in the asker's language or in English."""
    with speaking(ENGLISH):
        english = words.suggestion(view, move)
    label = folded(words.suggestion(view, move))
    known = f"{label} {label.replace(' ', '')} {folded(f'{english} {move}')}"
    return all(word in known for word in folded(typing).split())


def _meant(table: AnyTable, seat: int, text: str) -> list[object]:
    """The moves that the text could mean, and that could be made. A bet may be of any amount."""
    if not table.asked(seat):
        return []
    try:
        moves = [table.game.parse(table.view(seat), text)]
    except Ambiguous as ambiguous:
        moves = list(ambiguous.moves)
    except Refusal:
        return []
    allowed = []
    for move in moves:
        with suppress(Refusal):
            table.game.apply(table.state, seat, move, Random(0))
            allowed.append(move)
    return allowed
