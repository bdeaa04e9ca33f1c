"""The private screen under a night's "More": what would crowd its own message."""

from collections.abc import Iterable

from bot.features.tournaments.ids import NightAction, NightId
from bot.features.tournaments.nights import club_tables, phases
from bot.features.tournaments.nights.night import MOST_ROUNDS, Format, Night, Phase
from bot.features.tournaments.nights.sign_up_screens import button, terms
from bot.features.tournaments.tournament import MOST_HANDS
from bot.runtime.activity import dry_run
from bot.values.phrases import counted, lines
from bot.values.screen import Button, Option, Screen, Select, in_rows

_FORMATS = (
    Option("Progressive", Format.PROGRESSIVE, description="Partners change every round."),
    Option("Duplicate", Format.DUPLICATE, description="Every table gets the same deals."),
    Option("Pairs", Format.PAIRS, description="You keep one partner."),
)


def screen(night: Night, *, runs_it: bool, manages_server: bool) -> Screen:
    """Offers only what this reader may do, and what the night allows just now."""
    buttons = [button(night, "Standings", "standings")] if night.is_open and night.scored_rounds else []
    if not night.is_open:
        buttons.append(button(night, "Open another", "again", "success"))
    if manages_server and night.schedule_id:
        buttons.append(button(night, "Stop a weekly night", "unschedule"))
    elif manages_server:
        buttons.append(button(night, "Hold it weekly", "weekly"))
    if runs_it and night.is_open:
        buttons += [*_start(night), button(night, "End…", "ending", "danger")]
    text = lines(
        f"**Club night** · {club_tables.form_name(night)}",
        terms(night),
        "-# Its organiser or a moderator can change or end it." if night.is_open and not runs_it else None,
    )
    menus = _menus(night) if runs_it and night.phase is Phase.SIGN_UP else ()
    return Screen(text, (*menus, *in_rows(buttons)))


def _start(night: Night) -> list[Button]:
    if not dry_run(night, phases.start):
        return []
    if night.awaits_its_start:
        return [button(night, "Start now", "start", "primary")]
    return [button(night, "Next round now", "start", "primary")] if night.rounds else []


def _menus(night: Night) -> tuple[Select, ...]:
    def menu(placeholder: str, action: NightAction, options: Iterable[Option]) -> Select:
        return Select(placeholder, str(NightId(night.id, action)), tuple(options))

    def numbers(noun: str, most: int) -> Iterable[Option]:
        return (Option(counted(number, noun), str(number)) for number in range(1, most + 1))

    return (
        menu("Change the format", "format", _FORMATS),
        menu("Change the rounds", "rounds", numbers("round", MOST_ROUNDS)),
        menu("Change the hands in a round", "hands", numbers("hand", MOST_HANDS)),
    )
