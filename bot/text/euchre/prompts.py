"""A hand's question: what is being decided and what it means, for someone who has not read the rules."""

from collections.abc import Callable

from bot.games.cards import Suit
from bot.games.euchre.game import Euchre
from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.moves import Claim, Swap
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.tricks import winning
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.stages.exchanges import STEVE
from bot.games.euchre.stages.house_rules import earns_a_redeal, is_ace_no_face
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.scoring import KeptHandPaysMore
from bot.games.scene import Scene
from bot.text.euchre import bidding_prompts
from bot.text.euchre.results import held
from bot.text.euchre.voice import Voice
from bot.values.phrases import counted, lines


def question(scene: Scene[EuchreView]) -> str | None:
    view, voice = scene.view, Voice.of(scene)
    if held(scene):
        return None
    return _PROMPTS[view.phase](voice, view) if view.seat in scene.to_act else _reminder(voice, view)


def _reminder(voice: Voice, view: EuchreView) -> str | None:
    """For a seat that is waiting."""
    if view.blind:
        return "You dealt, and may not see your cards until the upcard has a suit."
    if view.seat in view.sitting_out:
        return "You sit this hand out: your partner plays alone."
    return _secret(voice, view)


def _secret(voice: Voice, view: EuchreView) -> str | None:
    if view.called_card and view.called_card in view.hand:
        return f"-# Your {voice.card(view.called_card)} makes you the maker's secret partner."
    return None


def _farmer(voice: Voice, view: EuchreView) -> str:
    if Claim() not in Euchre().legal(view):
        kinds = ["a farmer's hand (only 9s and 10s)"] * bool(view.rules.farmers_hand)
        kinds += ["ace, no face (an ace with 9s and 10s)"] * view.rules.ace_no_face
        return f"Everyone is asked about {' or '.join(kinds)}. Yours is not one, so pass."
    redeal = earns_a_redeal(view.hand, view.rules)
    gain = "have the cards dealt again" if redeal else "swap three cards for the buried ones"
    if is_ace_no_face(view.hand):
        return f"You have one ace and no face card. You may show your hand, and {gain}."
    return f"You have only 9s and 10s: a farmer's hand. You may show it, and {gain}."


def _defend(voice: Voice, view: EuchreView) -> str:
    offer = "You may defend alone: your partner sits out, and a euchre scores 4, not 2."
    return offer + " One trick will do it." * view.rules.loner_needs_five


def _give(voice: Voice, view: EuchreView) -> str:
    why = (
        "is a Little Shooter" if view.contract and view.contract.shooter else "is alone, and asks for a card"
    )
    return f"Your partner {why}. Tap your best card to **give** it to them."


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
    return "Tap a card to **discard** it: usually your lowest that is not a trump."


def _keep(voice: Voice, view: EuchreView) -> str:
    kept = len(view.hand) - view.discards_owed
    return f"Keep your best {kept}: tap {counted(view.discards_owed, 'card')} to **discard**."


def _go_under(voice: Voice, view: EuchreView) -> str:
    return f"Tap {counted(view.discards_owed, 'card')} to **discard**. Then you get the three buried cards."


def _play(voice: Voice, view: EuchreView) -> str:
    if not view.trick:
        stacks = ", held or face up" * any(stack.top for stack in view.stacks[view.seat or 0])
        return lines(
            f"**Lead** any card{stacks}.",
            "-# The others must follow its suit if they can.",
            _secret(voice, view),
        )
    led = view.power(view.trick[0][1]).suit
    if any(view.power(card).suit is led for card in view.cards):
        rule = f"**Follow suit:** you must play a {voice.suit(led)}."
    else:
        rule = f"You have no {voice.suit(led)}, so play **any card**."
    return lines(rule, _ours_so_far(view), _stray(voice, view, led), _secret(voice, view))


def _stray(voice: Voice, view: EuchreView, led: Suit) -> str | None:
    """A card that has left its printed suit is the usual surprise."""
    for card in (*view.cards, view.trick[0][1]):
        suit = view.power(card).suit
        if suit is not card.suit and led in (suit, card.suit):
            return f"-# The {voice.card(card)} is a trump, so it counts as a {voice.suit(suit)}."
    return None


def _ours_so_far(view: EuchreView) -> str | None:
    assert view.seat is not None
    seat, _ = winning(view.trick, powers(view.pack, view.trump), view.trump)
    if view.teams:
        partners = seat % view.teams == view.seat % view.teams
    else:
        partners = view.sides[seat] is view.sides[view.seat] is not Side.SOLO
    if not partners:
        return None
    return f"Your {'partner' if view.teams else 'side'} is winning this trick."


_PROMPTS: dict[Phase, Callable[[Voice, EuchreView], str]] = {
    Phase.FARMER: _farmer,
    Phase.GO_UNDER: _go_under,
    Phase.SWAP: _swap,
    Phase.BLIND: bidding_prompts.blind,
    Phase.ROUND_ONE: bidding_prompts.round_one,
    Phase.ROUND_TWO: bidding_prompts.round_two,
    Phase.AUCTION: bidding_prompts.auction,
    Phase.DECLARE: bidding_prompts.declare,
    Phase.DEFEND: _defend,
    Phase.DISCARD: _discard,
    Phase.ASK: lambda *_: (
        "**Ask for your partner's best card?** You then discard one, and still score as alone."
    ),
    Phase.KEEP: _keep,
    Phase.GIVE: _give,
    Phase.STEVE: _steve,
    Phase.CALL_CARD: lambda *_: "Name a card. Whoever has it is your partner, in secret until they play it.",
    Phase.CHOOSE_PARTNER: lambda *_: "Choose your partner. You both score if you take 3 tricks between you.",
    Phase.PLAY: _play,
}
