"""What each decision of the bidding means, from the parts that the variant is made of."""

from bot.games.euchre.game import Euchre
from bot.games.euchre.model.moves import Call, Pass, Swap
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.stages.exchanges import EachTakesDummy, LonerGivesUpKitty, MakerTakesDummy
from bot.games.euchre.stages.upcard import NameBlind
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.scoring import BidAtStake, Majority, MostTricks, PointATrick
from bot.text.euchre.voice import Voice
from bot.values.phrases import lines


def round_one(voice: Voice, view: EuchreView) -> str:
    assert view.upcard
    dealing = view.seat == view.dealer
    taker = f"{voice.who(view.dealer)} {'get' if dealing else 'gets'} the {voice.card(view.upcard)}"
    calls = [move for move in Euchre().legal(view) if isinstance(move, Call)]
    if not calls:
        return f"You have no card printed {voice.suit(view.offered)}, so **pass** (natural trump)."
    if view.offered is None:
        # The suits and the menu for going alone leave two lines.
        gets = f"{'You get' if dealing else 'Dealer gets'} {voice.card(view.upcard)}"
        return f"**Call any trump**{' blind' * view.blind}, or pass. {gets}; {_stakes(view)}."
    trump = voice.suit(view.offered)
    alone = f"-# Alone: {going_alone(view)}." if any(call.alone for call in calls) else None
    if all(call.alone for call in calls):
        return lines(
            f"**Make {trump} trump?** You must go alone to order up your partner (Canadian loner).", alone
        )
    return lines(f"**Make {trump} trump?** {taker}, and {_stakes(view)}.", alone)


def round_two(voice: Voice, view: EuchreView) -> str:
    legal = Euchre().legal(view)
    if legal == [Pass()]:
        return "You hold no suit that may be called, so **pass** (natural trump)."
    if Swap() in legal:
        return "**You must call trump**, or first swap your hand for the unseen dummy."
    call = (
        "**Call trump, or pass.** If you call,"
        if Pass() in legal
        else "**As dealer you must call trump**, and"
    )
    return f"{call} {_stakes(view)}."


def declare(voice: Voice, view: EuchreView) -> str:
    if view.offered:
        named = f"You named {voice.suit(view.offered)}, so it is trump, and {_stakes(view)}."
        return lines(named, f"-# Alone: {going_alone(view)}.")
    scoring, shooters = variant_of(view.rules).scoring, None
    if isinstance(scoring, PointATrick) and scoring.big_shooter:
        shooters = (
            f"-# Alone, all 8 earn {scoring.big_shooter} more (Big Shooter), or {scoring.little_shooter} "
            "with a card from each partner (Little)."
        )
    return lines(f"**Call trump.** Then {_stakes(view)}.", shooters)


def _stakes(view: EuchreView) -> str:
    variant = variant_of(view.rules)
    if isinstance(variant.scoring, MostTricks):
        return "you pay 1 point to try for most tricks"
    who = "your team needs" if view.teams else "your side needs" if variant.partners.found_by else "you need"
    if view.high_bid == view.tricks_in_hand:
        return f"{who} all {view.high_bid} tricks"
    return f"{who} {view.high_bid or 3} of {view.tricks_in_hand} tricks"


def going_alone(view: EuchreView) -> str:
    """What it means here: short enough for a menu's placeholder wherever there is a choice of suits."""
    variant = variant_of(view.rules)
    if any(isinstance(stage, LonerGivesUpKitty) for stage in variant.exchanges):
        return "the others share the kitty, upcard and all, and 3 tricks score you 4"
    assert isinstance(variant.scoring, Majority)
    points = variant.scoring.lone_march
    if variant.scoring.loner_must_march or view.rules.loner_needs_five:
        return f"must take all 5, for {points} points"
    if view.rules.call_for_best:
        return f"partner's best, {points} points for all 5"
    dummy = any(isinstance(stage, MakerTakesDummy | EachTakesDummy) for stage in variant.exchanges)
    return f"no {'dummy' if dummy else 'partner'}, {points} points for all 5"


def auction(voice: Voice, view: EuchreView) -> str:
    scoring = variant_of(view.rules).scoring
    bid = "Bid" if Pass() in Euchre().legal(view) else "You must bid"
    if isinstance(scoring, BidAtStake):
        stake = f"wins or loses 1 point for {scoring.book + 1}, 2 for {scoring.book + 2}, and so on"
    else:
        stake = "loses that many points for falling short"
    return (
        f"**{bid}** how many of the {view.tricks_in_hand} tricks {'your team' if view.teams else 'you'} will "
        f"take.\n-# The high bidder calls trump, and {stake}."
    )


def blind(voice: Voice, view: EuchreView) -> str:
    assert view.upcard
    stage = variant_of(view.rules).decision(view.phase)
    binding = isinstance(stage, NameBlind) and stage.binding
    then = "It will be trump, and you its maker" if binding else "Everyone then bids on that suit"
    return f"**Name a suit** for the {voice.card(view.upcard)} before you see your cards.\n-# {then}."
