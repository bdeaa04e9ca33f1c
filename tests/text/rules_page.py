"""Writes docs/euchre.md from the rules cards and the engine: python -m tests.text.rules_page"""

import textwrap
from pathlib import Path
from typing import NamedTuple

from bot.games import GAMES
from bot.games.euchre.variants.catalogue import VARIANTS, recommended_for
from bot.games.euchre.variants.house_rules import HOUSE_RULES
from bot.games.euchre.variants.options import LIMITS
from bot.text.euchre.rulebook import headcount, standard
from bot.text.euchre.variant_cards import ENTRIES
from bot.values.phrases import listed

PATH = Path(__file__).parents[2] / "docs" / "euchre.md"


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


def wrapped(text):
    return textwrap.fill(text, 110, break_on_hyphens=False)


def house_rules():
    for option, rule in HOUSE_RULES.items():
        values = f" ({listed([f'`{value}`' for value in rule.meanings], 'or')})" if rule.meanings else ""
        limit = f" Up to {LIMITS[option]:,}." if option in LIMITS else ""
        yield f"`{option}`{values}", f"{rule.explanation}{limit}"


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
        "Every move is a button. `/euchre bid` and `/euchre play` suggest them too, and read words like these:",
        table(("To", "Type"), ((typed.meaning, code(typed.texts[:2])) for typed in TYPED)),
    ]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PATH.write_text(page(), encoding="utf-8", newline="\n")
