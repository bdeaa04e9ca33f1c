"""The two pictures: the table for the channel, and for each seat the table from its side, with its cards."""

from PIL import Image

from bot.games.stud.naming import hand_name, has_sevens, sevens_won
from bot.games.stud.rules import ROUNDS
from bot.games.stud.state import Phase
from bot.games.stud.view import HandView, StudView
from bot.render.drawing.lettering import fitted, shortened
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import GOLD, MINT, MIST, WHITE
from bot.render.drawing.sprites import HALO, Sprite, put
from bot.render.pieces.cards import card_height, face
from bot.render.pieces.chips import amount
from bot.render.stud.layout import SEAT_WIDTH, rows_of, spots
from bot.render.stud.middle import POT_HEIGHT, middle
from bot.render.stud.seats import PLATE_HEIGHT, draw_plate, draw_seat, note_of
from bot.render.table.badges import Tag, badge
from bot.render.table.banner import BANNER_HEIGHT, banner, throw_confetti
from bot.render.table.bar import BAR_HEIGHT, draw_bar, fact
from bot.render.table.felt import HEIGHT, WIDTH, felt
from bot.scene import Scene

# A row of seats any shallower has cards that cannot be read on a phone.
_LEAST_ROW = 188
# A hand's picture, from the top: the bar, the table, a line of words, the cards.
_TABLE_ENDS = 812
_LINE = 840
_CARDS = 962
_HAND_HEIGHT = 1070
_OWN_CARD = 132


def draw_table(scene: Scene[StudView]) -> Image.Image:
    return _table(scene, HEIGHT)


def _table(scene: Scene[StudView], least_height: int) -> Image.Image:
    hand, viewer = scene.view.on_show(scene.holding), scene.view.seat or 0
    count = len(hand.seats)
    first, *others = [(viewer + n) % count for n in range(count)]
    rows = [*rows_of(others), [first]] if count % 2 or count == 2 else rows_of([first, *others])
    between, ending = middle(scene, hand), _ending(scene)
    gap, foot = between.height - 2 * HALO + 12, BANNER_HEIGHT + 8 if ending else 0
    height = max(least_height, BAR_HEIGHT + len(rows) * _LEAST_ROW + gap + 8 + foot)
    pitch, above = (height - BAR_HEIGHT - gap - 8 - foot) / len(rows), (len(rows) + 1) // 2

    picture = felt(height, BAR_HEIGHT, height - foot)
    if scene.winners or sevens_won(hand):
        throw_confetti(picture, BAR_HEIGHT, height - foot)
    _draw_bar(picture, scene, hand)
    line = BAR_HEIGHT + above * pitch
    put(picture, between, WIDTH / 2, line + gap / 2)
    for seat, spot in (
        spots(rows[:above], BAR_HEIGHT, pitch) | spots(rows[above:], line + gap, pitch)
    ).items():
        draw_seat(picture, scene, hand, seat, spot)
    if ending:
        put(picture, ending, WIDTH / 2, height - foot + BANNER_HEIGHT / 2)
    return picture


def _ending(scene: Scene[StudView]) -> Sprite | None:
    if not scene.winners:
        return None if scene.to_act or scene.holding else banner("The table has ended")
    if len(scene.winners) == len(scene.sitters):
        return banner("The game is a tie")
    names = [shortened(drawable(scene.name(seat)), 300, 33) for seat in scene.winners]
    if len(names) > 1:
        return banner("A shared win!", ", ".join(names), won=True)
    return banner(f"{names[0]} wins the game!", won=True)


def _draw_bar(onto: Image.Image, scene: Scene[StudView], hand: HandView) -> None:
    rules = scene.view.rules
    least = amount(rules.least_bet(hand.round))
    stage = {
        Phase.BETTING: fact("Round", f"{hand.round} of {ROUNDS}", GOLD, 1),
        Phase.CHOOSING: fact("Last card", "Up or down?", GOLD, 1),
        Phase.OVER: fact("Result", "Showdown" if hand.showdown else "No showdown", GOLD, 1),
    }
    cells = [
        fact("Hand", f"{hand.number} of {rules.hands}"),
        fact("Ante", amount(rules.ante)),
        fact("Limit", f"Bets of {least}") if rules.is_limit else fact("No-limit", f"Bets from {least}"),
        stage[hand.phase],
    ]
    draw_bar(onto, cells)


def draw_hand(scene: Scene[StudView]) -> Image.Image:
    view, hand = scene.view, scene.view.on_show(scene.holding)
    if hand.phase is Phase.OVER or _ending(scene):
        # The picture keeps its size if it can, so that the buttons stay put.
        return _table(scene, _HAND_HEIGHT)
    assert view.seat is not None
    picture = felt(_HAND_HEIGHT, BAR_HEIGHT, _TABLE_ENDS)
    _draw_bar(picture, scene, hand)
    rows = rows_of([(view.seat + n) % len(hand.seats) for n in range(1, len(hand.seats))])
    plate = _TABLE_ENDS - PLATE_HEIGHT / 2 - 6
    line = _TABLE_ENDS - PLATE_HEIGHT - POT_HEIGHT - 12
    put(picture, middle(scene, hand), WIDTH / 2, line + POT_HEIGHT / 2)
    for seat, spot in spots(rows, BAR_HEIGHT, (line - BAR_HEIGHT) / len(rows)).items():
        draw_seat(picture, scene, hand, seat, spot)
    draw_plate(picture, scene, hand, view.seat, WIDTH / 2, plate)
    if note := note_of(scene, hand, view.seat):
        put(picture, note, (WIDTH + SEAT_WIDTH) / 2 + 8, plate, 0)
    _draw_own_cards(picture, scene, view.seat)
    return picture


def _draw_own_cards(onto: Image.Image, scene: Scene[StudView], seat: int) -> None:
    view, own = scene.view, scene.view.table.seats[seat]
    if not view.hand:
        words = "You are in at the next deal" if own.stack else "Buy in to play again"
        put(onto, fitted(words, WIDTH, 40, MIST), WIDTH / 2, (_TABLE_ENDS + _HAND_HEIGHT) / 2)
        return
    makes = hand_name(view.hand).capitalize()
    put(onto, fitted(makes, 560, 40, MINT if has_sevens(view.hand) else WHITE), 22, _LINE, 0)
    put(
        onto,
        fitted(_price(scene, seat), 390, 40, GOLD if seat in scene.to_act else MIST),
        WIDTH - 22,
        _LINE,
        1,
    )
    for n, card in enumerate(view.hand):
        x = WIDTH / 2 + (n - (len(view.hand) - 1) / 2) * (_OWN_CARD + 6)
        put(onto, face(card, _OWN_CARD, dimmed=own.folded), x, _CARDS)
        if not own.up[n]:
            put(onto, badge(Tag("Down", MIST)), x, _CARDS + card_height(_OWN_CARD) / 2 - 10)


def _price(scene: Scene[StudView], seat: int) -> str:
    view, own = scene.view, scene.view.table.seats[seat]
    if own.folded:
        return "You folded"
    if view.table.phase is Phase.CHOOSING:
        return "Up or down?" if seat in scene.to_act else f"Last card {'up' if view.last_up else 'down'}"
    if not own.stack:
        return "You are all-in"
    price = view.table.to_call(seat)
    if price:
        return f"{amount(price)} to call"
    return f"In for {amount(own.bet)}" if own.bet else "Nothing to call"
