"""How two moves differ in the search's figures, for when no idea tells them apart."""

from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.moves import Bid, CallCard, Discard, Move, Pass, Play
from bot.games.euchre.reasons.findings import Findings
from bot.games.euchre.search.prospect import majority
from bot.values.language import Phrase, tr
from bot.values.phrases import figure, percent

# In points.
_SLIGHT = 0.05

# Translators: {rival} names another move: a card, a suit, or a message with the context "rival move".
_WINS = Phrase("It wins the hand {ours} of the time, against {theirs} with {rival}.")
_MAKES = Phrase("It makes the call {ours} of the time, against {theirs} with {rival}.")
_EUCHRES = Phrase("It euchres them {ours} of the time, against {theirs} with {rival}.")
_MARCHES = Phrase("It takes all five tricks {ours} of the time, against {theirs} with {rival}.")
_STOPS = Phrase("It stops a march {ours} of the time, against {theirs} with {rival}.")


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
        return tr(words, ours=percent(ours), theirs=percent(theirs), rival=name)
    if (gain := best.points - other.points) >= _SLIGHT:
        return tr(
            "It is worth {gain} more points than {rival}, on average.", gain=figure(gain, 2), rival=name
        )
    if best.value - other.value >= _SLIGHT:
        return tr("At this score, it gives you a better chance of the game than {rival}.", rival=name)
    return tr("There is almost nothing to choose between this and {rival}.", rival=name)


def compared_with_card(found: Findings, rival: Play | Discard | CallCard) -> str:
    return compared(found, rival, tr("the {card}", context="rival move", card=rival.card.label))


def compared_with_bid(found: Findings, rival: Bid) -> str:
    return compared(found, rival, tr("a bid of {bid}", context="rival move", bid=rival.tricks))


def compared_with_pass(found: Findings) -> str:
    return compared(found, Pass(), tr("a pass", context="rival move"))
