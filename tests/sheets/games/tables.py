"""Lobbies and result cards, for every headcount."""

from bot.games.scene import Sitter
from bot.render.lobby import Chair, Lobby, Presence, draw_lobby
from bot.render.result import Finisher, Honour, Rating, ResultCard, draw_result
from tests.sheets.games.boards import BADGES
from tests.sheets.people import sitters

FRIENDS = tuple(map(Sitter, ("Alice", "Ben", "Carmen", "Dev", "Erin", "Femi", "Grace", "Hugo", "Isa", "Jo")))


def lobby(title, seats, people, teams=0, price="", awaited=()):
    chairs = tuple(
        Chair(
            people[seat] if seat < len(people) else None,
            Presence.AWAITED if seat in awaited else Presence.SEATED if seat else Presence.HOST,
            (seat % teams, "ABCDE"[seat % teams]) if teams else None,
        )
        for seat in range(seats)
    )
    return draw_lobby(Lobby(title, f"{len(people) - len(awaited)} of {seats} seated", price, chairs))


def lobbies():
    yield "two", lobby("Euchre: Two-hand with dummies", 2, FRIENDS[:1])
    yield "teams", lobby("Euchre", 4, FRIENDS[:3], teams=2, price="100")
    yield "rematch", lobby("Euchre", 4, FRIENDS[:4], teams=2, awaited=(1, 2))
    yield "seven", lobby("Sevens Take All", 7, FRIENDS[:3], price="1,000,000")
    yield "ten, awkward", lobby("Euchre: Six-suit", 10, sitters(8), teams=2)


def finishers(people, teams=0, *, score="{} tiles left", stake=0, rated=False):
    size = len(people) // teams if teams else 1
    return tuple(
        Finisher(
            sitter,
            place := n // size,
            place == 0,
            score.format(place * 3 + 2),
            (-stake if place else stake * (len(people) // size - 1)) if stake else None,
            Rating(1_240 - 31 * n, None if n == 1 else -14 if place else 22) if rated else None,
        )
        for n, sitter in enumerate(people)
    )


def results():
    loner, first = Honour("Lone wolf", FRIENDS[:1]), Honour("First win", FRIENDS[:2], BADGES[0])
    full, awkward = {"stake": 100, "rated": True}, sitters(10)
    tied = tuple(each._replace(place=0, has_won=False) for each in finishers(FRIENDS[:3], score="4 points"))
    undecided = tuple(each._replace(place=None) for each in tied)
    pairs = finishers(FRIENDS[:4], 2, score="{} points", **full)
    cards = {
        "two": ResultCard("Alice wins!", "Sevens dominoes", finishers(FRIENDS[:2])),
        "a tie": ResultCard("It's a tie", "Euchre: Cutthroat", tied),
        "called off": ResultCard("Game over", "Euchre: Cutthroat", undecided),
        "teams": ResultCard("Alice and Ben win!", "Series: 2–1 to Alice and Ben", pairs, loner, (first,)),
        "four, awkward": ResultCard(
            "Cynthia wins!", "Fan Tan", finishers(awkward[:4], stake=250_000, rated=True)
        ),
        "five": ResultCard("Alice wins!", "Fan Tan", finishers(FRIENDS[:5], **full)),
        "cash": ResultCard(
            "Alice wins!", "Sevens Take All", finishers(FRIENDS[:7], score="", stake=340), loner
        ),
        "three teams": ResultCard(
            "Alice and Ben win!", "Euchre", finishers(FRIENDS[:6], 3, score="{} points")
        ),
        "ten": ResultCard(
            "Alice and 4 others win!", "Euchre", finishers(FRIENDS, 2, score="{} points", rated=True)
        ),
        "ten, awkward": ResultCard(
            "Cynthia wins!",
            "Fan Tan",
            finishers(awkward, **full),
            loner,
            (first, loner._replace(badge=BADGES[6])),
        ),
    }
    return ((caption, draw_result(card)) for caption, card in cards.items())


SHEETS = {"lobbies": lobbies, "results": results}
