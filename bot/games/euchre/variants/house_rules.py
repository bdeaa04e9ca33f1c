"""The one table of house rules, which the commands, the settings, the menus and the rules cards share."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from bot.games.euchre.model.rules import FarmersHand, TopTrumps
from bot.games.euchre.variants.catalogue import VARIANTS
from bot.games.euchre.variants.pack_choices import MOST_BENNIES
from bot.values.language import Phrase

SWITCH = (False, True)


class HouseRule(Struct, frozen=True):
    """Any of them may be left unset, which leaves the game as its variant has it."""

    # The option of `/euchre start`, of `/settings euchre` and of `Euchre.rules`.
    key: str
    label: Phrase
    # At most 100 characters in any language, Discord's limit for an option of a command or a menu.
    explanation: Phrase
    # `SWITCH`, a `range` of numbers, or words.
    values: Sequence[bool | int | str] = SWITCH
    # Where the values are words: an explanation of each, within the same limit.
    meanings: Mapping[str, Phrase] = {}


def _choice(key: str, label: Phrase, explanation: Phrase, meanings: Mapping[str, Phrase]) -> HouseRule:
    return HouseRule(key, label, explanation, tuple(meanings), meanings)


_RULES = (
    HouseRule("stick_the_dealer", Phrase("Stick the dealer"), Phrase("The dealer may not pass in round 2.")),
    HouseRule(
        "canadian_loner",
        Phrase("Canadian loner"),
        Phrase("The dealer's partner can order up only by going alone."),
    ),
    HouseRule(
        "defend_alone",
        Phrase("Defend alone", context="house rule"),
        Phrase("One defender may face a loner alone, and a euchre then scores 4."),
    ),
    HouseRule(
        "call_for_best",
        Phrase("Partner's best", context="house rule"),
        Phrase(
            "A loner may ask for their partner's best card, and then discards one. It still scores as alone."
        ),
    ),
    HouseRule(
        "loner_needs_five",
        Phrase("Loner needs five"),
        Phrase("A loner who takes fewer than all five tricks is euchred."),
    ),
    HouseRule(
        "natural_trump",
        Phrase("Natural trump"),
        Phrase(
            "To call a suit you must hold a card printed with it. The upcard and the left bower do not count."
        ),
    ),
    HouseRule(
        "no_trump",
        Phrase("No-trump", context="house rule"),
        Phrase("Round 2 also offers no-trump: no bowers, and aces are high."),
    ),
    HouseRule(
        "discard_upcard",
        Phrase("Discard the upcard"),
        Phrase("The dealer may discard the card just picked up."),
    ),
    HouseRule(
        "ace_no_face",
        Phrase("Ace, no face", context="house rule"),
        Phrase("Show a hand of one ace and otherwise only 9s and 10s, and the same dealer deals again."),
    ),
    _choice(
        "farmers_hand",
        Phrase("Farmer's hand", context="house rule"),
        Phrase("What a hand of only 9s and 10s may claim."),
        {
            FarmersHand.REDEAL: Phrase("Show a hand of only 9s and 10s, and the same dealer deals again."),
            FarmersHand.GO_UNDER: Phrase(
                "Show a hand of only 9s and 10s, and swap three for the buried cards."
            ),
        },
    ),
    _choice(
        "top_trumps",
        Phrase("Top trumps"),
        Phrase("Which cards are the extra trumps above the bowers."),
        {
            TopTrumps.JOKERS: Phrase("Jokers are added first."),
            TopTrumps.DEUCES: Phrase("The 2♠ and 2♥ are added first."),
        },
    ),
    HouseRule(
        "bennies",
        Phrase("Bennies"),
        Phrase("How many top trumps the pack has (default: 2)."),
        range(1, MOST_BENNIES + 1),
    ),
    HouseRule(
        "target",
        Phrase("Game to", context="house rule"),
        Phrase("The score that wins (10 in standard), or where a game that counts down starts."),
        range(1, 10_001),
    ),
    HouseRule(
        "win_by",
        Phrase("Win by", context="house rule"),
        Phrase("The lead over the next best that the winner needs (default: 1)."),
        range(1, 101),
    ),
    HouseRule(
        "hands",
        Phrase("Hands", context="house rule"),
        Phrase("End after at most this many hands. The best score then wins, and a tie is shared."),
        range(1, 1_001),
    ),
)
HOUSE_RULES = {rule.key: rule for rule in _RULES}


def house_rules_for(variant: str) -> list[HouseRule]:
    """Those that the variant with this key offers. Any of them go together."""
    offered = VARIANTS[variant].options
    return [rule for rule in _RULES if rule.key in offered]
