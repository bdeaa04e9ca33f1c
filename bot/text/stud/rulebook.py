"""How to play: the primer for /help, and the rules card."""

from bot.games.stud.rules import Rules
from bot.values.phrases import counted

NAME = "Sevens Take All"
BLURB = "Seven-card stud for chips, where a pair of sevens beats everything."

_ORDER = (
    "**a pair of sevens**, straight flush, four of a kind, full house, flush, straight, three of a kind, "
    "two pair, a pair, high card"
)

PRIMER = """\
Win chips with the best poker hand, or by betting until the rest fold. **A pair of sevens beats everything.**
**Cards.** You get two down, four up, and a last one as you choose. Your best five count.
**Bets** come between cards. **Check** to stay in for nothing, or **bet**. Facing a bet, **call**, \
**raise** or **fold**.
Your stack leaves with you. If time runs out, you check or fold."""


def house_rules(rules: Rules) -> list[str]:
    early, late = rules.least_bet(1), rules.least_bet(6)
    return [
        f"Limit {early:,}/{late:,}" if rules.is_limit else "No-limit",
        f"Ante {rules.ante:,}",
        counted(rules.hands, "hand"),
        *["Kickers"] * rules.kickers,
    ]


def rules_card(rules: Rules) -> str:
    early, late = rules.least_bet(1), rules.least_bet(6)
    sizes = (
        f"Limit: each bet or raise is {early:,} in rounds 1 to 3 and {late:,} in rounds 4 to 6, with at most "
        "a bet and three raises a round."
        if rules.is_limit
        else f"No-limit: bet anything from {early:,} to your whole stack. A raise is at least the last bet "
        "or raise."
    )
    two_pairs = (
        "Between two pairs of sevens the other five cards decide, highest first."
        if rules.kickers
        else "Two pairs of sevens split the pot."
    )
    return f"""\
## {NAME}
Win chips with the best poker hand, or by betting until everyone else folds. It is seven-card stud for 2 to \
7, and **a pair of sevens beats everything**.
**The table.** Buy in for {rules.buy_in:,}, and play {counted(rules.hands, "hand")} or until one player is \
left. Stacks are paid back at the end, or when you leave.
**The deal.** Everyone antes {rules.ante:,} and gets two cards down, then four up, one at a time, then a \
last card. A round of betting follows the first two cards and each later one, opened by the first player \
still in on the dealer's left.
**Betting.** Check to stay in for nothing, or bet; facing a bet, call, raise or fold. The last player in \
wins without showing.
**The showdown.** The best five of seven cards win. From the top: {_ORDER}.
An ace is high or low in a straight, and suits never count. {two_pairs} Folded sevens win nothing.
**All-in.** You still get seven cards, and can win as much from each player as you put in. The rest makes \
side pots, and sevens win only the pots that they are in.
An all-in short of a full raise does not let those who have acted raise again. Uncalled chips go back; an \
odd chip goes to the first winner left of the dealer.
**Our rulings.** All choose at once, before seeing it, whether their seventh card comes up or down. Three \
or four sevens count as the pair.
{sizes} You may check and then raise.
If time runs out you check or fold. Leaving folds your hand, unless no bet is left for you to face."""
