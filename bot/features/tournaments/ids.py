"""The ids on the controls of nights, schedules and leagues."""

from typing import Literal

from bot.runtime.custom_ids import CustomId, Number

NightAction = Literal["join", "leave", "start", "place", "partner", "choose", "end", "stay"]
LeagueAction = Literal[
    "join", "leave", "start", "play", "fixtures", "standings", "end", "withdraw", "quit", "stay"
]
Outcome = Literal["win", "draw", "nobody", "undo"]


class NightId(CustomId, frozen=True):
    forms = ("club:{night}:{action}",)

    night: Number
    action: NightAction


class UnscheduleId(CustomId, frozen=True):
    forms = ("unschedule:{schedule}",)

    schedule: Number


class LeagueId(CustomId, frozen=True):
    forms = ("league:{league}:{action}", "league:{league}:{action}:{page}")

    league: Number
    action: LeagueAction
    # On a private list, which the tap turns.
    page: Number | None = None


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
