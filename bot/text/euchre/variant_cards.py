"""What each variant's rules card says: how it differs from standard, and which rulings are ours."""

from msgspec import Struct

from bot.values.language import Phrase, Text

# One item of a list. The sentences of a tuple run on.
Point = Text | tuple[Phrase, ...]


class Entry(Struct, frozen=True):
    blurb: Phrase
    differences: tuple[Point, ...] = ()
    ours: tuple[Phrase, ...] = ()
    # For the rules card, if the blurb names a target, which a house rule may change.
    without_target: Phrase | None = None


_OWN_SCORES = Phrase("Everyone keeps their own score, and the defenders' tricks count together.")
_FIFTY_HANDS = Phrase("The game stops after 50 hands, unless `hands` sets another number.")
_TOP_TRUMP = Phrase("A top trump beats the right bower, and belongs to whichever suit is trump.")
_NAMED_BLIND = Phrase(
    "If one is turned up, the dealer names its suit before seeing their hand, and round 1 is about that suit."
)
_LONE_MAKER = Phrase(
    "The maker plays against the other two: 1 point for 3 or 4 tricks, 2 for all five, 4 for all five alone. "
    "A euchre gives each defender 2."
)
_CALLED_CARD = (
    Phrase(
        "The maker goes alone, or names a card. Whoever holds it is their partner, and **nobody else knows "
        "who** until it is played."
    ),
    Phrase(
        "If nobody holds the card, the maker has no partner but scores as if they had: 2 for all five, not 4."
    ),
)
_CALLED_RULING = Phrase("The maker may not name a card that they hold, discarded or saw turned down.")
_CUT_THROAT = (
    Phrase(
        "The maker plays against the other two, with no dummy: 1 point for 3 or 4 tricks, 3 for all five. A "
        "euchre gives each defender 2."
    ),
    _OWN_SCORES,
)
_NO_LONER = Phrase("Nobody can call a loner.")
_AUCTION = Phrase(
    "Eight cards each and no upcard. Bid the tricks you will take, from 3 to 8, or pass. Each bid must beat "
    "the last."
)
_AUCTION_RULING = Phrase(
    "Bidding goes round once from the dealer's left, the dealer must bid if nobody has, and the high bidder "
    "leads."
)


def _stacked(blurb: Phrase, deal: Phrase, tricks: int, *ours: Phrase) -> Entry:
    return Entry(
        blurb,
        (
            (
                deal,
                Phrase("A stack is a face-up card on a face-down one, which not even its owner has seen."),
            ),
            Phrase(
                "There is no upcard. The non-dealer must bid 7 to {tricks} tricks, and the dealer bids more "
                "or passes. The high bidder names trump, and the non-dealer leads.",
                tricks=tricks,
            ),
            Phrase(
                "Play from your hand or from your face-up cards: both count when you must follow suit. A "
                "card that is uncovered turns up at once, and can be played from the next trick."
            ),
            Phrase(
                "Only the bidder's score moves. A bid of 7 is worth 1 point, 8 is worth 2, and so on: you "
                "win that much if you make it and lose that much if you do not."
            ),
        ),
        (*ours, _FIFTY_HANDS),
    )


def _with_dummy(blurb: Phrase, dummy: Phrase, *more: Phrase) -> Entry:
    return Entry(
        blurb, ((dummy, Phrase("Leaving the dummy is going alone.")), *more, _LONE_MAKER, _OWN_SCORES)
    )


def _called_with_top_trumps(blurb: Phrase, pack: Phrase) -> Entry:
    return Entry(
        blurb,
        (
            (pack, _TOP_TRUMP),
            *_CALLED_CARD,
            Phrase("A top trump cannot be named as the partner's card."),
            Phrase("The dealer may not pass in round 2."),
            Phrase(
                "If a top trump is turned up, any suit may be called in either round. In round 1 the dealer "
                "decides without seeing their hand, and a call gives the dealer the card."
            ),
            _OWN_SCORES,
        ),
        (_CALLED_RULING,),
    )


_FULL_DUMMY = Phrase(
    "A fourth hand is the dummy. The maker may take it and keep the best five of the ten cards."
)
_ELEVEN = Phrase("Bids run from 7 to 11.")

ENTRIES = {
    "standard": Entry(Phrase("The classic: two teams of two, first to 10")),
    "two-hand-dummy": Entry(
        Phrase("Head to head, with three spare cards each"),
        (
            Phrase("There are no partners. Each of you has five cards and an unseen dummy of three."),
            Phrase("Once trump is set, you each take your dummy and keep the best five of the eight cards."),
            Phrase("A maker who leaves their dummy is going alone. The defender still takes theirs."),
        ),
    ),
    "twelve-card": _stacked(
        Phrase("Bid for twelve tricks, with stacks on the table"),
        Phrase("You each hold four cards and have four stacks."),
        12,
    ),
    "eleven-card": _stacked(
        Phrase("Three in hand, four stacks, two cards unseen"),
        Phrase("You each hold three cards and have four stacks, and two cards stay out of play."),
        11,
        _ELEVEN,
    ),
    "eleven-card-five": _stacked(
        Phrase("Five in hand, three stacks, two cards unseen"),
        Phrase("You each hold five cards and have three stacks, and two cards stay out of play."),
        11,
        _ELEVEN,
    ),
    "missing-man": Entry(
        Phrase("One against two, with a spare hand to gamble on"),
        (
            Phrase("A fourth hand is the dummy. Nobody sees it before swapping for it."),
            Phrase(
                "The dealer may not pass in round 2. They name a suit other than the upcard's, or swap their "
                "hand for the dummy, look, and name any suit."
            ),
            Phrase(
                "If the dummy is still there once trump is set, each defender in turn may swap their hand "
                "for it. Only one can."
            ),
            Phrase(
                "The maker has no partner: 1 point for 3 or 4 tricks, 2 for all five, 4 for a loner. If the "
                "maker fails, each defender scores 1."
            ),
            _OWN_SCORES,
        ),
        (Phrase("Going alone is a promise, made with the call, to take all five tricks. Any fewer fails."),),
    ),
    "three-hand-dummy": _with_dummy(Phrase("The maker picks five cards from two hands"), _FULL_DUMMY),
    "three-card-dummy": _with_dummy(
        Phrase("The maker picks up three extra cards"),
        Phrase("The dummy has three cards. The maker may take it and keep the best five of the eight."),
    ),
    "random-dummy": _with_dummy(
        Phrase("The maker draws three cards from a spare hand"),
        Phrase(
            "A fourth hand is the dummy. The maker may take three of its cards at random and keep the best "
            "five of the eight."
        ),
    ),
    "sneaky-steve": _with_dummy(
        Phrase("Three-hand dummy, and the 9♦ can be traded in"),
        _FULL_DUMMY,
        Phrase(
            "Then whoever holds the 9♦, Sneaky Steve, may swap it for one of the three buried kitty cards, "
            "at random. Everyone is asked at once, so that only a swap gives the holder away."
        ),
    ),
    "cut-throat": Entry(Phrase("The maker takes on the other two"), _CUT_THROAT, (_NO_LONER,)),
    "no-nines": Entry(
        Phrase("Cut-throat with a stronger, 20-card pack"),
        (Phrase("The 9s are out: 20 cards."), *_CUT_THROAT),
        (_NO_LONER,),
    ),
    "count-down": Entry(
        Phrase("Cut-throat, racing from 300 down to zero"),
        (
            Phrase(
                "The 9s are out: 20 cards. The maker plays against the other two, whose tricks count "
                "together."
            ),
            Phrase(
                "Everyone starts at 300 (`target` sets another start) and counts **down**. The maker takes "
                "off 10 for 3 or 4 tricks and 50 for all five. After a euchre each defender takes off 20."
            ),
            Phrase("The first to zero or below wins: the lowest, if several get there together."),
        ),
        (_NO_LONER,),
    ),
    "canadian": Entry(
        Phrase("No bidding: swap hands, then grab every trick you can"),
        (
            Phrase("There is no bidding and no maker: the upcard's suit is trump."),
            Phrase(
                "A fourth hand is the dummy. From the dealer's left, each may swap their hand for it unseen, "
                "and the hand given up becomes the dummy. Then the dealer takes the upcard and discards."
            ),
        ),
        (
            Phrase(
                "Everyone plays for themself and counts **down** from 15: 1 off for each trick, 5 added for "
                "taking none. The first to zero or below wins."
            ),
            _FIFTY_HANDS,
        ),
    ),
    "shooter": Entry(
        Phrase("Eight cards each and an auction, first to 31"),
        (
            _AUCTION,
            Phrase("The high bidder names a suit, or no-trump: no bowers, and aces are high."),
            Phrase(
                "Each plays for themself and scores 1 point a trick, but a bidder who falls short scores "
                "none and loses the bid."
            ),
            Phrase("Bidding all eight is a shooter, and earns 4 more if it is made. Game is 31."),
        ),
        (_AUCTION_RULING, _FIFTY_HANDS),
        without_target=Phrase("Eight cards each and an auction"),
    ),
    "ghost": Entry(
        Phrase("Swap with the ghost, or keep your hand for more points"),
        (
            Phrase(
                "A fourth hand is the dummy, or ghost. From the dealer's left, each may swap their hand for "
                "it unseen, and the hand given up becomes the ghost. Only then is the upcard turned."
            ),
            Phrase(
                "The maker plays against the other two. With the hand that they were dealt they score 2 for "
                "3 or 4 tricks and 4 for all five. After a swap, any win scores 1."
            ),
            Phrase("The defenders each score 1 for taking 3 or 4 tricks between them, and 2 for all five."),
        ),
        (_NO_LONER,),
    ),
    "threechre": Entry(
        Phrase("Three suits and a joker, everyone for themself"),
        (
            Phrase(
                "The pack is ♠, ♥, ♦ and a joker: 19 cards. The joker is always the left bower, and no jack "
                "is. If it is turned up, the dealer names its suit before seeing their hand."
            ),
            Phrase(
                "Everyone plays for themself. Three or more tricks score 2, and two players with two tricks "
                "each score 1. Then the maker loses 1, whatever happened."
            ),
            Phrase(
                "Only the dealer may go alone, and only in round 1. They take no card, and each opponent "
                "gets two kitty cards at random and keeps five of the seven."
            ),
        ),
        (
            Phrase("The upcard is among the four cards that a lone dealer's opponents get."),
            Phrase("A lone dealer scores 4 for three or more tricks, before the 1 comes off."),
            _FIFTY_HANDS,
        ),
    ),
    "euchress": Entry(
        Phrase("The maker picks a partner each hand, first to 15"),
        (
            Phrase("The 9s are out: 20 cards."),
            Phrase("The maker chooses a partner, who cannot refuse, or goes alone against the other two."),
            Phrase(
                "Everyone keeps their own score, and each member of a side gets its full points. Game is 15."
            ),
        ),
        without_target=Phrase("The maker picks a partner each hand"),
    ),
    "call-partner": Entry(
        Phrase("The maker names a card to find a secret partner"),
        (
            Phrase(
                "The pack grows with the table. It runs from the ace down to the 10 for three players, the 9 "
                "for four, 8 for five, 7 for six, 5 for seven, 4 for eight, 3 for nine and 2 for ten."
            ),
            *_CALLED_CARD,
            _OWN_SCORES,
        ),
        (_CALLED_RULING,),
    ),
    "benny": Entry(
        Phrase("Standard, with one trump above the bowers"),
        (
            (Phrase("The pack has one top trump, the Benny: a joker, or the 2♠ (`top_trumps`)."), _TOP_TRUMP),
            _NAMED_BLIND,
        ),
    ),
    "railroad": Entry(
        Phrase("No 9s, and up to four trumps above the bowers"),
        (
            Phrase(
                "The 9s are out, and one to four top trumps are in (`bennies`, two unless set). `top_trumps` "
                "says whether jokers or deuces go in first."
            ),
            (_TOP_TRUMP, Phrase("From the top they rank 2♠ 2♥ Hi🃏 Lo🃏.")),
            _NAMED_BLIND,
        ),
        (
            Phrase("The deuces are the 2♠ and the 2♥."),
            Phrase("The 9s stay out even with only one top trump."),
        ),
    ),
    "guernsey": Entry(
        Phrase("33 cards, and a Benny that makes the dealer call blind"),
        (
            (
                Phrase("The pack is 7 to ace and one top trump, a joker called the Benny: 33 cards."),
                _TOP_TRUMP,
            ),
            Phrase(
                "If the Benny is turned up there is no bidding. The dealer is the maker and names trump "
                "before seeing their hand. Then they look, decide whether to go alone, take the Benny and "
                "discard."
            ),
        ),
    ),
    "five-player": _called_with_top_trumps(
        Phrase("A secret partner and two top trumps"),
        Phrase(
            "The pack has 30 cards: 8 to ace and two top trumps: 2♠ over 2♥, or two jokers (`top_trumps`)."
        ),
    ),
    "uneven-teams": _called_with_top_trumps(
        Phrase("A secret partner, and usually two against four"),
        Phrase(
            "The pack has 34 cards: 7 to ace and two top trumps: 2♠ over 2♥, or two jokers (`top_trumps`)."
        ),
    ),
    "triple-wild": Entry(
        Phrase("Teams of three and three wild spades, first to 15"),
        (
            Phrase("Two teams of three sit in alternate seats. A loner's two partners both sit out."),
            (Phrase("The pack is 8 to ace and three top trumps, 4♠ over 3♠ over 2♠: 31 cards."), _TOP_TRUMP),
            _NAMED_BLIND,
            Phrase(
                "The makers score 1 for 3 or 4 tricks, 3 for all five and 5 for all five alone. A euchre "
                "scores 3. Game is 15."
            ),
        ),
        without_target=Phrase("Teams of three and three wild spades"),
    ),
    "thirty-two-card": Entry(
        Phrase("Three teams of two, with 7s and 8s"),
        (
            Phrase("Three teams of two play, with partners opposite. The pack is 7 to ace: 32 cards."),
            Phrase("The makers still need three tricks. A euchre gives both of the other teams 2 points."),
        ),
    ),
    "thirty-four-card": Entry(
        Phrase("Teams of three, with two jokers on top"),
        (
            Phrase("Two teams of three sit in alternate seats. A loner's two partners both sit out."),
            (
                Phrase("The pack is 7 to ace and two top trumps, the high and low jokers: 34 cards."),
                _TOP_TRUMP,
            ),
            _NAMED_BLIND,
        ),
    ),
    "six-suit": Entry(
        Phrase("Three teams, six suits and two left bowers"),
        (
            Phrase(
                "Three teams of two play, with partners opposite. The pack is 9 to ace in three red suits "
                "and three black ones: 36 cards."
            ),
            Phrase(
                "Both of the other jacks of trump's colour are left bowers. The first played beats the "
                "second."
            ),
            Phrase(
                "Makers with three or more tricks score as usual. If they take two and so does another team, "
                "those two teams score 1 each."
            ),
            Phrase("If the other teams take two tricks each, or three and two, they both score 2."),
        ),
        (
            Phrase("The extra suits are red stars (★) and black crescents (☾)."),
            Phrase("After any other euchre, the team with the most tricks scores 2."),
        ),
    ),
    "double-deck": Entry(
        Phrase("Teams of three, two packs and an auction"),
        (
            Phrase(
                "Two teams of three play with two packs: 48 cards. Of two equal cards, the first played wins."
            ),
            _AUCTION,
            Phrase(
                "The high bidder names trump and may then play alone. A Big Shooter plays the hand as it is. "
                "A Little Shooter gets a card from each partner and keeps eight of the ten. Either way only "
                "the bid has to be made."
            ),
            Phrase(
                "Each team scores 1 point a trick, but makers who fall short score none and lose their bid. "
                "All eight tricks earn a Little Shooter 4 more, and a Big Shooter 16 more."
            ),
            Phrase(
                "A team wins with 32 after a hand in which it made trump, or with 34 after any hand. If both "
                "teams qualify, the makers win, even from behind."
            ),
        ),
        (_AUCTION_RULING, _FIFTY_HANDS),
    ),
}


def blurb(variant_key: str) -> Phrase:
    """One line about a variant, for lists."""
    return ENTRIES[variant_key].blurb
