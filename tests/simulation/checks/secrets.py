"""No secret reached the wrong audience.

Each screen that arrived is made again from a state in which all that its reader may not know is dealt anew.
If a word, a button or the subject of its picture changes, it told them something. Who reads a message is
the chat's word, and what they may know is that of each game's `reshuffle`, which uses no view.
Of a duplicate table, those who do not sit there may know nothing at all until its round is over.
"""

import math
from random import Random

from tests.games.forms import forms_of
from tests.simulation.checks.broken import Broken
from tests.simulation.history import Phase
from tests.simulation.screens import in_words


def check(run):
    game = "euchre" if run.plan.game in ("night", "server") else run.plan.game
    reshuffle, rng = forms_of(game).reshuffle, Random(0)
    players = {player.user_id: player.id for player in run.history.people().values()}
    sealed_until, checked = _sealed_until(run.history), set()
    for moment, _, reader, screen in run.chat.shown:
        if (origin := run.process.origins.of(screen)) is None:
            _must_be_an_answer_to(reader, screen, run)
            continue
        if not origin.with_state or (stored := origin.stored).state is None:
            continue
        if game == "slots":
            twin = reshuffle(stored.state, None, rng)
        elif (key := (reader, origin.id, stored.version, screen.text)) in checked:
            continue
        else:
            checked.add(key)
            seat = stored.seat_of(players[reader]) if reader else None
            if seat is None and moment < sealed_until.get(origin.id, 0):
                twin = stored.game.start(stored.rules, rng).state
            else:
                twin = reshuffle(stored.state, seat, rng)
        if origin.with_state(twin) != screen:
            raise Broken("secrets", f"{reader or 'The channel'} learned too much from {screen.text!r}.")


def _sealed_until(history):
    """For each duplicate table, the moment when its round was over. This is the night's word, not its own."""
    moments = {}
    for version in history.versions():
        if version.kind == "night" and (night := version.stored).format == "duplicate" and night.rounds:
            until = math.inf if night.phase is Phase.ROUND else version.moment
            for key in night.rounds[-1].table_ids:
                moments[key] = min(until, moments.get(key, math.inf))
    return moments


def _must_be_an_answer_to(reader, screen, run):
    """Refusals and ticks can name a card, so they are for the asker alone."""
    # An invitation is the one answer that is for everyone.
    own = (e for e in run.process.interactions if e.user_id == reader or (screen.pings and reader is None))
    answers = (answer for each in own for _, _, answer in each.answers)
    if not any(screen is answer or (answer.picture and screen == in_words(answer)) for answer in answers):
        raise Broken("secrets", f"{reader or 'The channel'} was shown someone's answer: {screen.text!r}.")
