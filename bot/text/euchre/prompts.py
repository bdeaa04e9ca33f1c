"""A hand's question: what is being decided and what it means, for someone who has not read the rules."""

from collections.abc import Callable

from bot.games.cards import Suit
from bot.games.euchre.game import Euchre
from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.moves import Claim, Swap
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.rules import Rules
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
from bot.values.language import tr
from bot.values.phrases import lines


def question(scene: Scene[EuchreView]) -> str | None:
    view, voice = scene.view, Voice.of(scene)
    if held(scene):
        return None
    return _PROMPTS[view.phase](voice, view) if view.seat in scene.to_act else _reminder(voice, view)


def _reminder(voice: Voice, view: EuchreView) -> str | None:
    """For a seat that is waiting."""
    if view.blind:
        return tr("You dealt, and may not see your cards until the upcard has a suit.")
    if view.seat in view.sitting_out:
        return tr("You sit this hand out: your partner plays alone.")
    return _secret(voice, view)


def _secret(voice: Voice, view: EuchreView) -> str | None:
    if view.called_card and view.called_card in view.hand:
        return "-# " + tr(
            "Your {card} makes you the maker's secret partner.", card=voice.card(view.called_card)
        )
    return None


def _farmer(voice: Voice, view: EuchreView) -> str:
    if Claim() not in Euchre().legal(view):
        return f"{_poor_hands(view.rules)} {tr('Yours is not one, so pass.')}"
    if is_ace_no_face(view.hand):
        return tr(
            "You have one ace and no face card. You may show your hand, and have the cards dealt again."
        )
    if earns_a_redeal(view.hand, view.rules):
        return tr(
            "You have only 9s and 10s: a farmer's hand. You may show it, and have the cards dealt again."
        )
    return tr(
        "You have only 9s and 10s: a farmer's hand. You may show it, and swap three cards for the buried "
        "ones."
    )


def _poor_hands(rules: Rules) -> str:
    if not rules.ace_no_face:
        return tr("Everyone is asked about a farmer's hand (only 9s and 10s).")
    if not rules.farmers_hand:
        return tr("Everyone is asked about ace, no face (an ace with 9s and 10s).")
    return tr(
        "Everyone is asked about a farmer's hand (only 9s and 10s) or ace, no face (an ace with 9s and 10s)."
    )


def _defend(voice: Voice, view: EuchreView) -> str:
    offer = tr("You may defend alone: your partner sits out, and a euchre scores 4, not 2.")
    return f"{offer} {tr('One trick will do it.')}" if view.rules.loner_needs_five else offer


def _give(voice: Voice, view: EuchreView) -> str:
    if view.contract and view.contract.shooter:
        return tr("Your partner is a Little Shooter. Tap your best card to **give** it to them.")
    return tr("Your partner is alone, and asks for a card. Tap your best card to **give** it to them.")


def _swap(voice: Voice, view: EuchreView) -> str:
    offer = tr("Keep your hand, or swap all of it for the dummy, which you cannot see first.")
    cheaper = isinstance(variant_of(view.rules).scoring, KeptHandPaysMore)
    return f"{offer} {tr('A maker who has swapped scores less.')}" if cheaper else offer


def _steve(voice: Voice, view: EuchreView) -> str:
    card = voice.card(STEVE)
    if Swap() in Euchre().legal(view):
        return tr("You have the {card}, Sneaky Steve. You may swap it for a random buried card.", card=card)
    return tr("Everyone is asked, to hide who may swap the {card}. You do not have it, so pass.", card=card)


def _discard(voice: Voice, view: EuchreView) -> str:
    return tr("Tap a card to **discard** it: usually your lowest that is not a trump.")


def _keep(voice: Voice, view: EuchreView) -> str:
    kept = len(view.hand) - view.discards_owed
    return tr(
        "Keep your best {kept}: tap {n} card to **discard**.",
        "Keep your best {kept}: tap {n} cards to **discard**.",
        n=view.discards_owed,
        kept=kept,
    )


def _go_under(voice: Voice, view: EuchreView) -> str:
    return tr(
        "Tap {n} card to **discard**. Then you get the three buried cards.",
        "Tap {n} cards to **discard**. Then you get the three buried cards.",
        n=view.discards_owed,
    )


def _play(voice: Voice, view: EuchreView) -> str:
    if not view.trick:
        has_stacks = any(stack.top for stack in view.stacks[view.seat or 0])
        return lines(
            tr("**Lead** any card, held or face up.") if has_stacks else tr("**Lead** any card."),
            "-# " + tr("The others must follow its suit if they can."),
            _secret(voice, view),
        )
    led = view.power(view.trick[0][1]).suit
    if any(view.power(card).suit is led for card in view.cards):
        rule = tr("**Follow suit:** you must play a {suit}.", suit=voice.suit(led))
    else:
        rule = tr("You have no {suit}, so play **any card**.", suit=voice.suit(led))
    return lines(rule, _ours_so_far(view), _stray(voice, view, led), _secret(voice, view))


def _stray(voice: Voice, view: EuchreView, led: Suit) -> str | None:
    """A card that has left its printed suit is the usual surprise."""
    for card in (*view.cards, view.trick[0][1]):
        suit = view.power(card).suit
        if suit is not card.suit and led in (suit, card.suit):
            return "-# " + tr(
                "The {card} is a trump, so it counts as a {suit}.",
                card=voice.card(card),
                suit=voice.suit(suit),
            )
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
    return tr("Your partner is winning this trick.") if view.teams else tr("Your side is winning this trick.")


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
    Phase.ASK: lambda *_: tr(
        "**Ask for your partner's best card?** You then discard one, and still score as alone."
    ),
    Phase.KEEP: _keep,
    Phase.GIVE: _give,
    Phase.STEVE: _steve,
    Phase.CALL_CARD: lambda *_: tr(
        "Name a card. Whoever has it is your partner, in secret until they play it."
    ),
    Phase.CHOOSE_PARTNER: lambda *_: tr(
        "Choose your partner. You both score if you take 3 tricks between you."
    ),
    Phase.PLAY: _play,
}
