"""The words for what leaving a table costs, in warnings and farewells. They come from trying the change."""

from typing import NamedTuple

from bot.features.tables import leaving
from bot.features.tables.effects import Mover
from bot.features.tables.ids import Action
from bot.features.tables.records import Ending
from bot.features.tables.screens.parts import button
from bot.features.tables.table import AnyTable
from bot.games.interface import Claim
from bot.runtime.activity import dry_run
from bot.values.language import Phrase, tr
from bot.values.screen import Screen

WON = Phrase("Your opponents had all gone, so you win.")


class _Result(NamedTuple):
    """What stepping away would do, as it is told to a leaver and to someone who has missed a turn."""

    of_leaving: Phrase
    of_lateness: Phrase


_CASHED_OUT = _Result(Phrase("You are cashed out."), Phrase("Miss another turn and you are cashed out."))
_ENDS = _Result(Phrase("The game ends."), Phrase("Miss another turn and the game ends."))
_WINS = _Result(
    Phrase("The game ends, and you win it."), Phrase("Miss another turn and the game ends, and you win it.")
)
_LAST_WINS = _Result(
    Phrase("The last player left wins the tournament."),
    Phrase("Miss another turn and the last player left wins the tournament."),
)
_NO_RESULT = _Result(
    Phrase("The game ends with no result."), Phrase("Miss another turn and the game ends with no result.")
)
_KEEPS_PLACE = _Result(Phrase("You keep your place."), Phrase("Miss another turn and you keep your place."))
_BLINDED_OFF = _Result(
    Phrase("Your seat checks or folds, and pays for every hand, until you are back."),
    Phrase("Miss another turn and your seat checks or folds, and pays for every hand, until you are back."),
)
_COVERED = _Result(
    Phrase("The computer takes your seat."), Phrase("Miss another turn and the computer takes your seat.")
)


def warning(table: AnyTable, seat: int) -> Screen:
    controls = (
        button(table, tr("Leave the game"), Action.FORFEIT, "danger"),
        button(table, tr("Stay", context="at the table"), Action.STAY),
    )
    return Screen(f"{tr('Leave this game?')} {_if_leaving(table, seat)}", (controls,))


def farewell(before: AnyTable, after: AnyTable, seat: int) -> str:
    if after.ending is Ending.FORFEIT and seat in after.winners:
        return tr(WON)
    said = [tr("You have left the table.")]
    if before.state is not None and not before.seats[seat].away:
        said.append(_if_leaving(before, seat))
        if after.is_open and not after.cash_game:
            said.append(tr("To come back, tap **My hand** on the table."))
    return " ".join(said)


def if_late_again(table: AnyTable, seat: int) -> str:
    """Warns someone who has missed a turn of what a second would do."""
    result = _result(table, seat)
    return with_its_cost(table, tr(result.of_lateness)) if result is _COVERED else tr(result.of_lateness)


def blinded_off(table: AnyTable, seat: int) -> str:
    """Tells someone who is away from a tournament what has become of their seat."""
    if table.is_out_of_chips(seat):
        return tr("You have left the table, and your seat is out of chips.")
    if table.seats[seat].timed_out:
        return tr("Your time ran out twice, so your seat checks or folds, and pays for every hand.")
    return tr("Your seat checks or folds, and pays for every hand.")


def with_its_cost(table: AnyTable, said: str) -> str:
    """Follows a sentence on the computer's playing a seat with what staying away costs, if anything."""
    if table.can_be_forfeited and table.price:
        cost = tr(
            "You forfeit the game and your {n} chip unless you are back before the end.",
            "You forfeit the game and your {n} chips unless you are back before the end.",
            n=table.price,
        )
    elif table.can_be_forfeited:
        cost = tr("You forfeit the game unless you are back before the end.")
    elif table.terms.occasion and table.terms.occasion.words.drops_the_absent():
        cost = tr("You drop out of the night unless you are back by the round's end.")
    else:
        return said
    return f"{said} {cost}"


def _if_leaving(table: AnyTable, seat: int) -> str:
    if table.terms.deals:
        return tr(
            "You give up this deal, with no prize and no second go; "
            "if you have made a move, your score counts, with this hand as −4."
        )
    if table.cash_game and table.terms.counts:
        return _cashing_out(table, seat)
    result = _result(table, seat)
    return with_its_cost(table, tr(result.of_leaving)) if result is _COVERED else tr(result.of_leaving)


def _result(table: AnyTable, seat: int) -> _Result:
    if table.cash_game:
        return _CASHED_OUT if table.is_for_chips or len(table.present_seats) > 1 else _ENDS
    after = dry_run(table, leaving.step_away, seat, Mover.PERSON)
    assert after
    if after.ending is Ending.FORFEIT:
        return _WINS if seat in after.winners else _LAST_WINS
    if not after.is_open:
        return _NO_RESULT
    if table.tournament:
        return _KEEPS_PLACE if table.is_out_of_chips(seat) else _BLINDED_OFF
    return _COVERED


def _cashing_out(table: AnyTable, seat: int) -> str:
    leaves = table.exit(seat)
    if leaves.claim is Claim.FOLDS:
        return tr(
            "You fold this hand, and take {n} chip back to your wallet.",
            "You fold this hand, and take {n} chips back to your wallet.",
            n=leaves.chips,
        )
    stack = tr(
        "You take {n} chip back to your wallet.", "You take {n} chips back to your wallet.", n=leaves.chips
    )
    if leaves.claim is Claim.STAYS_IN:
        stays = tr("Your hand stays in to the showdown, and whatever it wins goes to your wallet.")
        return f"{stack} {stays}" if leaves.chips else stays
    return stack if leaves.chips else tr("You have no chips left to take.")
