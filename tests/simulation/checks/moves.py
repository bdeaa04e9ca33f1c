"""No answered move is lost or doubled: what people asked and were told is set against what was stored."""

from contextlib import suppress
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from bot.values.refusal import Refusal
from tests.simulation.checks.asking import meanwhile
from tests.simulation.checks.broken import Broken
from tests.simulation.history import Ending


class _Shuffled(Exception):
    pass


class _NoShuffling(Random):
    def getrandbits(self, bits):
        raise _Shuffled


_NO_SHUFFLING = _NoShuffling()


def check(run):
    users = {player.id: player.user_id for player in run.history.people().values()}
    tables, made = run.history.of("table"), set()
    typed = [each for each in run.process.interactions if each.message is None and each.entered]
    for table_id, versions in tables.items():
        tapped = [each for each in run.process.interactions if each.asks.startswith(f"move:{table_id}:")]
        here = [each for each in typed if _table_of(run, each) in (None, table_id)]
        _check_table(versions, run.history.journal(table_id), here + tapped, users, made)
        for interaction in tapped:
            _tap_must_be_kept(interaction, versions, users, made)
    for interaction in typed:
        if _was_taken(interaction) and interaction not in made:
            raise Broken("moves", f"{interaction.entered!r} was taken, and is not in the journal.")


def _table_of(run, interaction):
    """The one whose hand answered a typed move, if any did."""
    origins = (run.process.origins.of(screen) for *_, screen in interaction.answers)
    return next((origin.id for origin in origins if origin), None)


def _check_table(versions, journal, asked, users, made):
    if versions[-1].journalled != len(journal):
        raise Broken("moves", f"The journal of table {versions[-1].id} goes on after its last version.")
    decided = set()
    for before, after in pairwise(versions):
        entries, table = journal[before.journalled : after.journalled], before.stored
        if table.state is None:
            continue
        if [entry["move"] for entry in entries] == ["undo"]:
            _must_go_back(versions, journal, before, after, entries[0]["events"][0]["moves"])
            continue
        _must_follow(table, entries, after.stored)
        for entry in filter(_is_move, entries):
            turn = table.turn_of(entry["seat"])
            if turn is None or (turn.seat, turn.decision) in decided:
                raise Broken("moves", f"{entry['move']!r} at version {table.version} answers no open turn.")
            decided.add((turn.seat, turn.decision))
            if entry["mover"] == "person":
                own = (each for each in asked if each.user_id == users[entry["player"]] and each not in made)
                made.add(_who_asked(own, after.moment, table, turn, entry["move"]))


def _must_go_back(versions, journal, before, after, count):
    """Undo restores the state from just before a move of the player's own, and only in a game alone."""
    at = before.journalled - count
    then = next(each.stored for each in versions if each.journalled == at)
    if journal[at]["mover"] != "person" or after.stored.state != then.state or len(after.stored.players) > 1:
        raise Broken("moves", f"Undo at version {after.version} does not take back its player's move.")


def _is_move(entry):
    return entry["move"] not in ("buy in", "cash out", "top up", "sit out", "deal in")


def _must_follow(table, entries, after):
    """The new state is the old one with the journalled move made once. A new deal cannot be foretold."""
    state = table.state
    if all(map(_is_move, entries)):
        with suppress(_Shuffled):
            for entry in entries:
                try:
                    move = table.game.parse(table.game.view(state, entry["seat"]), entry["move"])
                    state = table.game.apply(state, entry["seat"], move, _NO_SHUFFLING).state
                except Refusal as error:
                    raise Broken("moves", f"{entry['move']!r} is journalled, but: {error}") from None
            # A tournament that is handed over during a result drops the deal that nobody has seen.
            is_handed_over = after.tournament and after.ending is Ending.FORFEIT and table.is_holding
            if after.state != (replace(state, hand=state.last) if is_handed_over else state):
                raise Broken("moves", f"Version {after.version} does not follow from its journal.")


def _request(interaction):
    """The decision, which a typed move does not name, and the move."""
    if interaction.message is None:
        return None, interaction.entered
    _, _, decision, move = interaction.asks.split(":")
    return int(decision), f"{move.partition('#')[0]} {interaction.entered}".strip()


def _who_asked(interactions, moment, table, turn, move):
    # A typed move that was taken comes first, since it has to have been made.
    asking = [each for each in interactions if each.began < moment < each.ended]
    for interaction in sorted(asking, key=_was_taken, reverse=True):
        decision, text = _request(interaction)
        with suppress(Refusal):
            if (
                decision in (None, turn.decision)
                and str(table.game.parse(table.view(turn.seat), text)) == move
            ):
                return interaction
    raise Broken("moves", f"Seat {turn.seat} did not ask for {move!r} at decision {turn.decision}.")


def _was_taken(interaction):
    """A typed move that is answered with a hand and no refusal."""
    return any(
        screen.text.startswith("-# ") and "🚫" not in screen.text for *_, screen in interaction.answers
    )


def _tap_must_be_kept(interaction, versions, users, made):
    for moment, how, screen in interaction.answers:
        if how == "update" and "🚫" not in screen.text and interaction not in made:
            # Being shown the hand with no move made is right only if the turn was not theirs to take.
            wanted = (interaction.user_id, _request(interaction)[0])
            if all(wanted in _open_turns(table, users) for table in meanwhile(versions, interaction, moment)):
                raise Broken("moves", f"{interaction.asks} was answered, and its turn is still open.")


def _open_turns(table, users):
    return [(users[table.seats[t.seat].player], t.decision) for t in table.turns if not t.automatic]
