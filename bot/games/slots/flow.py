"""What each move does to a spin."""

from random import Random

from msgspec.structs import replace

from bot.games.interface import Event, Outcome, Payment, Refusal, Step
from bot.games.slots.bonuses import Bonus, BonusRound
from bot.games.slots.events import BonusBegan, BonusEnded, Landed, Picked
from bot.games.slots.state import State
from bot.values.language import Phrase, tr

SPINNER = 0
_NO_SUCH_PLACE = {
    Bonus.HATS: Phrase("Pick a hat from 1 to {last}."),
    Bonus.TILES: Phrase("Pick a tile from 1 to {last}."),
}
_OPEN_ALREADY = {
    Bonus.HATS: Phrase("You have already opened hat {place}."),
    Bonus.TILES: Phrase("You have already opened tile {place}."),
}
_FINISHED = Outcome((0,))


def turn_reels(state: State, rng: Random) -> Step[State]:
    assert state.coming
    machine = state.rules.machine
    runs = machine.runs(state.coming, state.rules.lines)
    landed = Landed(state.coming, tuple(runs.items()), machine.spins_won(state.coming))
    free_spins_won = state.free_spins_won + landed.spins_won
    free_spins_played = state.free_spins_played + (state.landed is not None)
    state = replace(
        state,
        coming=machine.draw(rng) if free_spins_played < free_spins_won else None,
        landed=landed,
        bonuses_owed=tuple([run.bonus for run in runs.values() if run.bonus]),
        round=None,
        free_spins_won=free_spins_won,
        free_spins_played=free_spins_played,
    )
    return _paying(state, sum([run.prize for run in runs.values()]), landed)


def begin_bonus(state: State, rng: Random) -> Step[State]:
    bonus = state.bonuses_owed[0]
    state = replace(state, bonuses_owed=state.bonuses_owed[1:], round=BonusRound.laid_out(bonus, rng))
    return _paying(state, 0, BonusBegan(bonus))


def pick(state: State, place: int) -> Step[State]:
    if state.round is None or state.round.over:
        raise Refusal(tr("There is nothing to pick just now."))
    if place not in range(len(state.round.prizes)):
        raise Refusal(tr(_NO_SUCH_PLACE[state.round.bonus], last=len(state.round.prizes)))
    if place in state.round.picked:
        raise Refusal(tr(_OPEN_ALREADY[state.round.bonus], place=place + 1))
    played = replace(state.round, picked=(*state.round.picked, place))
    picked = Picked(place, played.prizes[place])
    if not played.over:
        return _paying(replace(state, round=played), 0, picked)
    state = replace(state, round=played, rounds_ended=(*state.rounds_ended, played))
    return _paying(state, sum(played.found), picked, BonusEnded(played))


def _paying(state: State, prize: int, *events: Event) -> Step[State]:
    chips = prize * state.rules.bet
    return Step(
        replace(state, won=state.won + chips, just_won=chips),
        events,
        outcome=_FINISHED if state.over else None,
        payments=(Payment(SPINNER, chips),) if chips else (),
    )
