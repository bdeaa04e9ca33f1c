"""Every badge that there is: the landmarks, and then each game's feats."""

from collections.abc import Mapping

from bot.features.games import GameSpec
from bot.render.boards import signs
from bot.values.boards import Badge
from bot.values.language import Phrase

FIRST_WIN = Badge("first-win", Phrase("First win"), Phrase("Win any game"), signs.gold_star)
EVERY_GAME = Badge(
    "every-game", Phrase("All-rounder"), Phrase("Finish a game of every kind at a table"), signs.four_suits
)
FIVE_IN_A_ROW = Badge(
    "five-in-a-row", Phrase("On fire"), Phrase("Win five games in a row among people"), signs.flame
)
FIFTY_WINS = Badge("fifty-wins", Phrase("Fifty wins"), Phrase("Win 50 games among people"), signs.crown)
FULL_WEEK = Badge(
    "full-week", Phrase("Full week"), Phrase("Finish the daily deal seven days running"), signs.week
)
NIGHT_WON = Badge("night-won", Phrase("Night owl"), Phrase("Win a club night"), signs.owl)
LANDMARKS = FIRST_WIN, EVERY_GAME, FIVE_IN_A_ROW, FIFTY_WINS, FULL_WEEK, NIGHT_WON


def every_badge(games: Mapping[str, GameSpec]) -> dict[str, Badge]:
    """Returns the badges by key, in the shelf's order. Those of a game that is not loaded are left out."""
    feats = (
        Badge(feat.key, feat.name, feat.how, feat.draw_sign, family)
        for family, spec in enumerate(sorted(games.values(), key=lambda spec: spec.board.order), 1)
        for feat in reversed(spec.feats)
    )
    return {badge.key: badge for badge in (*LANDMARKS, *feats)}
