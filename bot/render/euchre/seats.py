"""What each seat's plate says."""

from bot.games.euchre.model.contract import Side
from bot.render.drawing.lettering import number
from bot.render.drawing.palette import CORAL, GOLD, MINT, MIST, WHITE
from bot.render.euchre.moment import Moment
from bot.render.table.badges import Tag
from bot.render.table.plates import Plate
from bot.values.language import tr
from bot.values.phrases import signed


def tricks(count: int) -> str:
    return tr("{n} trick", "{n} tricks", n=count)


def team_name(moment: Moment, team: int) -> str:
    # Translators: The score bar has room for six letters, here and for "Us" and "Them".
    return _us_or_them(moment, team) or tr("Team {letter}", context="euchre picture", letter="ABC"[team])


def _us_or_them(moment: Moment, team: int) -> str | None:
    """On a hand the viewer's team is "Us", and the other is "Them" if there is only one."""
    if moment.viewer is None:
        return None
    if team == moment.viewer % moment.teams:
        return tr("Us", context="euchre picture")
    return tr("Them", context="euchre picture") if moment.teams == 2 else None


def plate_of(moment: Moment, seat: int) -> Plate:
    team, role = seat % moment.teams if moment.teams else None, _role(moment, seat)
    if team is None:
        short = number(moment.scores[seat])
        left = tr("{score} pt", "{score} pts", n=moment.scores[seat], score=short)
    else:
        left, short = team_name(moment, team), _us_or_them(moment, team) or "ABC"[team]
    return Plate(
        moment.sitters[seat],
        left=left,
        short_left=short,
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
    # Translators: One letter, on the dealer's button.
    return (Tag(tr("D", context="dealer")),) if seat == moment.dealer else ()


def _role(moment: Moment, seat: int) -> Tag | None:
    if contract := moment.contract:
        if seat in moment.sitting_out:
            return Tag(tr("Sits out", context="euchre picture"), MIST)
        if seat == contract.maker and contract.bid:
            return Tag(tr("Bid {tricks}", context="euchre picture", tricks=contract.bid), GOLD)
        if seat == contract.maker:
            return Tag(
                tr("Loner", context="euchre picture")
                if contract.alone
                else tr("Maker", context="euchre picture"),
                GOLD,
            )
        if seat == contract.lone_defender:
            return Tag(tr("Alone", context="euchre picture"), CORAL)
        if moment.sides[seat] is Side.MAKERS and not moment.teams:
            return Tag(tr("Partner", context="euchre picture"), GOLD)
    return Tag(tr("Swapped", context="euchre picture"), MIST) if seat in moment.swapped else None
