"""What `/settings check` finds, and its report."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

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
    text: str


BARRED = Finding(
    Mark.WARNING, "Discord takes no files on this server, as on some new ones, so games are played in words."
)


def report(findings: Mapping[str, Finding]) -> str:
    return "\n".join(f"{mark} **{name}:** {text}" for name, (mark, text) in findings.items())


def of_upload(size: int, seconds: float) -> Finding:
    took = f"{size / 1000:.0f} kB, as for a spin, took {seconds:.1f} s"
    if seconds <= SLOW_UPLOAD_SECONDS:
        return Finding(Mark.WORKS, f"{took}.")
    return Finding(
        Mark.WARNING,
        f"{took} ({8 * size / seconds / 1e6:.1f} Mbit/s), so pictures will lag. "
        "If it is the same in a quiet channel, the host needs a faster uplink.",
    )


def of_pictures(why_hands_are_light: str | None, *, is_barred: bool) -> Finding:
    if is_barred:
        return BARRED
    if why_hands_are_light:
        return Finding(
            Mark.WARNING, f"Hands go in words just now, because {why_hands_are_light}. Tell the host."
        )
    return Finding(Mark.WORKS, "None is being left out.")


def of_clock(seconds_ahead: float) -> Finding:
    if abs(seconds_ahead) <= CLOCK_SLACK_SECONDS:
        return Finding(Mark.WORKS, "The host's agrees with Discord's.")
    return Finding(
        Mark.WARNING,
        f"The host's is {abs(seconds_ahead):,.0f} s {'ahead of' if seconds_ahead > 0 else 'behind'} "
        "Discord's, so countdowns will be wrong. The host should turn on network time.",
    )
