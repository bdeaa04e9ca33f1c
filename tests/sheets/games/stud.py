"""The screens of Sevens Take All, from stacked deals."""

from functools import partial

from bot.render.stud import draw_hand, draw_table
from bot.values.preferences import Deck
from tests.games.stud.table import Table
from tests.sheets.poker import scene_of, table_and_hand

HANDS = (
    "KH KD 9S 9C TD 2H 3C",
    "AS TS QS 4S 2S 8D 8C",
    "5D 6D JC TC 8H 9D QC",
    "JH JD JS 3D 3H AC 5S",
    "AH AD 4C 6S TH 2C KS",
    "QH QD 6H 6C 4D 5C 2D",
    "KC 9H 8S 5H 4H 3S 7D",
)
both = partial(table_and_hand, draw_table, draw_hand)
SEVENS = ("7H KD 9S 7C TD 2H 3C", *HANDS[1:])


def screens(players):
    table = Table(*HANDS[:players])
    yield from both("deal", table)
    table.to_round(4).play("bet, raise" + ", fold" * (players > 2) + ", call" * (players > 4))
    yield from both("betting", table, table.to_act[0])
    yield from both("choosing", table.to_choice().play("up"), 1)
    yield from both("last round", table.to_round(6).play("check"))
    yield from both("showdown", table.to_end(), holding=True)
    yield from both("folded to", table.play("bet" + ", fold" * (players - 1)), holding=True)

    stacks = [40, 75, 130, 900, 900, 300, 55][:players]
    table = Table(*SEVENS[:players], stacks=stacks, betting="no-limit", hands=1)
    table.play(", ".join(["all"] * min(players, 4)))
    yield from both("all-in", table, players - 1)
    yield from both("side pots", table.to_end(), holding=True)
    yield from both("sevens", Table(*SEVENS[:players]).to_end(), holding=True)

    table = Table(*HANDS[:players], ante=50_000, buy_in=1_000_000).to_round(3)
    if players > 2:
        table.leave(1)
    yield "hand: not kept current", draw_hand(scene_of(table, 0, to_act=(), deck=Deck.FOUR_COLOUR))
    newcomer = 1 if players == 7 else players
    yield "hand: latecomer", draw_hand(scene_of(table.sit(newcomer), newcomer))


SHEETS = {f"stud-{players}": partial(screens, players) for players in range(2, 8)}
