"""The daily deal in words. What is public is made from points alone, so it can tell of no card."""

from collections.abc import Sequence

from bot.features.daily.day import Day
from bot.features.daily.deals import GIVEN_UP
from bot.features.daily.ids import DailyId
from bot.features.servers.days import date_of
from bot.features.tables.screens import offers
from bot.features.tables.table import AnyTable
from bot.runtime.screens import Context, Screens
from bot.values.names import escaped
from bot.values.phrases import counted, lines, ordinal, signed
from bot.values.screen import Button, Screen, in_rows

PLAY = Button("Play today's deal", str(DailyId("play")), "success")
UNPLAYED = "You did not finish this deal, and it has no score."


class DayScreens(Screens[Day]):
    def public(self, context: Context[Day]) -> Screen:
        day, summary, people = context.activity.day, context.activity.summary, context.players
        assert summary
        best = (
            f"`{each.rank}` {escaped(people[each.player].name)} · **{against_par(each.against_par)}**"
            for each in summary.leaders
        )
        text = lines(
            f"{title(day)} · yesterday's best",
            *best,
            f"And {summary.unlisted:,} more with that score." if summary.unlisted else None,
            f"-# {summary.finishers:,} played. This server's streak: {counted(summary.streak, 'day')}.",
        )
        return Screen(text, ((PLAY,),))


def title(day: int) -> str:
    date = date_of(day)
    return f"**Daily deal** · {date.day} {date:%b}"


def against_par(points: int) -> str:
    return f"{abs(points)} {'ahead of' if points > 0 else 'behind'} par" if points else "level with par"


def result(
    points: Sequence[int], par: Sequence[int], place: tuple[int, int] | None, streak: int, prize: int
) -> str:
    hands = (
        f"{_square(made, usual)} Hand {number}: you **{signed(made)}**, par {signed(usual)}"
        for number, (made, usual) in enumerate(zip(points, par, strict=True), 1)
    )
    so_far = f" · {ordinal(place[0])} of {place[1]:,} so far" if place else ""
    return lines(
        *hands,
        f"🏁 **{_total(points, par).capitalize()}**{so_far}",
        f"🔥 {counted(streak, 'day')} in a row · 🪙 {counted(prize, 'chip')}",
        "-# Par is what the computer made in your seat.",
    )


def given_up(score: int) -> str:
    return (
        f"You did not finish this deal, so the open hand counts as {signed(GIVEN_UP)} "
        f"and any later ones as par. That leaves you {against_par(score)}."
    )


def afterwards(table: AnyTable, result: str | None, next_deal: str) -> Screen:
    """Returns the answer for someone who asks for the deal again after their attempt."""
    occasion = table.terms.occasion
    text = lines(
        occasion.title if occasion else None,
        result or UNPLAYED,
        f"-# The next deal is {next_deal}.",
    )
    return Screen(text, in_rows(offers.afterwards(table, reviews=True)))


def shared(day: int, name: str, points: Sequence[int], par: Sequence[int]) -> str:
    return lines(
        f"{title(day)} · {escaped(name)}", f"{''.join(map(_square, points, par))} {_total(points, par)}"
    )


def _total(points: Sequence[int], par: Sequence[int]) -> str:
    return against_par(sum(points) - sum(par))


def _square(made: int, par: int) -> str:
    return "🟩" if made > par else "🟨" if made == par else "🟥"
