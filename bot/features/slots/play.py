"""Each change to a spin."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.features.slots import pacing
from bot.features.slots.spin import Spin
from bot.games.slots.flow import SPINNER
from bot.games.slots.game import SLOTS
from bot.games.slots.moves import Go, Move, Pick
from bot.games.slots.rules import Rules
from bot.runtime.activity import TransitionContext
from bot.values.language import Phrase
from bot.values.refusal import Refusal

ROUND_IS_OVER = Phrase("That bonus round is over.")
NOT_TO_SHARE = Phrase("That spin has been shared already, or another has taken its place.")


class Prize(NamedTuple):
    step: int
    chips: int


def start(spin: Spin, change: TransitionContext, rules: Rules) -> Spin:
    spin = replace(spin, state=SLOTS.start(rules, change.rng).state)
    return pacing.turn(_move(spin, change, Go.SPIN), change)


def pick(spin: Spin, change: TransitionContext, round_number: int, move: Pick) -> Spin:
    """Picks a bonus tile. A whole round is one decision, so quick taps on two tiles both count."""
    if not (spin.is_open and spin.view.picking and round_number == spin.view.round_number):
        raise Refusal(ROUND_IS_OVER)
    return pacing.stand_still(_move(spin, change, move), change)


def go_on(spin: Spin, change: TransitionContext) -> Spin:
    """Moves a spin on when its step's time is up: stops the reels, or makes the next move or the picks."""
    if not spin.timer or spin.due > change.now:
        return spin
    if spin.turning:
        return pacing.stand_still(spin, change)
    if move := SLOTS.forced(spin.view):
        spin = _move(spin, change, move)
    else:
        while spin.view.picking:
            spin = _move(spin, change, SLOTS.on_timeout(spin.view, change.rng), timed_out=True)
    return (pacing.stand_still if spin.view.board else pacing.turn)(spin, change)


def play_out(spin: Spin, change: TransitionContext) -> Spin:
    """Plays the rest of a spin at once, for a spinner who has gone."""
    while not spin.view.over:
        spin = _move(spin, change, SLOTS.forced(spin.view) or SLOTS.on_timeout(spin.view, change.rng))
    return pacing.stand_still(replace(spin, is_abandoned=True), change)


def share(spin: Spin, change: TransitionContext) -> Spin:
    if not spin.may_be_shared:
        raise Refusal(NOT_TO_SHARE)
    return replace(spin, stays=True)


def _move(spin: Spin, change: TransitionContext, move: Move, *, timed_out: bool = False) -> Spin:
    assert spin.state
    step = SLOTS.apply(spin.state, SPINNER, move, change.rng)
    if chips := sum(payment.chips for payment in step.payments):
        change.effects.append(Prize(spin.step + 1, chips))
    return replace(spin, state=step.state, step=spin.step + 1, timed_out=timed_out)
