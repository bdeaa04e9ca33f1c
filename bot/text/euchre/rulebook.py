"""How to play: the primer for /help, and each game's rules card."""

from collections.abc import Iterable

from bot.games.euchre.model.rules import Rules
from bot.games.euchre.variants.catalogue import setting_of, variant_of
from bot.games.euchre.variants.scoring import BidAtStake, MostTricks, PointATrick, TricksOff
from bot.games.euchre.variants.variant import Variant
from bot.text.euchre.house_rules import in_force
from bot.text.euchre.variant_cards import ENTRIES
from bot.text.signs import signs_shown
from bot.values.phrases import counted

PRIMER = signs_shown("""\
**Aim:** with your partner, take 3 of the 5 tricks. First team to 10 points wins.
**Bid** to choose **trump**, the suit that beats the rest, if you hold about three of it.
**The bowers**, the jacks of its colour, are best. With ♥ as trump: J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥.
**Play** one card each to a trick, in the suit led if you can. The best trump wins, or else \
the best of that suit.
**Score** 1 if you chose trump and take 3 or 4 tricks, or 2 for all five. With fewer, the others get 2.""")


def standard(rules: Rules) -> dict[str, str]:
    """By heading. A house rule may be pages away, so nothing is said here that one overrules."""
    all_pass = (
        "The dealer may not pass again"
        if rules.stick_the_dealer
        else "If all pass again, the next player deals"
    )
    euchred = "With fewer than three" + ", or five if alone," * rules.loner_needs_five
    end = "" if rules.target or rules.win_by else " First to 10 wins."
    return {
        "The deal": "Two teams of two, partners opposite. The pack is 9, 10, J, Q, K and A. Everyone gets "
        "five cards, and one of the four left over (the kitty) is turned up: the upcard.",
        "Choosing trump": "Trump is the suit that beats all others. In round 1, from the dealer's left, pass "
        "or **order up** the upcard's suit; the dealer then takes the upcard and discards "
        f"{'any' if rules.discard_upcard else 'another'} card. If all pass, round 2 lets you call any other "
        f"suit{', or no-trump' * rules.no_trump}. {all_pass}.",
        "The maker": "Whoever chooses trump is the maker, and may **go alone**, without their partner. Bid "
        "with about three trumps.",
        "The bowers": "The jack of trump (right bower) is the best card. The other jack of that colour (left "
        "bower) is next, and counts as a trump, not as its own suit. With ♥ as trump the order is "
        "J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥. Other suits run from the ace down.",
        "Tricks": "The player left of the dealer leads a card, and everyone adds one. Follow the suit led if "
        "you can; if not, play anything. The highest trump wins the trick, or else the highest card of the "
        "suit led. The winner leads next.",
        "Scoring": "The makers get 1 point for 3 or 4 tricks, 2 for all five (a **march**) and 4 for all "
        f"five alone. {euchred} they are **euchred**, and the defenders get 2.{end}",
    }


def headcount(variant: Variant) -> str:
    least, most = variant.seating.least, variant.seating.most
    return f"{least if least == most else f'{least} to {most}'} players"


def bullets(lines: Iterable[str]) -> list[str]:
    return [f"- {line}" for line in lines]


def aim(rules: Rules) -> str:
    variant = variant_of(rules)
    target = variant.match.target_in(rules)
    end = (
        f"Be first from {target:,} down to 0"
        if variant.match.counts_down
        else f"Be first to {counted(target, 'point')}"
    )
    if rules.target_is_out_of_reach:
        end = "Finish with the best score"
    match variant.scoring:
        case BidAtStake():
            how = "Bid how many tricks you will take, and take them"
        case PointATrick():
            how = "Take tricks, for a point each, and make your bid if you win the auction"
        case TricksOff():
            how = "Take as many tricks as you can, and never none"
        case MostTricks():
            how = "Take more of the 5 tricks than anyone else"
        case _:
            who = "your team chooses" if setting_of(rules).teams else "you choose"
            how = f"Take 3 of the 5 tricks when {who} trump, and stop the others when they do"
    return f"**Aim.** {how}. {end}."


def rules_card(rules: Rules) -> str:
    """Each line stands by itself, since a page may begin or end at any of them."""
    variant, entry = variant_of(rules), ENTRIES[rules.variant]
    lines = [f"## {variant.name}", aim(rules)]
    if entry.differences:
        # The aim has given the target, which a house rule may have changed.
        form = entry.blurb.partition(", first to")[0]
        lines.append(
            f"{form}. For {headcount(variant)}, and as in standard Euchre (`/euchre rules`), except:"
        )
        lines += bullets(entry.differences)
    else:
        lines += (f"**{heading}.** {text}" for heading, text in standard(rules).items())
    lines += (f"**Our ruling.** {ruling}" for ruling in entry.ours)
    lines += (f"**House rule: {rule.name}.** {rule.meaning}" for rule in in_force(rules))
    return signs_shown("\n".join(lines))
