"""How two moves differ in the search's figures, for when no idea tells them apart."""

from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.moves import Move
from bot.games.euchre.reasons.findings import Findings
from bot.games.euchre.search.prospect import majority

# In points.
_SLIGHT = 0.05

_WINS = "It wins the hand {} of the time, against {} with {}."
_MAKES = "It makes the call {} of the time, against {} with {}."
_EUCHRES = "It euchres them {} of the time, against {} with {}."
_MARCHES = "It takes all five tricks {} of the time, against {} with {}."
_STOPS = "It stops a march {} of the time, against {} with {}."


def compared(found: Findings, rival: Move, name: str) -> str:
    """Gives the chance in which the best move gains most on `rival`, which is called `name`."""
    view, best, other = found.view, found.of[found.best], found.of[rival]
    assert view.seat is not None
    chances = [(_WINS, best.wins, other.wins)]
    if majority(view) and view.sides[view.seat] is Side.DEFENDERS:
        stops = 1 - best.marches(ours=False), 1 - other.marches(ours=False)
        chances = [(_EUCHRES, best.wins, other.wins), (_STOPS, *stops)]
    elif majority(view):
        marches = best.marches(ours=True), other.marches(ours=True)
        chances = [(_MAKES, best.wins, other.wins), (_MARCHES, *marches)]
    words, ours, theirs = max(chances, key=lambda chance: chance[1] - chance[2])
    if round(100 * ours) > round(100 * theirs):
        return words.format(f"{ours:.0%}", f"{theirs:.0%}", name)
    if (gain := best.points - other.points) >= _SLIGHT:
        return f"It is worth {gain:.2f} more points than {name}, on average."
    if best.value - other.value >= _SLIGHT:
        return f"At this score, it gives you a better chance of the game than {name}."
    return f"There is almost nothing to choose between this and {name}."
