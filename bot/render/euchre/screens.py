"""The two pictures: the table for the channel, and for each seat the table from its side, with its cards."""

from PIL import Image

from bot.games.cards import Rank, Suit
from bot.games.euchre.model.view import EuchreView
from bot.games.scene import Scene
from bot.render.boards.emblems import fanned
from bot.render.drawing.sprites import Sprite, put
from bot.render.euchre.moment import as_held, moment_of
from bot.render.euchre.plans import hand_plan, table_plan
from bot.render.euchre.scoreboard import draw_scoreboard
from bot.render.euchre.tabletop import draw_tabletop
from bot.render.euchre.verdicts import banner_of
from bot.render.pieces.cards import card_height
from bot.render.pieces.fan import Held, draw_fan
from bot.render.table.banner import BANNER_HEIGHT, throw_confetti
from bot.render.table.bar import BAR_HEIGHT
from bot.render.table.felt import HEIGHT, WIDTH, felt

# From this many seats, one's own cards give up some room to the plates.
_CROWD = 9


def draw_table(scene: Scene[EuchreView]) -> Image.Image:
    moment = moment_of(scene)
    banner = banner_of(moment)
    bottom = HEIGHT - BANNER_HEIGHT - 8 if banner else HEIGHT
    picture = felt(HEIGHT, BAR_HEIGHT, bottom)
    if moment.winners:
        throw_confetti(picture, BAR_HEIGHT, bottom)
    draw_scoreboard(picture, moment)
    draw_tabletop(picture, moment, table_plan(moment, BAR_HEIGHT, bottom))
    if banner:
        put(picture, banner, WIDTH / 2, bottom + BANNER_HEIGHT / 2)
    return picture


def draw_hand(scene: Scene[EuchreView]) -> Image.Image:
    view, moment = scene.view, moment_of(scene)
    if banner_of(moment):
        # There are no cards to hold.
        return draw_table(scene)
    width, bottom = hand_room(view.players)
    # The cards are held over the near rail.
    cards = bottom + 4 + card_height(width) // 2
    picture = felt(HEIGHT, BAR_HEIGHT, cards + 30)
    draw_scoreboard(picture, moment)
    draw_tabletop(picture, moment, hand_plan(moment, BAR_HEIGHT, bottom))
    hand = [as_held(scene, card) for card in view.hand]
    if view.blind:
        hand = [Held(None)] * view.hand_sizes[view.dealer]
    draw_fan(picture, hand, WIDTH / 2, cards, WIDTH - 32, width, scene.deck)
    return picture


def hand_room(players: int) -> tuple[int, int]:
    """The most that one's own cards may be across, and where the seats above them must end."""
    width = 120 if players >= _CROWD else 156
    return width, HEIGHT - card_height(width) - 18


def draw_emblem() -> Sprite:
    return fanned((Rank.JACK, Suit.DIAMONDS), (Rank.JACK, Suit.HEARTS), width=132, gap=62, tilt=20)
