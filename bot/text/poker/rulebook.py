"""The parts of a lobby's line and of a rules card that are the same in every poker."""

from bot.games.poker.rules import (
    HANDS_A_LEVEL,
    MOST_FOR_ONE_PRIZE,
    MOST_MISSED,
    TOURNAMENT_CHIPS,
    TWO_PRIZES,
    Rules,
)
from bot.values.phrases import counted

ORDER = (
    "straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, a pair, "
    "high card"
)
BETTING = (
    "**Betting.** Check to stay in for nothing, or bet; facing a bet, call, raise or fold. The last player "
    "in wins without showing."
)
SHORT_ALL_IN = (
    "An all-in short of a full raise does not let those who have acted raise again. Uncalled chips go back; "
    "an odd chip goes to the first winner left of the dealer."
)


def house_rules(rules: Rules, stakes: str) -> list[str]:
    """`stakes` names a cash game's forced bets."""
    if rules.is_tournament:
        return ["Limit" if rules.is_limit else "No-limit", f"Stakes rise every {HANDS_A_LEVEL} hands"]
    early, late = rules.least_bet(1, 1), rules.least_bet(1, rules.rounds)
    return [
        f"Limit {early:,}/{late:,}" if rules.is_limit else "No-limit",
        stakes,
        counted(rules.hands, "hand"),
    ]


def the_table(rules: Rules) -> str:
    if not rules.is_tournament:
        return (
            f"**The table.** Buy in for {rules.buy_in:,}, and play {counted(rules.hands, 'hand')} or until "
            "one player is left. Stacks are paid back at the end, or when you leave."
        )
    first, second = TWO_PRIZES
    return (
        f"**The tournament.** A fee of {rules.buy_in:,} buys {TOURNAMENT_CHIPS:,} chips that are worth "
        f"nothing outside. The last with chips wins. With up to {MOST_FOR_ONE_PRIZE} players the winner "
        f"takes all the fees; with more, first takes {first}% and second {second}%.\n"
        f"**Levels.** Every {HANDS_A_LEVEL} hands the {rules.stake_option.replace('_', ' ')} rises: "
        f"{' · '.join(f'{stake:,}' for stake in rules.levels)}."
    )


def the_seat(rules: Rules) -> str:
    if rules.is_tournament:
        return (
            "If time runs out you check or fold. So does someone who leaves, until they are back or out, and "
            "the last one at the table wins. Nobody joins late or buys more chips.\n"
            "Of two who go out in one hand, the one who began it with more is placed higher."
        )
    return (
        "If time runs out you check or fold. Leaving folds your hand, unless no bet is left for you to "
        "face.\n"
        "**Your seat (our rulings).** Top up to the buy-in, from the next deal. Sit out, and you pay nothing "
        f"until you are back; after {MOST_MISSED} hands you are cashed out. If you leave and return, bring "
        "at least what you left with."
    )
