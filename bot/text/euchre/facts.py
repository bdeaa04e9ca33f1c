"""Single facts of a deal, a line each: the score, trump and the maker, the bidding, the tricks."""

from collections.abc import Sequence

from bot.games.cards import Card
from bot.games.euchre.model.contract import Contract, Shooter, Side
from bot.games.euchre.model.moves import Bid
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.text.euchre.voice import Voice
from bot.values.language import Phrase, tr
from bot.values.phrases import signed

WINNING, WON = Phrase("winning", context="trick"), Phrase("won", context="trick")
SHOOTERS = {Shooter.LITTLE: Phrase("Little Shooter"), Shooter.BIG: Phrase("Big Shooter")}
_SIDES = {
    # Translators: `n` is how many players the side has.
    Side.MAKERS: Phrase("maker", "makers", context="side"),
    Side.DEFENDERS: Phrase("defender", "defenders", context="side"),
}


def in_points(count: int) -> str:
    return tr("{figure} point", "{figure} points", n=count, figure=signed(count) if count < 0 else count)


def in_tricks(count: int) -> str:
    return tr("{n} trick", "{n} tricks", n=count)


def goal(view: EuchreView) -> str:
    goal = tr("down to 0") if view.counts_down else tr("game to {target}", target=view.target)
    if view.rules.target_is_out_of_reach:
        goal = tr("best score wins")
    if (view.rules.win_by or 1) > 1:
        return ", ".join((goal, tr("win by {lead}", lead=view.rules.win_by)))
    return goal


def score(
    voice: Voice, view: EuchreView, scores: Sequence[int], number: int, seats: Sequence[int] = ()
) -> str:
    """Of `seats`, or else of everyone."""
    parts = [*(f"{voice.holder(seat)} **{scores[seat]}**" for seat in seats or voice.holders), goal(view)]
    if view.rules.hands:
        parts.append(tr("hand {number} of {count}", number=number, count=view.rules.hands))
    return " · ".join(parts)


def trump(voice: Voice, contract: Contract, sides: Sequence[Side], called_card: Card | None) -> str:
    return " · ".join(trump_and_maker(voice, contract, sides, called_card))


def trump_and_maker(
    voice: Voice, contract: Contract, sides: Sequence[Side], called_card: Card | None
) -> list[str]:
    suit = tr("Trump: {suit}", suit=voice.suit(contract.trump)) if contract.trump else tr("No-trump")
    if contract.maker is None:
        return [suit]
    notes = [voice.whom(contract.maker) + "".join(f" ({team})" for team in voice.team_notes(contract.maker))]
    if contract.bid:
        notes.append(tr("bid {tricks}", context="has bid", tricks=contract.bid))
    if contract.alone:
        notes.append(tr(SHOOTERS[contract.shooter]) if contract.shooter else tr("alone", context="maker"))
    if (defender := contract.lone_defender) is not None:
        notes.append(voice.tells(defender, Phrase("against you alone"), Phrase("against {name} alone")))
    if not voice.teams and (partner := _partner(voice, contract, sides, called_card)):
        notes.append(partner)
    return [suit, tr("Maker: {name}", name=", ".join(notes))]


def _partner(voice: Voice, contract: Contract, sides: Sequence[Side], called_card: Card | None) -> str | None:
    card = called_card and voice.card(called_card)
    for seat, side in enumerate(sides):
        if side is Side.MAKERS and seat != contract.maker:
            if card:
                return voice.tells(
                    seat, Phrase("with you (the {card})"), Phrase("with {name} (the {card})"), card=card
                )
            return voice.tells(seat, Phrase("with you"), Phrase("with {name}"))
    if card is None:
        return None
    if Side.UNKNOWN in sides:
        return tr("with whoever has the {card}", card=card)
    return tr("no partner (the {card} was out of play)", card=card)


def dealer(voice: Voice, seat: int) -> str:
    return tr("Dealer: {name}", name=voice.whom(seat))


def upcard(voice: Voice, card: Card) -> str:
    return tr("Upcard: {card}", card=voice.card(card))


def turned_down(voice: Voice, card: Card) -> str:
    return tr("Turned down: {card}", card=voice.card(card))


def bidding(voice: Voice, view: EuchreView, live: bool = True) -> str:
    """Stands in for the trump line until there is one. An auction is told only on a screen that keeps up."""
    offer = None
    if view.upcard and view.upcard_fate is UpcardFate.TURNED_DOWN:
        offer = turned_down(voice, view.upcard)
    elif view.upcard and view.offered and view.upcard in view.pack.extras:
        offer = tr("Upcard: {card} as {suit}", card=voice.card(view.upcard), suit=voice.suit(view.offered))
    elif view.upcard:
        offer = upcard(voice, view.upcard)
    elif view.high_bid and live:
        bidder = next(seat for seat, bids in enumerate(view.bids) if Bid(view.high_bid) in bids)
        forms = Phrase("High bid: **{bid}** by you"), Phrase("High bid: **{bid}** by {name}")
        offer = voice.tells(bidder, *forms, bid=view.high_bid)
    elif view.phase is Phase.AUCTION and live:
        offer = tr("No bid yet")
    return " · ".join(filter(None, (offer, dealer(voice, view.dealer))))


def tricks(voice: Voice, won: Sequence[int], sides: Sequence[Side]) -> str:
    """Pooled by side only when the reader knows every seat's side."""
    if not voice.teams and len(sides) > 2 and set(sides) == set(_SIDES):
        counts = []
        for side, label in _SIDES.items():
            seats = [seat for seat in range(len(sides)) if sides[seat] is side]
            name = tr(label, n=len(seats))
            name = tr("{name} (you)", name=name) if voice.reader in seats else name
            counts.append(f"{name} {sum(won[seat] for seat in seats)}")
    elif voice.teams:
        counts = [f"{voice.team(seat)} {voice.tricks(won, seat)}" for seat in voice.holders]
    else:
        counts = [f"{voice.whom(seat)} {count}" for seat, count in enumerate(won) if count]
    return tr("Tricks: {counts}", counts=" · ".join(counts)) if counts else tr("Tricks: none yet")
