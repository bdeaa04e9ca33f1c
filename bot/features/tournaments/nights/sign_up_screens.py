"""What a club night shows before it begins."""

from collections.abc import Mapping

from bot.features.tournaments import partners
from bot.features.tournaments.fitting import fullest, house_rules_line, some
from bot.features.tournaments.ids import NightAction, NightId
from bot.features.tournaments.nights import club_tables
from bot.features.tournaments.nights.night import LEAST_PEOPLE, MOST_PEOPLE, Format, Night
from bot.text.euchre import EuchreWords
from bot.values import names
from bot.values.phrases import countdown, counted, lines
from bot.values.screen import Button, Option, Screen, Select, Style
from storage.players import Player

# As many as a menu holds.
MOST_CHOICES = 25
HOW_IT_SCORES = {
    Format.PROGRESSIVE: "Partners change every round, and everyone keeps the points that their side scores.",
    Format.DUPLICATE: "Every table gets the same deals, and you score by doing better with your cards than "
    "those who hold them at the other tables. Play is hidden from the channel until the round is over.",
    Format.PAIRS: "You keep one partner, and meet pairs with a like score. Choose each other with "
    "**Partner**, or be paired by lot.",
}


def sign_up_screen(night: Night, people: Mapping[int, Player]) -> Screen:
    controls = (
        button(night, "Join", "join", "success"),
        button(night, "Leave", "leave"),
        *([button(night, "Partner", "partner")] if night.format is Format.PAIRS else []),
        *([] if night.starts_at else [button(night, "Start", "start", "primary")]),
        button(night, "More", "more"),
    )
    heading = f"## Club night: {club_tables.form_name(night)}"
    if night.starts_at and night.is_reminded and night.entrants:
        users = tuple(user for player in night.entrants if (user := people[player].user_id))
        called = " ".join(f"<@{user}>" for user in users)
        return Screen(lines(heading, _start(night), f"-# {called}"), (controls,), pings=users)
    signed_up = _signed_up(night, people)

    def showing(count: int) -> Screen:
        text = lines(
            heading,
            _start(night),
            terms(night),
            f"**Signed up ({len(night.entrants)}):** {some(signed_up, count) or 'nobody yet'}",
            _small_print(night, people),
        )
        return Screen(text, (controls,))

    return fullest(showing, len(signed_up))


def terms(night: Night) -> str:
    """Says how long the night is, which house rules it plays, and how it is scored."""
    rules = club_tables.EUCHRE.rules(**club_tables.house_rules(night))
    return lines(
        f"{counted(night.round_count, 'round')} of {counted(night.hands, 'hand')}.",
        house_rules_line(EuchreWords().house_rules(rules)),
        HOW_IT_SCORES[night.format],
    )


def partner_choice(night: Night, people: Mapping[int, Player], player: int) -> Screen:
    if pair := next((pair for pair in night.pairs if player in pair), None):
        name = names.escaped(people[sum(pair) - player].name)
        return Screen(f"Your partner is {name}. To change, tap **Leave** first.")
    askers = partners.askers(night.asks, player)
    free = dict.fromkeys(each for each in (*askers, *night.entrants) if each not in (player, *night.paired))
    options = tuple(
        Option(names.plain(people[each].name), str(each), description="Has chosen you" * (each in askers))
        for each in list(free)[:MOST_CHOICES]
    )
    signed_up = [Select("Someone who has signed up", str(NightId(night.id, "choose")), options)]
    anyone = Select("Anyone on the server", str(NightId(night.id, "member")), of_members=True)
    text = "Choose your partner. You are partners once you have each chosen the other."
    return Screen(text, (*(signed_up if options else ()), anyone))


def button(night: Night, label: str, action: NightAction, style: Style = "secondary") -> Button:
    return Button(label, str(NightId(night.id, action)), style)


def _start(night: Night) -> str | None:
    if night.starts_at is None:
        return None
    if night.due and night.due > night.starts_at:
        return "It starts as soon as the night before it has ended."
    return f"Starts **<t:{night.starts_at:.0f}:F>**, {countdown(night.starts_at)}."


def _signed_up(night: Night, people: Mapping[int, Player]) -> list[str]:
    called, asked = {each: names.escaped(people[each].name) for each in night.named}, dict(night.asks)
    singles = (each for each in night.entrants if each not in night.paired)
    return [
        *(f"{called[one]} & {called[other]}" for one, other in night.pairs),
        *(called[each] + (f" (asks {called[asked[each]]})" if each in asked else "") for each in singles),
    ]


def _small_print(night: Night, people: Mapping[int, Player]) -> str:
    if night.starts_at:
        return "-# It reminds you 10 minutes before, and starts by itself. Two are enough: computers fill in."
    organiser = f"{names.escaped(people[night.organiser].name)} or a" if night.organiser else "A"
    return (
        f"-# It takes {LEAST_PEOPLE} to {MOST_PEOPLE} people, and computers fill the last table. "
        f"{organiser} moderator starts it."
    )
