"""Single facts of a deal, a line each: the score, trump and the maker, the bidding, the tricks."""

from collections.abc import Sequence

from bot.games.cards import Card
from bot.games.euchre.model.contract import Contract, Shooter, Side
from bot.games.euchre.model.moves import Bid
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.euchre.stages.house_rules import is_ace_no_face
from bot.text.euchre.voice import Voice

SHOOTERS = {Shooter.LITTLE: "Little Shooter", Shooter.BIG: "Big Shooter"}


def poor_hand(shown: Sequence[Card]) -> str:
    """Finishes "Ann showed ..."."""
    return "an ace with no face" if is_ace_no_face(shown) else "a farmer's hand"


def goal(view: EuchreView) -> str:
    goal = "down to 0" if view.counts_down else f"game to {view.target}"
    if view.rules.target_is_out_of_reach:
        goal = "best score wins"
    if (view.rules.win_by or 1) > 1:
        goal += f", win by {view.rules.win_by}"
    return goal


def score(
    voice: Voice, view: EuchreView, scores: Sequence[int], number: int, seats: Sequence[int] = ()
) -> str:
    """Of `seats`, or else of everyone."""
    parts = [*(f"{voice.holder(seat)} **{scores[seat]}**" for seat in seats or voice.holders), goal(view)]
    if view.rules.hands:
        parts.append(f"hand {number} of {view.rules.hands}")
    return " · ".join(parts)


def trump(voice: Voice, contract: Contract, sides: Sequence[Side], called_card: Card | None) -> str:
    suit = f"Trump: {voice.suit(contract.trump)}" if contract.trump else "No-trump"
    if contract.maker is None:
        return suit
    notes = [voice.whom(contract.maker) + "".join(f" ({team})" for team in voice.team_notes(contract.maker))]
    if contract.bid:
        notes.append(f"bid {contract.bid}")
    if contract.alone:
        notes.append(SHOOTERS[contract.shooter] if contract.shooter else "alone")
    if contract.lone_defender is not None:
        notes.append(f"against {voice.whom(contract.lone_defender)} alone")
    if not voice.teams and (partner := _partner(voice, contract, sides, called_card)):
        notes.append(partner)
    return f"{suit} · Maker: {', '.join(notes)}"


def _partner(voice: Voice, contract: Contract, sides: Sequence[Side], called_card: Card | None) -> str | None:
    card = f"the {voice.card(called_card)}" if called_card else None
    for seat, side in enumerate(sides):
        if side is Side.MAKERS and seat != contract.maker:
            return f"with {voice.whom(seat)}" + (f" ({card})" if card else "")
    if card is None:
        return None
    return f"with whoever has {card}" if Side.UNKNOWN in sides else f"no partner ({card} was out of play)"


def bidding(voice: Voice, view: EuchreView, live: bool = True) -> str:
    """Stands in for the trump line until there is one. An auction is told only on a screen that keeps up."""
    facts = [f"Dealer: {voice.whom(view.dealer)}"]
    if view.upcard and view.upcard_fate is UpcardFate.TURNED_DOWN:
        facts.insert(0, f"Turned down: {voice.card(view.upcard)}")
    elif view.upcard:
        named = view.offered and view.upcard in view.pack.extras
        facts.insert(
            0, f"Upcard: {voice.card(view.upcard)}" + (f" as {voice.suit(view.offered)}" if named else "")
        )
    elif view.high_bid and live:
        bidder = next(seat for seat, bids in enumerate(view.bids) if Bid(view.high_bid) in bids)
        facts.insert(0, f"High bid: **{view.high_bid}** by {voice.whom(bidder)}")
    elif view.phase is Phase.AUCTION and live:
        facts.insert(0, "No bid yet")
    return " · ".join(facts)


def tricks(voice: Voice, won: Sequence[int], sides: Sequence[Side]) -> str:
    """Pooled by side only when the reader knows every seat's side."""
    if not voice.teams and len(sides) > 2 and set(sides) == {Side.MAKERS, Side.DEFENDERS}:
        counts = []
        for side in (Side.MAKERS, Side.DEFENDERS):
            seats = [seat for seat in range(len(sides)) if sides[seat] is side]
            name = side.value.removesuffix("s") if len(seats) == 1 else side.value
            counts.append(f"{name}{' (you)' * (voice.reader in seats)} {sum(won[seat] for seat in seats)}")
    elif voice.teams:
        counts = [f"{voice.team(seat)} {voice.tricks(won, seat)}" for seat in voice.holders]
    else:
        counts = [f"{voice.whom(seat)} {count}" for seat, count in enumerate(won) if count]
    return f"Tricks: {' · '.join(counts) or 'none yet'}"
