"""Every legal move's value, with a reason for the best."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.games.euchre.computer import advice as rule_of_thumb
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.reasons.findings import findings
from bot.games.euchre.reasons.moves import plain_reason, reason
from bot.games.euchre.search.advice import serves
from bot.games.interface import Advice


def advise(view: EuchreView, legal: Sequence[Move], rng: Random, budget: int) -> list[Advice[Move]]:
    if serves(view, legal):
        found = findings(view, legal, rng, budget)
        return [
            Advice(move, each.value, reason(found) if move == found.best else "", each.noise)
            for move, each in found.of.items()
        ]
    advice = rule_of_thumb.advise(view, legal, rng)
    return [*(replace(best, reason=plain_reason(view, best.move, legal)) for best in advice[:1]), *advice[1:]]
