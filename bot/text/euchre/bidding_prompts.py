"""What each decision of the bidding means, from the parts that the variant is made of."""

from bot.games.euchre.game import Euchre
from bot.games.euchre.model.moves import Call, Pass, Swap
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.stages.exchanges import EachTakesDummy, LonerGivesUpKitty, MakerTakesDummy
from bot.games.euchre.stages.upcard import NameBlind
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.scoring import BidAtStake, Majority, MostTricks, PointATrick
from bot.text.euchre.voice import Voice


def round_one(voice: Voice, view: EuchreView) -> str:
    assert view.upcard
    dealing = view.seat == view.dealer
    if view.offered is None:
        call = "Call any suit as trump" + " without seeing your cards" * view.blind
    else:
        call = f"{'Pick it up' if dealing else 'Order up'} to make **{voice.suit(view.offered)}** trump"
    if all(move.alone for move in Euchre().legal(view) if isinstance(move, Call)):
        return (
            f"Canadian loner: to make **{voice.suit(view.offered)}** trump you must go alone.{_alone(view)}"
        )
    taker = f"{voice.whom(view.dealer)} {'take' if dealing else 'takes'} the {voice.card(view.upcard)}"
    return f"{call}: {taker}, and {_stakes(view)}.{_alone(view)}"


def round_two(voice: Voice, view: EuchreView) -> str:
    legal = Euchre().legal(view)
    if Swap() in legal:
        call = "As dealer you must call trump, or swap your hand for the dummy and then call any suit"
    elif Pass() in legal:
        call = f"Call {'another' if view.offered else 'any'} suit as trump, or pass"
    else:
        call = "As dealer you are stuck, and must call trump"
    return f"{call}. As maker, {_stakes(view)}.{_alone(view)}"


def declare(voice: Voice, view: EuchreView) -> str:
    if view.offered:
        return f"You named **{voice.suit(view.offered)}**, so it is trump.{_alone(view)}"
    return f"Call trump: {_stakes(view)}.{_alone(view)}"


def _stakes(view: EuchreView) -> str:
    variant = variant_of(view.rules)
    if isinstance(variant.scoring, MostTricks):
        return "you pay 1 point, then try for the most tricks"
    if view.teams:
        who = "your team needs"
    else:
        who = "you and a partner need" if variant.partners.found_by else "you need"
    share = "all" if view.high_bid == view.tricks_in_hand else f"{view.high_bid or 3} of the"
    return f"{who} {share} {view.tricks_in_hand} tricks"


def _alone(view: EuchreView) -> str:
    """What going alone means here, after a space; nothing if it is not offered."""
    if not any(isinstance(move, Call) and move.alone for move in Euchre().legal(view)):
        return ""
    variant = variant_of(view.rules)
    scoring = variant.scoring
    if isinstance(scoring, PointATrick):
        return (
            " Or play alone. A Little Shooter gets a card from each partner, and a march earns "
            f"{scoring.little_shooter} more. A Big Shooter gets none, and {scoring.big_shooter} more."
        )
    if any(isinstance(stage, LonerGivesUpKitty) for stage in variant.exchanges):
        return " Alone: the others share the kitty, upcard and all, and 3 tricks score you 4."
    assert isinstance(scoring, Majority)
    if scoring.loner_must_march:
        return f" Alone: you must take all 5, for {scoring.lone_march} points."
    if any(isinstance(stage, MakerTakesDummy | EachTakesDummy) for stage in variant.exchanges):
        without = "the dummy"
    else:
        without = "your partners" if view.teams and view.players > 2 * view.teams else "a partner"
    return f" Alone: play without {without}, for {scoring.lone_march} points if you take all 5."


def auction(voice: Voice, view: EuchreView) -> str:
    scoring = variant_of(view.rules).scoring
    bid = "Bid" if Pass() in Euchre().legal(view) else "You must bid"
    if isinstance(scoring, BidAtStake):
        stake = f"wins or loses 1 point on a bid of {scoring.book + 1}, 2 on {scoring.book + 2}, and so on"
    else:
        stake = "loses that many points for falling short"
    return (
        f"{bid} how many of the {view.tricks_in_hand} tricks {'your team' if view.teams else 'you'} will "
        f"take. The high bidder calls trump, and {stake}."
    )


def blind(voice: Voice, view: EuchreView) -> str:
    assert view.upcard
    stage = variant_of(view.rules).decision(view.phase)
    binding = isinstance(stage, NameBlind) and stage.binding
    then = "It will be trump, and you its maker" if binding else "Everyone then bids on that suit"
    return f"You turned up the {voice.card(view.upcard)}: name its suit before you see your cards. {then}."
