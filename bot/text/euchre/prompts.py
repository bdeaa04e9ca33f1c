"""A hand's last line: what is being decided and what it means, for someone who has not read the rules."""

from collections.abc import Callable

from bot.games.cards import Suit
from bot.games.euchre.game import Euchre
from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.moves import Claim, Swap
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.rules import FarmersHand
from bot.games.euchre.model.tricks import winning
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.stages.exchanges import STEVE
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.scoring import KeptHandPaysMore
from bot.text.euchre import bidding_prompts
from bot.text.euchre.voice import Voice
from bot.text.phrases import counted, listed

_TRUMPS_SHOWN = 7


def prompt(voice: Voice, view: EuchreView) -> str:
    """For a seat that owes a move."""
    return _PROMPTS[view.phase](voice, view)


def reminder(voice: Voice, view: EuchreView) -> str | None:
    """For a seat that is waiting."""
    if view.blind:
        return "You dealt, and may not see your cards until the upcard has a suit."
    if view.seat in view.sitting_out:
        return "You sit this hand out: your partner plays alone."
    if view.called_card and view.called_card in view.hand:
        return f"You have the {voice.card(view.called_card)}: only you know that you are the maker's partner."
    if not view.trump:
        return "No-trump: there are no bowers, and aces are high." if view.contract else None
    trumps = [card for card, power in powers(view.pack, view.trump).items() if power.suit is view.trump]
    best = view.pack.arrange(trumps, view.trump)[:_TRUMPS_SHOWN]
    return f"Trumps, best first: {voice.cards(best)}{' …' * (len(trumps) > len(best))}"


def _farmer(voice: Voice, view: EuchreView) -> str:
    if Claim() not in Euchre().legal(view):
        return "Everyone is asked about a farmer's hand (only 9s and 10s). Yours is not one, so pass."
    redeal = view.rules.farmers_hand is FarmersHand.REDEAL
    gain = "have the cards dealt again" if redeal else "swap three cards for the buried ones"
    return f"You have only 9s and 10s: a farmer's hand. You may show it, and {gain}."


def _swap(voice: Voice, view: EuchreView) -> str:
    cheaper = isinstance(variant_of(view.rules).scoring, KeptHandPaysMore)
    return "Keep your hand, or swap all of it for the dummy, which you cannot see first." + (
        " A maker who has swapped scores less." * cheaper
    )


def _steve(voice: Voice, view: EuchreView) -> str:
    if Swap() in Euchre().legal(view):
        return f"You have the {voice.card(STEVE)}, Sneaky Steve. You may swap it for a random buried card."
    return f"Everyone is asked, to hide who may swap the {voice.card(STEVE)}. You do not have it, so pass."


def _discard(voice: Voice, view: EuchreView) -> str:
    assert view.upcard
    return (
        f"You keep the {voice.card(view.upcard)}. Tap another card to **discard** it: your weakest, usually."
    )


def _keep(voice: Voice, view: EuchreView) -> str:
    kept = len(view.hand) - view.discards_owed
    return f"Keep your best {kept}: tap {counted(view.discards_owed, 'card')} to **discard**."


def _go_under(voice: Voice, view: EuchreView) -> str:
    return f"Tap {counted(view.discards_owed, 'card')} to **discard**. Then you get the three buried cards."


def _choose_partner(voice: Voice, view: EuchreView) -> str:
    assert view.seat is not None
    left = (view.seat + 1) % view.players
    others = (
        f"{voice.whom(seat)} ({'left' if seat == left else 'right'})"
        for seat in range(view.players)
        if seat != view.seat
    )
    return f"Choose {listed(others, 'or')} as your partner. You both score if you take 3 tricks."


def _play(voice: Voice, view: EuchreView) -> str:
    if not view.trick:
        stacks = ", face up (top row) or from your hand" * any(view.stacks)
        return f"Lead any card{stacks}. Its suit must be followed."
    led = view.power(view.trick[0][1]).suit
    if any(view.power(card).suit is led for card in view.cards):
        rule = f"You must follow **{voice.suit(led)}**"
    else:
        rule = f"You have no {led.word}, so play any card"
    return f"{rule}{_stray(voice, view, led)}. {_best_so_far(voice, view)}."


def _stray(voice: Voice, view: EuchreView, led: Suit) -> str:
    """A card that has left its printed suit is the usual surprise."""
    for card in (*view.cards, view.trick[0][1]):
        suit = view.power(card).suit
        if suit is not card.suit and led in (suit, card.suit):
            return f" (the {voice.card(card)} is a {suit.word.removesuffix('s')} this hand)"
    return ""


def _best_so_far(voice: Voice, view: EuchreView) -> str:
    assert view.seat is not None
    seat, card = winning(view.trick, powers(view.pack, view.trump), view.trump)
    if view.teams:
        partners = seat % view.teams == view.seat % view.teams
    else:
        partners = view.sides[seat] is view.sides[view.seat] is not Side.SOLO
    who = voice.who(seat)
    if partners:
        who = "Your partner" if view.teams or view.sides[seat] is Side.MAKERS else f"{who}, on your side,"
    return f"{who} is winning with the {voice.card(card)}"


_PROMPTS: dict[Phase, Callable[[Voice, EuchreView], str]] = {
    Phase.FARMER: _farmer,
    Phase.GO_UNDER: _go_under,
    Phase.SWAP: _swap,
    Phase.BLIND: bidding_prompts.blind,
    Phase.ROUND_ONE: bidding_prompts.round_one,
    Phase.ROUND_TWO: bidding_prompts.round_two,
    Phase.AUCTION: bidding_prompts.auction,
    Phase.DECLARE: bidding_prompts.declare,
    Phase.DEFEND: lambda *_: "You may defend alone: your partner sits out, and a euchre scores 4, not 2.",
    Phase.DISCARD: _discard,
    Phase.KEEP: _keep,
    Phase.GIVE: lambda *_: "Your partner is a Little Shooter. Tap your best card to **give** it to them.",
    Phase.STEVE: _steve,
    Phase.CALL_CARD: lambda *_: "Name a card. Whoever has it is your partner, in secret until it is played.",
    Phase.CHOOSE_PARTNER: _choose_partner,
    Phase.PLAY: _play,
}
