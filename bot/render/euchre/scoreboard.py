"""The top of every Euchre picture: the score, the goal, the called card and trump."""

from PIL import Image

from bot.games.cards import Suit
from bot.games.euchre.model.contract import Shooter, Side
from bot.games.euchre.model.view import Phase, UpcardFate
from bot.render.drawing.caches import WORDS
from bot.render.drawing.icons import trump_coin
from bot.render.drawing.lettering import NARROW, SMALL, text
from bot.render.drawing.palette import GOLD
from bot.render.drawing.sprites import Sprite, column, row
from bot.render.euchre.moment import Moment
from bot.render.euchre.seats import team_name, tricks
from bot.render.pieces.cards import token
from bot.render.table.bar import draw_bar, fact, team_score
from bot.values.language import Phrase, tr
from bot.values.phrases import standalone
from bot.values.preferences import Deck

_TRUMP, _BIDDING, _BEFORE = Phrase("Trump"), Phrase("Bidding"), Phrase("Before bidding")
_FIRST_ROUND = Phrase("1st round", context="bidding")
# A small line, over a large one.
_BEFORE_TRUMP: dict[Phase | None, tuple[Phrase, Phrase]] = {
    Phase.FARMER: (_BEFORE, Phrase("Poor hand?")),
    Phase.GO_UNDER: (Phrase("Farmer’s hand"), Phrase("Going under")),
    Phase.SWAP: (_BEFORE, Phrase("Swaps")),
    Phase.BLIND: (Phrase("Dealer names"), Phrase("Trump, blind")),
    Phase.ROUND_ONE: (_BIDDING, _FIRST_ROUND),
    Phase.ROUND_TWO: (_BIDDING, Phrase("2nd round", context="bidding")),
    Phase.AUCTION: (_BIDDING, Phrase("Auction")),
    Phase.DECLARE: (Phrase("Maker names"), _TRUMP),
}
_SHOOTERS = {Shooter.LITTLE: Phrase("Little Shooter"), Shooter.BIG: Phrase("Big Shooter"), None: _TRUMP}


def draw_scoreboard(onto: Image.Image, moment: Moment) -> None:
    cells = [_teams(moment), _goal(moment), _called(moment), _pooled(moment), _trump(moment)]
    draw_bar(onto, [cell for cell in cells if cell])


def _teams(moment: Moment) -> Sprite | None:
    if not moment.teams:
        return None
    ours = (moment.viewer or 0) % moment.teams
    cells = []
    for team in sorted(range(moment.teams), key=lambda team: team != ours):
        note = tricks(sum(moment.tricks_won[team :: moment.teams])) if moment.contract else ""
        cells.append((team, team_name(moment, team), moment.scores[team], note))
    return _scores(*cells)


@WORDS.keep
def _scores(*teams: tuple[int, str, int, str]) -> Sprite:
    width = 204 if len(teams) == 2 else 182
    return row(*(team_score(*team, width) for team in teams))


def _goal(moment: Moment) -> Sprite:
    number = f"{moment.number}/{moment.hand_limit}" if moment.hand_limit else moment.number
    hand = tr("Hand {number}", context="euchre", number=number)
    if not moment.target:
        goal = tr("Best score", context="euchre picture")
    elif moment.counts_down:
        goal = tr("Down to 0")
    elif moment.teams > 2:
        # Three teams' scores leave less room.
        goal = tr("To {target}", target=moment.target)
    else:
        goal = tr("Game to {target}", target=moment.target)
    return fact(hand, goal, align=0.5 if moment.teams else 0)


def _called(moment: Moment) -> Sprite | None:
    if not moment.called_card:
        return None
    # Translators: Two short lines, beside the card.
    above, _, below = tr("Partner’s\ncard").partition("\n")
    return row(fact(above, below, align=1), token(moment.called_card, 66, deck=moment.deck))


def _pooled(moment: Moment) -> Sprite | None:
    """Only once every seat's side is known, so that a total cannot give a partner away."""
    if moment.teams or len(moment.sides) == 2 or set(moment.sides) != {Side.MAKERS, Side.DEFENDERS}:
        return None
    makers = sum(
        won for won, side in zip(moment.tricks_won, moment.sides, strict=True) if side is Side.MAKERS
    )
    ours = tr("Maker: {tricks}", "Makers: {tricks}", n=moment.sides.count(Side.MAKERS), tricks=tricks(makers))
    theirs = tr("Defenders: {count}", count=sum(moment.tricks_won) - makers)
    return column(
        text(ours, SMALL + 2, GOLD, stretch=NARROW),
        text(theirs, SMALL + 2, stretch=NARROW),
        pitch=37,
    )


def _trump(moment: Moment) -> Sprite:
    if contract := moment.contract:
        if contract.trump is None:
            return fact(tr("Aces high"), tr("No-trump"), GOLD, 1)
        return _suit(_SHOOTERS[contract.shooter], contract.trump, moment.deck)
    if moment.phase is Phase.DECLARE and moment.upcard_fate is UpcardFate.UP and moment.offered:
        return _suit(_TRUMP, moment.offered, moment.deck)
    if moment.phase is Phase.ROUND_ONE and moment.offered:
        return fact(str(_FIRST_ROUND), tr("{suit}?", suit=standalone(moment.offered.word)), align=1)
    if moment.phase is Phase.AUCTION and moment.high_bid:
        return fact(tr("High bid", context="euchre picture"), tricks(moment.high_bid), align=1)
    label, value = _BEFORE_TRUMP.get(moment.phase, (_TRUMP, Phrase("Not named")))
    return fact(str(label), str(value), align=1)


def _suit(label: Phrase, suit: Suit, deck: Deck) -> Sprite:
    return _with_coin(str(label), standalone(suit.word), suit, deck)


@WORDS.keep
def _with_coin(label: str, name: str, suit: Suit, deck: Deck) -> Sprite:
    return row(fact(label, name, GOLD, 1), trump_coin(suit, 80, deck))
