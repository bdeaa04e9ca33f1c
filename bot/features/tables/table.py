"""A table: who sits there, the game's state, and what is due when. This is the stored snapshot."""

from functools import cached_property, lru_cache
from typing import Any, Generic

from msgspec import field
from msgspec.structs import replace

from bot.features.tables.records import Ending, FeatDone, Handover, Seat, Stage, Tally, Turn, UndoPoint
from bot.features.tables.terms import PaceRules, Terms
from bot.games import GAMES
from bot.games.interface import AnyGame, CardRoomGame, CashGame, Claim, Exit, Options, Seating, State
from bot.runtime.activity import Activity, Prompt, Timer
from bot.values.language import tr
from bot.values.refusal import Refusal
from storage.activities import Key


class Table(Activity, Generic[State], frozen=True, kw_only=True):
    kind = "table"

    format: int = 1
    game_key: str
    options: Options
    terms: Terms = Terms()
    host: int | None = None
    seats: tuple[Seat, ...] = ()
    # Those for whom a seat is held, and whom a private table admits; and those whom the host has removed.
    invited: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()
    # Those who had joined when they were removed, once for each time. They are told.
    removed: tuple[int, ...] = ()
    # The version at which the lobby's price or pace last changed. "Join" carries it.
    revision: int = 0
    # Those who were seated when it last came to ask more of its people.
    to_confirm: tuple[int, ...] = ()
    # In the order in which they happened.
    handovers: tuple[Handover, ...] = ()
    # By player, until they buy in again: the chips that they have left a cash game with.
    left_with: dict[int, int] = field(default_factory=dict)
    # The table whose "Play again" opened this one.
    follows: int | None = None
    # By seat, as it stood after that table.
    series: tuple[Tally, ...] = ()
    stage: Stage = Stage.LOBBY
    awaits_thread: bool = False
    state: State | None = None
    hands_ended: int = 0
    # For each seat, the moves to go before its owner has really played. Empty once they all have.
    moves_short: tuple[int, ...] = ()
    turns: tuple[Turn, ...] = ()
    # The seat that has proved the rest of the hand to be its own. Every move then makes itself.
    claimed_by: int | None = None
    undo_point: UndoPoint[State] | None = None
    # A game in which something was taken back is not in the record against computers.
    is_undone: bool = False
    # When an idle lobby closes, or a hand's result gives way to the next deal.
    waits_until: float | None = None
    # For a lobby at a slower pace, as a turn's `since`.
    waits_since: float | None = None
    ending: Ending | None = None
    # The player whose tap or command ended it early.
    ended_by: int | None = None
    # Its players, if it was set aside while it was not live. That leaves it no seats, and they are told.
    stranded: tuple[int, ...] = ()
    # A private game whose result was given a channel after its end. Its players have had their last hands.
    is_shared: bool = False
    # Each seat's place, 0 being first. Empty unless the table ended with a result.
    places: tuple[int, ...] = ()
    # At the end, by player: the chips won or lost.
    nets: dict[int, int] = field(default_factory=dict)
    # At the end, by player: the rating before and after.
    ratings: dict[int, tuple[float, float]] = field(default_factory=dict)
    # Those of them whose rating is still provisional.
    provisional: tuple[int, ...] = ()
    # In the order in which they were done.
    feats: tuple[FeatDone, ...] = ()
    # At the end, by player: the keys of the badges that this game was the first to earn them.
    badges: dict[int, tuple[str, ...]] = field(default_factory=dict)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_key]

    @property
    def plugin(self) -> str:
        return self.game_key

    @property
    def buy_in_game(self) -> CashGame[Any, Any, Any, Any] | None:
        """The game, if it sets the price of a seat itself: a buy-in, or a tournament's fee."""
        return self.game if isinstance(self.game, CashGame) else None

    @cached_property
    def tournament(self) -> CardRoomGame[Any, Any, Any, Any] | None:
        return self.game if isinstance(self.game, CardRoomGame) and self.game.prizes(self.rules) else None

    @property
    def cash_game(self) -> CashGame[Any, Any, Any, Any] | None:
        return None if self.tournament else self.buy_in_game

    @property
    def price(self) -> int:
        """The chips that a seat takes."""
        return self.buy_in_game.buy_in(self.rules) if self.buy_in_game else self.terms.stake

    @property
    def is_for_chips(self) -> bool:
        return self.terms.counts and self.price > 0

    @property
    def keeps_seats(self) -> bool:
        """Whether the computer plays for someone who leaves. Otherwise they are cashed out or blinded off."""
        return not self.buy_in_game

    @property
    def can_be_forfeited(self) -> bool:
        return self.terms.counts and self.keeps_seats

    @property
    def allows_undo(self) -> bool:
        return self.terms.alone and len(self.players) == 1 and not self.terms.occasion

    @cached_property
    def rules(self) -> Any:
        counted = {} if self.state is None else {"players": len(self.seats)}
        return _rules(self.game_key, **(self.options | counted))

    @property
    def seating(self) -> Seating:
        seating = self.game.seating(self.rules)
        if players := self.options.get("players"):
            return replace(seating, least=int(players), most=int(players))
        return seating

    @property
    def sides(self) -> int:
        """How many teams or lone players there are. Seat `n` is on side `n % sides`."""
        return self.seating.teams or len(self.seats)

    @property
    def parent(self) -> Key | None:
        return self.terms.occasion.key if self.terms.occasion else None

    @property
    def result_of_event(self) -> str | None:
        """What its event says in place of who won. In duplicate, the side ahead at a table may have lost."""
        return self.terms.occasion.words.result() if self.terms.occasion else None

    @cached_property
    def timer(self) -> Timer | None:
        if self.awaits_thread:
            return Timer(due=0)
        timers = []
        if self.waits_until:
            is_lobby = self.stage is Stage.LOBBY
            timers += [
                self._deadline(self.waits_until, self.waits_since) if is_lobby else Timer(self.waits_until)
            ]
        for turn in self.turns:
            if turn.automatic:
                timers += [Timer(turn.due)]
                continue
            timers += [self._deadline(turn.due, turn.since, self.seats[turn.seat].player)]
            if turn.warn_at:
                is_put_back = self.pace_rules.adds_downtime
                timers += [self._deadline(turn.warn_at, turn.since) if is_put_back else Timer(turn.warn_at)]
            timers += map(Timer, filter(None, (turn.remind_at, turn.plays_at, turn.rests_at)))
        return min(timers, key=lambda timer: timer.due, default=None)

    def _deadline(self, due: float, since: float | None, player: int | None = None) -> Timer:
        """Returns the timer for a deadline that people have to meet."""
        if self.pace_rules.restarts_turns:
            return Timer(due, awaits_taps=True, player=player)
        return Timer(due, restarts_after_outage=False, awaits_taps=True, since=since)

    @property
    def pace_rules(self) -> PaceRules:
        return self.terms.pace_rules

    @property
    def is_slow(self) -> bool:
        return self.pace_rules.sounds_each_turn

    @property
    def is_open(self) -> bool:
        return self.stage is not Stage.ENDED

    @property
    def is_final(self) -> bool:
        """Whether the table has ended and shows its result, which a sealed table does not."""
        return not (self.is_open or self.terms.sealed)

    @property
    def named(self) -> tuple[int, ...]:
        return (
            *self.players,
            *self.nets,
            *(each.player for each in self.handovers if each.player),
            *self.invited,
            *self.barred,
            *self.stranded,
        )

    @property
    def readers(self) -> tuple[int, ...]:
        if self.awaits_thread or self.is_shared:
            return ()
        if self.state is not None:
            return self.players
        return tuple(
            player for player in {*self.players, *self.removed, *self.stranded} if self.notify_key(player)
        )

    def prompt(self, player: int) -> Prompt | None:
        turn = self.asked(self.seat_of(player))
        return None if turn is None or turn.plays_at else Prompt(turn.decision, turn.reminded)

    def notify_key(self, player: int) -> str | None:
        """Names a removal, an ending that the player missed, or at a slower pace a turn or a proposal."""
        if player in self.removed and player in self.barred:
            return f"removed {self.removed.count(player)}"
        if (seat := self.seat_of(player)) is None:
            return "ended" if player in self.stranded else None
        if not self.is_open:
            is_unexpected = self.pace_rules.sounds_each_turn or self.ending is Ending.BY_MODERATOR
            return "ended" if is_unexpected and self.has_joined(seat) and player != self.ended_by else None
        if not self.pace_rules.sounds_each_turn:
            return None
        asked = self.seats[seat].asked_to_end
        news = [f"proposal {asked}"] if asked and self.is_asked_to_end(seat) else []
        if (turn := self.asked(seat)) and not turn.plays_at:
            news += [f"turn {turn.decision}", *[f"nearly up{turn.extensions or ''}"] * turn.is_nearly_up]
        return " ".join(news) or None

    def has_joined(self, seat: int) -> bool:
        """Whether the seat's player has sat down in it. In a lobby, it may only be held or kept for them."""
        sitter = self.seats[seat]
        return self.state is not None or sitter.present or sitter.player in self.to_confirm

    def is_asked_to_end(self, seat: int) -> bool:
        return any(each.agrees_to_end for each in self.seats) and seat in self.yet_to_agree

    @property
    def yet_to_agree(self) -> list[int]:
        """The seats that have yet to agree to an early end. One with nothing to play for has no say."""
        seats = (seat for seat in self.present_seats if not self.seats[seat].agrees_to_end)
        return [seat for seat in seats if not self.is_out_of_chips(seat)]

    def reminder_key(self, player: int) -> str | None:
        seat = self.seat_of(player)
        version = self.seats[seat].timed_out if seat is not None and self.stage is Stage.PLAYING else None
        return f"away {version}" if version else None

    @property
    def is_holding(self) -> bool:
        return self.stage is Stage.PLAYING and self.waits_until is not None

    @cached_property
    def players(self) -> tuple[int, ...]:
        return tuple(seat.player for seat in self.seats if seat.player is not None)

    @property
    def present_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.present)

    @property
    def present_players(self) -> tuple[int, ...]:
        return tuple(seat.player for seat in self.seats if seat.player is not None and not seat.away)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 0)

    def exit(self, seat: int) -> Exit:
        assert self.buy_in_game
        return self.buy_in_game.exit(self.state, seat, unseen=self.is_holding)

    def is_out_of_chips(self, seat: int) -> bool:
        """Whether a seat has busted or cashed out, and can win nothing more."""
        return self.buy_in_game is not None and self.exit(seat) == Exit(Claim.NONE, 0)

    def must_be_open(self) -> None:
        if not self.is_open:
            raise Refusal(tr("That table has closed."))

    def seat_of(self, player: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.player == player), None)

    def turn_of(self, seat: int | None) -> Turn | None:
        return next((turn for turn in self.turns if turn.seat == seat), None)

    def asked(self, seat: int | None) -> Turn | None:
        """The seat's turn, if it is for a person to answer."""
        turn = self.turn_of(seat)
        return turn if turn and not turn.automatic else None

    def view(self, seat: int | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]

    @cached_property
    def _views(self) -> dict[int | None, Any]:
        """The cache of each seat's view, which every screen asks for several times."""
        return {}

    def with_seat(self, number: int, seat: Seat) -> "Table[State]":
        """Returns the table with one seat replaced, and with a new host if the old one is then absent."""
        table = replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
        if not self.terms.hosted or self.host in table.present_players:
            return table
        return replace(table, host=next(iter(table.present_players), None))

    def seated(self, number: int, player: int) -> "Table[State]":
        """Gives a player a seat in a game in play, and records whose it was until now."""
        table = self.with_seat(number, Seat(player))
        if number >= len(self.seats) or self.seats[number].player == player:
            return table
        handover = Handover(number, self.seats[number].player, self.game.moment(self.view(None)))
        return replace(table, handovers=(*self.handovers, handover))

    def with_turn(self, turn: Turn) -> "Table[State]":
        return replace(self, turns=tuple(turn if each.seat == turn.seat else each for each in self.turns))

    def ended(self, ending: Ending, places: tuple[int, ...] = ()) -> "Table[State]":
        return replace(
            self,
            stage=Stage.ENDED,
            ending=ending,
            places=places,
            turns=(),
            waits_until=None,
            awaits_thread=False,
            undo_point=None,
        )


@lru_cache(maxsize=512, typed=True)
def _rules(game_key: str, /, **options: Any) -> Any:
    """Returns a game's rules, cached because every change makes a new table with the same options."""
    return GAMES[game_key].rules(**options)


AnyTable = Table[Any]
# Stands for any onlooker, when a change is tried. No player has this id.
ONLOOKER = -1
