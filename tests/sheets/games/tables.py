"""Lobbies and result cards, for every headcount."""

from bot.games.scene import Sitter
from bot.render.lobby import Chair, Lobby, Presence, draw_lobby
from bot.render.result import Finisher, Honour, Rating, ResultCard, draw_result
from bot.values.language import tr
from bot.values.phrases import figure, listed
from tests.registry import SPECS
from tests.sheets.games.boards import BADGES
from tests.sheets.people import sitters

FRIENDS = tuple(map(Sitter, ("Alice", "Ben", "Carmen", "Dev", "Erin", "Femi", "Grace", "Hugo", "Isa", "Jo")))

TILES, POINTS = ("{n} tile left", "{n} tiles left"), ("{n} point", "{n} points")


def title(game, **options):
    return SPECS[game].presentation.words.title(SPECS[game].game.rules(**options))


def wins(*names):
    return tr("{names} wins!", "{names} win!", names=listed(names), n=len(names))


def lobby(heading, seats, people, teams=0, price="", awaited=()):
    chairs = tuple(
        Chair(
            people[seat] if seat < len(people) else None,
            Presence.AWAITED if seat in awaited else Presence.SEATED if seat else Presence.HOST,
            (seat % teams, "ABCDE"[seat % teams]) if teams else None,
        )
        for seat in range(seats)
    )
    headcount = tr("{people} of {seats} seated", people=len(people) - len(awaited), seats=seats)
    return draw_lobby(Lobby(heading, headcount, price, chairs))


def lobbies():
    yield "two", lobby(title("euchre", variant="two-hand-dummy"), 2, FRIENDS[:1])
    yield "teams", lobby(title("euchre"), 4, FRIENDS[:3], teams=2, price="100")
    yield "rematch", lobby(title("euchre"), 4, FRIENDS[:4], teams=2, awaited=(1, 2))
    yield "seven", lobby(title("stud"), 7, FRIENDS[:3], price=figure(1_000_000))
    yield "ten, awkward", lobby(title("euchre", variant="six-suit"), 10, sitters(8), teams=2)


def finishers(people, teams=0, *, score=TILES, stake=0, rated=False):
    size = len(people) // teams if teams else 1
    return tuple(
        Finisher(
            sitter,
            place := n // size,
            place == 0,
            tr(*score, n=place * 3 + 2) if score else "",
            (-stake if place else stake * (len(people) // size - 1)) if stake else None,
            Rating(1_240 - 31 * n, None if n == 1 else -14 if place else 22) if rated else None,
        )
        for n, sitter in enumerate(people)
    )


def results():
    loner = Honour(str(SPECS["euchre"].feats[0].name), FRIENDS[:1])
    first = Honour(str(BADGES[0].name), FRIENDS[:2], BADGES[0])
    full, awkward = {"stake": 100, "rated": True}, sitters(10)
    tied = tuple(each._replace(place=0, has_won=False) for each in finishers(FRIENDS[:3], 1, score=POINTS))
    undecided = tuple(each._replace(place=None) for each in tied)
    pairs = finishers(FRIENDS[:4], 2, score=POINTS, **full)
    euchre, cutthroat, fantan = title("euchre"), title("euchre", variant="cut-throat"), title("fantan")
    series = tr("Series: {most}–{fewer} to {names}", most=2, fewer=1, names=("Alice", "Ben"))
    five_win = tr("{name} and {others} others win!", name="Alice", others=4)
    cards = {
        "two": ResultCard(wins("Alice"), title("dominoes"), finishers(FRIENDS[:2])),
        "a tie": ResultCard(tr("It's a tie"), cutthroat, tied),
        "called off": ResultCard(tr("Game over"), cutthroat, undecided),
        "teams": ResultCard(wins("Alice", "Ben"), series, pairs, loner, (first,)),
        "four, awkward": ResultCard(
            wins("Cynthia"), fantan, finishers(awkward[:4], stake=250_000, rated=True)
        ),
        "five": ResultCard(wins("Alice"), fantan, finishers(FRIENDS[:5], **full)),
        "cash": ResultCard(wins("Alice"), title("stud"), finishers(FRIENDS[:7], score=(), stake=340), loner),
        "three teams": ResultCard(wins("Alice", "Ben"), euchre, finishers(FRIENDS[:6], 3, score=POINTS)),
        "ten": ResultCard(five_win, euchre, finishers(FRIENDS, 2, score=POINTS, rated=True)),
        "ten, awkward": ResultCard(
            wins("Cynthia"),
            fantan,
            finishers(awkward, **full),
            loner,
            (first, loner._replace(badge=BADGES[6])),
        ),
    }
    return ((caption, draw_result(card)) for caption, card in cards.items())


SHEETS = {"lobbies": lobbies, "results": results}
