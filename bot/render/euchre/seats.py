"""What each seat's plate says."""

from bot.games.euchre.model.contract import Side
from bot.render.drawing.lettering import number
from bot.render.drawing.palette import CORAL, GOLD, MINT, MIST, WHITE
from bot.render.euchre.moment import Moment
from bot.render.table.badges import Tag
from bot.render.table.plates import Plate
from bot.values.phrases import signed


def tricks(count: int) -> str:
    return "1 trick" if count == 1 else f"{count} tricks"


def team_name(moment: Moment, team: int) -> str:
    """On a hand the viewer's team is "Us", and the other is "Them" if there is only one."""
    if moment.viewer is not None:
        if team == moment.viewer % moment.teams:
            return "Us"
        if moment.teams == 2:
            return "Them"
    return f"Team {'ABC'[team]}"


def plate_of(moment: Moment, seat: int) -> Plate:
    team, role = seat % moment.teams if moment.teams else None, _role(moment, seat)
    score = f"{number(moment.scores[seat])} pt{'s' * (moment.scores[seat] != 1)}"
    left = score if team is None else team_name(moment, team)
    return Plate(
        moment.sitters[seat],
        left=left,
        short_left=number(moment.scores[seat]) if team is None else left.removeprefix("Team "),
        right=role.words if role else "",
        right_colour=role.colour if role else WHITE,
        tags=_tags(moment, seat),
        team=team,
        to_act=seat in moment.to_act,
        out=seat in moment.sitting_out,
        is_viewer=seat == moment.viewer,
        tricks=moment.tricks_won[seat],
    )


def _tags(moment: Moment, seat: int) -> tuple[Tag, ...]:
    """The dealer's button, or the points that a hand brought. The bar has a team's."""
    if moment.result and not moment.teams and (points := moment.result.points[seat]):
        return (Tag(signed(points), MINT if (points < 0) == moment.counts_down else CORAL),)
    return (Tag("D"),) if seat == moment.dealer else ()


def _role(moment: Moment, seat: int) -> Tag | None:
    if contract := moment.contract:
        if seat in moment.sitting_out:
            return Tag("Sits out", MIST)
        if seat == contract.maker:
            return Tag(
                f"Bid {contract.bid}" if contract.bid else "Loner" if contract.alone else "Maker", GOLD
            )
        if seat == contract.lone_defender:
            return Tag("Alone", CORAL)
        if moment.sides[seat] is Side.MAKERS and not moment.teams:
            return Tag("Partner", GOLD)
    return Tag("Swapped", MIST) if seat in moment.swapped else None
