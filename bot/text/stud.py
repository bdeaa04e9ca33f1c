"""All that Sevens Take All says of its own. The rest is said as in every poker."""

from collections.abc import Iterator, Mapping, Sequence

from bot.games.stud.rules import StudRules
from bot.text.options import OptionMenu, numbers, switch
from bot.text.poker import options, rulebook
from bot.text.poker.words import PokerWords
from bot.values.phrases import counted

BLURB = "Seven-card stud poker for chips, where a pair of sevens beats everything."
PRIMER = """\
Win chips with the best poker hand, or by betting until the rest fold. **A pair of sevens beats everything.**
**Cards.** You get two down, four up, and a last one as you choose. Your best five count.
**Bets** come between cards. **Check** to stay in for nothing, or **bet**. Facing a bet, **call**, \
**raise** or **fold**.
Your stack leaves with you. If time runs out, you check or fold."""


class StudWords(PokerWords[StudRules]):
    def new_hand(self, stake: int) -> str:
        return f"New hand, ante {stake:,}."

    def house_rules(self, rules: StudRules) -> Sequence[str]:
        return [*rulebook.house_rules(rules, f"Ante {rules.ante:,}"), *["Kickers"] * rules.kickers]

    def menus(self, rules: StudRules) -> Sequence[OptionMenu]:
        antes = numbers((1, 2, 5, 10, 25), rules.ante, "chip")
        ante = OptionMenu(
            "ante", "Ante", "What everyone puts in each hand. The least bet is two.", antes, rules.ante
        )
        kickers = switch(
            "kickers", "Kickers", "Between two pairs of sevens, the other cards decide.", is_on=rules.kickers
        )
        return [*options.menus(rules, ante), kickers]

    def rules(self, rules: StudRules) -> str:
        sizes = (
            "Limit: each bet or raise is 2 antes in rounds 1 to 3 and 4 antes in rounds 4 to 6, with at most "
            "a bet and three raises a round."
            if rules.is_limit
            else "No-limit: bet anything from 2 antes to your whole stack. A raise is at least the last bet "
            "or raise."
        )
        two_pairs = (
            "Between two pairs of sevens the other five cards decide, highest first."
            if rules.kickers
            else "Two pairs of sevens split the pot."
        )
        ante = "Everyone antes" if rules.is_tournament else f"Everyone antes {rules.ante:,}"
        return f"""\
## {self.title(rules)}
Win chips with the best poker hand, or by betting until everyone else folds. It is seven-card stud poker \
for 2 to 7, and **a pair of sevens beats everything**.
{rulebook.the_table(rules)}
**The deal.** {ante} and gets two cards down, then four up, one at a time, then a \
last card. A round of betting follows the first two cards and each later one, opened by the first player \
still in on the dealer's left.
{rulebook.BETTING}
**The showdown.** The best five of seven cards win. From the top: **a pair of sevens**, {rulebook.ORDER}.
An ace is high or low in a straight, and suits never count. {two_pairs} Folded sevens win nothing.
**All-in.** You still get seven cards, and can win as much from each player as you put in. The rest makes \
side pots, and sevens win only the pots that they are in.
{rulebook.SHORT_ALL_IN}
**Our rulings.** All choose at once, before seeing it, whether their seventh card comes up or down. Three \
or four sevens count as the pair.
{sizes} You may check and then raise.
{rulebook.the_seat(rules)}"""


def figures_told(counts: Mapping[str, int]) -> Iterator[str]:
    """Words for the counts that `/stats` shows. What has never happened is left out."""
    if counts["pots"]:
        yield f"{counted(counts['pots'], 'pot')} won, {counts['pots with sevens']:,} with sevens"
