"""The bot stays within the rate limits that it is told of, bar rare races."""

from tests.simulation.checks.broken import Broken

# An update that it let through may take two requests, as a post and then its edit.
RACES, SHARE = 2, 0.05


def check(run):
    limits = run.chat.limits
    for route, overruns in limits.overruns.items():
        if overruns > RACES + SHARE * limits.requests[route]:
            raise Broken("limits", f"{overruns} of {limits.requests[route]} requests overran route {route}.")
