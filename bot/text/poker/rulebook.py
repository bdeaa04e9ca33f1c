"""The parts of a lobby's line and of a rules card that are the same in every poker."""

from bot.games.poker.rules import (
    HANDS_A_LEVEL,
    MOST_FOR_ONE_PRIZE,
    MOST_MISSED,
    TOURNAMENT_CHIPS,
    TWO_PRIZES,
    Rules,
)
from bot.text.poker.options import HANDS, LIMIT, NO_LIMIT
from bot.values.language import Phrase, tr
from bot.values.phrases import figure, lines, percent

AIM = Phrase("Win chips with the best poker hand, or by betting until everyone else folds.")
ORDER = Phrase(
    "straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, a pair, "
    "high card"
)
ACES = Phrase("An ace is high or low in a straight, and suits never count.")
BETTING = Phrase(
    "**Betting.** Check to stay in for nothing, or bet; facing a bet, call, raise or fold. The last player "
    "in wins without showing."
)
SHORT_ALL_IN = Phrase(
    "An all-in short of a full raise does not let those who have acted raise again. Uncalled chips go back; "
    "an odd chip goes to the first winner left of the dealer."
)


def house_rules(rules: Rules, stakes: str) -> list[str]:
    """`stakes` names a cash game's forced bets."""
    if rules.is_tournament:
        rise = tr("Stakes rise every {n} hand", "Stakes rise every {n} hands", n=HANDS_A_LEVEL)
        return [tr(LIMIT) if rules.is_limit else tr(NO_LIMIT), rise]
    early, late = rules.least_bet(1, 1), rules.least_bet(1, rules.rounds)
    betting = tr("Limit {early}/{late}", early=early, late=late) if rules.is_limit else tr(NO_LIMIT)
    return [betting, stakes, tr(HANDS, n=rules.hands)]


def the_table(rules: Rules, levels: Phrase) -> str:
    """`levels` says that a tournament's forced bet rises every so many `{hands}`, through its `{stakes}`."""
    if not rules.is_tournament:
        return tr(
            "**The table.** Buy in for {chips}, and play {hands} or until one player is left. Stacks are "
            "paid back at the end, or when you leave.",
            chips=rules.buy_in,
            hands=tr(HANDS, n=rules.hands),
        )
    first, second = (percent(share / 100) for share in TWO_PRIZES)
    return lines(
        tr(
            "**The tournament.** A fee of {fee} buys {chips} chips that are worth nothing outside. The last "
            "with chips wins. With up to {players} players the winner takes all the fees; with more, first "
            "takes {first} and second {second}.",
            fee=rules.buy_in,
            chips=TOURNAMENT_CHIPS,
            players=MOST_FOR_ONE_PRIZE,
            first=first,
            second=second,
        ),
        tr(levels, hands=tr(HANDS, n=HANDS_A_LEVEL), stakes=" · ".join(map(figure, rules.levels))),
    )


def the_seat(rules: Rules) -> str:
    if rules.is_tournament:
        return tr(
            "If time runs out you check or fold. So does someone who leaves, until they are back or out, and "
            "the last one at the table wins. Nobody joins late or buys more chips.\n"
            "Of two who go out in one hand, the one who began it with more is placed higher."
        )
    return tr(
        "If time runs out you check or fold. Leaving folds your hand, unless no bet is left for you to "
        "face.\n"
        "**Your seat (our rulings).** Top up to the buy-in, from the next deal. Sit out, and you pay nothing "
        "until you are back; after {hands} you are cashed out. If you leave and return, bring "
        "at least what you left with.",
        hands=tr(HANDS, n=MOST_MISSED),
    )
