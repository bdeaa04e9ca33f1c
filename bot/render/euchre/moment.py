"""What is on show: the deal under way, or the last one while its result is held.

The table is drawn from a moment and never from the view, so a held result cannot show the next deal.
"""

from msgspec import Struct

from bot.games.cards import Card, Suit
from bot.games.euchre.model import events, moments
from bot.games.euchre.model.contract import Contract, Side
from bot.games.euchre.model.pack import Pack, powers
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.model.tricks import Plays, playable, winning
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.scene import Scene, Sitter
from bot.render.pieces.fan import Held
from bot.render.table.speech import Said
from bot.values.language import tr
from bot.values.preferences import Deck


class Moment(Struct, frozen=True, kw_only=True):
    # These hold for the whole game.
    sitters: tuple[Sitter, ...]
    viewer: int | None
    pack: Pack
    teams: int
    target: int | None
    counts_down: bool
    hand_limit: int | None
    has_stacks: bool
    deck: Deck

    number: int
    dealer: int
    scores: tuple[int, ...]
    contract: Contract | None
    sides: tuple[Side, ...]
    sitting_out: tuple[int, ...]
    called_card: Card | None
    tricks_won: tuple[int, ...]
    upcard: Card | None
    upcard_fate: UpcardFate
    # The trick under way, else the one just finished, and the seat that holds it.
    plays: Plays
    best: int | None
    said: dict[int, Said]

    # Only while a result is held.
    result: HandResult | None = None

    # Only while a deal is under way, or was when the table ended.
    phase: Phase | None = None
    to_act: tuple[int, ...] = ()
    mid_trick: bool = False
    offered: Suit | None = None
    high_bid: int | None = None
    swapped: tuple[int, ...] = ()
    hand_sizes: tuple[int, ...] = ()
    dummy_sizes: tuple[int, ...] = ()
    # By seat: each face-up card, and whether it covers another.
    stacks: tuple[tuple[tuple[Held | None, bool], ...], ...] = ()

    def trump_mark(self, card: Card) -> Suit | None:
        return trump_mark(self.pack, self.contract, card)


def trump_mark(pack: Pack, contract: Contract | None, card: Card) -> Suit | None:
    """The suit on a trump's coin. It is `Suit.JOKERS` for an extra trump while none is named."""
    trump = contract.trump if contract else None
    suit = pack.power(card, trump).suit
    return suit if suit in (trump, Suit.JOKERS) else None


def as_held(scene: Scene[EuchreView], card: Card) -> Held:
    """One of the viewer's own cards, dimmed if it is their turn and it will not do."""
    view = scene.view
    barred = view.seat in view.sitting_out and view.seat not in scene.to_act
    if view.seat in scene.to_act and view.phase is Phase.PLAY:
        barred = card not in playable(view.cards, view.trick, powers(view.pack, view.trump))
    elif view.seat in scene.to_act and view.phase is Phase.DISCARD:
        barred = card == view.upcard and not view.rules.discard_upcard
    return Held(card, trump_mark(view.pack, view.contract, card), barred)


def moment_of(scene: Scene[EuchreView]) -> Moment:
    view = scene.view
    if view.last_hand and (scene.holding or view.over):
        return _finished(_under_way(scene.at(moments.of_last_hand(view))), view.last_hand)
    return _under_way(scene)


def _under_way(scene: Scene[EuchreView]) -> Moment:
    view = scene.view
    plays, best = view.trick, None
    if len(plays) > 1:
        best, _ = winning(plays, powers(view.pack, view.trump), view.trump)
    elif view.tricks and not plays:
        plays, best = view.tricks[-1].plays, view.tricks[-1].winner
    return Moment(
        sitters=scene.sitters,
        viewer=view.seat,
        pack=view.pack,
        teams=view.teams,
        target=None if view.rules.target_is_out_of_reach else view.target,
        counts_down=view.counts_down,
        hand_limit=view.hand_limit,
        has_stacks=any(view.stacks),
        deck=scene.deck,
        number=view.hand_number,
        dealer=view.dealer,
        scores=view.scores,
        contract=view.contract,
        sides=view.sides,
        sitting_out=view.sitting_out,
        called_card=view.called_card,
        tricks_won=view.tricks_won,
        upcard=view.upcard,
        upcard_fate=UpcardFate.NONE if plays else view.upcard_fate,
        plays=plays,
        best=best,
        said={} if plays else _last_words(view),
        phase=view.phase,
        to_act=scene.to_act,
        mid_trick=bool(view.trick),
        offered=view.offered,
        high_bid=view.high_bid,
        swapped=view.swapped,
        hand_sizes=view.hand_sizes,
        dummy_sizes=view.dummy_sizes,
        stacks=tuple(
            tuple((_face_up(scene, seat, stack.top), stack.covers) for stack in stacks)
            for seat, stacks in enumerate(view.stacks)
        ),
    )


def _face_up(scene: Scene[EuchreView], seat: int, card: Card | None) -> Held | None:
    view = scene.view
    if card is None:
        return None
    return (
        as_held(scene, card) if seat == view.seat else Held(card, trump_mark(view.pack, view.contract, card))
    )


def _last_words(view: EuchreView) -> dict[int, Said]:
    """What each seat has said in this round of the bidding or of the swaps."""
    said: dict[int, Said] = {}
    for event in view.history:
        match event:
            case events.TurnedUp() | events.TurnedDown():
                said = {}
            case events.Passed(seat=seat):
                said[seat] = said_pass()
            case events.BidTricks(seat=seat, tricks=tricks):
                said[seat] = Said(tr("Bid {tricks}", context="euchre picture", tricks=tricks))
            case events.NamedBlind(seat=seat, suit=suit):
                said[seat] = Said(suit)
            case events.TrumpSet(contract=contract):
                call = Said(contract.trump or tr("NT", context="euchre picture"))
                said = {} if contract.maker is None else {contract.maker: call}
            case events.SwappedHand(seat=seat) | events.SwappedSteve(seat=seat) | events.WentUnder(seat=seat):
                said[seat] = Said(tr("Swap", context="euchre picture"))
            case events.KeptHand(seat=seat):
                said[seat] = Said(tr("Keep", context="euchre picture"), quiet=True)
    return said


def said_pass() -> Said:
    return Said(tr("Pass", context="euchre picture"), quiet=True)


def _finished(game: Moment, result: HandResult) -> Moment:
    """Takes from `game` only what holds for every deal."""
    trick, passed = result.final_trick, result.verdict is Verdict.PASSED_OUT
    return Moment(
        sitters=game.sitters,
        viewer=game.viewer,
        pack=game.pack,
        teams=game.teams,
        target=game.target,
        counts_down=game.counts_down,
        hand_limit=game.hand_limit,
        has_stacks=game.has_stacks,
        deck=game.deck,
        number=result.number,
        dealer=result.dealer,
        scores=result.scores,
        contract=result.contract,
        sides=result.sides,
        sitting_out=result.sitting_out,
        called_card=result.called_card,
        tricks_won=result.tricks,
        upcard=result.upcard,
        upcard_fate=UpcardFate.TURNED_DOWN if passed else UpcardFate.NONE,
        plays=trick.plays if trick else (),
        best=trick.winner if trick else None,
        said=dict.fromkeys(range(len(result.scores)), said_pass()) if passed else {},
        result=result,
    )
