"""All that Sevens Take All says of its own. The rest is said as in every poker."""

from collections.abc import Iterator, Mapping, Sequence

from bot.games.stud.rules import StudRules
from bot.text.options import OptionMenu, numbers, switch
from bot.text.poker import options, rulebook
from bot.text.poker.words import PokerWords
from bot.values.language import Phrase, tr
from bot.values.phrases import CHIPS, lines

BLURB = Phrase("Seven-card stud poker for chips, where a pair of sevens beats everything.")
PRIMER = Phrase("""\
Win chips with the best poker hand, or by betting until the rest fold. **A pair of sevens beats everything.**
**Cards.** You get two down, four up, and a last one as you choose. Your best five count.
**Bets** come between cards. **Check** to stay in for nothing, or **bet**. Facing a bet, **call**, \
**raise** or **fold**.
Your stack leaves with you. If time runs out, you check or fold.""")


class StudWords(PokerWords[StudRules]):
    def new_hand(self, stake: int) -> str:
        return tr("New hand, ante {chips}.", chips=stake)

    def house_rules(self, rules: StudRules) -> Sequence[str]:
        ante = tr("Ante {chips}", chips=rules.ante)
        return [*rulebook.house_rules(rules, ante), *[tr("Kickers")] * rules.kickers]

    def menus(self, rules: StudRules) -> Sequence[OptionMenu]:
        antes = numbers((1, 2, 5, 10, 25), rules.ante, CHIPS)
        meaning = tr("What everyone puts in each hand. The least bet is two.")
        ante = OptionMenu("ante", tr("Ante"), meaning, antes, rules.ante)
        meaning = tr("Between two pairs of sevens, the other cards decide.")
        return [*options.menus(rules, ante), switch("kickers", tr("Kickers"), meaning, is_on=rules.kickers)]

    def rules(self, rules: StudRules) -> str:
        if rules.is_limit:
            sizes = tr(
                "Limit: each bet or raise is 2 antes in rounds 1 to 3 and 4 antes in rounds 4 to 6, with at "
                "most a bet and three raises a round."
            )
        else:
            sizes = tr(
                "No-limit: bet anything from 2 antes to your whole stack. A raise is at least the last bet "
                "or raise."
            )
        two_pairs = (
            tr("Between two pairs of sevens the other five cards decide, highest first.")
            if rules.kickers
            else tr("Two pairs of sevens split the pot.")
        )
        game = tr("It is seven-card stud poker for 2 to 7, and **a pair of sevens beats everything**.")
        return lines(
            f"## {self.title(rules)}",
            f"{rulebook.AIM} {game}",
            rulebook.the_table(rules, Phrase("**Levels.** Every {hands} the ante rises: {stakes}.")),
            _the_deal(rules),
            rulebook.BETTING,
            tr(
                "**The showdown.** The best five of seven cards win. From the top: **a pair of sevens**, "
                "{hands}.",
                hands=rulebook.ORDER,
            ),
            f"{rulebook.ACES} {two_pairs} {tr('Folded sevens win nothing.')}",
            tr(
                "**All-in.** You still get seven cards, and can win as much from each player as you put in. "
                "The rest makes side pots, and sevens win only the pots that they are in."
            ),
            rulebook.SHORT_ALL_IN,
            tr(
                "**Our rulings.** All choose at once, before seeing it, whether their seventh card comes up "
                "or down. Three or four sevens count as the pair."
            ),
            f"{sizes} {tr('You may check and then raise.')}",
            rulebook.the_seat(rules),
        )


def _the_deal(rules: StudRules) -> str:
    if rules.is_tournament:
        cards = tr(
            "**The deal.** Everyone antes and gets two cards down, then four up, one at a time, then a last "
            "card."
        )
    else:
        cards = tr(
            "**The deal.** Everyone antes {chips} and gets two cards down, then four up, one at a time, then "
            "a last card.",
            chips=rules.ante,
        )
    rounds = tr(
        "A round of betting follows the first two cards and each later one, opened by the first player still "
        "in on the dealer's left."
    )
    return f"{cards} {rounds}"


def figures_told(counts: Mapping[str, int]) -> Iterator[str]:
    """Words for the counts that `/stats` shows. What has never happened is left out."""
    if counts["pots"]:
        won = Phrase("{n} pot won, {some} with sevens", "{n} pots won, {some} with sevens")
        yield tr(won, n=counts["pots"], some=counts["pots with sevens"])
