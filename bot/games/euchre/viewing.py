"""The one way out of a state: listing what a seat may know."""

from bot.games.euchre.model.state import EuchreHand, State
from bot.games.euchre.model.view import EuchreView, Stack, UpcardFate
from bot.games.euchre.variants.catalogue import setting_of, variant_of


def view_of(state: State, seat: int | None) -> EuchreView:
    rules, hand = state.rules, state.hand
    variant, setting = variant_of(rules), setting_of(rules)
    seats = range(hand.players)
    blind = hand.dealer_blind and seat == hand.dealer
    cards = () if seat is None or blind else hand.held[seat]
    owed = 0
    if seat is not None and seat in hand.to_act:
        owed = variant.decision(hand.phase).discards_owed(hand, seat, setting)
    return EuchreView(
        rules=rules,
        pack=setting.pack,
        seat=seat,
        teams=setting.teams,
        scores=state.scores,
        target=variant.match.target_in(rules),
        counts_down=variant.match.counts_down,
        hand_number=state.hand_number,
        deal_number=state.deal_number,
        hand_limit=variant.match.hands_in(rules),
        last_hand=state.last_hand,
        phase=hand.phase,
        to_act=hand.to_act,
        dealer=hand.dealer,
        hand=setting.pack.arrange(cards, hand.contract.trump if hand.contract else None),
        blind=blind,
        hand_sizes=tuple(map(len, hand.held)),
        discards_owed=owed,
        stacks=_stacks(hand),
        dummy_sizes=tuple(map(len, hand.dummies)),
        swapped=hand.swapped,
        upcard=None if hand.upcard_fate is UpcardFate.HIDDEN else hand.upcard,
        upcard_fate=hand.upcard_fate,
        offered=hand.offered,
        bids=tuple(tuple([bid for bidder, bid in hand.bids if bidder == each]) for each in seats),
        high_bid=hand.high_bid,
        contract=hand.contract,
        sitting_out=setting.sitting_out(hand),
        sides=variant.partners.known_sides(hand, seat),
        called_card=hand.called_card,
        trick=hand.trick,
        tricks=hand.tricks,
        tricks_won=hand.tricks_won,
        tricks_in_hand=setting.layout.tricks,
        history=tuple([event for event in hand.log if event.seen_by(seat)]),
    )


def _stacks(hand: EuchreHand) -> tuple[tuple[Stack, ...], ...]:
    if not hand.stacks:
        return ((),) * hand.players
    return tuple(
        tuple(Stack(stack[0] if stack else None, covers=len(stack) > 1) for stack in row)
        for row in hand.stacks
    )
