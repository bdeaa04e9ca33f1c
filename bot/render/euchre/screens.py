"""The two pictures: the table for the channel, and for each seat the trick over its own cards."""

from PIL import Image

from bot.games.cards import Rank, Suit
from bot.games.euchre.model.view import EuchreView
from bot.games.scene import Scene
from bot.render.boards.emblems import fanned
from bot.render.drawing.sprites import Sprite, put
from bot.render.euchre.moment import as_held, moment_of
from bot.render.euchre.plans import HELD_HEIGHT, hand_plan, table_plan
from bot.render.euchre.scoreboard import draw_scoreboard
from bot.render.euchre.tabletop import tabletop
from bot.render.euchre.verdicts import headline, points, totals
from bot.render.pieces.cards import card_height
from bot.render.pieces.fan import Held, draw_fan
from bot.render.table.banner import banner
from bot.render.table.bar import BAR_HEIGHT
from bot.render.table.felt import WIDTH

_HELD_WIDTH = 156


def draw_table(scene: Scene[EuchreView]) -> Image.Image:
    """A hand's result takes the bar's place, so that nothing on the table moves."""
    moment = moment_of(scene)
    picture = tabletop(moment, table_plan(moment))
    if result := moment.result:
        detail = totals(moment, result) if moment.teams and result.contract else points(moment, result)
        put(
            picture,
            banner(headline(moment, result), detail, height=BAR_HEIGHT - 2),
            WIDTH / 2,
            BAR_HEIGHT / 2 + 1,
        )
    else:
        draw_scoreboard(picture, moment)
    return picture


def draw_hand(scene: Scene[EuchreView]) -> Image.Image:
    """The cards rise from the bottom edge, which hides only their art. A hand's result takes their place."""
    view, moment = scene.view, moment_of(scene)
    picture = tabletop(moment, hand_plan(moment))
    draw_scoreboard(picture, moment)
    top = picture.height - HELD_HEIGHT
    if result := moment.result:
        put(picture, banner(headline(moment, result), points(moment, result)), WIDTH / 2, top + 94)
        return picture
    hand = [as_held(scene, card) for card in view.hand]
    if view.blind:
        hand = [Held(None)] * view.hand_sizes[view.dealer]
    draw_fan(
        picture, hand, WIDTH / 2, top + card_height(_HELD_WIDTH) / 2, WIDTH - 44, _HELD_WIDTH, scene.deck
    )
    return picture


def draw_emblem() -> Sprite:
    return fanned((Rank.JACK, Suit.DIAMONDS), (Rank.JACK, Suit.HEARTS), width=132, gap=62, tilt=20)
