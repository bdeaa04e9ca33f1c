"""A machine's message: its words, picture and buttons."""

from typing import Literal

from bot.features.slots.affordability import Affordability
from bot.features.slots.ids import BetId, PaytableId, PickId, QuestionId, ShareId
from bot.features.slots.spin import Spin
from bot.games.slots.bonuses import TILES, Bonus
from bot.games.slots.rules import Rules
from bot.games.slots.symbols import Symbol
from bot.games.slots.view import Turning, View
from bot.render.slots.animation import Animation, draw_animation
from bot.render.slots.stills import Ready, Still, draw_ready, draw_still
from bot.runtime.screens import Context, Screens
from bot.text.phone import fits
from bot.text.slots import alt
from bot.text.slots import spin as words
from bot.values.language import tr
from bot.values.names import escaped
from bot.values.phrases import lines
from bot.values.screen import Button, Picture, Row, Screen, in_rows
from storage.players import Player

_UNDER_TILES = {Symbol.TRIPLE_7: "🎰", Symbol.HAT: "🎩", Symbol.COIN: "🪙", Symbol.ORANGE: "🍊"}


class SpinScreens(Screens[Spin]):
    stores_token = True

    def public(self, context: Context[Spin]) -> Screen:
        spin = context.activity
        if spin.state is None:
            return Screen(tr(words.CALLED_OFF))
        player = context.players[spin.player]
        if player.user_id is None:
            return Screen(tr(words.ABANDONED))
        return (_turning if spin.turning else _still)(spin, escaped(player.name))

    def keepsake_key(self, activity: Spin) -> str | None:
        return "kept" if activity.stays and not activity.turning else None

    def keepsake(self, context: Context[Spin]) -> Screen:
        spin = context.activity
        name = escaped(context.players[spin.player].name)
        return Screen(words.won(name, spin.view), picture=_still_picture(spin))


def _turning(spin: Spin, name: str) -> Screen:
    """Returns the screen for turning reels, on which only the animation tells where they stop."""
    view = spin.view
    assert view.landed
    before = Turning.towards(view, spin.balance)
    animation = Picture(
        draw_animation, Animation(before, view.landed.grid, spin.turning), tr(alt.TURNING), is_animated=True
    )
    return Screen(words.turning(name, before), _controls(view.rules, None, spin.affordability), animation)


def _still_picture(spin: Spin) -> Picture:
    view = spin.view
    assert view.landed
    if view.board:
        described = alt.bonus(view.board, view.rules.bet)
    else:
        described = " ".join([alt.reels(view.landed.grid), *(f"{win}." for win in words.line_wins(view))])
    return Picture(draw_still, Still(view, spin.balance), described)


def _still(spin: Spin, name: str) -> Screen:
    view, picture = spin.view, _still_picture(spin)
    share = (Button(tr("Share"), str(ShareId(spin.id))),) if spin.may_be_shared else ()
    after, obstacle = (spin.id, _obstacle(view.rules, spin.affordability)) if view.over else (None, None)
    rows = _picks(spin.id, view) if view.picking else _controls(view.rules, after, spin.affordability, *share)

    def screen(*, brief: bool) -> Screen:
        text = words.still(name, view, spin.balance, spin.due, timed_out=spin.timed_out, brief=brief)
        return Screen(lines(text, obstacle and f"-# {obstacle}"), rows, picture)

    return whole if fits(whole := screen(brief=False)) else screen(brief=True)


def ready(after: int, player: Player, rules: Rules, affordability: Affordability) -> Screen:
    note = _obstacle(rules, affordability) or (words.STEEP if affordability.is_steep(rules) else words.READY)
    return Screen(
        words.ready(escaped(player.name), rules, affordability.balance, note),
        _controls(rules, after, affordability),
        Picture(draw_ready, Ready(rules, affordability.balance), alt.reels(rules.machine.at_rest)),
    )


def question(command: int, rules: Rules, affordability: Affordability) -> Screen:
    def answer_id(answer: Literal["spin-once", "keep"]) -> str:
        return str(QuestionId(answer, str(command), rules.machine_key, rules.bet, rules.lines))

    controls = (
        Button(_priced(rules), answer_id("spin-once"), "danger"),
        Button(tr("Keep my chips"), answer_id("keep")),
    )
    return Screen(words.question(rules, affordability.balance), (controls,))


def _obstacle(rules: Rules, affordability: Affordability) -> str | None:
    """Why this bet cannot be played."""
    if rules.cost > affordability.balance:
        return f"{words.SHORT} {affordability.daily.advice()}" if affordability.daily else tr(words.SHORT)
    return None if affordability.allow(rules) else words.over_limit(affordability.largest_spin)


def _priced(rules: Rules) -> str:
    return tr("Spin for {chips}", chips=rules.cost)


def _controls(
    rules: Rules, after: int | None, affordability: Affordability, *more: Button
) -> tuple[Row, ...]:
    """Returns the machine's buttons. With no `after`, they are greyed out, to keep the same height."""

    def bet_id(action: Literal["spin", "spin-priced", "bet"], bet: Rules | None) -> str | None:
        return str(BetId(action, after, bet.machine_key, bet.bet, bet.lines)) if after and bet else None

    if after and not (affordability.allow(rules) or affordability.lower(rules)):
        # A way back to the reels, for once the daily is in.
        first = Button(tr("Check balance"), bet_id("bet", rules))
    elif after and affordability.allow(rules) and affordability.is_steep(rules):
        first = Button(_priced(rules), bet_id("spin-priced", rules), "danger")
    else:
        first = Button(
            tr("Spin again"), bet_id("spin", rules if affordability.allow(rules) else None), "success"
        )
    return (
        (
            first,
            Button(tr("Bet −"), bet_id("bet", affordability.lower(rules))),
            Button(tr("Bet +"), bet_id("bet", affordability.higher(rules))),
            Button(tr("Paytable"), str(PaytableId(rules.machine_key))),
            *more,
        ),
    )


def _picks(spin_id: int, view: View) -> tuple[Row, ...]:
    assert view.board
    emoji = "🎩" if view.board.bonus is Bonus.HATS else None
    return in_rows(
        Button(str(place + 1), str(PickId(spin_id, view.round_number, place + 1)), "primary", emoji)
        if prize is None
        else Button("", None, emoji=_UNDER_TILES[TILES[prize]])
        for place, prize in enumerate(view.board.prizes)
    )
