"""The words that go with the table and with a hand: six lines during play, so that the buttons stay put."""

from bot.games.stud.naming import hand_name, has_sevens, pot_name
from bot.games.stud.rules import ROUNDS
from bot.games.stud.state import Phase
from bot.games.stud.view import HandView, StudView
from bot.scene import Scene
from bot.text.cards import card_text
from bot.text.phrases import padded
from bot.text.stud import story

_LINES = 6


def table_text(scene: Scene[StudView]) -> str:
    return _screen(scene, [])


def hand_text(scene: Scene[StudView]) -> str:
    hand = scene.view.on_show(scene.holding)
    return _screen(scene, [] if hand.phase is Phase.OVER else [_cards(scene.view), _prompt(scene)])


def _screen(scene: Scene[StudView], ending: list[str]) -> str:
    view, hand = scene.view, scene.view.on_show(scene.holding)
    title = f"Hand {hand.number} of {view.rules.hands}"
    if hand.phase is Phase.OVER:
        lines = [title + " · Showdown" * hand.showdown, *story.result(scene, hand)]
    else:
        lines = [f"{title} · Round {hand.round} of {ROUNDS} · {_pots(hand)}"]
        if view.last_hand and hand.round == 1:
            lines.append(story.recap(scene, view.last_hand))
        lines += story.latest(scene, _LINES - len(lines) - len(ending))
    # A finished game has no buttons left to keep still.
    if view.table.phase is not Phase.OVER:
        lines = padded(lines, _LINES - len(ending))
    return "\n".join(lines + ending)


def _pots(hand: HandView) -> str:
    parts = ", ".join(f"{pot_name(n, len(hand.pots))}: {pot.chips:,}" for n, pot in enumerate(hand.pots))
    return f"Pot **{hand.pot:,}**" + f" ({parts})" * (len(hand.pots) > 1)


def _cards(view: StudView) -> str:
    if view.seat is None or not view.hand:
        return "You have no cards in this hand."
    up = view.table.seats[view.seat].up
    hidden, showing = (
        " ".join(card_text(card) for card, is_up in zip(view.hand, up, strict=True) if is_up == side)
        for side in (False, True)
    )
    makes = f"**{hand_name(view.hand)}**" + "!" * has_sevens(view.hand)
    return f"Down {hidden}" + f" · Up {showing}" * bool(showing) + f" · {makes}"


def _prompt(scene: Scene[StudView]) -> str:
    view = scene.view
    assert view.seat is not None
    own, stack = view.table.seats[view.seat], f"You have {view.table.seats[view.seat].stack:,}."
    if not own.is_live:
        if own.left:
            return "You have left the table."
        return f"You are in at the next deal. {stack}" if own.stack else "You are out of chips."
    if view.table.phase is Phase.CHOOSING:
        if view.last_up is None and not own.left:
            return "Will your last card come **up**, for all to see, or **down**?"
        return f"Your last card will come {'up' if view.last_up else 'down'}."
    if not own.stack:
        return "You are all-in, and stay in to the showdown."
    price = view.table.to_call(view.seat)
    if price:
        return f"**{price:,} to call.** {stack}"
    return f"You are in for {own.bet:,}. {stack}" if own.bet else f"Nothing to call. {stack}"
