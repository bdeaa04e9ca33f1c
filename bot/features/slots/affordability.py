"""What a spinner can afford, which decides the controls that a machine offers."""

from msgspec import Struct
from msgspec.structs import replace

from bot.features.chips.daily import Daily
from bot.features.chips.wallets import Wallet
from bot.features.servers import settings as server_settings
from bot.games.amounts import MOST_CHIPS
from bot.games.slots.rules import BETS, Rules


class Affordability(Struct, frozen=True):
    balance: int
    # The server's limit.
    largest_spin: int = MOST_CHIPS
    # Known only where the wallet does not cover the bet.
    daily: Daily | None = None

    def allow(self, rules: Rules) -> bool:
        return rules.cost <= min(self.balance, self.largest_spin)

    def is_steep(self, rules: Rules) -> bool:
        """Whether a spin costs over half the wallet, and so needs a button that names its price."""
        return rules.cost <= self.balance < 2 * rules.cost

    def lower(self, rules: Rules) -> Rules | None:
        """The next step down that can be played."""
        steps = (replace(rules, bet=bet) for bet in reversed(BETS) if bet < rules.bet)
        return next(filter(self.allow, steps), None)

    def higher(self, rules: Rules) -> Rules | None:
        steps = (replace(rules, bet=bet) for bet in BETS if bet > rules.bet)
        return next(filter(self.allow, steps), None)


async def affordability_of(wallet: Wallet, rules: Rules) -> Affordability:
    balance = await wallet.balance()
    settings = await server_settings.load(wallet.transaction, wallet.server_id)
    return Affordability(
        balance, settings.largest_bet, await wallet.next_daily() if balance < rules.cost else None
    )
