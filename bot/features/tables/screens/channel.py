"""The channel's message during and after the game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from bot.features.games import Feat, Presentation
from bot.features.sitters import avatars_of
from bot.features.tables import feats, reactions
from bot.features.tables.ids import Action, ReactId
from bot.features.tables.records import Stage
from bot.features.tables.screens import offers, status
from bot.features.tables.screens.paces import PACE_WORDS
from bot.features.tables.screens.parts import AGAINST, TableContext, button, doers, name, pings, scene
from bot.features.tables.table import AnyTable
from bot.games.scene import Scene
from bot.text import phone
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.phrases import lines, listed
from bot.values.screen import Button, Picture, Row, Screen, in_rows
from storage.players import Player

_MOST_NAMED = 2


def screen(context: TableContext, presentation: Presentation, card: Picture | None) -> Screen:
    """Returns the table's screen. A result `card` takes the place of the game's picture."""
    table, words = context.activity, presentation.words
    if table.terms.sealed:
        return replace(_sealed(context, title(table, presentation)), rows=_controls(table, presentation))
    seats, called = _seat_call(context) if table.came_from or not table.terms.hosted else (None, ())
    heading, rows = (
        lines(" · ".join((title(table, presentation), *_terms(table))), seats),
        _controls(table, presentation),
    )
    drawn = scene(context, None)
    written, ending = drawn.spelled(names.escaped), status.for_channel(context, presentation)
    news = (*words.news(written), *reactions.line(table, context.note))
    pictured_ending = status.beside_card(context, None) if card else ending
    last_look = words.last_look(written) if card else ()
    return Screen(
        phone.with_news(heading, (*last_look, *news), [pictured_ending], rows, has_picture=True),
        rows,
        card or _picture(presentation, drawn),
        called,
        text_alone=phone.with_news(heading, news, [*words.standing(written), ending], rows),
    )


def keepsake(context: TableContext, presentation: Presentation, known: Sequence[Feat]) -> Screen:
    """Returns the picture of the hand that has just ended, under the line of its feat."""
    kept = feats.to_keep(context.activity)
    # The game may have dropped the feat since it was stored.
    told = (feat.line for feat in known if feat.key == kept[0].key)
    who = listed(names.escaped(sitter.name) for sitter in doers(context, kept))
    drawn = replace(scene(context, None), to_act=(), holding=True, winners=())
    text = lines(f"-# {title(context.activity, presentation)}", *(tr(line, name=who) for line in told))
    return Screen(text, picture=_picture(presentation, drawn))


def _picture(presentation: Presentation, drawn: Scene[Any]) -> Picture:
    alt_text = presentation.words.alt_text(drawn.spelled(names.plain))
    return Picture(presentation.draw_table, drawn, alt_text, avatars=avatars_of(drawn.sitters))


def title(table: AnyTable, presentation: Presentation) -> str:
    game = presentation.words.title(table.rules)
    return table.terms.occasion.words.title(game) if table.terms.occasion else f"**{game}**"


def title_for(table: AnyTable, presentation: Presentation, seat: int, people: Mapping[int, Player]) -> str:
    """The title with the people whom a seat plays against, which tells one person's games apart."""
    others = {n: each.player for n, each in enumerate(table.seats) if each.player and n != seat}
    rivals = [player for n, player in others.items() if (n - seat) % table.sides and table.state is not None]
    if not (company := [names.escaped(people[player].name) for player in rivals or others.values()]):
        return title(table, presentation)
    named = listed(company) if len(company) <= _MOST_NAMED else f"{company[0]} +{len(company) - 1}"
    sentence = Phrase("{title} against {names}") if rivals else Phrase("{title} with {names}")
    heading = tr(sentence, title=title(table, presentation), names=named)
    # A person has one live table, but can have several slower ones with the same people.
    return f"{heading} · {table_name(table)}" if table.pace_rules.sounds_each_turn else heading


def table_name(table: AnyTable) -> str:
    """A short name from the end of the table's id, which is too long to show."""
    return tr("table {number}", number=str(table.id % 1000))


def _controls(table: AnyTable, presentation: Presentation) -> tuple[Row, ...]:
    if table.stage is Stage.ENDED:
        return in_rows(offers.afterwards(table, reviews=presentation.reviews))
    return in_rows(
        (
            button(table, tr("My hand"), Action.HAND, "primary"),
            Button(tr("React"), str(ReactId(table.id))),
            button(table, tr("Rules"), Action.RULES),
            button(table, tr("Leave"), Action.LEAVE),
            *offers.ways_in(table),
            *offers.ways_to_end(table, table.present_players),
        )
    )


def _terms(table: AnyTable) -> Iterator[str]:
    """Yields what the game is played for, and its pace if that is a slower one."""
    if not (table.terms.counts or table.terms.occasion):
        yield tr("practice", context="in a table's heading")
    if table.is_for_chips and not table.cash_game:
        yield tr("for {n} chip", "for {n} chips", n=table.price * len(table.seats))
    if table.pace_rules.sounds_each_turn and (pace := PACE_WORDS[table.terms.pace].tag):
        yield tr(pace)


def _seat_call(context: TableContext) -> tuple[str, tuple[int, ...]]:
    """Returns the line that says who sits where, and the users to ping, which brings them into a thread."""
    table = context.activity
    users = [context.players[seat.player].user_id if seat.player else None for seat in table.seats]
    called = [f"<@{user}>" if user else name(context, seat) for seat, user in enumerate(users)]
    text = f" {AGAINST} ".join(listed(called[side :: table.sides]) for side in range(table.sides))
    return text, pings(context, users)


def _sealed(context: TableContext, title: str) -> Screen:
    """Returns a sealed table's screen: only seats, turns and hands played, so that no deal is spoilt."""
    table = context.activity
    seats, called = _seat_call(context)
    hands = int(table.options["hands"])
    progress = tr(
        "{played} of {n} hand played.", "{played} of {n} hands played.", played=table.hands_ended, n=hands
    )
    if table.stage is Stage.ENDED:
        progress = (
            tr("All {hands} hands played.", hands=hands) if hands > 1 else tr("The hand has been played.")
        )
        waiting = tr("The result shows when the round is over.")
    elif table.turns:
        timed = [turn for turn in table.turns if not turn.automatic]
        who = listed(f"**{name(context, turn.seat)}**" for turn in table.turns)
        waiting = "⏳ " + tr("{names} to move", names=who)
        waiting += f" · {status.time_left(table, min(timed, key=lambda turn: turn.due))}" if timed else ""
    else:
        waiting = tr(status.NEXT_HAND)
    return Screen(lines(title, seats, progress, *reactions.line(table, context.note), waiting), pings=called)
