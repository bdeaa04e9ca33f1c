"""The reason for any move."""

from collections.abc import Sequence

from bot.games.euchre.model.moves import (
    AskForBest,
    Call,
    CallCard,
    ChoosePartner,
    Claim,
    DefendAlone,
    Discard,
    Give,
    Move,
    Pass,
    Play,
    Swap,
)
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.reasons import calls, exchanges, plays
from bot.games.euchre.reasons.figures import compared_with_card
from bot.games.euchre.reasons.findings import Findings
from bot.games.euchre.reasons.reading import Reading
from bot.values.language import tr

# In points.
_REAL_CHOICE = 0.1


def reason(found: Findings, rival: Move | None = None) -> str:
    """Says why the best move is better than `rival` or, without one, than the moves that come nearest."""
    view, move = found.view, found.best
    match move:
        case Play() | Discard():
            return _for_card(found, move, [rival] if rival else found.worse)
        case Call():
            return calls.for_call(found, move, rival)
        case Give(card):
            return exchanges.for_gift(view, card)
        case CallCard() if isinstance(rival, CallCard):
            return compared_with_card(found, rival)
        case CallCard(card):
            return exchanges.for_called_card(view, card, found.of[move].wins)
        case ChoosePartner(seat):
            return exchanges.for_partner(view, seat, found.of[move].wins)
        case AskForBest():
            return tr("It costs nothing: if the card is no help, you can discard it.")
    return _without_a_card(found, rival)


def _for_card(found: Findings, move: Play | Discard, rivals: Sequence[Move]) -> str:
    """Gives an idea only if it tells the card from one that the search finds worse."""
    read, card = Reading(found.view), move.card
    worse = [each for each in rivals if isinstance(each, Play | Discard)]
    explain = plays.for_play if isinstance(move, Play) else exchanges.for_discard
    for rival in worse:
        if idea := explain(read, card, rival.card):
            return idea
        # An idea about some far worse card would dodge the real choice.
        if found.gap(rival) > _REAL_CHOICE:
            return compared_with_card(found, rival)
    if len(worse) > 1:
        return tr("No card stands out.") + " " + compared_with_card(found, worse[-1])
    if worse:
        return compared_with_card(found, worse[0])
    if isinstance(move, Discard) and read.trumps and card not in read.trumps:
        return tr("Keep your trumps. It hardly matters which of the other cards goes.")
    others = [each.card for each in found.of if isinstance(each, Play | Discard) and each != move]
    return plays.for_any_card(read, card, others)


def _without_a_card(found: Findings, rival: Move | None) -> str:
    view, move = found.view, found.best
    if move == Swap() or view.phase in (Phase.SWAP, Phase.STEVE):
        return exchanges.for_swap(view, move == Swap())
    match view.phase:
        case Phase.AUCTION:
            return calls.at_auction(found, rival)
        case Phase.DEFEND:
            return exchanges.for_defence(view, move == DefendAlone(), found.of[move].wins)
        case Phase.ASK:
            return tr("Your partner's best card is unlikely to improve this hand.")
    return calls.for_pass(found, rival)


def plain_reason(view: EuchreView, move: Move, legal: Sequence[Move]) -> str:
    """For a decision that needs no search."""
    if isinstance(move, Play):
        return plays.for_only_card(view, move.card)
    if len(legal) == 1:
        return tr("You have no other move.")
    match move:
        case Claim():
            return tr("9s and 10s seldom take a trick, so almost any other cards would be better.")
        case Discard(card):
            return tr("The {card} will seldom take a trick, and a buried card may.", card=card.label)
        case Pass() if view.upcard:
            return tr(
                "As dealer you can pick up the {card}, for at least three trumps.", card=view.upcard.label
            )
    return tr("Until you see your hand, one suit is as good as another.")
