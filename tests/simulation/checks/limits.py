"""The bot stays within the rate limits that it is told of, bar rare races, and no answer waits for one."""

from bot.runtime.places import NO_UPLOADS_SECONDS
from tests.simulation.checks.broken import Broken

# Requests that are on their way together can pass each other's answers, and a restart forgets the count.
RACES, SHARE = 2, 0.05
# An answer may wait for one slow upload to its message, and for those to answers before it.
ANSWER_SECONDS = 20
# They are opened one by one, and a night has up to nine people.
SIGN_UP_SECONDS = 10
BARRED_AT_ONCE = 12


def check(run):
    limits = run.chat.limits
    for route, overruns in limits.overruns.items():
        if overruns > RACES + SHARE * limits.requests[route]:
            raise Broken("limits", f"{overruns} of {limits.requests[route]} requests overran route {route}.")
    if run.faults.counts["edits of old messages refused"] > RACES * (1 + len(run.faults.downtimes)):
        raise Broken("limits", "The edits of old messages overran their ration.")
    _check_dms(run)
    _check_uploads(run)
    if run.plan.weather == ("hold",) and not run.plan.upload_seconds and limits.longest_wait > ANSWER_SECONDS:
        raise Broken("limits", f"An answer waited {limits.longest_wait:.0f} s behind a channel's limit.")


def _check_dms(run):
    """With nothing in the way, a night's first round opens no DM of someone who signed up early."""
    faults = run.faults
    if faults.setbacks or run.plan.lost_sends or run.plan.weather:
        return
    for versions in run.history.of("night").values():
        began = next((each.at for each in versions if each.stored.rounds), 0)
        early = (each.stored.entrants for each in versions if each.at < began - SIGN_UP_SECONDS)
        for user in run.history.users({player for entrants in early for player in entrants}):
            faults.counts["DMs opened at a sign-up"] += 1
            if run.chat.dms_opened.get(user, began) >= began:
                raise Broken("limits", f"The DM of user {user} was not opened at the sign-up.")


def _check_uploads(run):
    """A server that bars uploads is tried only by those already on their way, until a rest or a restart."""
    times, restarts = run.chat.barred_at, [ended for _, ended in run.faults.downtimes]
    for first, later in zip(times, times[BARRED_AT_ONCE:], strict=False):
        if later - first < NO_UPLOADS_SECONDS and not any(first <= at <= later for at in restarts):
            raise Broken("limits", "Barred uploads were tried over and over.")
