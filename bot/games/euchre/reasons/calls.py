"""Why to call, bid or pass."""

from msgspec.structs import replace

from bot.games.cards import Card, Suit
from bot.games.euchre.computer.inference import friends
from bot.games.euchre.computer.loners import plain_win_is_enough
from bot.games.euchre.model.events import Passed, TurnedDown
from bot.games.euchre.model.moves import Bid, Call, Move, Pass
from bot.games.euchre.model.pack import LEFT_BOWER
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.euchre.reasons.figures import compared, compared_with_bid, compared_with_pass
from bot.games.euchre.reasons.findings import Findings
from bot.games.euchre.reasons.phrases import holding, how_often, longest_suit, spelled, tenths, trumps_in
from bot.games.euchre.search.prospect import majority
from bot.games.euchre.stages.exchanges import LonerGivesUpKitty
from bot.games.euchre.variants.catalogue import variant_of
from bot.values.language import Phrase, tr
from bot.values.phrases import percent

# How often a call wins: about half the time, so seldom that it needs explaining, thinly, and safely.
_EVENS, _LONG_SHOT, _THIN, _SAFE = 0.45, 0.55, 0.65, 0.75
# A difference between two chances, or in points, that the search's luck does not explain.
_CLEAR = 0.05
# A chance of every trick that is reason enough to go alone.
_FAIR = 0.25
# By whether the suit that was turned down is red.
_NEXT = {
    True: Phrase("Call next: their side passed {suit}, so it is unlikely to hold red jacks."),
    False: Phrase("Call next: their side passed {suit}, so it is unlikely to hold black jacks."),
}


def for_call(found: Findings, call: Call, rival: Move | None) -> str:
    view, odds = found.view, found.of[call]
    if view.blind:
        return tr("Even with your cards unseen, this wins {often}.", often=how_often(odds.wins))
    if isinstance(rival, Call) and rival.suit is not call.suit:
        return _for_suit(found, call, rival)
    if call.alone and (rival != Pass() or odds.marches(ours=True) > _FAIR):
        return _for_loner(found, call)
    loner = Call(call.suit, alone=True)
    if loner in found.of and not call.alone and rival != Pass():
        is_tempting = found.of[loner].points > odds.points - _CLEAR
        if plain_win_is_enough(view) and (rival or is_tempting):
            return tr("Any win ends the game, so going alone has nothing to gain.")
        if isinstance(rival, Call):
            return _against_loner(found, call, rival)
    if Pass() not in found.of and odds.wins < _THIN:
        return tr("You must call, and {held} is your best try.", held=_held(view, call))
    return (Pass() in found.of and _for_thin_call(found, call)) or _for_strength(found, call)


def _for_strength(found: Findings, call: Call) -> str:
    view = found.view
    held, often = _held(view, call), how_often(found.of[call].wins)
    if len(_playing_with(view, call)) > len(view.cards):
        return tr("The upcard gives you {held}: that wins {often}.", held=held, often=often)
    if view.upcard and view.upcard_fate is UpcardFate.UP and view.dealer in friends(view) and not call.alone:
        return tr("Your partner gets the {card}, to go with your {held}.", card=view.upcard.label, held=held)
    if left := next((card for card in view.cards if _is_left_bower(view, card, call.suit)), None):
        return tr("The {card} is a trump too, so you have {held}.", card=left.label, held=held)
    if variant_of(view.rules).partners.found_by and not call.alone:
        return tr("With {held}, and a partner, you win {often}.", held=held, often=often)
    return tr("With {held}, you win {often}.", held=held, often=often)


def _for_thin_call(found: Findings, call: Call) -> str | None:
    """Why to make a call that the cards alone would not justify."""
    view, odds, passing = found.view, found.of[call], found.of[Pass()]
    often = how_often(odds.wins)
    stops_a_loner = view.teams == 2 and passing.marches(ours=False, alone=True) > _CLEAR / 2
    if odds.wins < _EVENS and odds.points < passing.points:
        if stops_a_loner and not odds.loses_game and passing.loses_game:
            return tr("Donate: expect a euchre, but it stops a loner that would win them the game.")
        if passing.loses_game > odds.loses_game:
            return tr("It wins only {often}, but a pass is even likelier to lose the game.", often=often)
    if idea := _from_turned_suit(found, call):
        return idea
    if odds.wins >= _LONG_SHOT:
        return None
    if passing.loses > odds.loses + _CLEAR:
        return tr(
            "It wins only {often}, but if you pass they score {otherwise}.",
            often=often,
            otherwise=how_often(passing.loses),
        )
    if (marches := passing.marches(ours=False)) > _CLEAR:
        return tr(
            "It wins only {often}, but if you pass they take all five {otherwise}.",
            often=often,
            otherwise=how_often(marches),
        )
    return compared_with_pass(found)


def _from_turned_suit(found: Findings, call: Call) -> str | None:
    """Next, or crossing the suit, for a call that would be poor if nothing were read into the passes."""
    view = found.view
    if not (view.phase is Phase.ROUND_TWO and view.offered and call.suit and view.teams == 2):
        return None
    is_next, is_ours = call.suit.is_red == view.offered.is_red, view.dealer in friends(view)
    if view.seat == view.dealer or is_next == is_ours or view.upcard in view.pack.extras:
        return None
    unheard = tuple(event for event in view.history if not isinstance(event, Passed))
    deaf = found.what_if(replace(view, history=unheard))
    tips_it = found.of[call].wins < _SAFE and found.of[call].wins > deaf[call].wins + 2 * _CLEAR
    if next(iter(deaf)) != Pass() and not tips_it:
        return None
    if is_next:
        return tr(_NEXT[view.offered.is_red], suit=view.offered.word)
    return tr(
        "Cross the suit: your partner turned down {suit}, so may hold the other colour.",
        suit=view.offered.word,
    )


def _for_suit(found: Findings, call: Call, rival: Call) -> str:
    ours, theirs = found.of[call].wins, found.of[rival].wins
    if tenths(ours) > tenths(theirs):
        return tr(
            "This wins {often}, and a call of {suit} {otherwise}.",
            often=how_often(ours),
            suit=_name(rival.suit),
            otherwise=how_often(theirs),
        )
    return compared(found, rival, _name(rival.suit))


def _for_loner(found: Findings, call: Call) -> str:
    odds, held = found.of[call], _held(found.view, call)
    marches, often = odds.marches(ours=True), how_often(odds.wins)
    if odds.points < max(each.points for each in found.of.values()) - _CLEAR:
        return tr("At this score, the risk of going alone gives you the best chance of the game.")
    if marches > _FAIR:
        return tr("With {held}, you take all five {often}.", held=held, often=how_often(marches))
    if marches > _CLEAR and odds.wins > _LONG_SHOT:
        return tr(
            "Alone you still win {often}, and take all five {otherwise}.",
            often=often,
            otherwise=how_often(marches),
        )
    return tr("With {held}, you win {often} even alone.", held=held, often=often)


def _against_loner(found: Findings, call: Call, loner: Call) -> str:
    helped, alone = found.of[call], found.of[loner]
    if tenths(helped.wins) > tenths(alone.wins):
        return tr(
            "With help you win {often}, and alone {otherwise}.",
            often=how_often(helped.wins),
            otherwise=how_often(alone.wins),
        )
    marches, unaided = helped.marches(ours=True), alone.marches(ours=True)
    if marches > unaided + _CLEAR:
        return tr(
            "With help you take all five {share} of the time, and alone {other_share}.",
            share=percent(marches),
            other_share=percent(unaided),
        )
    return compared(found, loner, tr("going alone", context="rival move"))


def for_pass(found: Findings, rival: Move | None) -> str:
    view = found.view
    call = rival if isinstance(rival, Call) else next((m for m in found.of if isinstance(m, Call)), None)
    if view.blind:
        return tr("With your cards unseen, a call would be a guess.")
    if call is None:
        return tr("No suit is open to you.")
    odds, passing = found.of[call], found.of[Pass()]
    if odds.points > passing.points + _CLEAR and odds.loses_game > passing.loses_game:
        return tr("A euchre would lose the game, and this call fails {often}.", often=how_often(odds.loses))
    if not call.alone and (suit := _suit_to_wait_for(found)):
        return tr("Wait for {suit}, where you have {held}.", suit=suit.word, held=holding(view, suit))
    if odds.wins >= _THIN or odds.points > 0:
        return _for_lying_low(found, call)
    return _for_weakness(found, call)


def _for_weakness(found: Findings, call: Call) -> str:
    view, odds = found.view, found.of[call]
    held, often = _held(view, call), how_often(odds.wins)
    if odds.wins >= _EVENS and (scoring := majority(view)) and abs(scoring.euchre) > abs(scoring.made):
        return tr(
            "Calling {suit} wins {often}: too few, as a euchre costs more than a win pays.",
            suit=_name(call.suit),
            often=often,
        )
    if call.alone:
        return tr("With {held}, a loner wins {often}.", held=held, often=often)
    if view.phase is Phase.ROUND_TWO or not view.offered or not view.upcard:
        return tr(
            "In {suit} you have {held}: a call wins {often}.", suit=_name(call.suit), held=held, often=often
        )
    if len(_playing_with(view, call)) > len(view.cards):
        return tr("With the upcard you have {held}: a call wins {often}.", held=held, often=often)
    is_bower = view.pack.power(view.upcard, view.offered).strength >= LEFT_BOWER
    if is_bower and len(trumps_in(view, view.cards, call.suit)) > 1 and view.dealer not in friends(view):
        return tr(
            "A call gives the dealer the {card}, against your {held}.", card=view.upcard.label, held=held
        )
    return tr("Too thin: with {held}, a call wins {often}.", held=held, often=often)


def _for_lying_low(found: Findings, call: Call) -> str:
    """Why to pass a hand that would usually make its call."""
    view, odds, passing = found.view, found.of[call], found.of[Pass()]
    partner_may_take_it = view.phase is Phase.ROUND_ONE and view.dealer in friends(view)
    if view.upcard and partner_may_take_it and passing.makes > passing.euchres:
        return tr(
            "Your partner picks up the {card} if it suits, and may be able to go alone.",
            card=view.upcard.label,
        )
    if majority(view) and passing.euchres > passing.makes / 2:
        return tr(
            "Your cards defend well: pass, and they call and are euchred {often}.",
            often=how_often(passing.euchres),
        )
    if passing.loses < odds.loses - _CLEAR:
        return tr(
            "A call loses the hand {share} of the time, and a pass only {other_share}.",
            share=percent(odds.loses),
            other_share=percent(passing.loses),
        )
    if passing.makes >= _LONG_SHOT:
        return tr(
            "There is no hurry: after a pass, your side still calls and wins {often}.",
            often=how_often(passing.makes),
        )
    return compared(found, call, tr("a call", context="rival move"))


def _suit_to_wait_for(found: Findings) -> Suit | None:
    """A better suit than the upcard's, if the search would clearly call it when round 2 reached this seat."""
    view = found.view
    if not (view.phase is Phase.ROUND_ONE and view.offered and view.upcard):
        return None
    suit = longest_suit(view)
    if len(trumps_in(view, view.cards, suit)) <= max(2, len(trumps_in(view, view.cards, view.offered))):
        return None
    assert view.seat is not None
    in_round_one = (view.dealer - view.seat) % view.players + 1
    passes = [Passed((view.seat + step) % view.players) for step in range(view.players)]
    later = found.what_if(
        replace(
            view,
            phase=Phase.ROUND_TWO,
            upcard_fate=UpcardFate.TURNED_DOWN,
            history=(*view.history, *passes[:in_round_one], TurnedDown(view.upcard), *passes[in_round_one:]),
        )
    )
    in_suit = [move for move in later if isinstance(move, Call) and move.suit is suit]
    rest = [each.value + _CLEAR + 2 * each.noise for move, each in later.items() if move not in in_suit]
    is_good = in_suit and later[in_suit[0]].value > max(rest) and later[in_suit[0]].wins >= _EVENS
    return suit if is_good else None


def at_auction(found: Findings, rival: Move | None) -> str:
    view, move = found.view, found.best
    odds, suit = found.of[move], longest_suit(view)
    if isinstance(move, Bid) and isinstance(rival, Bid):
        return compared_with_bid(found, rival)
    held = holding(view, suit)
    if isinstance(move, Bid):
        if odds.wins >= _LONG_SHOT:
            return tr(
                "In {suit} you have {held}: this pays {often}.",
                suit=suit.word,
                held=held,
                often=how_often(odds.wins),
            )
        if Pass() in found.of:
            return compared_with_pass(found)
        return tr("In {suit} you have {held}: thin, but you must bid.", suit=suit.word, held=held)
    if view.high_bid and any(Bid(view.high_bid) in view.bids[seat] for seat in friends(view)):
        return tr(
            "Your partner's bid of {bid} is the highest, and your tricks count towards it.", bid=view.high_bid
        )
    bid = rival if isinstance(rival, Bid) else next(each for each in found.of if isinstance(each, Bid))
    if found.of[bid].wins >= _LONG_SHOT:
        return compared_with_bid(found, bid)
    return tr(
        "In {suit} you have {held}: too thin for {count} tricks.",
        suit=suit.word,
        held=held,
        count=spelled(bid.tricks),
    )


def _held(view: EuchreView, call: Call) -> str:
    return holding(view, call.suit, _playing_with(view, call))


def _playing_with(view: EuchreView, call: Call) -> tuple[Card, ...]:
    """With the upcard, if the call would bring it to this seat."""
    takes_it = view.seat == view.dealer and view.upcard_fate is UpcardFate.UP
    gives_it_up = call.alone and LonerGivesUpKitty() in variant_of(view.rules).exchanges
    return (*view.cards, view.upcard) if view.upcard and takes_it and not gives_it_up else view.cards


def _is_left_bower(view: EuchreView, card: Card, trump: Suit | None) -> bool:
    return trump is not None and view.pack.power(card, trump) == (trump, LEFT_BOWER)


def _name(trump: Suit | None) -> str:
    return trump.word if trump else tr("no-trump")
