"""A pot is told in the name of whoever was paid it, in text, alt text and picture.

That is the player who had the seat in the version that settled the hand. The check on chips holds the wallets
to the same, and the table's own record of earlier sitters is not consulted.
"""

import re

from bot.features.tables.screens.parts import COMPUTER_NAMES
from bot.render.poker.heading import headlines
from bot.render.result import ResultCard
from tests.simulation.checks.broken import Broken

_CLAIM = re.compile(r"((?:Seat )?\w+):? (?:won|wins) (\d[\d,]*)")


def check(run):
    if run.plan.game not in ("stud", "holdem"):
        return
    people, paid = run.history.people(), _paid(run.history)
    for _, _, reader, screen in run.chat.shown:
        origin = run.process.origins.of(screen)
        if not (origin and origin.kind in ("table", "hand", "kept_hand") and origin.stored.state):
            continue
        table = origin.stored
        for name, chips in _CLAIM.findall(_all_words(screen)):
            winners = paid[table.id, table.version]
            right = [
                each
                for _, player, won in winners
                if f"{won:,}" == chips.rstrip(",")
                for each in _names(people.get(player), reader)
            ]
            if name not in right:
                raise Broken("names", f"{name} is said to have won {chips}, which went to {right[:1]}.")
            run.faults.counts["pots told after their seat changed hands"] += any(
                table.seats[seat].player != player for seat, player, _ in winners
            )


def _paid(history):
    """By table and version: each seat that won the last hand, who had it then, and all that it won."""
    paid = {}
    for versions in history.of("table").values():
        settled = {}
        for table in (version.stored for version in versions):
            hand = table.state and table.state.last
            # A hand that Undo has opened again is settled anew.
            settled = {number: won for number, won in settled.items() if hand and number <= hand.number}
            if hand:
                paid[table.id, table.version] = settled.setdefault(hand.number, _winners(table, hand))
    return paid


def _winners(table, hand):
    shares = [share for award in hand.log[-1].awards for share in award.shares]
    return [
        (seat, table.seats[seat].player, sum(chips for each, chips in shares if each == seat))
        for seat in dict(shares)
    ]


def _names(person, reader):
    if person is None:
        return COMPUTER_NAMES
    return (person.name, "You", "you") if person.user_id == reader else (person.name,)


def _all_words(screen):
    # A result card tells of the whole game, and of no pot.
    if not screen.picture or isinstance(screen.picture.subject, ResultCard):
        return screen.text
    scene = screen.picture.subject
    hand = scene.view.on_show(scene.holding)
    return "\n".join([screen.text, screen.picture.alt_text, *(headlines(scene, hand) if hand.awards else ())])
