"""The messages match the state, whenever the bot has nothing left to do."""

from msgspec.structs import replace

from bot.tables.publishing.ports import Address, Showing
from bot.tables.table import Stage
from bot.ui.screens import TableScreens
from tests.simulation.chat import CHANNEL
from tests.simulation.checks.broken import Broken
from tests.simulation.process import LOOKS

SCREENS = TableScreens(LOOKS)


def check_table(run):
    if (table := run.history.latest()) is None:
        return
    people = run.history.people()
    public = _showing(run, None, "table")
    current = [each for each in public if each.screen == SCREENS.table(_as_of(table, people, each))]
    if not current:
        raise Broken("messages", f"No message in the channel shows version {table.version}.")
    kept = min(current, key=lambda message: _is_stray(run, message))
    _must_be_gone(run, [each for each in public if each is not kept])
    if table.state is not None:
        for seat, sitter in enumerate(table.seats):
            if sitter.player is not None:
                _check_hand(run, [_as_of(table, people, each) for each in current], seat)


def _as_of(table, people, message):
    return Showing(table, people, Address(CHANNEL, message.id), None)


def _check_hand(run, showings, seat):
    """A waiting hand is allowed to lag. One that has to move is not, nor is any at the end."""
    table = showings[0].table
    player = table.seats[seat].player
    user = showings[0].people[player].user_id
    calls = [each for each in run.chat.seen_by(user) if each.screen.pings == (user,)]
    _must_be_gone(run, sorted(calls, key=lambda call: call.confirmed)[:-1] if table.asked(seat) else calls)
    if not (table.asked(seat) or table.stage is Stage.ENDED):
        return
    hands = _showing(run, user, "hand", "hand_is_in_channel")
    if table.stage is Stage.ENDED:
        # The bot forgets a finished table's messages, so after a late tap a hand links only to the channel.
        showings = [*showings, replace(showings[0], address=None)]
    right = [SCREENS.hand(showing, player) for showing in showings]
    if not any(each.screen in right or _asks_the_same(run, each, table, seat, right) for each in hands):
        has_dm = user not in run.chat.closed_dms or any(
            each.in_dm and not _is_stray(run, each) for each in hands
        )
        if has_dm or (table.asked(seat) and not calls):
            raise Broken(
                "messages", f"User {user} has neither the hand of version {table.version} nor a call."
            )
    dms = [each for each in hands if each.in_dm]
    right += [SCREENS.hand_is_in_channel(showing) for showing in showings]
    if table.stage is Stage.ENDED:
        _must_be_gone(run, [each for each in dms if each.screen not in right])
    _must_be_gone(run, [each for each in dms if not _is_stray(run, each)][:-1])


def _asks_the_same(run, message, table, seat, right):
    """Where several decide at once, a hand with the right buttons and clock need not say who else has."""
    shown, turn = run.process.call_behind(message.screen).args[0].table.asked(seat), table.asked(seat)
    has_buttons = any(message.screen.rows == screen.rows for screen in right)
    return turn and shown and (shown.decision, shown.due) == (turn.decision, turn.due) and has_buttons


def check_spins(run):
    finals = {version.id: version.stored for version in run.history.versions()}
    stills = [_spin(run, screen) for _, screen in run.chat.shown if _kind(run, screen) == "still"]
    for spin_id, final in finals.items():
        if not any(spin.id == spin_id and spin.snapshot == final for spin in stills):
            raise Broken("messages", f"The end of spin {spin_id} was never shown.")
    for message in _showing(run, None, "turning", "still"):
        if _kind(run, message.screen) == "turning" or not _spin(run, message.screen).view.over:
            # A spin's answer can be found again, but only for as long as its token lasts.
            if not run.faults.counts["lapsed tokens"]:
                raise Broken("messages", f"Message {message.id} still shows a spin under way.")
            _must_be_gone(run, [message])


def _spin(run, screen):
    return run.process.call_behind(screen).args[0]


def _kind(run, screen):
    return (call := run.process.call_behind(screen)) and call.func.__name__


def _showing(run, reader, *kinds):
    return [m for m in run.chat.messages.values() if m.reader == reader and _kind(run, m.screen) in kinds]


def _must_be_gone(run, messages):
    for message in messages:
        if not _is_stray(run, message):
            raise Broken("messages", f"Message {message.id} is left over: {message.screen.text!r}.")
        run.strays.add(message.id)


def _is_stray(run, message):
    """An answer has no nonce, so the bot cannot find one whose id it never heard, or could never store."""
    if message.answered_at is None:
        # Nor can it look for a post in a DM that has since been closed.
        return not message.confirmed and message.channel_id in run.chat.closed_dms
    asker = next(
        each for each in run.process.interactions if message.id in run.chat.tokens[each.token].messages
    )
    return not message.confirmed or any(message.answered_at < at < asker.ended for at in run.faults.setbacks)
