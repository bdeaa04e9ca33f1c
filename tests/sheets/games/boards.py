"""Leaderboards and cards: full, nearly empty, and with the longest names and numbers."""

from collections import Counter

from bot.features.badges.catalogue import every_badge
from bot.render.boards.card import draw_card, draw_more
from bot.render.boards.leaders import draw_leaders
from bot.render.boards.page import draw_page
from bot.render.boards.shelf import draw_badges
from bot.text.boards import scores, stats
from bot.values.boards import Card, GameStats, Line, Measure, Page, Person
from bot.values.phrases import figure, signed
from tests.registry import BOARDS, SPECS
from tests.sheets.people import sitters

PEOPLE = [Person(each.name, each.username, each.avatar) for n in range(10) for each in sitters(1, n)]
BADGES = tuple(every_badge(SPECS).values())
RATINGS = (1000, 1097, 1041, 1133, 1210, 1168, 1120, 1203, 1277, 1338, 1301, 1362, 1329, 1391, 1440, 1412)


def page(key, numbers, *, period="all", first=1, proven=10, own=None, own_rank=None, names=0):
    board, all_time = BOARDS[key], period == "all"

    def line(n, rank, number):
        games = 0 if key == "chips" else 40 - 3 * n if n < proven else 3
        return Line(
            rank,
            PEOPLE[(n + names) % 10],
            scores.score(board.measure, number, all_time=all_time),
            scores.detail(board.measure, games, games * 2 // 3, abs(number) * 3),
            provisional=n >= proven,
            own=n == own,
        )

    lines = [line(n, first + numbers.index(number), number) for n, number in enumerate(numbers)]
    mine = line(own, own_rank, numbers[-1] // 2) if own_rank else None if own is None else lines[own]
    scored_by = scores.scored_by(board.measure, all_time=all_time)
    return Page(board, str(scores.PERIODS[period]), scored_by, tuple(lines), mine)


def game(key, score, rank, games, figures=(), best=0):
    board = BOARDS[key]
    played = scores.played(board.measure, games, games * 3 // 5)
    has_medal = rank == 1 and games >= 5 and not score.startswith("−")
    told = SPECS[key].figures.told(Counter(dict(figures)))
    return GameStats(board, score, rank, games < 5, played, stats.figures(told, best), has_medal)


def veteran():
    """The card of someone who has played everything for years."""
    euchre = {"calls": 1212, "calls made": 1040, "euchres": 371, "loners": 118, "loners swept": 47}
    games = (
        game("euchre", figure(1412), 1, 1480, euchre),
        game("dominoes", figure(1204), 12_345, 220, {"plays": 1540, "draws": 610, "passes": 212}),
        game("fantan", figure(1090), 9, 3, {"plays": 39, "passes": 4}),
        game("stud", signed(-2300), 14, 12, {"pots": 41, "pots with sevens": 9}),
        game("slots", signed(12_450_000), 2, 12_900, best=4_500_000),
    )
    partner = PEOPLE[1], stats.together(1240, 1131)
    return Card(PEOPLE[1], stats.totals(1517, 1010, 3, 14), games, BADGES, BADGES, "Euchre", RATINGS, partner)


def screens():
    ratings = [1688, 1540, 1412, 1412, 1377, 1290, 1204, 1130, 1251, 940]
    nets = [12_450, 3_020, 880, 415, 60, 0, -35, -410, -2_300, -15_800]
    pages = {
        "ratings": page("euchre", ratings, proven=8, own=4),
        "own rank far down": page("dominoes", sorted(ratings, reverse=True), own=10, own_rank=98_765),
        "after one game": page("euchre", [1097, 1097, 940, 940], proven=0, own=0),
        "a week of stud": page("stud", nets, period="week", own=7),
        "slots": page("slots", [n * 1000 for n in nets], period="month", own=0),
        "a deep page": page("chips", [1_000_000_000 - n for n in range(10)], first=99_991, own=1),
        "one player": page("chips", [1200], own=0),
        "empty": page("fantan", [], period="season"),
    }
    for caption, each in pages.items():
        yield caption, draw_page(each)
    leaders = [
        page(
            key,
            nets if BOARDS[key].measure in (Measure.TABLES, Measure.SPINS) else ratings,
            names=n,
            own=n,
            own_rank=22 * n,
            proven=10 * (n != 2),
        )
        for n, key in enumerate(BOARDS)
    ]
    yield "leaders", draw_leaders(leaders)
    yield "leaders of a new server", draw_leaders([page(key, [1200] * (key == "chips")) for key in BOARDS])

    first = (game("euchre", figure(1097), 1, 2, {"calls": 3, "calls made": 2, "euchres": 1}),)
    partner = PEOPLE[4], stats.together(1, 1)
    newcomer = Card(
        PEOPLE[0], stats.totals(1, 1, 1, 1), first, BADGES, BADGES[:1], "Euchre", RATINGS[:2], partner
    )
    for caption, card in (("everything", veteran()), ("a newcomer", newcomer)):
        for draw in (draw_card, draw_badges, draw_more):
            yield caption, draw(card)
    yield "only slots", draw_card(Card(PEOPLE[2], (), veteran().game_stats[-1:], BADGES))


SHEETS = {"boards": screens}
