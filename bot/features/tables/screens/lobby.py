"""The channel's message before the game begins."""

from bot.features.games import Presentation
from bot.features.tables import admission, lobby
from bot.features.tables.ids import Action, OptionsId, TableId
from bot.features.tables.screens.parts import TableContext, button, name, pings, team_name
from bot.features.tables.screens.status import called_off
from bot.features.tables.table import AnyTable
from bot.features.tables.terms import TablePace
from bot.runtime.activity import dry_run
from bot.text.options import Tip
from bot.text.words import AnyWords
from bot.values.phrases import countdown, counted, lines, listed
from bot.values.screen import Button, Row, Screen

_RAISED = "⚠️ The stake or the pace has gone up, so the others must **Join** again."
_STARTS = "It starts when full. "
_PACES = {TablePace.RELAXED: "**Relaxed:** 10 minutes a turn.", TablePace.SLOW: "**Slow:** 24 hours a turn."}


def screen(context: TableContext, presentation: Presentation) -> Screen:
    table = context.activity
    assert table.waits_until
    house_rules = presentation.words.house_rules(table.rules)
    called = [context.players[player].user_id for player in table.present_players] if table.came_from else []
    tip, is_full = _tip(table, presentation.words), len(table.present_seats) == len(table.seats)
    awaited = [] if table.terms.hosted else [seat.player for seat in table.seats if seat.player and seat.away]
    invited = [user for player in awaited if (user := context.players[player].user_id)]
    begin_by = table.terms.occasion.begin_by if table.terms.occasion else None
    closes = min(table.waits_until, begin_by or table.waits_until)
    text = lines(
        table.terms.occasion.title if table.terms.occasion else None,
        f"## {presentation.words.title(table.rules)}",
        " · ".join(house_rules),
        _price(table),
        _PACES.get(table.terms.pace),
        "**Private:** only for those invited with `/table invite`."
        if table.terms.private and table.terms.hosted
        else None,
        f"Its thread was deleted, so it is here now, {listed(f'<@{user}>' for user in called)}."
        if called
        else None,
        *_seats(context),
        _RAISED if any(seat.away and seat.player in table.to_confirm for seat in table.seats) else None,
        *(_deadline(table, begin_by) if begin_by else ()),
        _how_to_start(context) if table.terms.hosted else _invitation(invited),
        f"💡 {tip.text}" if tip else None,
        f"-# {'' if is_full else _STARTS}Idle, it closes {countdown(closes)}.",
    )
    return Screen(text, _controls(table, tip), pings=pings(context, [*called, *invited]))


def _controls(table: AnyTable, tip: Tip | None) -> tuple[Row, ...]:
    teams, seats, revision = table.seating.teams, range(len(table.seats)), table.revision or None
    main = (
        Button("Join", str(TableId(table.id, Action.JOIN, revision=revision)), "success"),
        button(table, "Leave", Action.LEAVE),
        *([button(table, "Start", Action.START, "primary")] if table.terms.hosted else []),
        button(table, "Rules", Action.RULES),
    )
    sides = tuple(
        Button(f"Join {team_name(team)}", str(TableId(table.id, Action.JOIN, team, revision)))
        for team in range(teams)
        if table.terms.hosted and admission.free_seat(table, seats[team::teams]) is not None
    )
    wants_players = not table.terms.private and admission.free_seat(table, seats) is not None
    hosts = (
        *([] if table.terms.occasion else [Button("Options", str(OptionsId(table.id)))]),
        *([button(table, "Call players", Action.CALL)] if wants_players else []),
        *([Button(tip.label, str(OptionsId(table.id, tip.key, str(tip.value))))] if tip else []),
    )
    return tuple(filter(None, (main, sides, hosts)))


def _tip(table: AnyTable, words: AnyWords) -> Tip | None:
    people = sum(not admission.is_free(table, seat) for seat in range(len(table.seats)))
    short_game = words.short_game(table.rules) if table.pace_rules.prefers_short_game else None
    tip = words.form_for(table.rules, people) or short_game
    return tip if tip and dry_run(table, lobby.set_options, table.host or 0, {tip.key: tip.value}) else None


def closed(table: AnyTable) -> Screen:
    return Screen(called_off(table))


def _price(table: AnyTable) -> str | None:
    chips = counted(table.price, "chip")
    if not table.terms.counts:
        return "**Free practice:** no chips leave anyone's wallet."
    if table.tournament:
        return f"**Entry fee:** {chips} from your wallet. The fees make the prizes."
    if table.cash_game:
        return f"**Buy-in:** {chips} from your wallet. Your stack goes back to it when you leave."
    return f"**Stake:** {chips} each, and the winners share them." if table.price else None


def _seats(context: TableContext) -> list[str]:
    table = context.activity
    seating, seats = table.seating, range(len(table.seats))
    if seating.teams:
        sitters = [_sitter(context, seat) for seat in seats]
        teams = range(seating.teams)
        return [f"**{team_name(team)}:** {', '.join(sitters[team :: seating.teams])}" for team in teams]
    if not table.terms.hosted:
        return [" **against** ".join(_sitter(context, seat) for seat in seats)]
    room = str(seating.most) if seating.least == seating.most else f"{seating.least} to {seating.most}"
    taken = (_sitter(context, seat) for seat in seats if table.seats[seat].player is not None)
    return [f"**Seated** (for {room}): {', '.join(taken)}"]


def _sitter(context: TableContext, number: int) -> str:
    table, seat = context.activity, context.activity.seats[number]
    if seat.player is None:
        return "*empty seat*"
    if seat.away:
        return (
            f"{name(context, number)} ({'yet to join' if seat.player in table.invited else 'not back yet'})"
        )
    return name(context, number) + (" (host)" if seat.player == table.host else "")


def _deadline(table: AnyTable, begin_by: float) -> list[str]:
    said = [f"**Begin by <t:{begin_by:.0f}:f>**, or it goes to the side that waited more in its lobby."]
    is_short = len(table.players) < len(table.seats)
    return [*said, "An empty seat needs `/league substitute`."] if is_short else said


def _invitation(users: list[int]) -> str | None:
    return f"{listed(f'<@{user}>' for user in users)}: tap **Join** to play." if users else None


def _how_to_start(context: TableContext) -> str:
    table = context.activity
    [host] = (name(context, seat) for seat in table.present_seats if table.seats[seat].player == table.host)
    short = table.seating.least - len(table.present_seats)
    if len(table.present_seats) == len(table.seats):
        return f"Everyone is in, and {host} can **Start**."
    if short <= 0:
        return f"Tap **Join** to play. {host} can **Start** once everyone is in."
    practice = f", which makes it a practice game{', with no chips at stake' if table.price else ''}"
    return (
        f"Tap **Join** to play. {host} can **Start** now with {counted(short, 'computer player')}"
        f"{practice if table.terms.counts else ''}."
    )
