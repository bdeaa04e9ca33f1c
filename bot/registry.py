"""What the cogs have added to the bot. Every list of games, boards, activities and controls is here."""

import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from bot.features.games import GameSpec, Presentation
from bot.features.personal_data import PersonalData
from bot.games import GAMES
from bot.runtime.activities import ActivityHandler
from bot.runtime.custom_ids import CustomId
from bot.runtime.pool import Pool
from bot.ui.reply import Reply
from bot.values.boards import Board
from bot.values.shortcuts import Shortcut

# A menu has 25 options, and one is for the leaders of all.
MOST_BOARDS = 24
_KEY = re.compile(r"(?!leaders$)[a-z][a-z0-9_-]{0,19}")


class Conflict(Exception):
    """A cog has asked for a name that is taken, or cannot be used."""


@dataclass
class Registry:
    """What the cogs have added. Each collection is filled in place, so a cog can keep a reference to it."""

    handlers: dict[str, ActivityHandler[Any]]
    routes: dict[type[CustomId], Callable[[Reply, Any], Awaitable[None]]]
    games: dict[str, GameSpec] = field(default_factory=dict)
    # Of the games that are played at a table.
    presentations: dict[str, Presentation] = field(default_factory=dict)
    boards: dict[str, Board] = field(default_factory=dict)
    # The home card's buttons, besides the games'.
    shortcuts: list[Shortcut] = field(default_factory=list)
    # What `/privacy` exports and deletes.
    personal_data: list[PersonalData] = field(default_factory=list)
    # The process pools to stop with the bot.
    pools: list[Pool] = field(default_factory=list)
    # Called once every cog has loaded, as for a command whose choices are the games.
    when_loaded: list[Callable[[], object]] = field(default_factory=list)
    # By module: why a cog did not load.
    failures: dict[str, str] = field(default_factory=dict)

    @property
    def board_names(self) -> dict[str, str]:
        return {key: str(board.name) for key, board in self.boards.items()}

    def add_game(self, spec: GameSpec) -> None:
        if spec.key in self.games or GAMES.get(spec.key, spec.game) is not spec.game:
            raise Conflict(f"There is already a game with the key {spec.key!r}.")
        if spec.board.key != spec.key:
            raise Conflict(f"The board of the game {spec.key!r} must have the same key.")
        if twice := {feat.key for each in self.games.values() for feat in each.feats} & {
            feat.key for feat in spec.feats
        }:
            raise Conflict(f"There is already a feat with the key {min(twice)!r}.")
        self.add_board(spec.board)
        self.games[spec.key], GAMES[spec.key] = spec, spec.game
        if spec.presentation:
            self.presentations[spec.key] = spec.presentation

    def add_board(self, board: Board) -> None:
        if board.key in self.boards:
            raise Conflict(f"There is already a board with the key {board.key!r}.")
        if not _KEY.fullmatch(board.key):
            raise Conflict(f"The key {board.key!r} must be a new word of up to 20 small letters and digits.")
        if len(self.boards) == MOST_BOARDS:
            raise Conflict(f"There is no room for {board.key!r}: a menu holds only {MOST_BOARDS} boards.")
        in_order = sorted([*self.boards.values(), board], key=lambda each: each.order)
        self.boards.clear()
        self.boards.update({each.key: each for each in in_order})

    def add_handlers(self, *handlers: ActivityHandler[Any]) -> None:
        for handler in handlers:
            if (kind := handler.snapshot_type.kind) in self.handlers:
                raise Conflict(f"There is already a kind of activity called {kind!r}.")
            self.handlers[kind] = handler

    def add_routes(self, routes: Mapping[type[CustomId], Callable[[Reply, Any], Awaitable[None]]]) -> None:
        taken = {form for id_type in self.routes for form in id_type.forms}
        if twice := [form for id_type in routes for form in id_type.forms if form in taken]:
            raise Conflict(f"There are already controls with ids like {twice[0]!r}.")
        self.routes.update(routes)

    def add_personal_data(self, *features: PersonalData) -> None:
        for feature in features:
            if twice := [
                name for each in self.personal_data for name in each.export if name in feature.export
            ]:
                raise Conflict(f"An export already has the heading {twice[0]!r}.")
            self.personal_data.append(feature)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Takes back whatever the block has added, if it fails."""
        before = [(each, copy(each)) for each in (*vars(self).values(), GAMES)]
        try:
            yield
        except BaseException:
            for now, was in before:
                now.clear()
                (now.update if isinstance(now, dict) else now.extend)(was)
            raise
