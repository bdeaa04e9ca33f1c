"""What each seat's plate says."""

from collections.abc import Iterator

from bot.games.euchre.model.contract import Side
from bot.render.drawing.lettering import number
from bot.render.drawing.palette import CORAL, CREAM, GOLD, MINT, MIST
from bot.render.euchre.moment import Moment
from bot.render.table.badges import Tag
from bot.render.table.bar import team_name
from bot.render.table.plates import Plate
from bot.values.phrases import signed


def tricks(count: int) -> str:
    return "1 trick" if count == 1 else f"{count} tricks"


def plate_of(moment: Moment, seat: int) -> Plate:
    team = seat % moment.teams if moment.teams else None
    out = seat in moment.sitting_out
    score = f"{number(moment.scores[seat])} pt{'s' * (moment.scores[seat] != 1)}"
    return Plate(
        moment.sitters[seat],
        left=score if team is None else team_name(team),
        right=tricks(moment.tricks_won[seat]) if moment.contract and not out else "",
        tags=tuple(_tags(moment, seat)),
        team=team,
        to_act=seat in moment.to_act,
        out=out,
    )


def _tags(moment: Moment, seat: int) -> Iterator[Tag]:
    if seat in moment.winners:
        yield Tag("Winner", GOLD)
    if moment.result and (points := moment.result.points[seat]):
        yield Tag(signed(points), MINT if (points < 0) == moment.counts_down else CORAL)
    if role := _role(moment, seat):
        yield role
    # Here, because a card has no room for a badge beside its art.
    led = moment.mid_trick and seat == moment.plays[0][0]
    if led:
        yield Tag("Led", MIST)
    if seat == moment.dealer:
        yield Tag("D" if led and role else "Dealer")
    if seat in moment.swapped:
        yield Tag("Swapped", MIST)


def _role(moment: Moment, seat: int) -> Tag | None:
    contract = moment.contract
    if contract is None:
        return None
    if seat in moment.sitting_out:
        return Tag("Sits out", MIST)
    if seat == contract.maker:
        return Tag(f"Bid {contract.bid}" if contract.bid else "Loner" if contract.alone else "Maker", GOLD)
    if seat == contract.lone_defender:
        return Tag("Alone", CORAL)
    if moment.sides[seat] is Side.MAKERS and not moment.teams:
        return Tag("Partner", CREAM)
    return None
