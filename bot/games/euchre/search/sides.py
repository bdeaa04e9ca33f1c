"""Who plays for what, in deals that have the same trump but not always the same maker."""

from collections.abc import Mapping

from bot.games.euchre.model.contract import Contract, Side
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.search.deals import Deals, union
from bot.games.euchre.variants.catalogue import variant_of


class Sides:
    """Each list is by seat, and holds the deals in which that is so of the seat."""

    def __init__(
        self, view: EuchreView, contracts: Mapping[Contract, Deals], partner: list[Deals] | None = None
    ) -> None:
        seats, variant = range(view.players), variant_of(view.rules)
        self.contracts = contracts
        self.trump = next(iter(contracts)).trump
        self.every = every = union(contracts.values())
        self.alone = union(deals for contract, deals in contracts.items() if contract.alone)
        # A partner who was chosen or called, and is not a teammate.
        self.partner = [deals & (every ^ self.alone) for deals in partner or [0] * view.players]
        self.maker, self.makers, self.playing = [0 for _ in seats], list(self.partner), [every for _ in seats]
        for contract, deals in contracts.items():
            if contract.maker is not None:
                self.maker[contract.maker] |= deals
            for seat, side in enumerate(variant.partners.sides(contract.maker, None, view.players)):
                if side is Side.MAKERS:
                    self.makers[seat] |= deals
            for seat in contract.sitting_out(view.players, view.teams):
                self.playing[seat] ^= deals

        pooled = variant.partners.others is Side.DEFENDERS and variant.scoring.defenders_pool

        def allied(one: int, other: int) -> Deals:
            if one == other or (view.teams and (one - other) % view.teams == 0):
                return every
            return every ^ self.makers[one] ^ self.makers[other] if pooled else 0

        # By two seats: the deals in which they want the same tricks.
        self.allied = [[allied(one, other) for other in seats] for one in seats]
