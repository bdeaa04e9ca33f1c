"""What a club night shows."""

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from itertools import groupby

from bot.features.sitters import avatars_of, sitter_of
from bot.features.tournaments.fitting import fullest
from bot.features.tournaments.ids import NightId
from bot.features.tournaments.nights import club_tables
from bot.features.tournaments.nights.night import COMPUTER, Format, Night, Phase, Skipped
from bot.features.tournaments.nights.scoring import Standing, standings
from bot.features.tournaments.nights.sign_up_screens import NAME, ROUNDS, button, sign_up_screen, title
from bot.render.podium import Podium, Step, draw_podium
from bot.runtime.screens import Context, Screens
from bot.text import pages, phone
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.phrases import countdown, figure, in_players, lines, listed, ordinal
from bot.values.screen import Picture, Screen
from storage.players import Player

# As many as fit in a message when every name is long.
LEADERS_SHOWN = 10
# Whoever won their table and finds a minus by their name needs telling why.
WHY_A_MINUS = Phrase("You are scored against those who held your cards elsewhere, so a win can be a minus.")
PODIUM_PLACES = 3
SET_ASIDE = Phrase("This club night could not be loaded, so it has closed. `/club open` begins another.")
_SKIPPED = {
    Skipped.TOO_FEW: Phrase("The club night of {date} is off: fewer than two people signed up."),
    Skipped.DOWNTIME: Phrase(
        "The club night of {date} was skipped: I was offline for over 30 minutes past its start."
    ),
    Skipped.CLASH: Phrase(
        "The club night of {date} was skipped: another night was still playing 30 minutes past its start."
    ),
}
# By whether the night is over, and whether the place is shared.
_PLACES = {
    (False, False): Phrase("You are {place} of {count}, with {score}."),
    (False, True): Phrase("You are joint {place} of {count}, with {score}."),
    (True, False): Phrase("You finished {place} of {count}, with {score}."),
    (True, True): Phrase("You finished joint {place} of {count}, with {score}."),
}


class NightScreens(Screens[Night]):
    def public(self, context: Context[Night]) -> Screen:
        night = context.activity
        if night.is_set_aside:
            return Screen(tr(SET_ASIDE))
        screen = {Phase.SIGN_UP: sign_up_screen, Phase.OVER: _end}.get(night.phase, _under_way)
        return screen(night, context.players)

    def repost_key(self, activity: Night) -> Hashable:
        """Changes after each round, so that the standings come down below the tables that buried them."""
        return (len(activity.scored_rounds), activity.is_open) if activity.scored_rounds else None

    def notify_key(self, activity: Night) -> str | None:
        if _dropped(activity):
            return f"dropped {len(activity.scored_rounds)}"
        return (
            "reminder" if activity.awaits_its_start and activity.is_reminded and activity.entrants else None
        )


def all_standings(night: Night, people: Mapping[int, Player], page: int) -> Screen:
    rows = _rows(night, people, standings(night))
    if not rows:
        return Screen(tr("No round has been scored yet."))
    heading = tr("Standings after {n} round", "Standings after {n} rounds", n=len(night.scored_rounds))
    why = f"-# {WHY_A_MINUS}" if night.format is Format.DUPLICATE else None
    return pages.page(lines(f"**{heading}**", why, *rows), page, partial(NightId, night.id, "standings"))


def before_ending(night: Night) -> Screen:
    """Names the night that would be ended, and asks."""
    if night.phase is Phase.SIGN_UP:
        when = f"<t:{night.starts_at:.0f}:F>" if night.starts_at else tr("not begun", context="night")
        state = f"{when} · " + tr("{n} signed up", "{n} signed up", n=len(night.entrants))
        question = tr("Ending it calls off this one night, and closes its sign-up. End it for everyone?")
    else:
        state = tr(
            "{played} of {n} round played",
            "{played} of {n} rounds played",
            played=len(night.scored_rounds),
            n=night.round_count,
        )
        question = tr(
            "Ending it closes its tables, and a round that is not finished does not count. End it for "
            "everyone?"
        )
    controls = (
        button(night, tr("End the night"), "end", "danger"),
        button(night, tr("Keep it", context="tournament"), "stay"),
    )
    return Screen(lines(f"{title(night)} · {state}", question), (controls,))


def farewell(night: Night, player: int) -> str:
    """Tells a player who has left in mid-night what that costs them."""
    if player in night.everyone:
        return tr("You have played your last hand, so you can go: your score stands.")
    is_placed = night.table_of(player) is not None or any(each.player == player for each in standings(night))
    return lines(
        tr("You have left the club night."),
        None
        if night.table_of(player) is None
        else tr("The computer plays out this round, and its score is yours."),
        tr("If a round is played without you, you are placed after everyone who stayed.")
        if is_placed and not night.is_last_round
        else None,
        None if night.is_last_round else tr("**Join** brings you back."),
    )


def own_place(night: Night, people: Mapping[int, Player], player: int) -> str:
    place = _place(night, player)
    if (number := night.table_of(player)) is not None:
        four = night.rounds[-1].seating[number]
        partner = four[four.index(player) ^ 2]
        seat = (
            Phrase("You are at table {number} in {channel}, with a computer.")
            if partner == COMPUTER
            else Phrase(
                "You are at table {number} in {channel}, with {name}.",
                name=names.escaped(people[partner].name),
            )
        )
        return lines(tr(seat, number=number + 1, channel=f"<#{night.table_channels[number]}>"), place)
    if night.phase is Phase.OVER:
        return place or tr("You did not play in this club night.")
    return lines(_next_seat(night, player), place)


def _next_seat(night: Night, player: int) -> str:
    if night.is_last_round:
        return tr("This is the last round, so nobody else can be seated.")
    if player in night.waiting:
        return tr(
            "You are {place} on the waiting list. You are seated for the next round if anyone leaves or is "
            "away at this one's end, or if one more comes to make a table.",
            place=ordinal(night.waiting.index(player) + 1),
        )
    if player in night.entrants:
        return tr("You have a seat from the next round.")
    return tr("Tap **Join** to be seated.")


def _place(night: Night, player: int) -> str | None:
    ranked = standings(night)
    if not (own := next((each for each in ranked if each.player == player), None)):
        return None
    sides = _sides(night, ranked)
    is_shared = sum(side[0].place == own.place for side in sides) > 1
    sentence = _PLACES[night.phase is Phase.OVER, is_shared]
    return tr(sentence, place=ordinal(own.place), count=len(sides), score=_score(night, own.total))


def _under_way(night: Night, people: Mapping[int, Player]) -> Screen:
    if not night.rounds:
        heading, now = NAME, [tr("The tables are being set…")]
    elif night.phase is Phase.BREAK:
        heading = Phrase("Club night: round {number} of {count} is over")
        now = [tr("The next round begins {countdown}.", countdown=countdown(night.due or 0))]
    else:
        heading = Phrase("Club night: round {number} of {count}")
        limit = (
            tr("Time is up {countdown}.", countdown=countdown(night.due))
            if night.due
            else tr("Time is up, so the computer is finishing.")
        )
        now = [*_tables(night), limit]
    now = [
        f"## {tr(heading, number=len(night.rounds), count=night.round_count)}",
        f"-# {club_tables.form_name(night)}",
        *now,
    ]
    waiting = " " + tr("{count} waiting.", context="night", count=len(night.waiting)) if night.waiting else ""
    late = None if night.is_last_round else f"-# {tr('Latecomers can **Join** for the next round.')}{waiting}"
    controls = (
        button(night, tr("My place"), "place", "primary"),
        *([] if night.is_last_round else [button(night, tr("Join"), "join")]),
        button(night, tr("Leave"), "leave"),
        button(night, tr("More"), "more"),
    )
    users = tuple(user for player in _dropped(night) if (user := people[player].user_id))
    if users:
        late = _out_of_the_night(night, users)

    def showing(count: int) -> Screen:
        return Screen(lines(*now, *_leaders(night, people, count), late), (controls,), pings=users)

    if not phone.fits(showing(0)):
        # The mentions need the room of the list of tables, and "My place" still says where one sits.
        now = [now[0], now[-1]]
    return fullest(showing, LEADERS_SHOWN)


def _dropped(night: Night) -> list[int]:
    """Returns the players who were away when the last round ended, and have not joined again."""
    rounds = night.scored_rounds if night.is_open else ()
    return [player for each in rounds[-1:] for player in each.dropped if player not in night.everyone]


def _out_of_the_night(night: Night, users: Iterable[int]) -> str:
    return lines(
        f"-# {' '.join(f'<@{user}>' for user in users)}",
        tr("You were away when round {number} ended, so you are out.", number=len(night.scored_rounds)),
        tr("The last round has begun without you.")
        if night.is_last_round
        else tr("Tap **Join** to play the next round."),
    )


def _tables(night: Night) -> Iterable[str]:
    for number, table_id in enumerate(night.table_ids):
        channel_id = night.table_channels[number]
        where = (
            tr("Table {number}", number=number + 1) if channel_id == night.channel_id else f"<#{channel_id}>"
        )
        yield (
            tr("{table}: ✓ finished", table=where)
            if table_id in night.finished
            else tr("{table}: playing", table=where)
        )


def _end(night: Night, people: Mapping[int, Player]) -> Screen:
    if night.skipped:
        return Screen(tr(_SKIPPED[night.skipped], date=f"<t:{night.starts_at:.0f}:F>"))
    if not (ranked := standings(night)):
        return Screen(tr("This club night has closed, with no round played."))
    groups = [
        list(group) for place, group in groupby(ranked, lambda each: each.place) if place <= PODIUM_PLACES
    ]
    steps = tuple(
        Step(
            group[0].place,
            tuple(tuple(sitter_of(people[each.player]) for each in side) for side in _sides(night, group)),
            _score(night, group[0].total),
        )
        for group in groups
    )
    headcount = in_players(len(ranked))
    detail = f"{club_tables.form_name(night)} · {tr(ROUNDS, n=len(night.scored_rounds))} · {headcount}"
    alt_text = f"{tr('A podium.')} " + " ".join(
        tr(
            "Place {place}, with {score}: {names}.",
            place=step.place,
            score=step.score,
            names=listed(names.plain(people[each.player].name) for each in group),
        )
        for step, group in zip(steps, groups, strict=True)
    )
    avatars = avatars_of(sitter for step in steps for side in step.shown for sitter in side)
    podium = Picture(
        draw_podium, Podium(tr(NAME), detail, steps), alt_text, avatars=avatars, awaits_avatars=True
    )
    controls = (
        button(night, tr("My place"), "place"),
        button(night, tr("Standings", context="tournament"), "standings"),
        button(night, tr("More"), "more"),
    )

    def showing(count: int) -> Screen:
        text = lines("## " + tr("Club night is over"), f"-# {detail}", *_leaders(night, people, count))
        return Screen(text, (controls,), podium)

    return fullest(showing, LEADERS_SHOWN)


def _leaders(night: Night, people: Mapping[int, Player], count: int) -> list[str]:
    ranked = standings(night)
    rows = _rows(night, people, ranked)
    more = (
        ["-# " + tr("And {count} more.", context="standings", count=len(rows) - count)]
        if rows[count:]
        else []
    )
    # During a round, the list of tables needs the room.
    why = [f"-# {WHY_A_MINUS}"] if night.format is Format.DUPLICATE and night.phase is not Phase.ROUND else []
    return [f"**{tr('Standings', context='tournament')}**", *rows[:count], *more, *why] if ranked else []


def _sides(night: Night, ranked: Iterable[Standing]) -> list[list[Standing]]:
    """Groups the standings into rows: one person each, or two partners who share a place."""
    pairs = {player: pair for pair in night.pairs for player in pair}
    return [
        list(side)
        for _, side in groupby(ranked, lambda each: (each.place, pairs.get(each.player) or each.player))
    ]


def _rows(night: Night, people: Mapping[int, Player], ranked: Iterable[Standing]) -> list[str]:
    left = " " + tr("(left)", context="standings")
    return [
        f"`{side[0].place:>2}` {listed(names.escaped(people[each.player].name) for each in side)} · "
        f"**{_score(night, side[0].total)}**{'' if side[0].stayed else left}"
        for side in _sides(night, ranked)
    ]


def _score(night: Night, total: Fraction) -> str:
    if night.format is not Format.DUPLICATE:
        return tr("{n} point", "{n} points", n=int(total))
    return ("\N{MINUS SIGN}" if total < 0 else "+") + figure(abs(float(total)), 1)
