"""The private screen under a night's "More": what would crowd its own message."""

from collections.abc import Iterable

from bot.features.tournaments.ids import NightAction, NightId
from bot.features.tournaments.nights import phases
from bot.features.tournaments.nights.night import MOST_ROUNDS, Format, Night, Phase
from bot.features.tournaments.nights.sign_up_screens import FORMAT_NAMES, HANDS, ROUNDS, button, terms, title
from bot.features.tournaments.tournament import MOST_HANDS
from bot.runtime.activity import dry_run
from bot.values.language import Phrase, tr
from bot.values.phrases import lines
from bot.values.screen import Button, Option, Screen, Select, in_rows

_FORMATS = {
    Format.PROGRESSIVE: Phrase("Partners change every round."),
    Format.DUPLICATE: Phrase("Every table gets the same deals."),
    Format.PAIRS: Phrase("You keep one partner."),
}


def screen(night: Night, *, runs_it: bool, manages_server: bool) -> Screen:
    """Offers only what this reader may do, and what the night allows just now."""
    buttons = (
        [button(night, tr("Standings", context="tournament"), "standings")]
        if night.is_open and night.scored_rounds
        else []
    )
    if not night.is_open:
        buttons.append(button(night, tr("Open another", context="tournament"), "again", "success"))
    if manages_server and night.schedule_id:
        buttons.append(button(night, tr("Stop a weekly night"), "unschedule"))
    elif manages_server:
        buttons.append(button(night, tr("Hold it weekly"), "weekly"))
    if runs_it and night.is_open:
        buttons += [*_start(night), button(night, tr("End…", context="tournament"), "ending", "danger")]
    text = lines(
        title(night),
        terms(night),
        "-# " + tr("Its organiser or a moderator can change or end it.")
        if night.is_open and not runs_it
        else None,
    )
    menus = _menus(night) if runs_it and night.phase is Phase.SIGN_UP else ()
    return Screen(text, (*menus, *in_rows(buttons)))


def _start(night: Night) -> list[Button]:
    if not dry_run(night, phases.start):
        return []
    if night.awaits_its_start:
        return [button(night, tr("Start now"), "start", "primary")]
    return [button(night, tr("Next round now"), "start", "primary")] if night.rounds else []


def _menus(night: Night) -> tuple[Select, ...]:
    def menu(placeholder: str, action: NightAction, options: Iterable[Option]) -> Select:
        return Select(placeholder, str(NightId(night.id, action)), tuple(options))

    def numbers(label: Phrase, most: int) -> Iterable[Option]:
        return (Option(tr(label, n=number), str(number)) for number in range(1, most + 1))

    formats = (Option(tr(FORMAT_NAMES[each]), each, description=tr(what)) for each, what in _FORMATS.items())
    return (
        menu(tr("Change the format"), "format", formats),
        menu(tr("Change the rounds"), "rounds", numbers(ROUNDS, MOST_ROUNDS)),
        menu(tr("Change the hands in a round"), "hands", numbers(HANDS, MOST_HANDS)),
    )
