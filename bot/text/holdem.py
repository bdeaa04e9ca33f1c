"""All that Texas Hold'em says of its own. The rest is said as in every poker."""

from collections.abc import Iterator, Mapping, Sequence

from bot.games.holdem.rules import HoldemRules, small_blind
from bot.text.options import OptionMenu, numbers
from bot.text.poker import options, rulebook
from bot.text.poker.words import PokerWords
from bot.values.language import Phrase, tr
from bot.values.phrases import CHIPS, figure, lines

BLURB = Phrase("The poker that everyone knows: two cards of your own, and five to share.")
PRIMER = Phrase("""\
Win chips with the best poker hand, or by betting until the rest fold.
**Cards.** You get two of your own. Five more come face up for everyone. Your best five count.
**Bets** come between cards, and two players start the pot with **blinds**. **Check** to stay in for \
nothing, or **bet**. Facing a bet, **call**, **raise** or **fold**.
Your stack leaves with you. If time runs out, you check or fold.""")


class HoldemWords(PokerWords[HoldemRules]):
    def new_hand(self, stake: int) -> str:
        return tr("New hand, blinds {blinds}.", blinds=_blinds(stake))

    def house_rules(self, rules: HoldemRules) -> Sequence[str]:
        return rulebook.house_rules(rules, tr("Blinds {blinds}", blinds=_blinds(rules.big_blind)))

    def menus(self, rules: HoldemRules) -> Sequence[OptionMenu]:
        blinds = numbers((2, 4, 10, 20, 50), rules.big_blind, CHIPS)
        label, meaning = tr("Big blind"), tr("The least bet. The small blind is half of it.")
        return options.menus(rules, OptionMenu("big_blind", label, meaning, blinds, rules.big_blind))

    def rules(self, rules: HoldemRules) -> str:
        if rules.is_limit:
            sizes = tr(
                "Limit: each bet or raise is one big blind in the first two rounds and two in the last two, "
                "with at most a bet and three raises a round. The big blind is the first round's bet."
            )
        else:
            sizes = tr(
                "No-limit: bet anything from the big blind to your whole stack. A raise is at least the last "
                "bet or raise."
            )
        return lines(
            f"## {self.title(rules)}",
            f"{rulebook.AIM} {tr('It is for 2 to 9, and sevens are ordinary cards.')}",
            rulebook.the_table(rules, Phrase("**Levels.** Every {hands} the big blind rises: {stakes}.")),
            tr(
                "**The blinds.** The two players left of the button (D) start the pot with {blinds}. With "
                "two players, the button posts the small blind.",
                blinds=_blinds(rules.stake(1)),
            ),
            tr(
                "**The deal.** Two cards down each. Then five for everyone: three (the flop), one (the turn) "
                "and one (the river). A round of betting follows each. The first opens left of the big "
                "blind, who may still raise, and the others left of the button."
            ),
            rulebook.BETTING,
            sizes,
            tr(
                "**The showdown.** The best five of your two and the shared five win. From the top: {hands}.",
                hands=rulebook.ORDER,
            ),
            f"{rulebook.ACES} {tr('Equal hands split the pot.')}",
            tr(
                "**All-in.** You can win as much from each player as you put in, and the rest makes side "
                "pots. Once nobody can bet, the hand is dealt out face up."
            ),
            rulebook.SHORT_ALL_IN,
            tr(
                "**Our ruling.** The big blind always moves on to the next player who is dealt in, and the "
                "small blind and the button follow from it. A newcomer posts nothing extra."
            ),
            rulebook.the_seat(rules),
        )


def _blinds(big_blind: int) -> str:
    return f"{figure(small_blind(big_blind))}/{figure(big_blind)}"


def figures_told(counts: Mapping[str, int]) -> Iterator[str]:
    """Words for the counts that `/stats` shows. What has never happened is left out."""
    if counts["pots"]:
        won = Phrase("{n} pot won, {some} at a showdown", "{n} pots won, {some} at a showdown")
        yield tr(won, n=counts["pots"], some=counts["pots at showdown"])
