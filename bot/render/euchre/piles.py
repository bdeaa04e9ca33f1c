"""The cards that wait on the felt: the upcard, the backs of hands, dummies and stacks."""

from PIL import Image

from bot.games.cards import Card
from bot.games.euchre.model.view import Phase, UpcardFate
from bot.render.drawing.caches import ART
from bot.render.drawing.lettering import HEAVY, NARROWEST, SMALL, text
from bot.render.drawing.palette import BRASS, FELT_EDGE, GOLD, MIST, PAPER, SLATE
from bot.render.drawing.sprites import Sprite, blank, panel, put
from bot.render.euchre.moment import Moment
from bot.render.euchre.plans import Plan
from bot.render.pieces.cards import back, card_height, face, token
from bot.render.pieces.fan import Held, backs, draw_fan
from bot.render.table.badges import Tag, badge
from bot.render.table.felt import WIDTH
from bot.values.language import Phrase, tr
from bot.values.preferences import Deck

_CAPTIONS = {
    # Translators: This and the other captions of the upcard are one or two words, of up to seven letters.
    UpcardFate.HIDDEN: (Phrase("Kitty", context="euchre picture"), MIST),
    UpcardFate.UP: (Phrase("Upcard", context="euchre picture"), PAPER),
    UpcardFate.TAKEN: (Phrase("Picked up", context="euchre picture"), GOLD),
    UpcardFate.TURNED_DOWN: (Phrase("Turned down", context="euchre picture"), MIST),
    UpcardFate.LEFT: (Phrase("Not taken", context="euchre picture"), MIST),
}
# A narrower card has no room for the longer captions.
_CAPTIONED = 116
# The middle of a row of stacks, and the distance between them.
_STACKS, _STACK_PITCH = 668, 154


def draw_upcard(
    onto: Image.Image, moment: Moment, x: float, y: float, width: int, *, as_note: bool = False
) -> None:
    """`as_note` is for where it could be taken for a card in the trick."""
    card, fate = moment.upcard, moment.upcard_fate
    caption, colour = _CAPTIONS[fate]
    if card is None:
        sprite = back(width)
    elif as_note or (width < _CAPTIONED and fate is not UpcardFate.UP):
        put(onto, _note(card, str(caption), moment.deck), x, y)
        return
    elif fate in (UpcardFate.TURNED_DOWN, UpcardFate.LEFT):
        sprite = face(card, width, dimmed=True, deck=moment.deck)
    else:
        # An extra trump bears the suit that the dealer named for it.
        mark = moment.trump_mark(card)
        sprite = face(card, width, trump=mark and (moment.offered or mark), deck=moment.deck)
    put(onto, sprite, x, y)
    put(onto, badge(Tag(str(caption), colour)), x, y + card_height(width) / 2 - 14)


@ART.keep
def _note(card: Card, words: str, deck: Deck) -> Sprite:
    note = blank(96, 130)
    put(note, token(card, 62, deck=deck), 48, 31)
    for line, word in enumerate(words.split()):
        put(note, text(word, SMALL, stretch=NARROWEST), 52, 81 + 28 * line)
    return note


def draw_middle(onto: Image.Image, moment: Moment, plan: Plan) -> None:
    """Draws a hand that is shown for a redeal, or else on the channel's table the upcard or the high bid."""
    if moment.result and (shown := moment.result.shown):
        middle = sum(place.card[1] for place in plan.places) / len(plan.places)
        draw_fan(onto, [Held(card) for card in shown], WIDTH / 2, middle, 480, 128, moment.deck)
    elif plan.upcard and moment.upcard_fate is not UpcardFate.NONE:
        draw_upcard(onto, moment, *plan.upcard, min(plan.card_width, 144))
    elif plan.upcard and moment.phase in (Phase.AUCTION, Phase.DECLARE) and not moment.has_stacks:
        x, y = plan.upcard
        put(onto, panel(150, 150, 75, SLATE, BRASS, 5), x, y)
        put(onto, text(str(moment.high_bid or "?"), 96, GOLD, HEAVY), x, y - 6)
        put(
            onto,
            badge(
                Tag(
                    tr("High bid", context="euchre picture")
                    if moment.high_bid
                    else tr("No bid yet", context="euchre picture")
                )
            ),
            x,
            y + 68,
        )


def draw_piles(onto: Image.Image, moment: Moment, plan: Plan) -> None:
    for seat, (size, spot) in enumerate(zip(moment.hand_sizes, plan.backs, strict=False)):
        if size and seat not in moment.sitting_out:
            put(onto, backs(size), *spot)

    for size, (x, y) in zip(moment.dummy_sizes, plan.dummies, strict=False):
        if size:
            put(onto, backs(size), x, y)
            put(onto, badge(Tag(tr("Dummy", context="euchre picture"), MIST)), x, y + 44)

    width = plan.card_width
    for stacks, place in zip(moment.stacks, plan.places, strict=False):
        if stacks:
            # A mat sets them apart from the card in the trick.
            put(
                onto,
                panel(_STACK_PITCH * len(stacks), card_height(width) + 18, 14, FELT_EDGE),
                _STACKS,
                place.card[1] + 2,
            )
        for n, (held, covers) in enumerate(stacks):
            x, y = _STACKS + (n - (len(stacks) - 1) / 2) * _STACK_PITCH, place.card[1]
            if covers:
                put(onto, back(width, patterned=False), x + 8, y + 6)
            if held and held.card:
                top = face(held.card, width, trump=held.trump, dimmed=held.dimmed, deck=moment.deck)
                put(onto, top, x - 8, y)
