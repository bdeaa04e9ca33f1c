"""The words on the banner at the end of a hand."""

from collections.abc import Sequence

from bot.games.euchre.model.contract import Side
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.stages.house_rules import is_ace_no_face
from bot.render.drawing.lettering import number, shortened
from bot.render.drawing.names import drawn_name
from bot.render.euchre.moment import Moment
from bot.render.euchre.seats import team_name
from bot.values.language import tr
from bot.values.phrases import listed, signed


def headline(moment: Moment, result: HandResult) -> str:
    if result.farmer is not None and result.verdict is Verdict.REDEALT:
        farmer = _name(moment, result.farmer)
        if is_ace_no_face(result.shown):
            return tr("{name} shows ace, no face", name=farmer)
        return tr("{name} shows a farmer’s hand", name=farmer)
    contract = result.contract
    if contract is None:
        return tr("Everyone passed")
    if contract.maker is None or result.verdict is Verdict.COUNTED:
        return tr("Hand {number} is over", number=result.number)
    maker = _name(moment, contract.maker)
    taken = sum(won for won, side in zip(result.tricks, result.sides, strict=True) if side is Side.MAKERS)
    match result.verdict:
        case Verdict.MARCH if contract.alone:
            return tr("{name} takes them all, alone!", name=maker)
        case Verdict.MARCH:
            return tr("A march for {name}!", name=maker)
        case Verdict.EUCHRED:
            return tr("{name} is euchred!", name=maker)
        case Verdict.SET:
            return tr(
                "{name} falls short with {n} trick", "{name} falls short with {n} tricks", name=maker, n=taken
            )
        case _:
            return tr(
                "{name} makes it with {n} trick", "{name} makes it with {n} tricks", name=maker, n=taken
            )


def points(moment: Moment, result: HandResult) -> str:
    if result.contract is None:
        return tr("The cards are dealt again")
    changes = []
    for gain in sorted(set(result.points) - {0}, reverse=not moment.counts_down):
        seats = [seat for seat, scored in enumerate(result.points) if scored == gain]
        changes.append(f"{_few_named(_named(moment, seats))} {signed(gain)}")
    return "  ·  ".join(changes) or tr("Nobody scores")


def totals(moment: Moment, result: HandResult) -> str:
    """Each team's score, with what this hand brought it."""
    return "  ·  ".join(
        f"{team_name(moment, team)}: {number(result.scores[team])}" + f" ({signed(gain)})" * bool(gain)
        for team, gain in enumerate(result.points[: moment.teams])
    )


def _named(moment: Moment, seats: Sequence[int]) -> list[str]:
    if moment.teams:
        return [team_name(moment, team) for team in sorted({seat % moment.teams for seat in seats})]
    return [_name(moment, seat) for seat in seats]


def _name(moment: Moment, seat: int) -> str:
    return shortened(drawn_name(moment.sitters[seat]), 200, 33)


def _few_named(names: Sequence[str]) -> str:
    if len(names) <= 3:
        return listed(names)
    return tr("{name} and {n} other", "{name} and {n} others", name=names[0], n=len(names) - 1)
