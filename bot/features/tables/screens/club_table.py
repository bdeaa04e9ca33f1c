"""What is different on the screens of a club night's table."""

from bot.features.tables.screens.parts import countdown, lines, name
from bot.features.tables.table import Fixture, Stage
from bot.runtime.ports import Showing
from bot.screen import Screen
from bot.text.phrases import counted, listed


def title(fixture: Fixture) -> str:
    return f"**Club night** · round {fixture.round} · table {fixture.number}"


def seat_call(showing: Showing) -> tuple[str, tuple[int, ...]]:
    """Who sits here, and whom to ping. Only the first post pings, which also brings them into its thread."""
    seats = showing.table.seats
    users = [showing.people[seat.player].user_id if seat.player else None for seat in seats]
    a, b, c, d = (f"<@{user}>" if user else name(showing, seat) for seat, user in enumerate(users))
    return f"{a} and {c} against {b} and {d}", () if showing.address else tuple(filter(None, users))


def sealed(showing: Showing) -> Screen:
    """Nothing that could spoil a deal for a slower table: only seats, whose turn it is, hands completed."""
    table = showing.table
    assert table.fixture
    seats, pings = seat_call(showing)
    hands = int(table.options["hands"])
    progress = f"{table.hands_ended} of {counted(hands, 'hand')} played."
    if table.stage is Stage.ENDED:
        progress, waiting = (
            f"All {counted(hands, 'hand')} played.",
            "The result shows when the round is over.",
        )
    elif table.turns:
        dues = [turn.due for turn in table.turns if not turn.automatic]
        waiting = f"⏳ {listed(f'**{name(showing, turn.seat)}**' for turn in table.turns)} to move"
        waiting += f" · time is up {countdown(min(dues))}" if dues else ""
    else:
        waiting = "The next hand is coming up…"
    return Screen(lines(title(table.fixture), seats, progress, waiting), pings=pings)
