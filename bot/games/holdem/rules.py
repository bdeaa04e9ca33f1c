"""What makes Hold'em itself: two cards each and five shared, blinds, and all-ins dealt out face up."""

from collections.abc import Sequence

from bot.games.poker.hand import FullBet, Hand, Phase
from bot.games.poker.rules import Rules


class HoldemRules(Rules, frozen=True):
    big_blind: int = 2

    name = "Texas Hold'em"
    most_players = 9
    stake_option, least_stake, stakes_to_buy_in = "big_blind", 2, 2
    levels = (50, 100, 150, 200, 300, 500, 800, 1_200, 2_000, 3_000, 5_000, 8_000, 14_000)
    own_cards, shared_cards = (2,) * 4, (0, 3, 4, 5)

    def least_bet(self, number: int, betting_round: int) -> int:
        return self.stake(number) * (2 if self.is_limit and betting_round > 2 else 1)

    def opened(self, hand: Hand, order: Sequence[int]) -> Hand:
        """The small blind and the button follow from the big blind. With two players they are one seat."""
        big, small, stake = order[0], order[-1], self.stake(hand.number)
        for seat, blind in ((small, small_blind(stake)), (big, stake)):
            player = hand.players[seat]
            paid = min(blind, player.stack)
            hand = hand.with_player(
                seat, player.but(stack=player.stack - paid, staked=paid, bet=paid, blind=paid)
            )
        return hand.but(
            dealer=order[-2] if len(order) > 2 else small,
            big_blind=big,
            after=big,
            # The big blind is the first round's bet, which matters to limit's three raises.
            full_bets=(FullBet(hand.to_match, stake),),
        )

    def interlude(self, hand: Hand) -> Phase | None:
        return Phase.SHOWING if sum(hand.players[seat].stack > 0 for seat in hand.live) < 2 else None


def small_blind(big_blind: int) -> int:
    return big_blind // 2
