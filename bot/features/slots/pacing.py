"""How long each step of a spin stays on screen. The plain figures are in the host's pauses."""

from msgspec.structs import replace

from bot.features.slots.spin import Spin
from bot.games.slots.view import View
from bot.runtime.activity import TransitionContext

# The animation starts only once it has been fetched: 280 kB take a phone 1.5 s at 1.5 Mbit/s.
LOADING = 1.5
# A bonus round that is shown later than this is given its whole time again.
PROMPT_SECONDS = 3
# An animation that has not arrived by then gives way to its still.
ANIMATION_PATIENCE_SECONDS = 15


def turn(spin: Spin, change: TransitionContext) -> Spin:
    pauses = 1.5 if spin.view.free_spins_played else 1.9
    if seconds := pauses * change.timing.pause_seconds:
        return replace(spin, turning=seconds, is_seen=False, due=change.now + ANIMATION_PATIENCE_SECONDS)
    return stand_still(spin, change)


def stand_still(spin: Spin, change: TransitionContext) -> Spin:
    """Stops the reels. The deadline is set now, before it is seen, since a bonus round's screen shows it."""
    return replace(spin, turning=0, is_seen=False, due=change.now + change.timing.turn_seconds)


def when_seen(spin: Spin, change: TransitionContext) -> Spin:
    if spin.is_seen or not spin.is_open:
        return spin
    pace = change.timing
    if spin.turning:
        due = change.now + spin.turning + LOADING * pace.pause_seconds
    elif spin.view.picking:
        due = change.now + pace.turn_seconds
        due = spin.due if due - spin.due <= PROMPT_SECONDS else due
    else:
        due = change.now + _held(spin.view) * pace.pause_seconds
    return replace(spin, is_seen=True, due=due)


def _held(view: View) -> float:
    """Returns how many pauses a still stays on screen before the spin moves on by itself."""
    assert view.landed
    if view.board:
        return 4
    if view.bonuses_owed or view.landed.spins_won:
        return 3
    return 1.8 if view.landed.wins else 0.8
