"""The bot stays within the rate limits that it is told of, bar rare races, and no answer waits for one."""

from tests.simulation.checks.broken import Broken

# Requests that are on their way together can pass each other's answers, and a restart forgets the count.
RACES, SHARE = 2, 0.05
# An answer may wait for one slow upload to its message, and for those to answers before it.
ANSWER_SECONDS = 20


def check(run):
    limits = run.chat.limits
    for route, overruns in limits.overruns.items():
        if overruns > RACES + SHARE * limits.requests[route]:
            raise Broken("limits", f"{overruns} of {limits.requests[route]} requests overran route {route}.")
    if run.faults.counts["edits of old messages refused"] > RACES:
        raise Broken("limits", "The edits of old messages overran their ration.")
    if run.plan.weather == ("hold",) and not run.plan.upload_seconds and limits.longest_wait > ANSWER_SECONDS:
        raise Broken("limits", f"An answer waited {limits.longest_wait:.0f} s behind a channel's limit.")
