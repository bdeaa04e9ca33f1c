"""The ids on the controls of nights, schedules and leagues."""

from typing import Literal

from bot.runtime.custom_ids import CustomId, Number

NightAction = Literal[
    "join", "leave", "start", "place", "partner", "choose", "member", "standings", "more",
    "format", "rounds", "hands", "again", "weekly", "schedule", "unschedule", "ending", "end", "stay",
]  # fmt: skip
LeagueAction = Literal[
    "join", "leave", "start", "play", "fixtures", "standings", "partner", "more",
    "pace", "opponent", "naming", "name", "substitutes", "substitute", "restore", "again",
    "leaving", "withdraw", "quit", "ending", "end", "stay",
]  # fmt: skip
Outcome = Literal["win", "draw", "nobody", "undo"]


class NightId(CustomId, frozen=True):
    forms = ("club:{night}:{action}", "club:{night}:{action}:{page}")

    night: Number
    action: NightAction
    # On the private standings, which the tap turns.
    page: Number | None = None

    @property
    def asks_anew(self) -> bool:
        return self.action in ("ending", "unschedule")


class UnscheduleId(CustomId, frozen=True):
    forms = ("unschedule:{schedule}",)

    schedule: Number


class LeagueId(CustomId, frozen=True):
    forms = ("league:{league}:{action}", "league:{league}:{action}:{number}")

    league: Number
    action: LeagueAction
    # The page of a private list, the opponent to play at a pace, or the player whom a substitute replaces.
    number: Number | None = None

    @property
    def asks_anew(self) -> bool:
        return self.action in ("leaving", "ending", "substitutes")


class ResultsId(CustomId, frozen=True):
    """Shows the organiser a round's fixtures to rule on or, from their menu, the one that was picked."""

    forms = ("results:{league}", "results:{league}:{round}")

    league: Number
    # From 0. The menu has none.
    round: Number | None = None


class RulingId(CustomId, frozen=True):
    """Names a fixture by its round and entries, since a play-off's number can pass to others."""

    forms = ("ruling:{league}:{round}:{winner}:{loser}:{outcome}:{table}",)

    league: Number
    # From 0.
    round: Number
    winner: Number
    loser: Number
    outcome: Outcome
    # The table that the organiser has been warned will close, or 0.
    table: Number = 0

    @property
    def asks_anew(self) -> bool:
        return True
