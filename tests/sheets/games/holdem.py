"""The screens of Hold'em, from stacked deals."""

from functools import partial

from bot.render.holdem import draw_hand, draw_table
from tests.games.holdem.table import Table
from tests.sheets.poker import table_and_hand

HANDS = ("AS KS", "QH QD", "9C 8C", "JD TD", "5H 5C", "AH 4D", "7C 7D", "KC 2D", "6S 3H")
BOARD = "KH TS 4S 9D 2S"
both = partial(table_and_hand, draw_table, draw_hand)


def screens(players):
    table = Table(*HANDS[:players], board=BOARD)
    yield from both("deal", table)
    table.to_round(2).play("bet 12, raise 40" + ", fold" * (players > 2) + ", call" * (players - 4))
    yield from both("betting", table, table.to_act[0])
    yield from both("showdown", table.to_end(), 1, holding=True)

    stacks = [400, 750, 1300, 2900, 1900, 3000, 550, 1200, 1500][:players]
    table = Table(*HANDS[:players], board=BOARD, stacks=stacks, format="tournament")
    while table.state.hand.phase == "betting":
        table.play("all")
    yield from both("all-in", table.play("deal"), players - 1)
    yield from both("side pots", table.to_end(), holding=True)

    table = Table(*HANDS[:players], big_blind=100_000, buy_in=1_000_000)
    if players > 3:
        table.leave(1).sit_out(0, unseen=True)
    yield from both("high stakes", table.play("call"))


SHEETS = {f"holdem-{players}": partial(screens, players) for players in range(2, 10)}
