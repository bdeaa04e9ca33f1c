"""What lies between the seats: the pot while a hand is played, and then who won it and why."""

from PIL import Image

from bot.games.cards import Card, Rank
from bot.games.stud.events import Award
from bot.games.stud.naming import pot_name, sevens_won, why_won
from bot.games.stud.view import HandView, StudView
from bot.render.drawing.lettering import BOLD, HEAVY, MEDIUM, NARROW, SMALL, fitted, shortened, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import BRASS, CREAM, GOLD, MIST, SLATE, WHITE, WINE
from bot.render.drawing.sketch import Sketch, star
from bot.render.drawing.sprites import HALO, Sprite, blank, column, glowing, panel, put, row, shadowed
from bot.render.pieces.cards import face
from bot.render.pieces.chips import amount, stacks
from bot.render.stud.seats import sitter_of
from bot.render.table.felt import WIDTH
from bot.scene import Scene

POT_HEIGHT = 96
_WIDTH = WIDTH - 32
_HEADLINE = 66
_LINE = 40


def middle(scene: Scene[StudView], hand: HandView) -> Sprite:
    """With a `HALO` around it."""
    return _verdict(scene, hand) if hand.awards else _pots(hand, scene.view.rules.ante)


def _pots(hand: HandView, ante: int) -> Sprite:
    sprite = blank(WIDTH, POT_HEIGHT + 2 * HALO)
    if len(hand.pots) > 1:
        cells = [
            column(
                text(
                    pot_name(n, len(hand.pots)).replace(" pot", "").capitalize(), SMALL, CREAM, MEDIUM, NARROW
                ),
                text(amount(pot.chips), 40, WHITE, HEAVY, NARROW),
                pitch=38,
            )
            for n, pot in enumerate(hand.pots)
        ]
        figures = row(*cells, gap=30 if len(cells) < 5 else 14)
    else:
        figures = row(text("Pot", 36, CREAM, MEDIUM), text(amount(hand.pot), 60, WHITE, HEAVY), gap=12)
    content = row(stacks(hand.pot, ante), figures, gap=4) if hand.pot else figures
    put(sprite, content, WIDTH / 2, sprite.height / 2)
    return sprite


def _verdict(scene: Scene[StudView], hand: HandView) -> Sprite:
    sevens, main = sevens_won(hand), hand.awards[0]
    if not hand.showdown:
        headline, lines = _wins(scene, hand, main, hand.won(main.winners[0])), ["Everyone else folded"]
    elif len(hand.awards) > 1:
        headline, lines = "", []
    else:
        headline = _wins(scene, hand, main, main.pot.chips)
        lines = [headline if sevens else why_won(hand, main, scene.view.rules.kickers).capitalize()]
    if sevens:
        lines = [f"{line} with the {why_won(hand, main, scene.view.rules.kickers)}" for line in lines]
    top = _HEADLINE + 22 if sevens else _HEADLINE if headline else 10
    rows = [fitted(line, _WIDTH - 40, 33, WHITE, MEDIUM) for line in lines] or [
        _pot_won(scene, hand, index) for index in range(len(hand.awards))
    ]
    size = _WIDTH, top + _LINE * len(rows) + 10
    fill, edge, rim = (WINE, GOLD, 4) if sevens else (SLATE, BRASS, 3)
    sprite = panel(*size, 24, fill, edge, rim).copy()
    if sevens:
        _fanfare(sprite, hand.seats[main.winners[0]].known)
    elif headline:
        put(sprite, fitted(headline, _WIDTH - 40, 50, GOLD, HEAVY), _WIDTH / 2, 37)
    for n, line in enumerate(rows):
        put(sprite, line, _WIDTH / 2, top + _LINE * (n + 0.5))
    return glowing(sprite, GOLD) if sevens else shadowed(sprite)


def _fanfare(onto: Sprite, cards: tuple[Card, ...]) -> None:
    sevens = [card for card in cards if card.rank is Rank.SEVEN]
    for card, side in zip(sevens, (-1, 1), strict=False):
        burst = Sketch(96, 96)
        burst.shape(star(48, 48, 47, 34, points=12), GOLD)
        put(onto, burst.finish(), _WIDTH / 2 + side * 405, 50)
        tilted = face(card, 96).rotate(-12 * side, Image.Resampling.BICUBIC, expand=True).reduce(2)
        put(onto, tilted, _WIDTH / 2 + side * 405, 50)
    put(onto, fitted("SEVENS TAKE ALL!", 700, 80, GOLD, HEAVY), _WIDTH / 2, 48)


def _wins(scene: Scene[StudView], hand: HandView, award: Award, chips: int) -> str:
    verb = "wins" if len(award.winners) == 1 else "split"
    return f"{_winners(scene, hand, award, 420)} {verb} {amount(chips)}"


def _winners(scene: Scene[StudView], hand: HandView, award: Award, room: int) -> str:
    if len(award.winners) > 2:
        return f"{len(award.winners)} players"
    names = (drawable(sitter_of(scene, hand, seat).name) for seat in award.winners)
    return " and ".join(shortened(name, room // len(award.winners) - 24, 33) for name in names)


def _pot_won(scene: Scene[StudView], hand: HandView, index: int) -> Sprite:
    award, line = hand.awards[index], blank(_WIDTH - 36, _LINE + 8)
    name = pot_name(index, len(hand.awards)).replace(" pot", "").capitalize()
    y = line.height / 2
    put(line, text(name, SMALL, MIST, MEDIUM, NARROW), 0, y, 0)
    put(line, text(amount(award.pot.chips), 33, GOLD, BOLD, NARROW), 180, y, 1)
    put(line, fitted(_winners(scene, hand, award, 280), 290, 33), 198, y, 0)
    why = why_won(hand, award, scene.view.rules.kickers).capitalize()
    put(line, fitted(why, line.width - 496, 32, WHITE, MEDIUM), line.width, y, 1)
    return line
