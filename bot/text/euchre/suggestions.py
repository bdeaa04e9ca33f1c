"""Moves as autocomplete lists them. A phone may send the label itself, so each reads back as its move."""

from bot.games.euchre.model import moves
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.view import EuchreView, Phase
from bot.text.euchre.voice import card_name
from bot.values.language import Phrase, tr

_WITH_A_CARD = {
    # Translators: Use only words of the "typed" lists for a "euchre move", so that it can be typed back.
    moves.Play: Phrase("Play the {card}", context="euchre move"),
    moves.Discard: Phrase("Discard the {card}", context="euchre move"),
    moves.Give: Phrase("Give the {card}", context="euchre move"),
    moves.CallCard: Phrase("Name the {card}", context="euchre move"),
}
_PLAIN = {
    moves.Pass: Phrase("Pass", context="euchre move"),
    moves.Swap: Phrase("Swap", context="euchre move"),
    moves.Claim: Phrase("Claim", context="euchre move"),
    moves.DefendAlone: Phrase("Defend alone", context="euchre move"),
    moves.AskForBest: Phrase("Ask for partner's best", context="euchre move"),
}
# With a partner, and alone.
_CALL = (
    Phrase("Call {suit}", context="euchre move"),
    Phrase("Call {suit} and go alone", context="euchre move"),
)
_PICK_UP = (
    Phrase("Pick up {suit}", context="euchre move"),
    Phrase("Pick up {suit} and go alone", context="euchre move"),
)
_ORDER_UP = (
    Phrase("Order up {suit}", context="euchre move"),
    Phrase("Order up {suit} and go alone", context="euchre move"),
)


def suggestion(view: EuchreView, move: Move) -> str:
    match move:
        case moves.Play(card) | moves.Discard(card) | moves.Give(card) | moves.CallCard(card):
            return tr(_WITH_A_CARD[type(move)], card=card_name(view.pack, card))
        case moves.Call():
            return tr(
                _call(view, move), suit=move.suit.word if move.suit else tr("no-trump", context="euchre move")
            )
        case moves.NameSuit(suit):
            return tr("Name {suit}", context="euchre move", suit=suit.word)
        case moves.Bid(tricks):
            return tr("Bid {n} trick", "Bid {n} tricks", context="euchre move", n=tricks)
        case moves.ChoosePartner(seat) if (seat - 1) % view.players == view.seat:
            return tr("Partner: left", context="euchre move")
        case moves.ChoosePartner():
            return tr("Partner: right", context="euchre move")
        case moves.Swap() if view.phase is not Phase.STEVE:
            return tr("Swap my hand", context="euchre move")
        case moves.Pass() if view.phase is Phase.SWAP:
            return tr("Keep my hand", context="euchre move")
    return tr(_PLAIN[type(move)])


def _call(view: EuchreView, call: moves.Call) -> Phrase:
    if call.little:
        return Phrase("Call {suit} as a Little Shooter", context="euchre move")
    if call.alone and view.high_bid:
        return Phrase("Call {suit} as a Big Shooter", context="euchre move")
    if view.phase is Phase.ROUND_ONE and view.offered:
        return (_PICK_UP if view.seat == view.dealer else _ORDER_UP)[call.alone]
    return _CALL[call.alone]
