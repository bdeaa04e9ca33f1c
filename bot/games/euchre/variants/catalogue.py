"""Every form of Euchre. Each states only how it differs from the one that it is made from."""

from functools import lru_cache

from bot.games.cards import HIGH_JOKER, LOW_JOKER, SIX_SUITS, Card, Rank, Suit
from bot.games.euchre.deal import Layout
from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.pack import Pack
from bot.games.euchre.model.rules import Rules, TopTrumps
from bot.games.euchre.stages.auction import Auction
from bot.games.euchre.stages.bidding import Declare, Loners, RoundOne, RoundTwo
from bot.games.euchre.stages.exchanges import (
    AnyoneSwaps,
    EachTakesDummy,
    GiveToLoner,
    KeepBest,
    LonerGivesUpKitty,
    MakerTakesDummy,
    OneDefenderSwaps,
    SneakySteve,
)
from bot.games.euchre.stages.house_rules import CallForBest, FarmersClaim, GoUnder
from bot.games.euchre.stages.partners import PartnerByCard, PartnerByChoice, Partners
from bot.games.euchre.stages.play import TrickPlay
from bot.games.euchre.stages.stage import Setting
from bot.games.euchre.stages.upcard import NameBlind, PickUp, TurnUp, UpcardIsTrump
from bot.games.euchre.variants.match import LONG_GAME, MakersFirst, Match
from bot.games.euchre.variants.pack_choices import ByHeadcount, WithBennies, WithTopTrumps
from bot.games.euchre.variants.scoring import (
    BidAtStake,
    KeptHandPaysMore,
    Majority,
    MostTricks,
    PointATrick,
    ThreeWayMajority,
    TricksOff,
)
from bot.games.euchre.variants.variant import Variant
from bot.values.language import Phrase

NO_PARTNER = Partners()
EACH_FOR_THEMSELF = Partners(others=Side.SOLO)
TWENTY_CARDS = Pack(Rank.TEN)
FOURTH_HAND = Layout(dummies=(5,))
ROUNDS_WITHOUT_LONERS = (TurnUp(), RoundOne(Loners.NOBODY), RoundTwo(Loners.NOBODY))
TWO_PAIRS_EXCHANGES = (PickUp(), CallForBest(), GiveToLoner(), KeepBest())

STANDARD = Variant(
    "standard",
    Phrase("Standard Euchre"),
    bidding=(TurnUp(), FarmersClaim(), GoUnder(), RoundOne(), RoundTwo()),
    exchanges=TWO_PAIRS_EXCHANGES,
)

# Two players

TWO_HAND_DUMMY = Variant(
    "two-hand-dummy",
    Phrase("Two-Hand Dummy"),
    players=2,
    layout=Layout(dummies=(3, 3)),
    exchanges=(PickUp(), EachTakesDummy(), KeepBest()),
    partners=NO_PARTNER,
)
TWELVE_CARD = Variant(
    "twelve-card",
    Phrase("Twelve-Card Euchre"),
    ("12-card",),
    players=2,
    layout=Layout(hand=4, stacks=4, upcard=False),
    bidding=(Auction(least=7, first_must_bid=True), Declare(Loners.NOBODY)),
    exchanges=(),
    partners=NO_PARTNER,
    scoring=BidAtStake(book=6),
    match=Match(hands=LONG_GAME),
)
ELEVEN_CARD = TWELVE_CARD.but(
    "eleven-card", Phrase("Eleven-Card Euchre"), ("11-card",), layout=Layout(hand=3, stacks=4, upcard=False)
)
ELEVEN_CARD_FIVE = TWELVE_CARD.but(
    "eleven-card-five", Phrase("Eleven-Card, Five in Hand"), layout=Layout(hand=5, stacks=3, upcard=False)
)

# Three players

MISSING_MAN = Variant(
    "missing-man",
    Phrase("Missing Man"),
    ("George's Hand",),
    players=3,
    layout=FOURTH_HAND,
    bidding=(TurnUp(), RoundOne(), RoundTwo(stuck=True, dealer_may_swap=True), Declare()),
    exchanges=(PickUp(), OneDefenderSwaps()),
    partners=NO_PARTNER,
    scoring=Majority(euchre=1, loner_must_march=True),
)
THREE_HAND_DUMMY = Variant(
    "three-hand-dummy",
    Phrase("Three-Hand Dummy"),
    players=3,
    layout=FOURTH_HAND,
    exchanges=(PickUp(), MakerTakesDummy(), KeepBest()),
    partners=NO_PARTNER,
)
THREE_CARD_DUMMY = THREE_HAND_DUMMY.but(
    "three-card-dummy", Phrase("Three-Card Dummy"), layout=Layout(dummies=(3,))
)
RANDOM_DUMMY = THREE_HAND_DUMMY.but(
    "random-dummy", Phrase("Random Dummy"), exchanges=(PickUp(), MakerTakesDummy(cards=3), KeepBest())
)
SNEAKY_STEVE = THREE_HAND_DUMMY.but(
    "sneaky-steve", Phrase("Sneaky Steve"), exchanges=(*THREE_HAND_DUMMY.exchanges, SneakySteve())
)
CUT_THROAT = Variant(
    "cut-throat",
    Phrase("Cut-Throat"),
    players=3,
    bidding=ROUNDS_WITHOUT_LONERS,
    partners=NO_PARTNER,
    scoring=Majority(march=3),
)
NO_NINES = CUT_THROAT.but("no-nines", Phrase("No Nines"), pack=TWENTY_CARDS)
COUNT_DOWN = NO_NINES.but(
    "count-down",
    Phrase("Count Down"),
    scoring=Majority(made=-10, march=-50, euchre=-20),
    match=Match(300, counts_down=True),
)
CANADIAN = Variant(
    "canadian",
    Phrase("Canadian"),
    ("Gyoza", "Buck Euchre"),
    players=3,
    layout=FOURTH_HAND,
    bidding=(TurnUp(), UpcardIsTrump()),
    exchanges=(AnyoneSwaps(), PickUp()),
    partners=EACH_FOR_THEMSELF,
    scoring=TricksOff(for_none=5),
    match=Match(15, counts_down=True, hands=LONG_GAME),
)
SHOOTER = Variant(
    "shooter",
    Phrase("Shooter"),
    players=3,
    layout=Layout(hand=8, upcard=False),
    bidding=(Auction(least=3), Declare(Loners.NOBODY, no_trump=True)),
    exchanges=(),
    partners=EACH_FOR_THEMSELF,
    play=TrickPlay(maker_leads=True),
    scoring=PointATrick(bid_all=4),
    match=Match(31, hands=LONG_GAME),
)
GHOST = Variant(
    "ghost",
    Phrase("Ghost"),
    players=3,
    layout=FOURTH_HAND,
    bidding=(AnyoneSwaps(), *ROUNDS_WITHOUT_LONERS),
    partners=NO_PARTNER,
    scoring=KeptHandPaysMore(),
)
THREECHRE = Variant(
    "threechre",
    Phrase("Threechre"),
    players=3,
    pack=Pack(suits=(Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES), left_bower=LOW_JOKER),
    bidding=(TurnUp(), NameBlind(), RoundOne(Loners.DEALER), RoundTwo(Loners.NOBODY)),
    exchanges=(LonerGivesUpKitty(), PickUp(), KeepBest()),
    partners=EACH_FOR_THEMSELF,
    scoring=MostTricks(),
    match=Match(hands=LONG_GAME),
)
EUCHRESS = Variant(
    "euchress",
    Phrase("Euchress"),
    players=3,
    pack=TWENTY_CARDS,
    partners=Partners(found_by=PartnerByChoice()),
    match=Match(15),
)

# Three to ten players

CALL_PARTNER = Variant(
    "call-partner",
    Phrase("Call Partner"),
    players=5,
    headcounts=(3, 10),
    pack=ByHeadcount(),
    partners=Partners(found_by=PartnerByCard()),
)

# Four players

BENNY = Variant(
    "benny", Phrase("Benny"), ("Bird",), pack=WithTopTrumps(Rank.NINE, count=1), exchanges=TWO_PAIRS_EXCHANGES
)
RAILROAD = Variant(
    "railroad", Phrase("Railroad"), pack=WithBennies(Rank.TEN, count=2), exchanges=TWO_PAIRS_EXCHANGES
)
GUERNSEY = Variant(
    "guernsey",
    Phrase("Guernsey"),
    pack=Pack(Rank.SEVEN, top_trumps=(HIGH_JOKER,)),
    bidding=(TurnUp(), NameBlind(binding=True), RoundOne(), RoundTwo(), Declare()),
    exchanges=TWO_PAIRS_EXCHANGES,
)

# Five and six players

FIVE_PLAYER = Variant(
    "five-player",
    Phrase("Five-Player Euchre"),
    ("5-player",),
    players=5,
    pack=WithTopTrumps(Rank.EIGHT, count=2, first=TopTrumps.DEUCES),
    # No suit is named for a turned-up top trump, so the dealer bids round 1 blind.
    bidding=(TurnUp(), RoundOne(), RoundTwo(stuck=True)),
    partners=CALL_PARTNER.partners,
)
UNEVEN_TEAMS = FIVE_PLAYER.but(
    "uneven-teams",
    Phrase("Uneven Teams"),
    players=6,
    pack=WithTopTrumps(Rank.SEVEN, count=2, first=TopTrumps.DEUCES),
)
TRIPLE_WILD = Variant(
    "triple-wild",
    Phrase("Triple Wild"),
    players=6,
    pack=Pack(Rank.EIGHT, top_trumps=(Card.of("4S"), Card.of("3S"), Card.of("2S"))),
    scoring=Majority(march=3, lone_march=5, euchre=3),
    match=Match(15),
)
THIRTY_TWO_CARD = Variant(
    "thirty-two-card",
    Phrase("Thirty-Two-Card Euchre"),
    ("32-card",),
    players=6,
    pack=Pack(Rank.SEVEN),
    partners=Partners(teams=3),
)
THIRTY_FOUR_CARD = Variant(
    "thirty-four-card",
    Phrase("Thirty-Four-Card Euchre"),
    ("34-card",),
    players=6,
    pack=Pack(Rank.SEVEN, top_trumps=(HIGH_JOKER, LOW_JOKER)),
)
SIX_SUIT = Variant(
    "six-suit",
    Phrase("Six-Suit Euchre"),
    ("6-suit",),
    players=6,
    pack=Pack(suits=SIX_SUITS),
    partners=Partners(teams=3),
    scoring=ThreeWayMajority(),
)
DOUBLE_DECK = SHOOTER.but(
    "double-deck",
    Phrase("Double Deck"),
    players=6,
    pack=Pack(copies=2),
    bidding=(Auction(least=3), Declare(Loners.SHOOTERS)),
    exchanges=(GiveToLoner(), KeepBest()),
    partners=Partners(teams=2),
    scoring=PointATrick(little_shooter=4, big_shooter=16),
    match=MakersFirst(32, hands=LONG_GAME),
)

# In the order in which menus list them.
VARIANTS = {
    variant.key: variant
    for variant in (
        STANDARD,
        TWO_HAND_DUMMY,
        TWELVE_CARD,
        ELEVEN_CARD,
        ELEVEN_CARD_FIVE,
        MISSING_MAN,
        THREE_HAND_DUMMY,
        THREE_CARD_DUMMY,
        RANDOM_DUMMY,
        SNEAKY_STEVE,
        CUT_THROAT,
        NO_NINES,
        COUNT_DOWN,
        CANADIAN,
        SHOOTER,
        GHOST,
        THREECHRE,
        EUCHRESS,
        CALL_PARTNER,
        BENNY,
        RAILROAD,
        GUERNSEY,
        FIVE_PLAYER,
        UNEVEN_TEAMS,
        TRIPLE_WILD,
        THIRTY_TWO_CARD,
        THIRTY_FOUR_CARD,
        SIX_SUIT,
        DOUBLE_DECK,
    )
}

_RECOMMENDED = {2: TWO_HAND_DUMMY, 3: THREE_HAND_DUMMY, 4: STANDARD, 6: THIRTY_FOUR_CARD}


def recommended_for(players: int) -> Variant | None:
    """The form nearest the standard game, with few deals passed out. None if no form seats so many."""
    variant = _RECOMMENDED.get(players, CALL_PARTNER)
    return variant if variant.seating.least <= players <= variant.seating.most else None


def variant_of(rules: Rules) -> Variant:
    return VARIANTS[rules.variant]


@lru_cache(maxsize=256)
def setting_of(rules: Rules) -> Setting:
    return variant_of(rules).setting(rules)
