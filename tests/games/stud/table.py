"""A table with a stacked deck, played by typing."""

from random import Random

from bot.games.cards import Card, pack
from bot.games.stud import flow
from bot.games.stud.game import Stud
from bot.games.stud.state import Player, State

STUD = Stud()


def cards(codes):
    return tuple(map(Card.of, codes.split()))


class Stacked(Random):
    """Deals these cards to the first seats, and anything but sevens to fill up."""

    def __init__(self, hands):
        super().__init__(0)
        self.hands = [cards(hand) for hand in hands]

    def sample(self, population, count):
        given = {card for hand in self.hands for card in hand}
        rest = sorted(super().sample(pack(), 52), key=lambda card: card.rank == 7)
        spare = (card for card in rest if card not in given)
        hands = [*self.hands, *[()] * (7 - len(self.hands))]
        return [hand[n] if n < len(hand) else next(spare) for hand in hands for n in range(7)]


class Table:
    """The last seat deals, so seat 0 opens."""

    def __init__(self, *hands, stacks=None, **options):
        rules = STUD.rules(players=len(stacks or hands), **options)
        players = tuple(Player(stack, net=-stack) for stack in stacks or [rules.buy_in] * rules.players)
        hand, _ = flow.deal(rules, players, 1, rules.players - 1, Stacked(hands))
        self.state, self.rng, self.paid = State(rules, hand), Random(1), []

    def view(self, seat=None):
        return STUD.view(self.state, seat)

    @property
    def to_act(self):
        return STUD.to_act(self.state)

    @property
    def legal(self):
        return [str(move) for move in STUD.legal(self.view(self.to_act[0]))]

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
            self.take(STUD.apply(self.state, seat, STUD.parse(self.view(seat), text), self.rng))
        return self

    def check_until(self, done):
        while not done(self.state.hand):
            self.play(self.legal[1])
        return self

    def to_round(self, number):
        return self.check_until(lambda hand: hand.round == number)

    def to_choice(self):
        return self.check_until(lambda hand: hand.phase == "choosing")

    def to_end(self):
        number = self.state.hand.number
        return self.check_until(lambda hand: hand.number > number or hand.phase == "over")

    def leave(self, seat, unseen=True):
        return self.take(STUD.cash_out(self.state, seat, self.rng, unseen=unseen))

    def sit(self, seat, returning=False):
        return self.take(STUD.sit_down(self.state, seat, self.rng, returning=returning))


def eventful_game(seed, **options):
    """Each step, and the chips that it brought in, of a random game in which people come and go."""
    rng = Random(seed)
    rules = STUD.rules(
        **{
            "players": rng.randint(2, 7),
            "betting": rng.choice(["limit", "no-limit"]),
            "buy_in": rng.choice([15, 33, 200]),
            "kickers": rng.random() < 0.5,
            "hands": 4,
        }
        | options
    )
    step = STUD.start(rules, rng)
    yield step, rules.players * rules.buy_in
    while seats := STUD.to_act(state := step.state):
        luck, vacancies = rng.random(), STUD.vacancies(state)
        if luck < 0.08 and vacancies:
            yield (
                (step := STUD.sit_down(state, rng.choice(vacancies), rng, returning=luck < 0.02)),
                rules.buy_in,
            )
        elif luck > 0.95:
            yield (
                (
                    step := STUD.cash_out(
                        state, rng.randrange(len(state.hand.players)), rng, unseen=rng.random() < 0.5
                    )
                ),
                0,
            )
        else:
            seat = rng.choice(seats)
            legal = STUD.legal(STUD.view(state, seat))
            yield (step := STUD.apply(state, seat, rng.choice([*legal, legal[1], legal[1]]), rng)), 0
