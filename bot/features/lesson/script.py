"""Five set hands. The reader sits in seat 0, with Gus opposite, Dot on the left and Kit on the right."""

from collections.abc import Mapping

from msgspec import Struct

from bot.games.cards import Card
from bot.games.euchre.deal import Deal
from bot.values.language import Phrase


class Step(Struct, frozen=True):
    # The moves that lead here from the step before, whoever makes them.
    after: str
    text: Phrase
    # The move that is taught. With None there is only "Next".
    wanted: str | None = None
    # Why not each of the others. "" is for any that is not named.
    why_not: Mapping[str, Phrase] = {}


def _deal(dealer: int, hands: str, kitty: str) -> Deal:
    """Builds a deal from card codes, with `/` between hands. The kitty's first card is turned up."""
    *held, buried = (tuple(map(Card.of, each.split())) for each in (*hands.split("/"), kitty))
    return Deal(dealer, tuple(held), buried, buried[0])


DEALS = (
    _deal(1, "9S KD 9D QH AC / JS QD 9C TC JC / AS AD QS AH KH / TS KS TD QC KC", "9H JH JD TH"),
    _deal(1, "JC 9C 9H AD TD / QC JS AH QH KD / AC TS KS QS 9D / TC AS QD TH KH", "9S KC JD JH"),
    _deal(0, "JD JH AD AS 9C / KS QS TC QC 9D / TS JS 9H KH JC / 9S TH QH KC TD", "KD QD AC AH"),
    _deal(1, "JC KC TC AH 9D / JS KS 9S QH TD / AC QS TH AD QD / QC AS TS KH KD", "9C 9H JH JD"),
    _deal(2, "JH AH TH AC 9D / KH QC 9C KS TD / JD AD QD 9S TC / 9H KC JC KD QS", "TS AS JS QH"),
)
# Buttons on old messages hold a step's number, so a new step goes at the end.
STEPS = (
    Step(
        "order up, JC",
        Phrase(
            "You and Gus are a team, marked Us. In a **trick** each of the four plays one card, and the best "
            "wins. Your team wants three of the five tricks."
        ),
    ),
    Step(
        "AS, TS",
        Phrase("Gus played first: he **led** the A♠. You must **follow suit** if you can, so tap your ♠."),
        "play 9S",
        {"": Phrase("That is not a ♠. You hold the 9♠, so you must play it.")},
    ),
    Step(
        "JS, AD, TD",
        Phrase(
            "Aces are high, so Gus won, and a trick's winner leads the next. He led the A♦. Which ♦ can you "
            "spare?"
        ),
        "play 9D",
        {
            "play KD": Phrase("Your partner's A♦ is already winning. Save the K♦, and play low."),
            "": Phrase("You hold a ♦, so you must follow with one."),
        },
    ),
    Step(
        "QD, QS, KS",
        Phrase(
            "Gus led the Q♠, and Kit's K♠ is winning. You have no ♠, so you may play anything. ♥ is "
            "**trump** in this hand, and beats every other suit."
        ),
        "play QH",
        {"": Phrase("That is neither a ♠ nor a trump, so it cannot win, however high it is. Try your ♥.")},
    ),
    Step(
        "9C",
        Phrase("Your Q♥ won, so you lead. An ace is a good lead, if its suit has not been played yet."),
        "play AC",
        {"": Phrase("Most of the ♦ are gone, so an opponent with none could trump the K♦. Lead the A♣.")},
    ),
    Step(
        "TC, KH, QC, AH, KC, KD, 9H",
        Phrase(
            "Gus had only trumps left, and they took the last two tricks. The team that chose trump scores 1 "
            "for three or four tricks, and **2 for all five**."
        ),
    ),
    Step(
        "order up, KD",
        Phrase(
            "Now ♠ is trump. Its jack, the J♠, is the best card of all: the **right bower**. Next is the "
            "other black jack, your J♣: the **left bower**, which counts as a ♠."
        ),
    ),
    Step(
        "AC, TC",
        Phrase("Gus led the A♣. Follow suit, and mind which of your cards is really a ♣."),
        "play 9C",
        {
            "play JC": Phrase("The J♣ is the left bower, so in this hand it is a ♠. Your only ♣ is the 9♣."),
            "": Phrase("You hold the 9♣, so you must follow with it."),
        },
    ),
    Step(
        "QC, TS, AS",
        Phrase("Gus led a trump, the 10♠, and Kit played the A♠. You hold one trump. Which is it?"),
        "play JC",
        {"": Phrase("That is not a trump. With ♠ as trump, your J♣ is one, so you must play it.")},
    ),
    Step(
        "9S",
        Phrase("Your left bower beat the A♠. Now lead your best card."),
        "play AD",
        {"": Phrase("Almost anything beats that. Only a trump can beat the A♦.")},
    ),
    Step(
        "JS, 9D, QD, AH, KS, TH",
        Phrase(
            "Dot had no ♦, and took your ace with the right bower, the J♠. Now Dot has led the A♥: follow "
            "suit."
        ),
        "play 9H",
        {"": Phrase("You hold the 9♥, so you must follow with it.")},
    ),
    Step(
        "QS, KH, TD, QH",
        Phrase(
            "Four tricks score 1. With only two, your team would have been **euchred**, and the others would "
            "have scored 2."
        ),
    ),
    Step(
        "pass, pass, pass",
        Phrase(
            "Each hand begins with **bidding**. The K♦ is turned up, and each player may make ♦ trump or "
            "pass. To bid, you want about three tricks in your own hand."
        ),
    ),
    Step(
        "",
        Phrase(
            "You deal, so if you bid you get the K♦. With both bowers (J♦ and J♥), the A♦ and the A♠, you "
            "need no help: all five tricks **alone** score 4."
        ),
        "call D alone",
        {
            "pass": Phrase("This hand is far too good to pass: it would hold the four best trumps."),
            "": Phrase(
                "A good bid, but with a partner it scores 2 at most. This hand needs none: go **alone**."
            ),
        },
    ),
    Step(
        "",
        Phrase("With the K♦ you hold six cards, so **discard** one. Which is least likely to win a trick?"),
        "discard 9C",
        {
            "discard AS": Phrase("The A♠ should win a trick. The 9♣ never will."),
            "": Phrase("That is a trump, and a sure trick. Throw away a low card of another suit."),
        },
    ),
    Step(
        "KS, 9S",
        Phrase("Gus sits this hand out. Dot led the K♠: follow suit."),
        "play AS",
        {"": Phrase("You hold the A♠, so you must follow with it. It wins, too.")},
    ),
    Step(
        "",
        Phrase("Only trumps are left in your hand. Make a habit of leading the highest: the right bower."),
        "play JD",
        {"": Phrase("Here that would win too, but with ♦ as trump the right bower is the J♦.")},
    ),
    Step(
        "9D, TD, JH, QS, TH, AD, TC, QH, KD, QC, KC",
        Phrase("Nobody could beat the rest: **4 points**. Your team has 7, and the first to 10 wins."),
    ),
    Step(
        "pass, pass",
        Phrase(
            "Dot deals, and has turned up the 9♣. You hold three ♣, with the right bower, and an ace. "
            "**Order it up**: ♣ becomes trump, and the dealer gets the 9♣."
        ),
        "call C",
        {
            "pass": Phrase("Three trumps and an ace should take three tricks, even though Dot gets the 9♣."),
            "": Phrase(
                "The J♠ and the A♣ can beat your K♣, so five tricks are unlikely. Order it up with Gus."
            ),
        },
    ),
    Step(
        "discard 9S, AD, KD, 9D, TD, TH, KH, AH, QH, JC, 9C, AC, QC, TC, JS, QS, TS, KS, QD, AS, KC",
        Phrase(
            "You know how the cards are played, so here is the end: you took three tricks and Gus one, for "
            "**1 point**."
        ),
    ),
    Step(
        "pass",
        Phrase(
            "Gus deals, and has turned up the 10♠. For now only ♠ can be made trump. Do you order it up, or "
            "pass?"
        ),
        "pass",
        {"": Phrase("You hold no ♠, so any trump would beat your aces. **Pass**.")},
    ),
    Step(
        "pass, pass, pass",
        Phrase(
            "All four passed, so the 10♠ is turned down. In the **second round** you may name any other "
            "suit. Which is your best?"
        ),
        "call H",
        {
            "pass": Phrase(
                "If all pass again, the hand is thrown in. Yours is too good for that: count your ♥."
            ),
            "": Phrase("You would hold more trumps with ♥: the J♥, the A♥ and the 10♥."),
        },
    ),
    Step(
        "KC, AC, 9C, TC, JH, KH, JD, 9H, AH, QC, 9S, JC, TH, KS, QD, QS, 9D, TD, AD, KD",
        Phrase(
            "You and Gus took all five tricks, for 2 points and **the game**. Against computers, the "
            "**Hint** button explains any turn. That is all you need."
        ),
    ),
)
