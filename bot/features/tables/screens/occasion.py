"""What a table shows when its people must be called to it, and when its deals are sealed."""

from collections.abc import Iterable

from bot.features.tables.screens.parts import TableContext, name
from bot.features.tables.screens.status import time_left
from bot.features.tables.table import Stage
from bot.text.phrases import counted, lines, listed
from bot.values.screen import Screen


def seat_call(context: TableContext) -> tuple[str, tuple[int, ...]]:
    """Who sits here, and whom to ping. The first post in a channel pings, which brings them into a thread."""
    table = context.activity
    users = [context.players[seat.player].user_id if seat.player else None for seat in table.seats]
    called = [f"<@{user}>" if user else name(context, seat) for seat, user in enumerate(users)]
    sides = table.seating.teams or len(called)
    text = " against ".join(listed(called[side::sides]) for side in range(sides))
    return text, pings(context, users)


def pings(context: TableContext, users: Iterable[int | None]) -> tuple[int, ...]:
    is_posted = context.address and context.address.channel_id == context.activity.channel_id
    return () if is_posted else tuple(filter(None, users))


def sealed(context: TableContext, title: str) -> Screen:
    """Nothing that could spoil a deal for a slower table: only seats, whose turn it is, hands completed."""
    table = context.activity
    seats, called = seat_call(context)
    hands = int(table.options["hands"])
    progress = f"{table.hands_ended} of {counted(hands, 'hand')} played."
    if table.stage is Stage.ENDED:
        progress = f"All {hands} hands played." if hands > 1 else "The hand has been played."
        waiting = "The result shows when the round is over."
    elif table.turns:
        timed = [turn for turn in table.turns if not turn.automatic]
        waiting = f"⏳ {listed(f'**{name(context, turn.seat)}**' for turn in table.turns)} to move"
        waiting += f" · {time_left(table, min(timed, key=lambda turn: turn.due))}" if timed else ""
    else:
        waiting = "The next hand is coming up…"
    return Screen(lines(title, seats, progress, waiting), pings=called)
