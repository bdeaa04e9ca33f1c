"""The three pages of `/stats`, each of which fits a phone."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from bot.features.leaderboards.requests.pages import picture_of
from bot.render.boards.card import draw_card, draw_more
from bot.render.boards.shelf import draw_badges
from bot.runtime.custom_ids import CustomId, Number
from bot.text.boards import stats as words
from bot.values.boards import Card
from bot.values.language import tr
from bot.values.phrases import lines
from bot.values.screen import Button, Screen

# With more games in its picture, a card has no room for the record against computers.
FEW_GAMES = 2


class LuckId(CustomId, frozen=True):
    forms = ("stats:luck",)


class StatsId(CustomId, frozen=True):
    forms = ("stats:{asker}:{player}:{page}",)

    asker: Number
    player: Number
    page: Literal["card", "badges", "more"]


class Report(NamedTuple):
    """All that `/stats` tells of a player: what is drawn, and the lines of text."""

    card: Card
    # The daily deal, club nights and leagues.
    events: str
    practice: str
    pairs: str

    @property
    def is_empty(self) -> bool:
        return not (self.card.game_stats or self.card.earned or self.events or self.practice or self.pairs)


def screen(report: Report, control: StatsId) -> Screen:
    card, heading = report.card, words.heading(report.card)
    has_room = len(card.game_stats) <= FEW_GAMES
    more = lines(None if has_room else report.practice, report.pairs)
    labels = {"card": tr("Card", context="statistics"), "badges": tr("Badges")}
    if more or card.ratings or card.partner:
        labels["more"] = tr("More")
    page = control.page if control.page in labels else "card"
    tabs = (
        Button(label, str(replace(control, page=each)), "primary" if each == page else "secondary")
        for each, label in labels.items()
    )
    rows = ((*tabs, Button(tr("My luck"), str(LuckId()))),)
    if page == "badges":
        picture = picture_of(draw_badges, card, words.badges_alt_text(card), [card.person])
        return Screen(heading, rows, picture, text_alone=lines(heading, words.badges_text(card)))
    if page == "more":
        people = [card.person, card.partner[0]] if card.partner else [card.person]
        picture = picture_of(draw_more, card, words.more_alt_text(card), people)
        return Screen(lines(heading, more), rows, picture if card.ratings or card.partner else None)
    written = lines(report.events, report.practice if has_room else None)
    picture = picture_of(draw_card, card, words.card_alt_text(card), [card.person])
    alone = lines(heading, words.card_text(card), written)
    return Screen(lines(heading, written), rows, picture, text_alone=alone)
