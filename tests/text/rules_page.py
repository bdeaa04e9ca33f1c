"""Writes docs/euchre.md from the rules cards and the engine: python -m tests.text.rules_page"""

import textwrap
from pathlib import Path
from typing import NamedTuple

from bot.games import GAMES
from bot.games.euchre.variants.catalogue import VARIANTS, recommended_for
from bot.games.euchre.variants.house_rules import HOUSE_RULES
from bot.games.euchre.variants.options import LIMITS
from bot.text.euchre.rulebook import bullets, headcount, standard
from bot.text.euchre.variant_cards import ENTRIES

PATH = Path(__file__).parents[2] / "docs" / "euchre.md"

INHERITED = (
    "A hand runs in this order: trump and going alone, the dealer's discard, any exchange of cards, finding "
    "a partner, the first lead.",
    "Without fixed teams everyone has their own score. Each member of a side gets its full points, and the "
    "defenders' tricks count together.",
    "A win is checked after each hand. If the best qualifying scores are tied, play goes on. Scores can fall "
    "below zero.",
    "Ranks that a larger pack adds go under the 9. With two jokers, the high one beats the low one.",
    "When the dealer has named a suit for a turned-up top trump and everyone passes, the card is buried and "
    "round 2 offers the other suits.",
    "Everyone sees that a hand was swapped for the dummy, and nobody sees the cards.",
)

CORNERS = (
    "The first dealer is chosen at random. A deal that is passed out or dealt again is not a hand.",
    "The dealer must keep the upcard, unless `discard_upcard` is on. A dealer who sits out does not take it.",
    "The first player left of the dealer who is not sitting out leads, against a loner too.",
    "With `farmers_hand`, everyone is asked at once, so that a farmer who keeps quiet is not found out. To "
    "go under, the farmer gives up three cards before seeing the buried ones.",
    "With `ace_no_face`, everyone is asked at once too. If two claim, only the first from the dealer's left"
    " shows their hand. It is always dealt again, even where a farmer goes under.",
    "With `call_for_best`, the loner is asked after the dealer's discard, and may then discard any of the "
    "six cards. A dealer who sits out gives one of their own five, never the upcard. A lone defender may "
    "not ask.",
    "With `natural_trump`, a stuck dealer with none of the other suits may name any of them, and a dealer "
    "who has not seen their hand may name any suit. A deuce that is a top trump counts for its printed "
    "suit, and a joker for none. No-trump needs no card. Someone who can only pass is still asked.",
    "With `loner_needs_five`, a lone defender scores 4 for a single trick. In `six-suit` each other team "
    "with two tricks or more scores the 2 or, if neither has two, each that has one. In `missing-man` a "
    "loner needs five anyway.",
    "With `defend_alone`, the defenders are asked clockwise from the loner, before the dealer's discard.",
    "In `missing-man`, a dealer who has swapped for the dummy may still go alone, and may call no-trump if "
    "`no_trump` is on.",
    "In `sneaky-steve`, a swap is made and told only once everyone has answered. The card drawn is never the "
    "upcard or the dealer's discard.",
    "A maker who names a partner's card may name the upcard that the dealer took.",
    "In `double-deck`, a bid of 8 earns nothing extra by itself: only shooters get a bonus. `target` "
    "replaces the 32, and the defenders always need 2 more.",
    "In `missing-man`, `five-player` and `uneven-teams` the dealer is always stuck, so `stick_the_dealer` "
    "changes nothing.",
)


class Typed(NamedTuple):
    """The tests type each text in a hand of `variant`, once `after` has been said."""

    meaning: str
    texts: tuple[str, ...]
    move: str
    after: str = ""
    variant: str = "standard"
    upcard: str | None = "9H"


_ROUND_TWO = "pass, pass, pass, pass"
_SPADES = f"{_ROUND_TWO}, spades"
TYPED = (
    Typed("Pass, or decline an offer", ("pass", "p", "no", "keep"), "pass"),
    Typed("Order up", ("order up", "pick it up", "assist"), "call H"),
    Typed("Order up and go alone", ("alone", "order up alone"), "call H alone"),
    Typed("Call a suit", ("spades", "s", "♠", "call spades"), "call S", _ROUND_TWO),
    Typed("Call a suit and go alone", ("spades alone",), "call S alone", _ROUND_TWO),
    Typed("Call the other suit of the upcard's colour", ("next",), "call D", _ROUND_TWO),
    Typed("Call no-trump", ("no trump", "nt"), "call NT", _ROUND_TWO),
    Typed("Play a card", ("JH", "jh", "J♥", "jack of hearts", "play jh"), "play JH", _SPADES),
    Typed("Play a ten", ("10s", "Ts", "ten of spades"), "play TS", _SPADES),
    Typed("Play a bower", ("left bower", "left"), "play JC", _SPADES),
    Typed("Play a top trump", ("joker", "benny"), "play HJ", _SPADES, "benny"),
    Typed("Discard", ("9c", "discard 9c"), "discard 9C", "order up"),
    Typed("Bid tricks", ("7", "bid 7", "seven"), "bid 7", variant="shooter", upcard=None),
    Typed(
        "Play as a Little Shooter", ("spades little",), "call S little", variant="double-deck", upcard=None
    ),
    Typed(
        "Play as a Big Shooter",
        ("spades big", "spades alone"),
        "call S alone",
        variant="double-deck",
        upcard=None,
    ),
    Typed("Give a partner a card", ("give as",), "give AS", variant="double-deck", upcard=None),
    Typed("Swap for the dummy, or swap Sneaky Steve", ("swap", "yes"), "swap", variant="ghost"),
    Typed("Name a partner's card", ("ah", "partner ah"), "partner AH", f"pass, {_SPADES}", "call-partner"),
    Typed(
        "Choose the partner on your left (or `right`)",
        ("left",),
        "choose 1",
        "pass, pass, pass, spades",
        "euchress",
        "TH",
    ),
    Typed("Show a farmer's hand, or an ace with no face", ("claim", "farmer", "ace no face"), "claim"),
    Typed("Ask for a partner's best card", ("ask", "best", "call for best", "partner's best"), "ask"),
    Typed("Defend alone", ("defend alone", "defend"), "defend alone"),
)


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def table(headings, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


def wrapped(text, indent=""):
    return textwrap.fill(text, 110, subsequent_indent=indent, break_on_hyphens=False)


def points(lines):
    return "\n".join(wrapped(line, "  ") for line in bullets(lines))


def house_rules():
    for option, rule in HOUSE_RULES.items():
        values = "".join(f" `{value}`: {text}" for value, text in rule.meanings.items())
        limit = f" Up to {LIMITS[option]:,}." if option in LIMITS else ""
        yield f"`{option}`", f"{rule.explanation}{values}{limit}"


def variants():
    recommended = {recommended_for(players).key for players in range(2, 11)}
    for key, variant in VARIANTS.items():
        name = f"**`{key}`**" if key in recommended else f"`{key}`"
        yield name, headcount(variant).removesuffix(" players"), str(ENTRIES[key].blurb)


def page():
    blocks = [
        "<!-- Written by `python -m tests.text.rules_page`. -->",
        "# Euchre",
        wrapped(
            "`/euchre start` opens a [table](tables.md), for 2 to 10 players. If the game is new to you, "
            "`/euchre learn` [teaches it](daily.md) in five hands."
        ),
        "## The standard game",
        *map(wrapped, standard(GAMES["euchre"].rules())),
        "## Variants",
        wrapped(
            "`/euchre rules variant` gives the whole rules of each, with our rulings where published rules "
            "have gaps. `players` with no `variant` opens the recommended one, here in bold."
        ),
        table(("`variant`", "Players", "In a line"), variants()),
        "Whatever a variant's rules do not mention is as in the standard game. These hold for all:",
        points(INHERITED),
        "## House rules",
        wrapped(
            "These are options of `/euchre start`, and off unless set. A lobby's **Options** shows which "
            "its variant offers."
        ),
        table(("Option", "Effect"), house_rules()),
        wrapped(
            "`level` sets the computers: `strong` (the default), `normal`, or `easy`, which makes a "
            "beginner's mistakes. Timeouts, kept seats and club nights get `normal`."
        ),
        "## Typing a move",
        "Every move is a button. `/euchre bid` and `/euchre play` also read words like these:",
        table(("To", "Type"), ((typed.meaning, code(typed.texts[:2])) for typed in TYPED)),
        "## Smaller rulings",
        points(CORNERS),
    ]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PATH.write_text(page(), encoding="utf-8", newline="\n")
