"""How to play: the primer for /help, and each game's rules card."""

from collections.abc import Iterable, Iterator

from bot.games.euchre.model.rules import Rules
from bot.games.euchre.variants.catalogue import setting_of, variant_of
from bot.games.euchre.variants.scoring import BidAtStake, MostTricks, PointATrick, TricksOff
from bot.games.euchre.variants.variant import Variant
from bot.text.euchre.facts import in_points
from bot.text.euchre.house_rules import in_force
from bot.text.euchre.variant_cards import ENTRIES, Point
from bot.text.signs import signs_shown
from bot.values.language import Phrase, tr
from bot.values.phrases import in_players

PRIMER = Phrase(
    "**Aim:** with your partner, take 3 of the 5 tricks. First team to 10 points wins.\n"
    "**Bid** to choose **trump**, the suit that beats the rest, if you hold about three of it.\n"
    "**The bowers**, the jacks of its colour, are best. With {suit} as trump: {order}.\n"
    "**Play** one card each to a trick, in the suit led if you can. The best trump wins, or else the best of "
    "that suit.\n"
    "**Score** 1 if you chose trump and take 3 or 4 tricks, or 2 for all five. With fewer, the others get 2.",
    suit=signs_shown("♥"),
    order=signs_shown("J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥"),
)


def standard(rules: Rules) -> list[str]:
    """Its paragraphs. A house rule may be pages away, so nothing is said here that one overrules."""
    return [
        tr(
            "**The deal.** Two teams of two, partners opposite. The pack is 9, 10, J, Q, K and A. Everyone "
            "gets five cards, and one of the four left over (the kitty) is turned up: the upcard."
        ),
        " ".join(_choosing_trump(rules)),
        tr(
            "**The maker.** Whoever chooses trump is the maker, and may **go alone**, without their partner. "
            "Bid with about three trumps."
        ),
        tr(
            "**The bowers.** The jack of trump (right bower) is the best card. The other jack of that colour "
            "(left bower) is next, and counts as a trump, not as its own suit. With ♥ as trump the order is "
            "J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥. Other suits run from the ace down."
        ),
        tr(
            "**Tricks.** The player left of the dealer leads a card, and everyone adds one. Follow the suit "
            "led if you can; if not, play anything. The highest trump wins the trick, or else the highest "
            "card of the suit led. The winner leads next."
        ),
        " ".join(_scoring(rules)),
    ]


def _choosing_trump(rules: Rules) -> Iterator[str]:
    yield tr("**Choosing trump.** Trump is the suit that beats all others.")
    if rules.discard_upcard:
        yield tr(
            "In round 1, from the dealer's left, pass or **order up** the upcard's suit; the dealer then "
            "takes the upcard and discards any card."
        )
    else:
        yield tr(
            "In round 1, from the dealer's left, pass or **order up** the upcard's suit; the dealer then "
            "takes the upcard and discards another card."
        )
    if rules.no_trump:
        yield tr("If all pass, round 2 lets you call any other suit, or no-trump.")
    else:
        yield tr("If all pass, round 2 lets you call any other suit.")
    if rules.stick_the_dealer:
        yield tr("The dealer may not pass again.")
    else:
        yield tr("If all pass again, the next player deals.")


def _scoring(rules: Rules) -> Iterator[str]:
    yield tr(
        "**Scoring.** The makers get 1 point for 3 or 4 tricks, 2 for all five (a **march**) and 4 for all "
        "five alone."
    )
    if rules.loner_needs_five:
        yield tr("With fewer than three, or five if alone, they are **euchred**, and the defenders get 2.")
    else:
        yield tr("With fewer than three they are **euchred**, and the defenders get 2.")
    if not (rules.target or rules.win_by):
        yield tr("First to 10 wins.")


def headcount(variant: Variant) -> str:
    return in_players(variant.seating.least, variant.seating.most)


def bullets(points: Iterable[Point]) -> list[str]:
    return [f"- {' '.join(map(str, point)) if isinstance(point, tuple) else point}" for point in points]


def aim(rules: Rules) -> str:
    variant = variant_of(rules)
    target = variant.match.target_in(rules)
    if rules.target_is_out_of_reach:
        end = tr("Finish with the best score.")
    elif variant.match.counts_down:
        end = tr("Be first from {target} down to 0.", target=target)
    else:
        end = tr("Be first to {points}.", context="euchre", points=in_points(target))
    match variant.scoring:
        case BidAtStake():
            how = tr("**Aim.** Bid how many tricks you will take, and take them.")
        case PointATrick():
            how = tr("**Aim.** Take tricks, for a point each, and make your bid if you win the auction.")
        case TricksOff():
            how = tr("**Aim.** Take as many tricks as you can, and never none.")
        case MostTricks():
            how = tr("**Aim.** Take more of the 5 tricks than anyone else.")
        case _ if setting_of(rules).teams:
            how = tr(
                "**Aim.** Take 3 of the 5 tricks when your team chooses trump, and stop the others when they "
                "do."
            )
        case _:
            how = tr(
                "**Aim.** Take 3 of the 5 tricks when you choose trump, and stop the others when they do."
            )
    return f"{how} {end}"


def rules_card(rules: Rules) -> str:
    """Each line stands by itself, since a page may begin or end at any of them."""
    variant, entry = variant_of(rules), ENTRIES[rules.variant]
    lines = [f"## {variant.name}", aim(rules)]
    if entry.differences:
        but = tr(
            "For {players}, and as in standard Euchre (`/euchre rules`), except:", players=headcount(variant)
        )
        lines.append(f"{entry.without_target or entry.blurb}. {but}")
        lines += bullets(entry.differences)
    else:
        lines += standard(rules)
    lines += (tr("**Our ruling.** {ruling}", ruling=ruling) for ruling in entry.ours)
    lines += (
        tr("**House rule: {name}.** {meaning}", name=name, meaning=meaning)
        for name, meaning in in_force(rules)
    )
    return signs_shown("\n".join(lines))
