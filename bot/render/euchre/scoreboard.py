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
from bot.values.preferences import Deck

_BEFORE_TRUMP: dict[Phase | None, tuple[str, str]] = {
    Phase.FARMER: ("Before bidding", "Poor hand?"),
    Phase.GO_UNDER: ("Farmer’s hand", "Going under"),
    Phase.SWAP: ("Before bidding", "Swaps"),
    Phase.BLIND: ("Dealer names", "Trump, blind"),
    Phase.ROUND_ONE: ("Bidding", "1st round"),
    Phase.ROUND_TWO: ("Bidding", "2nd round"),
    Phase.AUCTION: ("Bidding", "Auction"),
    Phase.DECLARE: ("Maker names", "Trump"),
}
_SHOOTERS = {Shooter.LITTLE: "Little Shooter", Shooter.BIG: "Big Shooter", None: "Trump"}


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
    hand = f"Hand {moment.number}" + (f"/{moment.hand_limit}" if moment.hand_limit else "")
    # Three teams' scores leave less room.
    verb = "Down to" if moment.counts_down else "To" if moment.teams > 2 else "Game to"
    goal = f"{verb} {0 if moment.counts_down else moment.target}" if moment.target else "Best score"
    return fact(hand, goal, align=0.5 if moment.teams else 0)


def _called(moment: Moment) -> Sprite | None:
    return (
        row(fact("Partner’s", "card", align=1), token(moment.called_card, 66, deck=moment.deck))
        if moment.called_card
        else None
    )


def _pooled(moment: Moment) -> Sprite | None:
    """Only once every seat's side is known, so that a total cannot give a partner away."""
    if moment.teams or len(moment.sides) == 2 or set(moment.sides) != {Side.MAKERS, Side.DEFENDERS}:
        return None
    makers = sum(
        won for won, side in zip(moment.tricks_won, moment.sides, strict=True) if side is Side.MAKERS
    )
    who = "Maker" if moment.sides.count(Side.MAKERS) == 1 else "Makers"
    return column(
        text(f"{who}: {tricks(makers)}", SMALL + 2, GOLD, stretch=NARROW),
        text(f"Defenders: {sum(moment.tricks_won) - makers}", SMALL + 2, stretch=NARROW),
        pitch=37,
    )


def _trump(moment: Moment) -> Sprite:
    if contract := moment.contract:
        if contract.trump is None:
            return fact("Aces high", "No-trump", GOLD, 1)
        return _suit(_SHOOTERS[contract.shooter], contract.trump, moment.deck)
    if moment.phase is Phase.DECLARE and moment.upcard_fate is UpcardFate.UP and moment.offered:
        return _suit("Trump", moment.offered, moment.deck)
    if moment.phase is Phase.ROUND_ONE and moment.offered:
        return fact("1st round", f"{moment.offered.word.capitalize()}?", align=1)
    if moment.phase is Phase.AUCTION and moment.high_bid:
        return fact("High bid", tricks(moment.high_bid), align=1)
    label, value = _BEFORE_TRUMP.get(moment.phase, ("Trump", "Not named"))
    return fact(label, value, align=1)


@WORDS.keep
def _suit(label: str, suit: Suit, deck: Deck) -> Sprite:
    return row(fact(label, suit.word.capitalize(), GOLD, 1), trump_coin(suit, 80, deck))
