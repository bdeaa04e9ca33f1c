"""What `/settings check` finds, and its report."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.runtime.pacer import SHORT_MEMORY, SLOW_DRAWING, SLOW_UPLINK
from bot.values.language import Phrase, Text, tr
from bot.values.phrases import figure, labelled, lines

# Beyond this, a picture and the journey there and back no longer fit into the 3 s that an answer has.
SLOW_UPLOAD_SECONDS = 2
CLOCK_SLACK_SECONDS = 5


class Mark(StrEnum):
    WORKS = "✅"
    # Games go on, in a poorer way.
    WARNING = "⚠️"
    BROKEN = "❌"


class Finding(NamedTuple):
    mark: Mark
    text: Text


BARRED = Finding(
    Mark.WARNING,
    Phrase("Discord takes no files on this server, as on some new ones, so games are played in words."),
)
_LIGHT_HANDS = {
    SLOW_UPLINK: Phrase("Hands go in words just now, because the host's uplink is slow. Tell the host."),
    SLOW_DRAWING: Phrase("Hands go in words just now, because drawing is behind. Tell the host."),
    SHORT_MEMORY: Phrase("Hands go in words just now, because the host's memory is short. Tell the host."),
}


def report(findings: Mapping[Phrase, Finding]) -> str:
    return lines(*(f"{mark} {labelled(name, text, bold=True)}" for name, (mark, text) in findings.items()))


def of_upload(size: int, seconds: float) -> Finding:
    took = {"size": figure(size / 1000), "seconds": figure(seconds, 1)}
    if seconds <= SLOW_UPLOAD_SECONDS:
        return Finding(Mark.WORKS, tr("{size} kB, as for a spin, took {seconds} s.", **took))
    slow = tr(
        "{size} kB, as for a spin, took {seconds} s ({speed} Mbit/s), so pictures will lag. "
        "If it is the same in a quiet channel, the host needs a faster uplink.",
        speed=figure(8 * size / seconds / 1e6, 1),
        **took,
    )
    return Finding(Mark.WARNING, slow)


def of_pictures(why_hands_are_light: str | None, *, is_barred: bool) -> Finding:
    if is_barred:
        return BARRED
    if why_hands_are_light:
        return Finding(Mark.WARNING, _LIGHT_HANDS[why_hands_are_light])
    return Finding(Mark.WORKS, tr("None is being left out."))


def of_clock(seconds_ahead: float) -> Finding:
    if abs(seconds_ahead) <= CLOCK_SLACK_SECONDS:
        return Finding(Mark.WORKS, tr("The host's agrees with Discord's."))
    gap = round(abs(seconds_ahead))
    wrong = (
        tr("The host's is {seconds} s ahead of Discord's, so countdowns will be wrong.", seconds=gap)
        if seconds_ahead > 0
        else tr("The host's is {seconds} s behind Discord's, so countdowns will be wrong.", seconds=gap)
    )
    return Finding(Mark.WARNING, f"{wrong} " + tr("The host should turn on network time."))
