"""All that Sevens dominoes says to players."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.games.dominoes.game import NAME, DominoesView
from bot.games.dominoes.rules import Lead, Rules
from bot.games.dominoes.tiles import TILES, Tile
from bot.text.options import OptionMenu, Value
from bot.text.shedding import SheddingWords
from bot.values.language import Phrase, tr

BLURB = Phrase("Build the triangle of dominoes, and be first to play all seven of yours.")
PRIMER = Phrase("""\
Be first to play all seven of your tiles. Each has its own place in a **triangle**.
1. **The doubles** make the top row. The highest one dealt starts the game.
2. **Play one tile a turn:** a double beside a double, or the next down a column, as [2-3] under [2-2].
3. **If you can play, you must.** If not, a tile is drawn for you.
4. **Open the way** to your own tiles, and hold back those that others need.""")
EXAMPLE_ALT_TEXT = Phrase(
    "A triangle of 28 places, with the doubles along the top. Placed: 2-2, 3-3, 4-4 and 5-5; under 2-2, "
    "2-3 and 2-4; under 4-4, 4-5. Open: 1-1 and 6-6 beside the doubles, and 2-5, 3-4, 4-6 and 5-6 below."
)


class _LeadWords(NamedTuple):
    name: Phrase
    house_rule: Phrase
    in_brief: Phrase
    # How the game starts and goes on.
    rules: Phrase


_LEADS = {
    Lead.DOUBLE: _LeadWords(
        Phrase("Highest double"),
        Phrase("Lead: highest double"),
        Phrase("The triangle grows along the doubles, and down from them."),
        Phrase(
            "Whoever has the highest double leads it; with no double, the tiles are dealt again. Then a turn "
            "places a **double beside a double**, or a tile **directly under** another: [2-4] under [2-3]."
        ),
    ),
    Lead.ANY: _LeadWords(
        Phrase("Any tile"),
        Phrase("Lead: any tile"),
        Phrase("A random player leads, and the triangle grows in every direction."),
        Phrase(
            "A random player leads any tile. Then a tile may go **next to any tile** on the table: above, "
            "below, left or right. So [2-4] opens [2-3], [2-5], [1-3] and [3-5]."
        ),
    ),
    Lead.BONEYARD: _LeadWords(
        Phrase("From the boneyard"),
        Phrase("Lead: from the boneyard"),
        Phrase("A tile is turned up, and the triangle grows in every direction."),
        Phrase(
            "A tile is turned up from the boneyard, and a random player goes first. Each turn, a tile may go "
            "**next to any tile** on the table: above, below, left or right. So [2-4] opens [2-3], [2-5], "
            "[1-3] and [3-5]."
        ),
    ),
}
_RULES = Phrase("""\
Be first to play all your tiles. Everyone gets seven, and the rest are the **boneyard**.
**The triangle.** Each tile has its own place. The doubles make the top row, and a tile's lower end is its \
column: [2-2] [2-3] [2-4] [2-5] [2-6] from the top down.
**Playing.** {lead}
**If you can play, you must.** If not, you draw one tile and your turn ends; with the boneyard empty, you \
pass. Both happen by themselves.
**The end.** When someone goes out, the others place by fewest tiles left.
**Tip.** Open the way to your own tiles, and hold back the ones that others are waiting for. Your hand's \
picture outlines your tiles' places in white, and fills those that you can play.
-# `lead` chooses the start: the highest `double`, `any` tile, or one from the `boneyard`. With the last \
two, the triangle grows in all four directions.""")


class DominoesWords(SheddingWords[Rules, Tile]):
    each_has_left = Phrase("Tiles left: {counts}")
    has_left = Phrase("{n} tile left", "{n} tiles left")
    buttons_in_a_row = 5

    def title(self, rules: Rules) -> str:
        return tr(NAME)

    def house_rules(self, rules: Rules) -> Sequence[str]:
        return [tr(_LEADS[rules.lead].house_rule)]

    def menus(self, rules: Rules) -> Sequence[OptionMenu]:
        leads = tuple(Value(lead, tr(words.name), tr(words.in_brief)) for lead, words in _LEADS.items())
        meaning = tr("Which tile starts the triangle.")
        return [OptionMenu("lead", tr("Lead", context="dominoes"), meaning, leads, rules.lead)]

    def rules(self, rules: Rules) -> str:
        return f"## {NAME}\n{tr(_RULES, lead=_LEADS[rules.lead].rules)}"

    def written(self, piece: Tile) -> str:
        return piece.label

    def spoken(self, piece: Tile) -> str:
        return str(piece)

    def in_order(self, pieces: Sequence[Tile]) -> Sequence[Tile]:
        return sorted(pieces)

    def asked(self, view: DominoesView) -> str:
        if view.rules.lead is Lead.DOUBLE:
            if view.placed:
                return tr("**Play a tile:** a double beside a double, or the next one down a column.")
            return tr("**Lead your highest double.**")
        if view.placed:
            return tr("**Play a tile** above, below or beside one on the table.")
        return tr("**Lead any tile.** The triangle grows from it in all four directions.")

    def layout(self, view: DominoesView, open_places: Sequence[Tile]) -> Sequence[str]:
        # Down an unbroken stretch of a column, a tile's row keeps step with its place in the list.
        stretches = groupby(enumerate(sorted(view.placed)), lambda at: (at[1].column, at[1].row - at[0]))
        runs = [[tile for _, tile in stretch] for _, stretch in stretches]
        placed = ", ".join(
            tr("{first} to {last}", context="run", first=run[0].label, last=run[-1].label)
            if len(run) > 2
            else self.signs(run)
            for run in runs
        )
        lines = [tr("Placed: {tiles}", tiles=placed) if placed else tr("Placed: nothing yet")]
        if len(open_places) == len(TILES):
            lines.append(tr("Open: any tile"))
        elif open_places:
            lines.append(tr("Open: {pieces}", pieces=self.signs(open_places)))
        return lines

    def stock(self, view: DominoesView) -> Sequence[str]:
        return [tr("boneyard **{count}**", count=view.boneyard)]

    def layout_aloud(self, view: DominoesView) -> str:
        placed = ", ".join(map(str, sorted(view.placed)))
        triangle = (
            tr("In the triangle: {tiles}.", tiles=placed) if placed else tr("In the triangle: nothing yet.")
        )
        return f"{triangle} {tr('In the boneyard: {count}.', count=view.boneyard)}"
