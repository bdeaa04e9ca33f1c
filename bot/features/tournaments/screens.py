"""What a club night shows."""

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import groupby

from bot import names
from bot.boards import ordinal
from bot.features.tournaments.ids import NightAction, NightId
from bot.features.tournaments.night import COMPUTER, LEAST_PEOPLE, MOST_PEOPLE, Format, Night, Phase
from bot.features.tournaments.scoring import Standing, standings
from bot.render.podium import Podium, Step, draw_podium
from bot.runtime.screens import Context, Screens
from bot.screen import Button, Picture, Screen, Style
from bot.text.phrases import countdown, counted, lines, listed
from storage.players import Player

# As many as fit in a message when every name is long.
NAMES_SHOWN, LEADERS_SHOWN, LINES_A_PAGE = 30, 10, 22
HOW_IT_SCORES = {
    Format.PROGRESSIVE: "Partners change every round, and everyone keeps the points that their side scores.",
    Format.DUPLICATE: "Every table gets the same deals, and you score by doing better with your cards than "
    "those who hold them at the other tables. Play is hidden from the channel until the round is over.",
}
# Whoever won their table and finds a minus by their name needs telling why.
WHY_A_MINUS = "-# You are scored against those who held your cards elsewhere, so a win can be a minus."
PODIUM_PLACES = 3
SET_ASIDE = "This club night could not be loaded, so it has closed. `/club open` begins another."


class NightScreens(Screens[Night]):
    def public(self, context: Context[Night]) -> Screen:
        night = context.activity
        if night.is_set_aside:
            return Screen(SET_ASIDE)
        screen = {Phase.SIGN_UP: _sign_up, Phase.OVER: _end}.get(night.phase, _under_way)
        return screen(night, context.players)

    def chapter(self, activity: Night) -> Hashable:
        """A round's tables bury the standings, so they come down below them when it is over."""
        return (len(activity.scored_rounds), activity.is_open) if activity.scored_rounds else None


def pages(night: Night, people: Mapping[int, Player]) -> list[str]:
    """All the standings, in as many messages as they take."""
    rows = _rows(night, people, standings(night))
    if not rows:
        return ["No round has been scored yet."]
    heading = f"**Standings after {counted(len(night.scored_rounds), 'round')}**"
    return [
        lines(heading, *rows[first : first + LINES_A_PAGE]) for first in range(0, len(rows), LINES_A_PAGE)
    ]


def own_place(night: Night, people: Mapping[int, Player], player: int) -> str:
    place = _place(night, player)
    if (number := night.table_of(player)) is not None:
        four = night.rounds[-1].seating[number]
        partner = four[four.index(player) ^ 2]
        name = "a computer" if partner == COMPUTER else names.escaped(people[partner].name)
        return lines(
            f"You are at table {number + 1} in <#{night.table_channels[number]}>, with {name}.", place
        )
    if night.phase is Phase.OVER:
        return place or "You did not play in this club night."
    seat = (
        "You have a seat from the next round." if player in night.entrants else "Tap **Join** to be seated."
    )
    return lines(seat, place)


def _place(night: Night, player: int) -> str | None:
    ranked = standings(night)
    if not (own := next((each for each in ranked if each.player == player), None)):
        return None
    verb = "finished" if night.phase is Phase.OVER else "are"
    joint = "joint " * (sum(each.place == own.place for each in ranked) > 1)
    return f"You {verb} {joint}{ordinal(own.place)} of {len(ranked)}, with {_score(night, own.total)}."


def _sign_up(night: Night, people: Mapping[int, Player]) -> Screen:
    signed_up = [names.escaped(people[player].name) for player in night.entrants[:NAMES_SHOWN]]
    if more := len(night.entrants) - len(signed_up):
        signed_up.append(f"{more} more")
    text = lines(
        f"## Club night: {night.format} Euchre",
        f"{counted(night.round_count, 'round')} of {counted(night.hands, 'hand')}.",
        HOW_IT_SCORES[night.format],
        f"**Signed up ({len(night.entrants)}):** {listed(signed_up) or 'nobody yet'}",
        f"-# It takes {LEAST_PEOPLE} to {MOST_PEOPLE} people, and computers fill the last table. "
        f"{names.escaped(people[night.organiser].name)} or a moderator starts it.",
    )
    controls = (
        _button(night, "Join", "join", "success"),
        _button(night, "Leave", "leave"),
        _button(night, "Start", "start", "primary"),
    )
    return Screen(text, (controls,))


def _under_way(night: Night, people: Mapping[int, Player]) -> Screen:
    title = f"## Club night: round {len(night.rounds)} of {night.round_count}"
    if not night.rounds:
        now = ["## Club night", "The tables are being set…"]
    elif night.phase is Phase.BREAK:
        now = [f"{title} is over", f"The next round begins {countdown(night.due or 0)}."]
    else:
        limit = (
            f"Time is up {countdown(night.due)}."
            if night.due
            else "Time is up, so the computer is finishing."
        )
        now = [title, *_tables(night), limit]
    text = lines(
        *now,
        *_leaders(night, people),
        "-# Latecomers can **Join** for the next round." if len(night.entrants) < night.room else None,
    )
    controls = (
        _button(night, "My place", "place", "primary"),
        _button(night, "Join", "join"),
        _button(night, "Leave", "leave"),
    )
    return Screen(text, (controls,))


def _tables(night: Night) -> Iterable[str]:
    for number, table_id in enumerate(night.table_ids):
        channel_id = night.table_channels[number]
        where = f"Table {number + 1}" if channel_id == night.channel_id else f"<#{channel_id}>"
        yield f"{where}: {'✓ finished' if table_id in night.finished else 'playing'}"


def _end(night: Night, people: Mapping[int, Player]) -> Screen:
    if not (ranked := standings(night)):
        return Screen("This club night has closed, with no round played.")
    groups = [
        list(group) for place, group in groupby(ranked, lambda each: each.place) if place <= PODIUM_PLACES
    ]
    steps = tuple(
        Step(group[0].place, tuple(people[each.player].name for each in group), _score(night, group[0].total))
        for group in groups
    )
    detail = (
        f"{night.format.capitalize()} · {counted(len(night.scored_rounds), 'round')} · {len(ranked)} players"
    )
    alt_text = "A podium. " + " ".join(
        f"Place {step.place}, with {step.score}: {listed(map(names.plain, step.names))}." for step in steps
    )
    text = lines("## Club night is over", f"-# {detail}", *_leaders(night, people))
    podium = Picture(draw_podium, Podium("Club night", detail, steps), alt_text)
    return Screen(text, ((_button(night, "My place", "place"),),), podium)


def _leaders(night: Night, people: Mapping[int, Player]) -> list[str]:
    ranked = standings(night)
    more = [f"-# `/club standings` lists all {len(ranked)}."] if len(ranked) > LEADERS_SHOWN else []
    # During a round, the list of tables needs the room.
    why = [WHY_A_MINUS] if night.format is Format.DUPLICATE and night.phase is not Phase.ROUND else []
    return ["**Standings**", *_rows(night, people, ranked[:LEADERS_SHOWN]), *more, *why] if ranked else []


def _rows(night: Night, people: Mapping[int, Player], ranked: Iterable[Standing]) -> list[str]:
    return [
        f"`{each.place:>2}` {names.escaped(people[each.player].name)} · **{_score(night, each.total)}**"
        + ("" if each.stayed else " (left)")
        for each in ranked
    ]


def _score(night: Night, total: Fraction) -> str:
    if night.format is Format.PROGRESSIVE:
        return counted(int(total), "point")
    return f"{float(total):+.1f}".replace("-", "\N{MINUS SIGN}")


def _button(night: Night, label: str, action: NightAction, style: Style = "secondary") -> Button:
    return Button(label, str(NightId(night.id, action)), style)
