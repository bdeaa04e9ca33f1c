"""The fullest `/stats` fits a phone, and its alt texts fit Discord."""

import pytest
from msgspec.structs import replace

from bot.features.leaderboards.requests.cards import FEW_GAMES, Report, StatsId, screen
from bot.text.boards import records, stats
from bot.text.phone import FEED
from bot.values.catalogues import locales
from bot.values.language import speaking
from bot.values.phrases import lines
from tests.sheets.games.boards import BADGES, veteran
from tests.text.heights import drawn_height

# The most that the pages are laid out for.
GAMES, SHELF = 6, 18


def fullest(games):
    card = veteran()
    spare = [replace(BADGES[0], key=str(n), name="Spare badge") for n in range(SHELF - len(BADGES))]
    badges = (*BADGES, *spare)
    levels = [("Euchre", level, 1200, 1100) for level in ("strong", "normal", "easy")]
    others = [(game, None, 1200, 1100) for game in ("Dominoes", "Fan Tan", "Stud poker", "Hold'em poker")]
    return Report(
        replace(card, game_stats=(card.game_stats[::-1] * 2)[:games], badges=badges, earned=badges[1:]),
        lines(
            records.daily(1200, -1100, 1200),
            stats.club_nights(120, 0, 12),
            stats.league_titles(12, provisional=False),
        ),
        records.practice([*levels, *others]),
        records.pairs([("W" * 32, 1200, 1100)] * 50),
    )


@pytest.mark.parametrize("locale", locales())
@pytest.mark.parametrize("games", [FEW_GAMES, GAMES])
def test_each_page_of_the_fullest_card_fits_a_phone(games, locale):
    with speaking(locale):
        report = fullest(games)
        pages = [screen(report, StatsId(1, 1, page)) for page in ("card", "badges", "more")]
        assert max(map(drawn_height, pages)) <= FEED
    assert max(len(page.picture.alt_text) for page in pages) <= 1024
    assert sum(report.practice in page.text for page in pages) == 1


def test_without_pictures_the_pages_still_name_every_game_and_badge():
    report = fullest(GAMES)
    card, badges = (screen(report, StatsId(1, 1, page)).in_words().text for page in ("card", "badges"))
    assert all(f"**{game.board.name}**" in card for game in report.card.game_stats)
    assert all(str(badge.name) in badges for badge in BADGES)
    assert max(len(card), len(badges)) <= 2000
