"""The daily deal in words. What is public is made from points alone, so it can tell of no card."""

from collections.abc import Sequence

from babel.dates import format_skeleton

from bot.features.daily.day import Day
from bot.features.daily.deals import GIVEN_UP
from bot.features.daily.ids import DailyId
from bot.features.servers.days import date_of
from bot.features.tables.parent_event import EventWords
from bot.features.tables.screens import offers
from bot.features.tables.table import AnyTable
from bot.runtime.screens import Context, Screens
from bot.values.catalogues import customs
from bot.values.language import Phrase, spoken, tr
from bot.values.names import escaped
from bot.values.phrases import countdown, in_chips, lines, ordinal, signed
from bot.values.screen import Button, Screen, in_rows

UNPLAYED = Phrase("You did not finish this deal, and it has no score.")


class DayScreens(Screens[Day]):
    def public(self, context: Context[Day]) -> Screen:
        day, summary, people = context.activity.day, context.activity.summary, context.players
        assert summary
        best = (
            f"`{each.rank}` {escaped(people[each.player].name)} · **{against_par(each.against_par)}**"
            for each in summary.leaders
        )
        played = tr("{n} played.", "{n} played.", context="daily deal", n=summary.finishers)
        streak = tr("This server's streak: {n} day.", "This server's streak: {n} days.", n=summary.streak)
        text = lines(
            f"{title(day)} · " + tr("yesterday's best"),
            *best,
            tr("And {count} more with that score.", count=summary.unlisted) if summary.unlisted else None,
            f"-# {played} {streak}",
        )
        return Screen(text, ((play_button(),),))


class DailyTable(EventWords, frozen=True):
    """How an attempt stands: under way, scored, given up, or with no score."""

    kind = Day.kind

    day: int
    # Until the attempt has been scored.
    closes: float | None = None
    # By hand, for one that was played out.
    points: tuple[int, ...] = ()
    par: tuple[int, ...] = ()
    # Its rank when it was scored, and out of how many.
    place: tuple[int, ...] = ()
    streak: int = 0
    prize: int = 0
    # Against par, for one that was not played out but counts.
    given_up_at: int | None = None

    def title(self, game: str) -> str:
        if self.closes is None:
            return title(self.day)
        return f"{title(self.day)} · " + tr(
            "closes {countdown}", context="daily deal", countdown=countdown(self.closes)
        )

    def result(self) -> str:
        if self.closes is not None:
            return tr("Working out your score against par…")
        return self.score() if self.points else tr("This deal could not be scored.")

    def called_off(self) -> str:
        return self.score() if self.closes is None else ""

    def why_it_plays_on(self) -> str:
        return tr("The daily deal waits until it closes. `/table leave` gives it up for good.")

    def buttons(self, table_id: int) -> tuple[Button, ...]:
        return (Button(tr("Share"), str(DailyId("share", table_id)), "success"),) if self.points else ()

    def score(self) -> str:
        if self.given_up_at is not None:
            return tr(
                "You did not finish this deal, so the open hand counts as {points} and any later ones as "
                "par. That leaves you {score}.",
                points=signed(GIVEN_UP),
                score=against_par(self.given_up_at),
            )
        if not self.points:
            return tr(UNPLAYED)
        hands = (
            f"{_square(made, usual)} "
            + tr(
                "Hand {number}: you **{points}**, par {par}",
                number=number,
                points=signed(made),
                par=signed(usual),
            )
            for number, (made, usual) in enumerate(zip(self.points, self.par, strict=True), 1)
        )
        ahead = sum(self.points) - sum(self.par)
        total = f"🏁 **{against_par(ahead) if ahead else tr('Level with par')}**"
        if self.place:
            total += " · " + tr(
                "{place} of {count} so far", place=ordinal(self.place[0]), count=self.place[1]
            )
        streak = tr("{n} day in a row", "{n} days in a row", n=self.streak)
        return lines(
            *hands,
            total,
            f"🔥 {streak} · 🪙 {in_chips(self.prize)}",
            "-# " + tr("Par is what the computer made in your seat."),
        )


def play_button() -> Button:
    return Button(tr("Play today's deal"), str(DailyId("play")), "success")


def title(day: int) -> str:
    return f"**{tr('Daily deal')}** · {format_skeleton('MMMd', date_of(day), locale=customs(spoken()))}"


def against_par(points: int) -> str:
    if points > 0:
        return tr("{points} ahead of par", points=points)
    return tr("{points} behind par", points=-points) if points else tr("level with par")


def afterwards(table: AnyTable, result: DailyTable | None, next_deal: str) -> Screen:
    """Returns the answer for someone who asks for the deal again after their attempt."""
    text = lines(
        title(table.terms.deals.day) if table.terms.deals else None,
        result.score() if result else UNPLAYED,
        "-# " + tr("The next deal is {countdown}.", countdown=next_deal),
    )
    return Screen(text, in_rows(offers.afterwards(table, reviews=True)))


def shared(day: int, name: str, points: Sequence[int], par: Sequence[int]) -> Screen:
    squares, total = "".join(map(_square, points, par)), against_par(sum(points) - sum(par))
    return Screen(lines(f"{title(day)} · {escaped(name)}", f"{squares} {total}"), ((play_button(),),))


def _square(made: int, par: int) -> str:
    return "🟩" if made > par else "🟨" if made == par else "🟥"
