"""How to play: the primer for /help, and each game's rules card."""

from collections.abc import Iterable

from bot.games.euchre.model.rules import Rules
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.variant import Variant
from bot.text.cards import signs_shown
from bot.text.euchre.house_rules import in_force
from bot.text.euchre.variant_cards import ENTRIES

PRIMER = signs_shown("""\
Two teams of two, five cards each. In a **trick** everyone plays one card, and the best card wins it.
1. **Bid.** A card is turned up. **Order up** to make its suit **trump**, the suit that beats all others, \
or **Pass**. If all pass, you may call another suit. Bid with three or so trumps: your team must then take \
3 of the 5 tricks.
2. **Know the bowers.** The best trump is the jack of trump. Next is the other jack of that colour, which \
counts as a trump and not as its own suit. With hearts as trump: J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥.
3. **Play.** Follow the suit that was led if you can: cards that you may not play are greyed out. The \
highest trump wins, or else the highest card of the suit led. Aces are high.
4. **Score.** The team that chose trump gets 1 for 3 or 4 tricks, 2 for all five. With fewer it is \
**euchred**, and the others get 2. First to 10 wins.""")

# Each paragraph's heading and text.
STANDARD = (
    (
        "The deal",
        "Two teams of two, partners opposite. The pack is 9, 10, J, Q, K and A. Everyone gets five cards, "
        "and one of the four left over (the kitty) is turned up: the upcard.",
    ),
    (
        "Choosing trump",
        "Trump is the suit that beats all others. In round 1, from the dealer's left, pass or **order up** "
        "the upcard's suit; the dealer then takes the upcard and discards another card. If all pass, round 2 "
        "lets you call any other suit. If all pass again, the next player deals. Whoever chooses trump is "
        "the **maker**, and may **go alone**, without their partner. Bid with about three trumps.",
    ),
    (
        "The bowers",
        "The jack of trump (right bower) is the best card. The other jack of that colour (left bower) is "
        "next, and counts as a trump, not as its own suit. With hearts as trump the order is "
        "J♥ J♦ A♥ K♥ Q♥ 10♥ 9♥. Other suits run from the ace down.",
    ),
    (
        "Tricks",
        "The player left of the dealer leads a card, and everyone adds one. Follow the suit led if you can; "
        "if not, play anything. The highest trump wins the trick, or else the highest card of the suit led. "
        "The winner leads next.",
    ),
    (
        "Scoring",
        "The makers get 1 point for 3 or 4 tricks, 2 for all five (a **march**) and 4 for all five alone. "
        "With fewer than three they are **euchred**, and the defenders get 2. First to 10 wins.",
    ),
)


def headcount(variant: Variant) -> str:
    least, most = variant.seating.least, variant.seating.most
    return f"{least if least == most else f'{least} to {most}'} players"


def bullets(lines: Iterable[str]) -> list[str]:
    return [f"- {line}" for line in lines]


def rules_card(rules: Rules) -> str:
    variant, entry = variant_of(rules), ENTRIES[rules.variant]
    lines = [f"## {variant.name}"]
    if entry.differences:
        lines.append(f"For {headcount(variant)}. As in standard Euchre (see `/euchre rules`), except:")
        lines += bullets(entry.differences)
    else:
        lines += (f"**{heading}.** {text}" for heading, text in STANDARD)
    if entry.ours:
        lines += ["**Our rulings**", *bullets(entry.ours)]
    if house_rules := bullets(f"{rule.name}. {rule.meaning}" for rule in in_force(rules)):
        lines += ["**House rules**", *house_rules]
    return signs_shown("\n".join(lines))
