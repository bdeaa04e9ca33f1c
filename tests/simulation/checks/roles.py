"""A buyer ends with the role or the refund, and the leader's role with the leader. Discord's word counts."""

from collections import Counter

from tests.simulation.checks.broken import Broken
from tests.simulation.checks.chips import gains
from tests.simulation.process import RETRY_SECONDS
from tests.simulation.roles import LEADERS_ROLE, PRICES

# As the manual has them: between looks at the leaders, and after Discord has refused to move their role.
LOOK_SECONDS, REFUSED_SECONDS = 60, 3600


def settled_at(run):
    """When the bot will have had one look at the leaders, with nothing changing and nothing in its way."""
    roles, faults = run.chat.roles, run.faults
    stirred_at = max(
        *(roles.changed_at, roles.failed_at, roles.barred_until, faults.last_setback),
        *(version.at for version in run.history.versions() if version.kind != "leaders"),
        *(outage.ends for outage in faults.outages),
        *(interaction.asked_at for interaction in run.process.interactions),
    )
    # A look keeps its moment, so a step back of the clock puts it off.
    put_off = max(faults.stepped_at + LOOK_SECONDS, roles.refused_at + REFUSED_SECONDS)
    return max(stirred_at + LOOK_SECONDS, put_off - min(0, faults.clock_error)) + 2 * RETRY_SECONDS


def check(run):
    if run.plan.game == "server":
        _check_buyers(run)
        _check_leader(run)


def _check_buyers(run):
    paid = Counter()
    for version, gained in gains(run.history):
        if version.kind == "purchase":
            for user, chips in gained.items():
                paid[user, version.stored.offer.role] -= chips
    held = {(user, role) for user, roles in run.chat.roles.held.items() for role in roles & PRICES.keys()}
    for user, role in sorted(held | paid.keys()):
        right = {PRICES[role] if (user, role) in held else 0}
        # Discord took the role from whoever left, so a refund leaves them with only that.
        if paid[user, role] not in right | ({0} if user in run.chat.roles.absent else set()):
            has = "has" if (user, role) in held else "lacks"
            raise Broken("roles", f"User {user} {has} role {role}, and has paid {paid[user, role]} for it.")


def _check_leader(run):
    roles, history = run.chat.roles, run.history
    if roles.most_leaders > 1:
        raise Broken("roles", "Two people had the leader's role at once.")
    wallets = {history.user(owner): chips for _, kind, owner, chips in history.accounts() if kind == "wallet"}
    wallets = {user: chips for user, chips in wallets.items() if chips and user not in roles.absent}
    richest = [user for user in wallets if wallets[user] == max(wallets.values())]
    right = [{user} for user in richest if LEADERS_ROLE in history.roles_on_offer()] or [set()]
    if roles.leaders not in right:
        raise Broken(
            "roles", f"The leader's role is with {roles.leaders or 'nobody'}, and not one of {right}."
        )
