"""The words for what leaving a table costs, in warnings and farewells. They come from trying the change."""

from bot.features.tables import leaving
from bot.features.tables.effects import Mover
from bot.features.tables.ids import Action
from bot.features.tables.records import Ending
from bot.features.tables.screens.parts import button
from bot.features.tables.table import AnyTable
from bot.games.interface import Claim
from bot.runtime.activity import dry_run
from bot.values.phrases import counted
from bot.values.screen import Screen

WON = "Your opponents had all gone, so you win."


def warning(table: AnyTable, seat: int) -> Screen:
    controls = (button(table, "Leave the game", Action.FORFEIT, "danger"), button(table, "Stay", Action.STAY))
    return Screen(f"Leave this game? {_sentence(consequence(table, seat))}", (controls,))


def farewell(before: AnyTable, after: AnyTable, seat: int) -> str:
    if after.ending is Ending.FORFEIT and seat in after.winners:
        return WON
    if before.state is None or before.seats[seat].away:
        return "You have left the table."
    way_back = " To come back, tap **My hand** on the table." if after.is_open and not after.cash_game else ""
    return f"You have left the table. {_sentence(consequence(before, seat))}{way_back}"


def consequence(table: AnyTable, seat: int) -> str:
    """Returns a clause that says what stepping away from a game in play would do."""
    if table.terms.deals:
        return (
            "you give up this deal, with no prize and no second go; "
            "if you have made a move, your score counts, with this hand as −4"
        )
    if table.cash_game and table.terms.counts:
        return _cashing_out(table, seat)
    if table.cash_game:
        return "you are cashed out" if len(table.present_seats) > 1 else "the game ends"
    after = dry_run(table, leaving.step_away, seat, Mover.PERSON)
    assert after
    if after.ending is Ending.FORFEIT:
        return (
            "the game ends, and you win it"
            if seat in after.winners
            else "the last player left wins the tournament"
        )
    if not after.is_open:
        return "the game ends with no result"
    if table.tournament:
        is_out = table.is_out_of_chips(seat)
        return (
            "you keep your place"
            if is_out
            else "your seat checks or folds, and pays for every hand, until you are back"
        )
    return "the computer takes your seat" + and_its_cost(table)


def blinded_off(table: AnyTable, seat: int) -> str:
    """Tells someone who is away from a tournament what has become of their seat."""
    if table.is_out_of_chips(seat):
        return "You have left the table, and your seat is out of chips."
    if table.seats[seat].timed_out:
        return "Your time ran out twice, so your seat checks or folds, and pays for every hand."
    return "Your seat checks or folds, and pays for every hand."


def and_its_cost(table: AnyTable) -> str:
    if not table.can_be_forfeited:
        drops_out = table.terms.occasion and table.terms.occasion.words.drops_the_absent()
        return ", and you drop out of the night unless you are back by the round's end" if drops_out else ""
    lost = f"the game and your {counted(table.price, 'chip')}" if table.price else "the game"
    return f", and you forfeit {lost} unless you are back before the end"


def _cashing_out(table: AnyTable, seat: int) -> str:
    leaves = table.exit(seat)
    stack = f"you take {counted(leaves.chips, 'chip')} back to your wallet"
    if leaves.claim is Claim.STAYS_IN:
        stays = "your hand stays in to the showdown, and whatever it wins goes to your wallet"
        return f"{stack}; {stays}" if leaves.chips else stays
    if leaves.claim is Claim.FOLDS:
        return f"you fold this hand, and {stack.removeprefix('you ')}"
    return stack if leaves.chips else "you have no chips left to take"


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
