"""The top of a picture: the pot and the price while a hand is played, and then who won."""

from PIL import Image

from bot.games.poker import progress
from bot.games.poker.hand import Phase
from bot.games.poker.naming import best_but_short, caption, is_sevens, sevens_take_all, why_won
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.render.drawing.lettering import HEAVY, MEDIUM, NARROW, fitted, shortened, text
from bot.render.drawing.names import drawn_name
from bot.render.drawing.palette import BRASS, GOLD, MIST, SLATE, WHITE, WINE, Colour
from bot.render.drawing.sprites import Sprite, panel, put, row
from bot.render.pieces.chips import amount, stacks
from bot.render.poker.marks import sitter_of
from bot.render.poker.signs import seven
from bot.render.table.bar import fact
from bot.render.table.felt import WIDTH
from bot.values.language import tr

HEADING_HEIGHT = 104
_MIDDLE = 48


def draw_heading(onto: Image.Image, scene: Scene[PokerView], hand: HandView) -> None:
    if hand.phase is Phase.OVER:
        put(onto, _verdict(scene, hand), WIDTH / 2, HEADING_HEIGHT / 2 + 2)
        return
    if hand.rules.is_tournament:
        where = fact(progress.next_rise(hand), f"{progress.level(hand)} · {amount(hand.stake)}")
    else:
        where = fact(progress.hand_title(hand), progress.round_title(hand))
    put(onto, where, 16, _MIDDLE, 0)
    share = hand.can_win(scene.view.seat)
    if share < hand.pot:
        figure = fact(tr("You can win"), tr("{share} of {pot}", share=amount(share), pot=amount(hand.pot)))
    else:
        count = len(hand.pots)
        label = tr("{n} pot", "{n} pots", n=count) if count > 1 else tr("Pot", context="poker picture")
        figure = _figure(label, hand.pot, WHITE)
    pot = row(stacks(share, hand.stake, 40), figure, gap=0)
    put(onto, pot, 445, _MIDDLE)
    put(onto, _price(scene, hand), WIDTH - 16, _MIDDLE, 1)


def _figure(label: str, chips: int, colour: Colour) -> Sprite:
    return row(text(label, 36, MIST, MEDIUM, NARROW), text(amount(chips), 66, colour, HEAVY, NARROW), gap=10)


def _price(scene: Scene[PokerView], hand: HandView) -> Sprite:
    if hand.phase is Phase.CHOOSING:
        return fact(tr("Last card", context="poker picture"), tr("Up or down?"), GOLD, 1)
    if hand.phase is Phase.SHOWING:
        return text(tr("All-in!", context="poker picture"), 56, GOLD, HEAVY)
    payers = scene.to_act if scene.view.seat is None else (scene.view.seat,)
    for seat in payers:
        if hand.seats[seat].is_live and hand.to_call(seat):
            return _figure(tr("To call", context="poker picture"), hand.to_call(seat), GOLD)
    if hand.to_match:
        return _figure(tr("Bet", context="poker picture"), hand.to_match, WHITE)
    return text(tr("No bet", context="poker picture"), 44, MIST, MEDIUM)


def headlines(scene: Scene[PokerView], hand: HandView) -> tuple[str, str]:
    """The whole result in large letters, and a smaller line."""
    if not hand.awards:
        return tr("No hand was played"), tr("Everyone has their chips back")
    takings = _takings(scene, hand)
    if sevens_take_all(hand):
        return tr("SEVENS TAKE ALL!"), takings
    if not hand.showdown:
        return takings, tr("Everyone else folded")
    if short := best_but_short(hand):
        if is_sevens(hand.strength(short[0])):
            return takings, tr("The sevens were all in for less, and could not win every pot")
        return takings, tr("The best hand was all in for less, and could not win every pot")
    return takings, why_won(hand, hand.awards[0], caption)


def _takings(scene: Scene[PokerView], hand: HandView) -> str:
    count = len(hand.takings)
    if count > 3:
        total = amount(sum(chips for _, chips in hand.takings))
        return tr("{n} winner shares {chips}", "{n} winners share {chips}", n=count, chips=total)

    def won(seat: int, chips: str) -> str:
        name = shortened(drawn_name(sitter_of(scene, hand, seat)), 400 // count, 44)
        return tr("{name} wins {chips}", name=name, chips=chips) if count < 3 else f"{name} +{chips}"

    return " · ".join(won(seat, amount(chips)) for seat, chips in hand.takings)


def _verdict(scene: Scene[PokerView], hand: HandView) -> Sprite:
    is_sevens_win = sevens_take_all(hand)
    fill, edge = (WINE, GOLD) if is_sevens_win else (SLATE, BRASS)
    sprite = panel(WIDTH - 8, HEADING_HEIGHT, 22, fill, edge, 3).copy()
    room = sprite.width - (190 if is_sevens_win else 30)
    headline, detail = headlines(scene, hand)
    put(sprite, fitted(headline, room, 50, GOLD, HEAVY), sprite.width / 2, 33)
    put(sprite, fitted(detail, room, 33, WHITE, MEDIUM), sprite.width / 2, 78)
    for x in (52, sprite.width - 52) if is_sevens_win else ():
        put(sprite, seven(84), x, HEADING_HEIGHT / 2)
    return sprite
