"""All that Fan Tan says to players."""

from collections.abc import Sequence

from bot.games.cards import Card
from bot.games.fantan.game import NAME, FanTanView
from bot.games.fantan.rules import ROWS, SUITS, Opening, Rules
from bot.text.options import OptionMenu, Value
from bot.text.shedding import SheddingWords
from bot.text.signs import card_text, signs_shown, suit_sign
from bot.values.language import Phrase, tr

BLURB = Phrase("Build each suit out from its seven, and be first to run out of cards.")
PRIMER = Phrase("""\
Be first to play all your cards. Also called Sevens or Parliament.
1. **A seven** starts its suit's row.
2. **Play one card a turn:** a seven, or the next at either end of a row. 7♥️ opens 6♥️ and 8♥️, and so \
on, down to the ace and up to the king.
3. **If you can play, you must.** If not, you pass.
4. **Open the way** to your own aces and kings, and hold back the cards that others need.""")
EXAMPLE_ALT_TEXT = Phrase(
    "Four rows, each from ace to king. Placed: spades five to nine, hearts seven, diamonds six to king. "
    "Open: the four and ten of spades, six and eight of hearts, seven of clubs and five of diamonds."
)

# Each opening's name, and who begins.
_OPENINGS = {
    Opening.ANY_SEVEN: (Phrase("Any seven opens"), Phrase("The player on the dealer's left goes first.")),
    Opening.SEVEN_OF_DIAMONDS: (Phrase("The 7♦ opens"), Phrase("Whoever has the 7♦ starts with it.")),
}
_RULES = Phrase("""\
Be first to play all your cards. All 52 are dealt, so some players may get one more than others.
**Playing.** {opening} A turn plays one card: **any seven**, which starts its suit's row, or **the next \
card at either end** of a row. Rows run down to the ace and up to the king.
**If you can play, you must.** If not, you pass, which happens by itself.
**The end.** When someone goes out, the others place by fewest cards left.
**Tip.** Open the way to your own aces and kings, and hold back the cards that others are waiting for. \
Your hand's picture outlines your cards' places in white, and fills those that you can play.
-# `opening` chooses the start: `any-seven`, or the `seven-of-diamonds` from whoever holds it.""")


class FanTanWords(SheddingWords[Rules, Card]):
    each_has_left = Phrase("Cards left: {counts}")
    has_left = Phrase("{n} card left", "{n} cards left")
    # Five would wrap where tens are written as plain signs.
    buttons_in_a_row = 4

    def title(self, rules: Rules) -> str:
        return NAME

    def house_rules(self, rules: Rules) -> Sequence[str]:
        return [signs_shown(tr(_OPENINGS[rules.opening][0]))]

    def menus(self, rules: Rules) -> Sequence[OptionMenu]:
        openings = tuple(Value(opening, tr(name), tr(who)) for opening, (name, who) in _OPENINGS.items())
        meaning = tr("Which card starts the game.")
        return [OptionMenu("opening", tr("Opening", context="Fan Tan"), meaning, openings, rules.opening)]

    def rules(self, rules: Rules) -> str:
        return signs_shown(f"## {NAME}\n{tr(_RULES, opening=_OPENINGS[rules.opening][1])}")

    def written(self, piece: Card) -> str:
        return card_text(piece)

    def spoken(self, piece: Card) -> str:
        return piece.name

    def asked(self, view: FanTanView) -> str:
        if view.placed:
            return tr("**Play a card:** a seven, or the next one at either end of a row.")
        if len(view.fitting) == 1:
            return tr("**Play {card}** to start a row.", card=card_text(view.fitting[0]))
        return tr("**Play a seven** to start a row.")

    def layout(self, view: FanTanView, open_places: Sequence[Card]) -> Sequence[str]:
        placed, lines = ROWS.sorted(view.placed), []
        for suit in SUITS:
            row = [card_text(card) for card in placed if card.suit is suit]
            lying = _ends(row) if row else tr("{suit} not begun", suit=suit_sign(suit))
            following = self.signs(card for card in open_places if card.suit is suit)
            lines.append(f"{lying} · {tr('open: {cards}', cards=following)}" if following else lying)
        return lines

    def layout_aloud(self, view: FanTanView) -> str:
        placed, rows = ROWS.sorted(view.placed), []
        for suit in SUITS:
            ranks = [card.rank.word for card in placed if card.suit is suit]
            rows.append(f"{suit.word} {_ends(ranks)}" if ranks else tr("{suit} not begun", suit=suit.word))
        return tr("Rows: {rows}.", rows=", ".join(rows))


def _ends(row: Sequence[str]) -> str:
    return tr("{first} to {last}", context="run", first=row[0], last=row[-1]) if len(row) > 1 else row[0]
