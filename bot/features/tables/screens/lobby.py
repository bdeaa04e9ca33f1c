"""The channel's message before the game begins."""

from collections.abc import Callable, Iterable

from bot.features.games import Presentation
from bot.features.sitters import avatars_of, sitter_of
from bot.features.tables import admission, lobby
from bot.features.tables.ids import Action, OptionsId, TableId
from bot.features.tables.records import Seat
from bot.features.tables.screens.paces import PACE_WORDS
from bot.features.tables.screens.parts import AGAINST, TEAM_LETTERS, TableContext, button, pings, team_name
from bot.features.tables.screens.status import called_off, series_line
from bot.features.tables.table import AnyTable
from bot.render import lobby as drawing
from bot.render.lobby import Chair, Presence
from bot.runtime.activity import dry_run
from bot.text import phone
from bot.text.options import Tip
from bot.text.words import AnyWords
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.phrases import countdown, figure, in_chips, labelled, lines, listed
from bot.values.screen import Button, Picture, Row, Screen

_RAISED = Phrase("The stake or the pace has gone up, so the others must **Join** again.")
_PRIVATE = Phrase("**Private:** only for those invited with `/table invite`.")
_AWAITED = Phrase("{names}: tap **Join** to play.", "{names}: tap **Join** to play.")


def screen(context: TableContext, presentation: Presentation) -> Screen:
    """Returns the lobby. Its picture says who has come, and gives way to words if a phone lacks the room."""
    table, words = context.activity, presentation.words
    assert table.waits_until
    called = [context.players[player].user_id for player in table.present_players] if table.came_from else []
    awaited = [] if table.terms.hosted else [seat.player for seat in table.seats if seat.player and seat.away]
    invited = [user for player in awaited if (user := context.players[player].user_id)]
    tip, occasion = _tip(table, words), table.terms.occasion
    begin_by = occasion.begin_by if occasion else None
    closes = min(table.waits_until, begin_by or table.waits_until)
    above = lines(
        occasion.words.title(words.title(table.rules)) if occasion else None,
        " · ".join((f"**{words.title(table.rules)}**", *words.house_rules(table.rules))),
        _price(table),
        PACE_WORDS[table.terms.pace].notice,
        _PRIVATE if table.terms.private and table.terms.hosted else None,
        tr("Its thread was deleted, so it is here now, {names}.", names=_mentions(called))
        if called
        else None,
        series_line(context),
    )
    below = lines(
        f"⚠️ {_RAISED}"
        if any(seat.away and seat.player in table.to_confirm for seat in table.seats)
        else None,
        *(_deadline(table, begin_by) if begin_by else ()),
        tr(_AWAITED, names=_mentions(invited), n=len(invited)) if invited else None,
        f"💡 {tip.text}" if tip else None,
        _how_to_start(context, closes),
    )
    rows, users = _controls(table, tip), pings(context, [*called, *invited])
    in_words = lines(above, *_seats(context), below)
    # A fixture's lobby calls its people by name.
    text = lines(above, below) if table.terms.hosted else in_words
    if not phone.has_room(text, rows, drawing.HEIGHT):
        return Screen(in_words, rows, pings=users)
    return Screen(text, rows, _picture(context, words), users, text_alone=in_words)


def _picture(context: TableContext, words: AnyWords) -> Picture:
    table = context.activity
    chairs = tuple(_chair(context, seat) for seat in range(len(table.seats)))
    headcount = tr("{people} of {seats} seated", people=len(table.present_seats), seats=len(table.seats))
    price = figure(table.price) if table.is_for_chips else ""
    drawn = drawing.Lobby(words.title(table.rules), headcount, price, chairs)
    alt_text = " ".join(f"{line}." for line in (f"{drawn.title}, {headcount}", *_seats(context, aloud=True)))
    avatars = avatars_of(chair.sitter for chair in chairs if chair.sitter)
    return Picture(drawing.draw_lobby, drawn, alt_text, avatars=avatars, awaits_avatars=True)


def _chair(context: TableContext, number: int) -> Chair:
    table, seat = context.activity, context.activity.seats[number]
    teams = table.seating.teams
    team = (number % teams, TEAM_LETTERS[number % teams]) if teams else None
    if seat.player is None:
        return Chair(None, team=team)
    here = Presence.HOST if seat.player == table.host else Presence.SEATED
    return Chair(sitter_of(context.players[seat.player]), Presence.AWAITED if seat.away else here, team)


def _controls(table: AnyTable, tip: Tip | None) -> tuple[Row, ...]:
    teams, seats, revision = table.seating.teams, range(len(table.seats)), table.revision or None
    main = (
        Button(tr("Join"), str(TableId(table.id, Action.JOIN, revision=revision)), "success"),
        button(table, tr("Leave"), Action.LEAVE),
        *([button(table, tr("Start"), Action.START, "primary")] if table.terms.hosted else []),
        button(table, tr("Rules"), Action.RULES),
    )
    sides = tuple(
        Button(
            tr("Join Team {letter}", letter=TEAM_LETTERS[team]),
            str(TableId(table.id, Action.JOIN, team, revision)),
        )
        for team in range(teams)
        if table.terms.hosted and admission.free_seat(table, seats[team::teams]) is not None
    )
    wants_players = not table.terms.private and admission.free_seat(table, seats) is not None
    hosts = (
        *([] if table.terms.occasion else [Button(tr("Options"), str(OptionsId(table.id)))]),
        *([button(table, tr("Call players"), Action.CALL)] if wants_players else []),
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
    if not table.terms.counts:
        return tr("**Free practice:** no chips leave anyone's wallet.")
    chips = in_chips(table.price)
    if table.tournament:
        return tr("**Entry fee:** {chips} from your wallet. The fees make the prizes.", chips=chips)
    if table.cash_game:
        return tr(
            "**Buy-in:** {chips} from your wallet. Your stack goes back to it when you leave.", chips=chips
        )
    return tr("**Stake:** {chips} each, to the winners.", chips=chips) if table.price else None


def _seats(context: TableContext, *, aloud: bool = False) -> list[str]:
    """Says who sits where: for a message or, `aloud`, for alt text."""
    table, bold = context.activity, "" if aloud else "**"
    seating, spell = table.seating, names.plain if aloud else names.escaped
    sitters = [_sitter(context, seat, spell) for seat in table.seats]
    if teams := seating.teams:
        return [labelled(team_name(n), ", ".join(sitters[n::teams]), bold=not aloud) for n in range(teams)]
    if not table.terms.hosted:
        return [f" {bold}{AGAINST}{bold} ".join(sitters)]
    if seating.least == seating.most:
        room = tr("for {most}", context="seats", most=seating.most)
    else:
        room = tr("for {least} to {most}", context="seats", least=seating.least, most=seating.most)
    label = f"{bold}{tr('Seated')}{bold} ({room})"
    taken = (sitter for sitter, seat in zip(sitters, table.seats, strict=True) if seat.player is not None)
    return [labelled(label, ", ".join(taken))]


def _sitter(context: TableContext, seat: Seat, spell: Callable[[str], str]) -> str:
    if seat.player is None:
        return tr("empty seat")
    table, called = context.activity, spell(context.players[seat.player].name)
    if seat.away and seat.player in table.invited:
        return tr("{name} (yet to join)", name=called)
    if seat.away:
        return tr("{name} (not back yet)", name=called)
    return tr("{name} (host)", name=called) if seat.player == table.host else called


def _deadline(table: AnyTable, begin_by: float) -> list[str]:
    date = f"<t:{begin_by:.0f}:f>"
    said = [tr("**Begin by {date}**, or it goes to the side that waited more in its lobby.", date=date)]
    is_short = len(table.players) < len(table.seats)
    return [*said, tr("An empty seat needs `/league substitute`.")] if is_short else said


def _mentions(users: Iterable[int | None]) -> str:
    return listed(f"<@{user}>" for user in users)


def _how_to_start(context: TableContext, closes: float) -> str:
    table, idle = context.activity, "-# " + tr("Idle, it closes {when}.", when=countdown(closes))
    if not (table.terms.hosted and table.host):
        return idle
    host = names.escaped(context.players[table.host].name)
    if len(table.present_seats) == len(table.seats):
        return lines(tr("Everyone is in, and {name} can **Start**.", name=host), idle)
    if len(table.present_seats) >= table.seating.least:
        how = tr("It starts when full, or when {name} taps **Start**.", name=host)
    elif table.is_for_chips:
        how = tr("{name} can **Start** a practice game with computers, and no chips at stake.", name=host)
    else:
        how = tr("{name} can **Start** a practice game with computers.", name=host)
    return lines(f"-# {how}", idle)
