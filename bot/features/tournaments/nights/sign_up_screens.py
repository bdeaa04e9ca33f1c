"""What a club night shows before it begins."""

from collections.abc import Mapping

from bot.features.tournaments import partners
from bot.features.tournaments.fitting import fullest, house_rules_line, some
from bot.features.tournaments.ids import NightAction, NightId
from bot.features.tournaments.nights import club_tables
from bot.features.tournaments.nights.night import LEAST_PEOPLE, MOST_PEOPLE, Format, Night
from bot.text.euchre import EuchreWords
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.phrases import countdown, lines
from bot.values.screen import MOST_OPTIONS, Button, Option, Screen, Select, Style
from storage.players import Player

NAME = Phrase("Club night")
ROUNDS = Phrase("{n} round", "{n} rounds", context="night")
HANDS = Phrase("{n} hand", "{n} hands", context="night")
FORMAT_NAMES = {
    Format.PROGRESSIVE: Phrase("Progressive", context="night"),
    Format.PAIRS: Phrase("Pairs", context="night"),
    Format.DUPLICATE: Phrase("Duplicate", context="night"),
}
HOW_IT_SCORES = {
    Format.PROGRESSIVE: Phrase(
        "Partners change every round, and everyone keeps the points that their side scores."
    ),
    Format.DUPLICATE: Phrase(
        "Every table gets the same deals, and you score by doing better with your cards than those who hold "
        "them at the other tables. Play is hidden from the channel until the round is over."
    ),
    Format.PAIRS: Phrase(
        "You keep one partner, and meet pairs with a like score. Choose each other with **Partner**, or be "
        "paired by lot."
    ),
}


def sign_up_screen(night: Night, people: Mapping[int, Player]) -> Screen:
    controls = (
        button(night, tr("Join"), "join", "success"),
        button(night, tr("Leave"), "leave"),
        *([button(night, tr("Partner", context="night"), "partner")] if night.format is Format.PAIRS else []),
        *([] if night.starts_at else [button(night, tr("Start"), "start", "primary")]),
        button(night, tr("More"), "more"),
    )
    heading = "## " + tr("Club night: {game}", game=club_tables.form_name(night))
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
            tr("**Signed up ({count}):** {names}", count=len(night.entrants), names=some(signed_up, count))
            if signed_up
            else tr("**Signed up (0):** nobody yet"),
            f"-# {_small_print(night, people)}",
        )
        return Screen(text, (controls,))

    return fullest(showing, len(signed_up))


def title(night: Night) -> str:
    return f"**{NAME}** · {club_tables.form_name(night)}"


def terms(night: Night) -> str:
    """Says how long the night is, which house rules it plays, and how it is scored."""
    rules = club_tables.EUCHRE.rules(**club_tables.house_rules(night))
    return lines(
        tr(
            "{n} round of {hands}.",
            "{n} rounds of {hands}.",
            n=night.round_count,
            hands=tr(HANDS, n=night.hands),
        ),
        house_rules_line(EuchreWords().house_rules(rules)),
        HOW_IT_SCORES[night.format],
    )


def partner_choice(night: Night, people: Mapping[int, Player], player: int) -> Screen:
    if pair := next((pair for pair in night.pairs if player in pair), None):
        name = names.escaped(people[sum(pair) - player].name)
        return Screen(tr("Your partner is {name}. To change, tap **Leave** first.", name=name))
    askers = partners.askers(night.asks, player)
    free = dict.fromkeys(each for each in (*askers, *night.entrants) if each not in (player, *night.paired))
    options = tuple(
        Option(names.plain(people[each].name), str(each), description=tr("Has chosen you") * (each in askers))
        for each in list(free)[:MOST_OPTIONS]
    )
    signed_up = [Select(tr("Someone who has signed up"), str(NightId(night.id, "choose")), options)]
    anyone = Select(tr("Anyone on the server"), str(NightId(night.id, "member")), of_members=True)
    text = tr("Choose your partner. You are partners once you have each chosen the other.")
    return Screen(text, (*(signed_up if options else ()), anyone))


def button(night: Night, label: str, action: NightAction, style: Style = "secondary") -> Button:
    return Button(label, str(NightId(night.id, action)), style)


def _start(night: Night) -> str | None:
    if night.starts_at is None:
        return None
    if night.due and night.due > night.starts_at:
        return tr("It starts as soon as the night before it has ended.")
    return tr(
        "Starts **{date}**, {countdown}.",
        date=f"<t:{night.starts_at:.0f}:F>",
        countdown=countdown(night.starts_at),
    )


def _signed_up(night: Night, people: Mapping[int, Player]) -> list[str]:
    called, asked = {each: names.escaped(people[each].name) for each in night.named}, dict(night.asks)
    singles = (each for each in night.entrants if each not in night.paired)
    return [
        *(f"{called[one]} & {called[other]}" for one, other in night.pairs),
        *(
            tr("{name} (asks {other})", name=called[each], other=called[asked[each]])
            if each in asked
            else called[each]
            for each in singles
        ),
    ]


def _small_print(night: Night, people: Mapping[int, Player]) -> str:
    if night.starts_at:
        return tr(
            "It reminds you 10 minutes before, and starts by itself. Two are enough: computers fill in."
        )
    size = tr(
        "It takes {least} to {most} people, and computers fill the last table.",
        least=LEAST_PEOPLE,
        most=MOST_PEOPLE,
    )
    if not night.organiser:
        return f"{size} {tr('A moderator starts it.')}"
    return f"{size} " + tr(
        "{name} or a moderator starts it.", name=names.escaped(people[night.organiser].name)
    )
