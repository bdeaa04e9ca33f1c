"""The manual's figures are the machines' own."""

from pathlib import Path

import pytest

from bot.games.slots.machines import MACHINES
from bot.games.slots.odds import odds
from bot.text.slots.names import several

PAGE = (Path(__file__).parents[3] / "docs" / "slots.md").read_text(encoding="utf-8").casefold()


@pytest.mark.parametrize("machine", MACHINES.values(), ids=MACHINES)
def test_the_page_has_every_pay_and_exact_figure(machine):
    for pay in machine.pays:
        assert f"| {several(*pay.symbols)} | {' | '.join(f'{prize:,}' for prize in pay.prizes)} |" in PAGE
    exact = odds(machine)
    figures = {"return": exact.payback, "a line wins": exact.win, "free spins": exact.free_spins}
    for name, figure in (figures | exact.bonuses).items():
        assert f"| {machine.name.casefold()} | {name} | {float(figure):.3%} |" in PAGE
