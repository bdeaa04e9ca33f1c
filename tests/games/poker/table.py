"""A table of either poker with a stacked deck, and random games in which people come and go."""

from random import Random

from bot.games.cards import Card, pack
from bot.games.poker import flow
from bot.games.poker.hand import Player


def cards(codes):
    return tuple(map(Card.of, codes.split()))


class Stacked(Random):
    """Deals these cards to the first seats and the board, and anything but sevens to fill up."""

    def __init__(self, rules, hands, board):
        super().__init__(0)
        hands = [*hands, *[""] * (rules.most_players - len(hands))]
        self.piles = [
            *((cards(hand), rules.own_cards[-1]) for hand in hands),
            (cards(board), rules.shared_cards[-1]),
        ]

    def sample(self, population, count):
        given = {card for pile, _ in self.piles for card in pile}
        rest = sorted(super().sample(pack(), 52), key=lambda card: card.rank == 7)
        spare = (card for card in rest if card not in given)
        return [pile[n] if n < len(pile) else next(spare) for pile, size in self.piles for n in range(size)]


class PokerTable:
    """The last seat is the dealer in stud and the big blind in Hold'em, so seat 0 opens."""

    game = None

    def __init__(self, *hands, stacks=None, board="", **options):
        rules = self.game.rules(players=len(stacks or hands), **options)
        players = tuple(
            Player(stack, net=-stack) for stack in stacks or [rules.starting_stack] * rules.players
        )
        hand, _ = flow.deal(rules, players, 1, rules.players - 1, Stacked(rules, hands, board))
        self.state, self.rng, self.paid = self.game.state_type(rules, hand), Random(1), []

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    @property
    def to_act(self):
        return self.game.to_act(self.state)

    @property
    def legal(self):
        return [str(move) for move in self.game.legal(self.view(self.to_act[0]))]

    @property
    def stacks(self):
        """As the last hand left them."""
        return [seat.stack for seat in self.view().last_hand.seats]

    def take(self, step):
        self.step, self.state = step, step.state
        self.paid += [(payment.seat, payment.chips) for payment in step.payments]
        return self

    def play(self, moves):
        for text in moves.split(", "):
            seat = self.to_act[0]
            self.take(self.game.apply(self.state, seat, self.game.parse(self.view(seat), text), self.rng))
        return self

    def check_until(self, done):
        while not done(self.state.hand):
            self.play(self.legal[:2][-1])
        return self

    def to_round(self, number):
        return self.check_until(lambda hand: hand.round == number)

    def to_end(self):
        number = self.state.hand.number
        return self.check_until(lambda hand: hand.number > number or hand.phase == "over")

    def leave(self, seat, unseen=True):
        return self.take(self.game.cash_out(self.state, seat, self.rng, unseen=unseen))

    def sit(self, seat, returning=False):
        return self.take(self.game.sit_down(self.state, seat, self.rng, returning=returning))

    def status(self, seat, unseen=False):
        return self.game.status(self.state, seat, unseen=unseen)

    def top_up(self, seat, chips, unseen=False):
        return self.take(self.game.top_up(self.state, seat, chips, self.rng, unseen=unseen))

    def sit_out(self, seat, unseen=False):
        return self.take(self.game.sit_out(self.state, seat, self.rng, unseen=unseen))

    def come_back(self, seat):
        return self.take(self.game.come_back(self.state, seat, self.rng))


def eventful(game, rules, rng):
    """Each step of a random game, and the chips that it brought in."""
    step = game.start(rules, rng)
    yield step, rules.players * rules.starting_stack
    while seats := game.to_act(state := step.state):
        luck, vacancies, brought = rng.random(), game.vacancies(state), 0
        anyone, unseen = rng.randrange(len(state.hand.players)), rng.random() < 0.5
        status = game.status(state, anyone, unseen=unseen)
        if luck < 0.08 and vacancies:
            step, brought = (
                game.sit_down(state, rng.choice(vacancies), rng, returning=luck < 0.02),
                rules.buy_in,
            )
        elif luck > 0.95 and not rules.is_tournament:
            step = game.cash_out(state, anyone, rng, unseen=unseen)
        elif 0.1 < luck < 0.16 and status.top_up:
            brought = rng.randint(1, status.top_up)
            step = game.top_up(state, anyone, brought, rng, unseen=unseen)
        elif 0.2 < luck < 0.24 and status.may_sit_out:
            step = game.sit_out(state, anyone, rng, unseen=unseen)
        elif 0.3 < luck < 0.45 and status.sits_out:
            step = game.come_back(state, anyone, rng)
        else:
            seat = rng.choice(seats)
            legal = game.legal(game.view(state, seat))
            step = game.apply(state, seat, rng.choice([*legal, *legal[1:2] * 2]), rng)
        yield step, brought
