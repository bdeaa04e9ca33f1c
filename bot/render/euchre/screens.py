"""The two pictures: the table for the channel, and for each seat the table from its side, with its cards."""

from PIL import Image

from bot.games.euchre.model.tricks import Trick
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.render.drawing.lettering import MEDIUM, NARROW, SMALL, fitted, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import GOLD, MIST
from bot.render.drawing.sprites import Sprite, put, row
from bot.render.euchre.moment import Moment, as_held, moment_of
from bot.render.euchre.scoreboard import draw_scoreboard
from bot.render.euchre.tabletop import draw_tabletop
from bot.render.euchre.verdicts import banner_of
from bot.render.pieces.cards import token
from bot.render.pieces.fan import Held, draw_fan
from bot.render.table.banner import BANNER_HEIGHT, throw_confetti
from bot.render.table.bar import BAR_HEIGHT
from bot.render.table.felt import HEIGHT, WIDTH, felt
from bot.scene import Scene

# A hand's picture, from the top: the bar, the table, a line of words, the cards.
_TABLE_ENDS = 680
_LINE = 710
_CARDS = 866
_HAND_HEIGHT = 1004
_ROOM = WIDTH - 32

_PROMPTS = {
    Phase.FARMER: "Only 9s and 10s? You may show them",
    Phase.GO_UNDER: "Choose the cards to put under",
    Phase.SWAP: "Swap your hand for the dummy?",
    Phase.BLIND: "Name a suit before you look",
    Phase.ROUND_ONE: "Order it up, or pass",
    Phase.ROUND_TWO: "Will you name trump?",
    Phase.AUCTION: "How many tricks can you take?",
    Phase.DECLARE: "Name trump",
    Phase.DEFEND: "Will you defend alone?",
    Phase.DISCARD: "Discard a card",
    Phase.KEEP: "Discard {owed} more",
    Phase.GIVE: "Give your best card to the shooter",
    Phase.STEVE: "Whoever has the 9 of diamonds may swap it",
    Phase.CALL_CARD: "Call a card: its holder is your partner",
    Phase.CHOOSE_PARTNER: "Choose your partner",
    Phase.PLAY: "Your turn to play",
}


def draw_table(scene: Scene[EuchreView]) -> Image.Image:
    return _table(moment_of(scene), HEIGHT)


def _table(moment: Moment, height: int) -> Image.Image:
    banner = banner_of(moment)
    bottom = height - BANNER_HEIGHT - 8 if banner else height
    picture = felt(height, BAR_HEIGHT, bottom)
    if moment.winners:
        throw_confetti(picture, BAR_HEIGHT, bottom)
    draw_scoreboard(picture, moment)
    draw_tabletop(picture, moment, BAR_HEIGHT, bottom)
    if banner:
        put(picture, banner, WIDTH / 2, bottom + BANNER_HEIGHT / 2)
    return picture


def draw_hand(scene: Scene[EuchreView]) -> Image.Image:
    view, moment = scene.view, moment_of(scene)
    if banner_of(moment):
        # There are no cards to hold, and the picture keeps its size so that the buttons stay put.
        return _table(moment, _HAND_HEIGHT)
    picture = felt(_HAND_HEIGHT, BAR_HEIGHT, _TABLE_ENDS)
    draw_scoreboard(picture, moment)
    draw_tabletop(picture, moment, BAR_HEIGHT, _TABLE_ENDS)
    # Between tricks, the last one is still on the table.
    line = _last_trick(scene, view.tricks[-1]) if view.tricks and view.trick else _prompt(scene)
    put(picture, line, WIDTH / 2, _LINE)
    hand = [as_held(scene, card) for card in view.hand]
    if view.blind:
        hand = [Held(None)] * view.hand_sizes[view.dealer]
    draw_fan(picture, hand, WIDTH / 2, _CARDS, _ROOM)
    return picture


def _prompt(scene: Scene[EuchreView]) -> Sprite:
    view = scene.view
    if view.seat in scene.to_act:
        return fitted(_task(view), _ROOM, 38, GOLD)
    if view.seat in view.sitting_out:
        words = "You sit this hand out"
    elif view.blind:
        words = "You may not look yet"
    else:
        waiting = drawable(scene.name(scene.to_act[0])) if len(scene.to_act) == 1 else "the others"
        words = f"Waiting for {waiting}"
    return fitted(words, _ROOM, 34, MIST, MEDIUM)


def _task(view: EuchreView) -> str:
    if view.phase is Phase.ROUND_ONE and not view.offered:
        return _PROMPTS[Phase.ROUND_TWO]
    if view.phase is Phase.ROUND_ONE and view.seat == view.dealer:
        return "Pick it up, or pass"
    if view.phase is Phase.DECLARE and view.upcard_fate is UpcardFate.UP:
        return "With your partner, or alone?"
    if view.phase is Phase.PLAY and not view.trick:
        return "Your lead"
    return _PROMPTS[view.phase].format(owed=view.discards_owed)


def _last_trick(scene: Scene[EuchreView], trick: Trick) -> Sprite:
    cards = row(*(token(card, winning=seat == trick.winner) for seat, card in trick.plays), gap=5)
    line = row(text("Last trick", SMALL + 2, MIST, MEDIUM, NARROW), cards, gap=14)
    room = _ROOM - line.width - 14
    if room < 150:
        return line
    winner = "you" if trick.winner == scene.view.seat else drawable(scene.name(trick.winner))
    return row(line, fitted(f"to {winner}", min(room, 300), SMALL + 2, GOLD), gap=14)
