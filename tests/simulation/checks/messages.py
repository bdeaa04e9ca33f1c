"""The messages match the state, whenever the bot has nothing left to do. Each exception is in `Excuse`."""

import re
from collections import defaultdict
from enum import Enum
from itertools import product

from msgspec.structs import replace

from bot.games import GAMES
from bot.runtime.ports import ChannelGone
from tests.simulation import screens
from tests.simulation.chat import SHUT_OUT
from tests.simulation.checks.broken import Broken
from tests.simulation.history import Ending, Stage
from tests.simulation.process import LOST_CHANNEL_SECONDS, SWEEPING_SECONDS
from tests.simulation.virtual_time import now

# The bot counts from when it has stored a refusal, which is a little after the channel gave it.
_SLACK_SECONDS = 1
_MOST_KEPT = 3


class Excuse(Enum):
    SHUT_OUT = "behind, in a channel that refuses the bot"
    UNDELETABLE = "left over, in a channel that refuses the bot"
    UNHEARD_ANSWER = "left over, an answer whose id was lost or never stored"
    CLOSED_DM = "left over, a post whose id was lost in a DM that then closed"
    UNHEARD_DELETION = "missing, deleted just as the bot crashed"
    THREAD_DELETED = "missing, a last hand that went with its thread"
    SHARE_GIVEN_UP = "missing, a shared spin whose machine played on while the channel was held"
    OTHERS_DECIDING = "behind only on who else has decided"
    LAPSED_PANEL = "behind, a waiting panel whose token lapsed"


def _excused(run, excuse, subject):
    run.excuses.add((excuse, subject))
    return True


def check(run):
    people = run.history.people()
    for versions in run.history.of("table").values():
        _check_table(run, versions, people)
    for versions in run.history.of("night").values():
        _check_night(run, versions[-1], people)
    for versions in run.history.of("league").values():
        _check_one_message(run, versions[-1], screens.league(versions[-1].stored, people))


def _check_table(run, versions, people):
    version, table = versions[-1], versions[-1].stored
    public = _showing(run, None, table.id, "table")
    here = [each for each in public if each.channel_id == table.channel_id]
    current = [each for each in here if _shows(run, each, table, people)]
    was_refused = _was_refused(run, version)
    if not (current or table.channel_id == 0):
        current = [each for each in run.chat.removed if _is_unheard_deletion(run, each, table, people)]
        if not (current or (was_refused and _excused(run, Excuse.SHUT_OUT, table.key))):
            raise Broken("messages", f"No message in its channel shows table {table.id} at {table.version}.")
    _keep_one(run, public, current)
    _check_signpost(run, versions)
    _check_kept_hands(run, table, current)
    # Hands link to the table's message, and say so if they cannot keep it up to date.
    links, troubles = (
        current or [*public, *run.chat.removed, None],
        [None] if current or not table.channel_id else [],
    )
    if was_refused:
        if all(_stray(run, each) is Excuse.UNDELETABLE for each in current):
            # A tap can bring an obsolete message up to date, while the live one cannot be edited.
            links = [*links, *public]
            # A kept hand is still the table's message until the channel has taken the next.
            links += _showing(run, None, table.id, "kept_hand")[-1:]
        troubles += [SHUT_OUT, *[str(ChannelGone())] * (table.channel_id in run.chat.deleted_threads)]
    if table.stage is Stage.ENDED:
        # The bot forgets a finished table's messages, so after a late tap a hand links only to the channel.
        links, troubles = [*links, None], {*troubles, None}
    for seat, sitter in enumerate(table.seats if table.state is not None else ()):
        if sitter.player is not None:
            _check_hand(run, table, seat, people, links, troubles, _before_sharing(versions))


def _before_sharing(versions):
    """A private game as it ended, if it has since been shared. The bot had by then forgotten its hands."""
    private = [each.stored for each in versions if not (each.stored.is_open or each.stored.channel_id)]
    return private[-1:] if versions[-1].stored.channel_id else []


def _shows(run, message, table, people):
    origin = run.process.origins.of(message.screen)
    return _reads_as(message, screens.table(table, people, message, origin and origin.note))


def _is_unheard_deletion(run, message, table, people):
    """Discord tells of a deletion once, and the bot may die before it has stored that."""
    is_lost = run.faults.lost_what_it_learned(run.chat.removed_at.get(message.id, 0))
    is_current = _shows(run, message, table, people)
    return is_lost and is_current and _excused(run, Excuse.UNHEARD_DELETION, message.id)


def _check_signpost(run, versions):
    """One may stand where the table came from, for as long as it leads there."""
    signposts = _showing(run, None, versions[-1].id, "signpost")
    right = screens.signpost(versions[-1].stored)
    standing = [each for each in signposts if each.screen == right][-1:]
    _must_be_gone(run, [each for each in signposts if each not in standing])


def _check_kept_hands(run, table, current):
    """Each kept hand stands once, with no controls, above the table, in a game among people."""
    by_hand = defaultdict(list)
    for message in _showing(run, None, table.id, "kept_hand"):
        then = run.process.origins.of(message.screen).stored
        by_hand[then.hands_ended + (then.ending is Ending.PLAYED_OUT)].append(message)
        if len(then.players) < 2 or then.terms.sealed or then.terms.deals:
            raise Broken("messages", f"Table {table.id} may keep nothing: {message.screen.text!r}.")
    if len(by_hand) > _MOST_KEPT:
        raise Broken("messages", f"Table {table.id} has kept {len(by_hand)} hands.")
    for kept in by_hand.values():
        _check_kept(run, kept, current)


def _check_kept(run, kept, current):
    _keep_one(run, kept, kept)
    live = [each for each in current if not _stray(run, each)]
    for message in kept:
        is_below = any(each.channel_id == message.channel_id and each.id < message.id for each in live)
        if message.screen.rows or message.screen.pings or is_below:
            raise Broken("messages", f"Kept message {message.id} passes for live: {message.screen.text!r}.")


def _check_hand(run, table, seat, people, links, troubles, unshared):
    """A waiting hand is allowed to lag. One that has to move is not, nor is any at the end."""
    player = table.seats[seat].player
    user = people[player].user_id
    calls = [
        each
        for reader in (None, user)
        for each in _showing(run, reader, table.id, "reminder")
        if each.screen.pings == (user,)
    ]
    # An only card that plays itself asks nothing of its holder, so it is no reason to mention them.
    must_move = (turn := table.asked(seat)) and not turn.plays_at
    wanted = []
    if must_move or (table.seats[seat].timed_out and table.is_open):
        wanted = calls
    elif news := table.notify_key(player):
        wanted = [
            call for call in calls if run.process.origins.of(call.screen).stored.notify_key(player) == news
        ]
    standing = sorted(wanted, key=lambda call: (call.confirmed, not _stray(run, call)))[-1:]
    needless = [call for call in calls if call not in standing]
    _must_be_gone(run, needless)
    if not (table.asked(seat) or table.stage is Stage.ENDED):
        _must_not_be_stale(run, table, user)
        return
    hands = _showing(run, user, table.id, "hand", "hand_is_in_channel")
    if table.stage is Stage.ENDED:
        # A last hand that was shown in a thread may since have gone with it.
        hands += [each for each in run.chat.removed if _went_with_its_thread(run, each, user, table)]
    recipients = {run.process.origins.of(each.screen).recipient for each in hands} - {None}
    notes = {run.process.origins.of(each.screen).note for each in hands}
    right = [screens.hand(table, people, *how) for how in product(recipients, links, troubles, notes)]
    right += [screens.hand(then, people, who, None, None) for then, who in product(unshared, recipients)]
    right += [screens.in_words(each) for each in right if each.picture]
    is_shown = any(each.screen in right for each in hands)
    if not (is_shown or any(_asks_the_same(run, each, table, seat, right) for each in hands)):
        has_dm = user not in run.chat.closed_dms or any(
            each.in_dm and not _stray(run, each) for each in hands
        )
        can_be_called = table.channel_id and SHUT_OUT not in troubles
        if has_dm or (must_move and can_be_called and not calls):
            raise Broken(
                "messages",
                f"User {user} has neither the hand of table {table.id} at {table.version} nor a call.",
            )
    dms = [each for each in hands if each.in_dm]
    right += [screens.hand_is_in_channel(table, people, link) for link in links]
    right += [screens.hand_is_in_channel(then, people, None) for then in unshared]
    if table.stage is Stage.ENDED:
        _must_be_gone(run, [each for each in dms if each.screen not in right])
    _must_be_gone(run, [each for each in dms if not _stray(run, each)][:-1])


def _must_not_be_stale(run, table, user):
    """The hand in use, which is the last that was written to, names whose turn it is only if that is so."""
    hands = _showing(run, user, table.id, "hand")
    known = (each for each in hands if not (_stray(run, each) and _is_unknown(run, each)))
    if hand := max(known, key=lambda each: each.showings[-1], default=None):
        shown = run.process.origins.of(hand.screen).stored
        is_stale = "⏳" in hand.screen.text and [t.seat for t in shown.turns] != [t.seat for t in table.turns]
        if is_stale and not (
            hand.is_panel
            and run.faults.counts["lapsed tokens"]
            and _excused(run, Excuse.LAPSED_PANEL, hand.id)
        ):
            raise Broken("messages", f"Hand {hand.id} names the wrong turn: {hand.screen.text!r}.")


def _is_unknown(run, stray):
    """A tap takes a stray up, unless the bot loses that as well."""
    last_written_at = run.chat.shown[stray.showings[-1]][1]
    return not stray.is_taken_up or run.faults.lost_what_it_learned(last_written_at)


def _went_with_its_thread(run, message, user, table):
    origin = run.process.origins.of(message.screen)
    is_hand = message.reader == user and origin and (origin.kind, origin.stored) == ("hand", table)
    is_gone = message.channel_id in run.chat.deleted_threads
    return is_gone and is_hand and _excused(run, Excuse.THREAD_DELETED, message.id)


def _asks_the_same(run, message, table, seat, right):
    """Where several decide at once, a hand with the right buttons and clock need not say who else has."""
    before = run.process.origins.of(message.screen).stored
    shown, turn = before.asked(seat), table.asked(seat)
    is_alike = _what_it_asks(message.screen) in map(_what_it_asks, right)
    is_same = turn and shown and shown.decision == turn.decision and is_alike
    return is_same and len(before.turns) > 1 and _excused(run, Excuse.OTHERS_DECIDING, message.id)


def _what_it_asks(screen):
    """A hand's buttons, its clock as the reader sees it, and whether it tells of a lost channel."""
    return screen.rows, re.findall(r"<t:\d+", screen.text), SHUT_OUT in screen.text


def _check_night(run, version, people):
    """One message is the sign-up, then the standings, then the podium."""
    night = version.stored
    finished = [table.id for table in run.history.latest("table") if table.stage is Stage.ENDED]
    _check_one_message(run, version, screens.night(night, people, finished))


def _check_one_message(run, version, right):
    public = _showing(run, None, version.id, version.kind)
    current = [
        each for each in public if each.channel_id == version.stored.channel_id and _reads_as(each, right)
    ]
    if not (current or (_was_refused(run, version) and _excused(run, Excuse.SHUT_OUT, version.stored.key))):
        raise Broken("messages", f"No message shows the {version.kind} as it is: {right.text!r}.")
    _keep_one(run, public, current)


def check_spins(run):
    origins = [run.process.origins.of(screen) for *_, screen in run.chat.shown]
    shown = [origin.stored for origin in origins if origin and origin.kind == "spin"]
    for spin_id, versions in run.history.of("spin").items():
        end = versions[-1].stored
        if end.turning or not (end in shown or _share_was_given_up(run, versions, shown)):
            raise Broken("messages", f"The end of spin {spin_id} was never shown.")
        _check_kept(run, _showing(run, None, spin_id, "kept_spin"), _showing(run, None, spin_id, "spin"))
        for message in _showing(run, None, spin_id, "spin"):
            origin = run.process.origins.of(message.screen)
            if origin.stored.turning or not GAMES["slots"].view(origin.stored.state, 0).over:
                _must_be_gone(run, [message])


def _share_was_given_up(run, versions, shown):
    """Its end was shown, and its machine played on while the channel would not take the shared picture."""
    end = versions[-1].stored
    is_shared = end.stays and any(each.stored.may_be_shared and each.stored in shown for each in versions)
    was_held = run.faults.counts["requests met by a long limit"] or end.channel_id in run.chat.last_refused_at
    taps = (f"slots:{action}:{end.id}:" for action in ("spin", "spin-priced", "bet"))
    is_taken_over = any(each.asks.startswith(tap) for tap in taps for each in run.process.interactions)
    return is_shared and was_held and is_taken_over and _excused(run, Excuse.SHARE_GIVEN_UP, end.key)


def _reads_as(message, screen):
    """Whom it pinged when it was new is not there to be read, and its picture may be told in words."""
    return replace(message.screen, pings=screen.pings) in (screen, screens.in_words(screen))


def _was_refused(run, version):
    """The bot leaves a channel that has refused it alone for a while, and then tries each change once."""
    if version.stored.channel_id in run.chat.deleted_threads:
        return not version.stored.is_open
    if (refused_at := run.chat.refused_at.get(version.stored.channel_id)) is None:
        return False
    is_resting = now() <= refused_at + LOST_CHANNEL_SECONDS + _SLACK_SECONDS
    return refused_at >= version.at or is_resting


def _showing(run, reader, subject_id, *kinds):
    return [
        each
        for each in run.chat.messages.values()
        if each.reader == reader
        and (origin := run.process.origins.of(each.screen))
        and origin.kind in kinds
        and origin.id == subject_id
    ]


def _keep_one(run, public, current):
    kept = min(current or public, key=lambda message: bool(_stray(run, message)), default=None)
    _must_be_gone(run, [each for each in public if each is not kept])


def _must_be_gone(run, messages):
    for message in messages:
        if not (excuse := _stray(run, message)):
            raise Broken("messages", f"Message {message.id} is left over: {message.screen.text!r}.")
        _excused(run, excuse, message.id)


def _stray(run, message):
    """The excuse that the bot would have for not deleting this message, if it has one."""
    chat, channel_id = run.chat, message.channel_id
    refused_at = chat.last_refused_at.get(channel_id, 0)
    is_resting = now() <= refused_at + LOST_CHANNEL_SECONDS + _SLACK_SECONDS
    # A token can post an answer in a channel that the bot is already leaving alone.
    if is_resting and message.answered_at is not None and run.history.is_obsolete(message.id):
        return Excuse.UNDELETABLE
    if refused_at > message.posted_at:
        is_due_a_try = now() < refused_at + SWEEPING_SECONDS and run.history.has_obsolete_in(channel_id)
        if is_due_a_try or (is_resting and not run.history.is_all_shown()) or chat.is_lost(channel_id):
            return Excuse.UNDELETABLE
    if message.confirmed and not run.faults.lost_what_it_learned(message.posted_at):
        return None
    if message.answered_at is None:
        return Excuse.CLOSED_DM if channel_id in chat.closed_dms else None
    # An answer has no nonce. Only a spin's is looked for, and only for as long as its token lasts.
    if run.process.origins.kind_of(message.screen) == "spin" and not run.faults.counts["lapsed tokens"]:
        return None
    return Excuse.UNHEARD_ANSWER
