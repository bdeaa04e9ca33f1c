"""The words on the banner at the end of a hand or a game."""

from collections.abc import Sequence

from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.stages.house_rules import is_ace_no_face
from bot.render.drawing.lettering import shortened
from bot.render.drawing.names import drawable
from bot.render.drawing.sprites import Sprite
from bot.render.euchre.moment import Moment
from bot.render.euchre.seats import tricks
from bot.render.table.banner import banner
from bot.render.table.bar import team_name
from bot.values.phrases import listed, signed


def banner_of(moment: Moment) -> Sprite | None:
    result = moment.result
    if moment.winners:
        winners = _named(moment, moment.winners)
        headline = f"{_few_named(winners)} {'wins' if len(winners) == 1 else 'win'}!"
        return banner(headline, _final_words(moment), won=True)
    if result:
        return banner(_headline(moment, result), _points(moment, result))
    return banner("The table has ended") if moment.ended else None


def _final_words(moment: Moment) -> str:
    if moment.teams:
        return _few_named([_name(moment, seat) for seat in moment.winners])
    return f"Last hand: {_points(moment, moment.result)}" if moment.result else ""


def _headline(moment: Moment, result: HandResult) -> str:
    if result.farmer is not None and result.verdict is Verdict.REDEALT:
        hand = "ace, no face" if is_ace_no_face(result.shown) else "a farmer’s hand"
        return f"{_name(moment, result.farmer)} shows {hand}"
    contract = result.contract
    if contract is None:
        return "Everyone passed"
    if contract.maker is None or result.verdict is Verdict.COUNTED:
        return f"Hand {result.number} is over"
    (maker,) = _named(moment, [contract.maker])
    taken = sum(won for won, side in zip(result.tricks, result.sides, strict=True) if side is Side.MAKERS)
    match result.verdict:
        case Verdict.MARCH if contract.alone:
            return f"{_name(moment, contract.maker)} takes them all, alone!"
        case Verdict.MARCH:
            return f"A march for {maker}!"
        case Verdict.EUCHRED:
            return f"{maker} is euchred!"
        case Verdict.SET:
            return f"{maker} falls short with {tricks(taken)}"
        case _:
            return f"{maker} makes it with {tricks(taken)}"


def _points(moment: Moment, result: HandResult) -> str:
    if result.contract is None:
        return "The cards are dealt again"
    changes = []
    for points in sorted(set(result.points) - {0}, reverse=not moment.counts_down):
        seats = [seat for seat, scored in enumerate(result.points) if scored == points]
        changes.append(f"{_few_named(_named(moment, seats))} {signed(points)}")
    return "  ·  ".join(changes) or "Nobody scores"


def _named(moment: Moment, seats: Sequence[int]) -> list[str]:
    if moment.teams:
        return [team_name(team) for team in sorted({seat % moment.teams for seat in seats})]
    return [_name(moment, seat) for seat in seats]


def _name(moment: Moment, seat: int) -> str:
    return shortened(drawable(moment.sitters[seat].name), 170, 33)


def _few_named(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1} others"
