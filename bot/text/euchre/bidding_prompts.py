"""What each decision of the bidding means, from the parts that the variant is made of."""

from bot.games.euchre.game import Euchre
from bot.games.euchre.model.moves import Call, Pass, Swap
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.stages.exchanges import EachTakesDummy, LonerGivesUpKitty, MakerTakesDummy
from bot.games.euchre.stages.upcard import NameBlind
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.scoring import BidAtStake, Majority, MostTricks, PointATrick
from bot.text.euchre.facts import in_points
from bot.text.euchre.voice import Voice
from bot.values.language import Phrase, tr
from bot.values.phrases import lines

# What the maker takes on: by itself, and while the reader may still pass.
# `tricks` is "3 of 5 tricks" or "all 8 tricks".
_TEAM_NEEDS = Phrase("Your team needs {tricks}."), Phrase("If you call, your team needs {tricks}.")
_SIDE_NEEDS = Phrase("Your side needs {tricks}."), Phrase("If you call, your side needs {tricks}.")
_YOU_NEED = Phrase("You need {tricks}."), Phrase("If you call, you need {tricks}.")
_YOU_PAY = (
    Phrase("You pay 1 point to try for most tricks."),
    Phrase("If you call, you pay 1 point to try for most tricks."),
)
# By whether the reader may pass, and whether there are teams.
_BID = {
    (True, True): Phrase("**Bid** how many of the {count} tricks your team will take."),
    (True, False): Phrase("**Bid** how many of the {count} tricks you will take."),
    (False, True): Phrase("**You must bid** how many of the {count} tricks your team will take."),
    (False, False): Phrase("**You must bid** how many of the {count} tricks you will take."),
}


def round_one(voice: Voice, view: EuchreView) -> str:
    assert view.upcard
    card, suit = voice.card(view.upcard), voice.suit(view.offered)
    calls = [move for move in Euchre().legal(view) if isinstance(move, Call)]
    if not calls:
        return tr("You have no card printed {suit}, so **pass** (natural trump).", suit=suit)
    if view.offered is None:
        # The suits and the menu for going alone leave two lines.
        ask = tr("**Call any trump** blind, or pass.") if view.blind else tr("**Call any trump**, or pass.")
        gets = voice.tells(view.dealer, Phrase("You get {card}."), Phrase("Dealer gets {card}."), card=card)
        return f"{ask} {gets} {_stakes(view)}"
    ask = tr("**Make {suit} trump?**", suit=suit)
    alone = f"-# {going_alone(view)}." if any(call.alone for call in calls) else None
    if all(call.alone for call in calls):
        why = tr("You must go alone to order up your partner (Canadian loner).")
        return lines(f"{ask} {why}", alone)
    gets = voice.tells(
        view.dealer, Phrase("You get the {card}."), Phrase("{name} gets the {card}."), card=card
    )
    return lines(f"{ask} {gets} {_stakes(view)}", alone)


def round_two(voice: Voice, view: EuchreView) -> str:
    legal = Euchre().legal(view)
    if legal == [Pass()]:
        return tr("You hold no suit that may be called, so **pass** (natural trump).")
    if Swap() in legal:
        return tr("**You must call trump**, or first swap your hand for the unseen dummy.")
    may_pass = Pass() in legal
    ask = tr("Call trump, or pass.") if may_pass else tr("As dealer you must call trump.")
    return f"**{ask}** {_stakes(view, if_called=may_pass)}"


def declare(voice: Voice, view: EuchreView) -> str:
    if view.offered:
        named = tr("You named {suit}, so it is trump.", suit=voice.suit(view.offered))
        return lines(f"{named} {_stakes(view)}", f"-# {going_alone(view)}.")
    scoring, shooters = variant_of(view.rules).scoring, None
    if isinstance(scoring, PointATrick) and scoring.big_shooter:
        shooters = "-# " + tr(
            "Alone, all 8 earn {big} more (Big Shooter), or {little} with a card from each partner (Little).",
            big=scoring.big_shooter,
            little=scoring.little_shooter,
        )
    return lines(f"**{tr('Call trump.')}** {_stakes(view)}", shooters)


def _stakes(view: EuchreView, *, if_called: bool = False) -> str:
    variant, count = variant_of(view.rules), view.tricks_in_hand
    if isinstance(variant.scoring, MostTricks):
        return tr(_YOU_PAY[if_called])
    needs = _TEAM_NEEDS if view.teams else _SIDE_NEEDS if variant.partners.found_by else _YOU_NEED
    if view.high_bid == count:
        return tr(needs[if_called], tricks=tr("all {count} tricks", count=count))
    return tr(needs[if_called], tricks=tr("{least} of {count} tricks", least=view.high_bid or 3, count=count))


def going_alone(view: EuchreView) -> str:
    """What it means here: short enough for a menu's placeholder wherever there is a choice of suits."""
    variant = variant_of(view.rules)
    if any(isinstance(stage, LonerGivesUpKitty) for stage in variant.exchanges):
        return tr("Alone: the others share the kitty, upcard and all, and 3 tricks score you 4")
    assert isinstance(variant.scoring, Majority)
    points = in_points(variant.scoring.lone_march)
    if variant.scoring.loner_must_march or view.rules.loner_needs_five:
        return tr("Alone: must take all 5, for {points}", points=points)
    if view.rules.call_for_best:
        return tr("Alone: partner's best, {points} for all 5", points=points)
    if any(isinstance(stage, MakerTakesDummy | EachTakesDummy) for stage in variant.exchanges):
        return tr("Alone: no dummy, {points} for all 5", points=points)
    return tr("Alone: no partner, {points} for all 5", points=points)


def auction(voice: Voice, view: EuchreView) -> str:
    scoring = variant_of(view.rules).scoring
    if isinstance(scoring, BidAtStake):
        stake = tr(
            "The high bidder calls trump, and wins or loses 1 point for {first}, 2 for {second}, and so on.",
            first=scoring.book + 1,
            second=scoring.book + 2,
        )
    else:
        stake = tr("The high bidder calls trump, and loses that many points for falling short.")
    ask = tr(_BID[Pass() in Euchre().legal(view), bool(view.teams)], count=view.tricks_in_hand)
    return f"{ask}\n-# {stake}"


def blind(voice: Voice, view: EuchreView) -> str:
    assert view.upcard
    stage = variant_of(view.rules).decision(view.phase)
    binding = isinstance(stage, NameBlind) and stage.binding
    ask = tr("**Name a suit** for the {card} before you see your cards.", card=voice.card(view.upcard))
    then = tr("It will be trump, and you its maker.") if binding else tr("Everyone then bids on that suit.")
    return f"{ask}\n-# {then}"
