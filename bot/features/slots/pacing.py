"""How long each part of a spin stays on screen, in the host's pauses."""

from bot.games.slots.view import View

# For a phone to fetch the animation, which starts only then.
LOADING = 0.6


def turning(view: View) -> float:
    return 1.5 if view.free_spins_played else 1.9


def held(view: View) -> float:
    """For a still that the spin moves on from by itself."""
    assert view.landed
    if view.board:
        return 4
    if view.bonuses_owed or view.landed.spins_won:
        return 3
    return 1.8 if view.landed.wins else 0.8
