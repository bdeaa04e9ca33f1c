"""A machine's paytable, in pages of one screen each."""

from bot.features.slots.ids import PaytableId
from bot.games.slots.machine import Machine
from bot.games.slots.machines import MACHINES
from bot.render.slots.paytable import draw_features, draw_pays
from bot.text import pages
from bot.text.slots import paytable as words
from bot.values.language import tr
from bot.values.phrases import lines
from bot.values.screen import Button, Picture, Screen
from storage.spins import Totals


def screen(machine: Machine, number: int, totals: Totals | None) -> Screen:
    """Returns one page of a paytable. `totals` are the server's, and None in a DM."""
    contents = (
        (words.how_it_pays(machine), Picture(draw_pays, machine.key, words.pays(machine), low_priority=True)),
        (
            words.features(machine),
            Picture(draw_features, machine.key, words.chances(machine), low_priority=True),
        ),
        (lines(words.exact(machine), words.chances(machine), totals and words.observed(*totals)), None),
    )
    number = min(number, len(contents) - 1)
    body, picture = contents[number]
    controls = (
        *pages.turners(number, lambda n: PaytableId(machine.key, n), is_last=number == len(contents) - 1),
        *(
            Button(other.name, str(PaytableId(key)))
            for key, other in MACHINES.items()
            if other is not machine
        ),
    )
    page = tr("Page {number} of {count}", number=number + 1, count=len(contents))
    text = lines(f"## {machine.name}", body, f"-# {page}")
    return Screen(text, (controls,), picture)
