"""The top of a picture: the pot and the price while a hand is played, and then who won."""

from PIL import Image

from bot.games.scene import Scene
from bot.games.stud.naming import best_but_short, has_sevens, sevens_take_all, why_won
from bot.games.stud.rules import ROUNDS
from bot.games.stud.state import Phase
from bot.games.stud.view import HandView, StudView
from bot.render.drawing.icons import trophy
from bot.render.drawing.lettering import HEAVY, MEDIUM, NARROW, fitted, shortened, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import BRASS, CREAM, GOLD, INK, MIST, SLATE, WHITE, WINE, Colour
from bot.render.drawing.sketch import Sketch, star
from bot.render.drawing.sprites import Sprite, panel, put, row
from bot.render.pieces.chips import amount, stacks
from bot.render.stud.seats import sitter_of
from bot.render.table.bar import fact
from bot.render.table.felt import WIDTH

HEADING_HEIGHT = 104
_MIDDLE = 48


def draw_heading(onto: Image.Image, scene: Scene[StudView], hand: HandView) -> None:
    if scene.winners or hand.phase is Phase.OVER:
        put(onto, _verdict(scene, hand), WIDTH / 2, HEADING_HEIGHT / 2 + 2)
        return
    rules = scene.view.rules
    put(onto, fact(f"Hand {hand.number} of {rules.hands}", f"Round {hand.round} of {ROUNDS}"), 16, _MIDDLE, 0)
    share = hand.can_win(scene.view.seat)
    if share < hand.pot:
        figure = fact("You can win", f"{amount(share)} of {amount(hand.pot)}")
    else:
        figure = _figure("Pot" if len(hand.pots) < 2 else f"{len(hand.pots)} pots", hand.pot, WHITE)
    pot = row(stacks(share, rules.ante, 40), figure, gap=0)
    put(onto, pot, 445, _MIDDLE)
    put(onto, _price(scene, hand), WIDTH - 16, _MIDDLE, 1)


def _figure(label: str, chips: int, colour: Colour) -> Sprite:
    return row(text(label, 36, MIST, MEDIUM, NARROW), text(amount(chips), 66, colour, HEAVY, NARROW), gap=10)


def _price(scene: Scene[StudView], hand: HandView) -> Sprite:
    if hand.phase is Phase.CHOOSING:
        return fact("Last card", "Up or down?", GOLD, 1)
    payers = scene.to_act if scene.view.seat is None else (scene.view.seat,)
    for seat in payers:
        if hand.seats[seat].is_live and hand.to_call(seat):
            return _figure("To call", hand.to_call(seat), GOLD)
    return _figure("Bet", hand.to_match, WHITE) if hand.to_match else text("No bet", 44, MIST, MEDIUM)


def headlines(scene: Scene[StudView], hand: HandView) -> tuple[str, str]:
    """The whole result in large letters, and a smaller line."""
    if scene.winners:
        return _game_won(scene), f"Last hand: {_takings(scene, hand)}" if hand.awards else ""
    if not hand.awards:
        return "No hand was played", "The antes went back"
    takings = _takings(scene, hand)
    if sevens_take_all(hand):
        return "SEVENS TAKE ALL!", takings
    if not hand.showdown:
        return takings, "Everyone else folded"
    if short := best_but_short(hand):
        best = "The sevens were" if has_sevens(hand.seats[short[0]].known) else "The best hand was"
        return takings, f"{best} all in for less, and could not win every pot"
    return takings, why_won(hand, hand.awards[0], scene.view.rules.kickers).capitalize()


def _takings(scene: Scene[StudView], hand: HandView) -> str:
    if len(hand.takings) > 3:
        return f"{len(hand.takings)} winners share {amount(sum(chips for _, chips in hand.takings))}"
    room, wins = 400 // len(hand.takings), "wins " if len(hand.takings) < 3 else "+"
    return " · ".join(
        f"{shortened(drawable(sitter_of(scene, hand, seat).name), room, 44)} {wins}{amount(chips)}"
        for seat, chips in hand.takings
    )


def _game_won(scene: Scene[StudView]) -> str:
    if len(scene.winners) == len(scene.sitters):
        return "The game is a tie"
    if len(scene.winners) > 2:
        return f"{len(scene.winners)} players share the game!"
    room = 440 // len(scene.winners)
    names = [shortened(drawable(scene.name(seat)), room, 44) for seat in scene.winners]
    return f"{' and '.join(names)} win{'s' * (len(names) == 1)} the game!"


def _verdict(scene: Scene[StudView], hand: HandView) -> Sprite:
    fill, edge, large, small, emblem = SLATE, BRASS, GOLD, WHITE, None
    if scene.winners:
        fill, edge, large, small, emblem = GOLD, CREAM, INK, INK, trophy(60, INK)
    elif sevens_take_all(hand):
        fill, edge, emblem = WINE, GOLD, _seven()
    sprite = panel(WIDTH - 8, HEADING_HEIGHT, 22, fill, edge, 3).copy()
    room = sprite.width - (190 if emblem else 30)
    headline, detail = headlines(scene, hand)
    put(sprite, fitted(headline, room, 50, large, HEAVY), sprite.width / 2, 33 if detail else 52)
    put(sprite, fitted(detail, room, 33, small, MEDIUM), sprite.width / 2, 78)
    if emblem:
        for x in (52, sprite.width - 52):
            put(sprite, emblem, x, HEADING_HEIGHT / 2)
    return sprite


def _seven() -> Sprite:
    burst = Sketch(84, 84)
    burst.shape(star(42, 42, 41, 31, points=12), GOLD)
    sprite = burst.finish()
    put(sprite, text("7", 56, WINE, HEAVY), 42, 42)
    return sprite
