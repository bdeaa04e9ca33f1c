"""A machine's message: its words, picture and buttons."""

from msgspec.structs import replace

from bot.features.slots.custom_ids import PAYTABLE, BetId, PickId
from bot.features.slots.spin import Spin
from bot.games.slots.bonuses import TILES, Bonus
from bot.games.slots.machine import Machine
from bot.games.slots.machines import MACHINES
from bot.games.slots.moves import Pick
from bot.games.slots.rules import Rules
from bot.games.slots.symbols import Symbol
from bot.games.slots.view import Turning, View
from bot.names import escaped
from bot.render.slots.animation import Animation, draw_animation
from bot.render.slots.paytable import draw_paytable
from bot.render.slots.stills import Ready, Still, draw_ready, draw_still
from bot.screen import Button, Picture, Row, Screen
from bot.text.slots import alt, paytable
from bot.text.slots import spin as words
from storage.players import Player
from storage.spins import Totals

_ACROSS = 5
_UNDER_TILES = {Symbol.TRIPLE_7: "🎰", Symbol.HAT: "🎩", Symbol.COIN: "🪙", Symbol.ORANGE: "🍊"}


class SpinScreens:
    def turning(self, spin: Spin, seconds: float) -> Screen:
        view = spin.view
        assert view.landed
        before = Turning.towards(view, spin.snapshot.balance)
        return Screen(
            words.turning(escaped(spin.player.name), before),
            _controls(view.rules, None),
            Picture(draw_animation, Animation(before, view.landed.grid, seconds), alt.TURNING),
        )

    def still(self, spin: Spin, due: float) -> Screen:
        view, balance = spin.view, spin.snapshot.balance
        assert view.landed
        described = alt.bonus(view.board, view.rules.bet) if view.board else alt.reels(view.landed.grid)
        return Screen(
            words.still(escaped(spin.player.name), view, balance, due, timed_out=spin.snapshot.timed_out),
            _picks(spin.id, view) if view.picking else _controls(view.rules, spin.id if view.over else None),
            Picture(draw_still, Still(view, balance), described),
        )

    def ready(self, after: int, player: Player, rules: Rules, balance: int) -> Screen:
        return Screen(
            words.ready(escaped(player.name), rules, balance),
            _controls(rules, after),
            Picture(draw_ready, Ready(rules, balance), alt.reels(rules.machine.at_rest)),
        )

    def called_off(self) -> Screen:
        return Screen(words.CALLED_OFF)


def paytable_screen(machine: Machine, totals: Totals | None) -> Screen:
    """In a DM there is no server, and so there are no totals."""
    others = (Button(other.name, PAYTABLE + key) for key, other in MACHINES.items() if other is not machine)
    picture = Picture(draw_paytable, machine.key, alt.PAYTABLE)
    text = paytable.paytable(machine) + (f"\n{paytable.observed(*totals)}" if totals else "")
    return Screen(text, (tuple(others),), picture)


def _controls(rules: Rules, after: int | None) -> tuple[Row, ...]:
    """With no finished spin to follow they are greyed out, so that the message keeps its height."""

    def offer(bet: int | None) -> str | None:
        return str(BetId("bet", after, replace(rules, bet=bet))) if after and bet else None

    return (
        (
            Button("Spin again", str(BetId("spin", after, rules)) if after else None, "success"),
            Button("Bet −", offer(rules.lower_bet)),
            Button("Bet +", offer(rules.higher_bet)),
            Button("Paytable", PAYTABLE + rules.machine_key),
        ),
    )


def _picks(spin_id: int, view: View) -> tuple[Row, ...]:
    assert view.board
    emoji = "🎩" if view.board.bonus is Bonus.HATS else None
    buttons = tuple(
        Button(str(place + 1), str(PickId(spin_id, view.round_number, Pick(place))), "primary", emoji)
        if prize is None
        else Button("", None, emoji=_UNDER_TILES[TILES[prize]])
        for place, prize in enumerate(view.board.prizes)
    )
    return tuple(buttons[start : start + _ACROSS] for start in range(0, len(buttons), _ACROSS))
