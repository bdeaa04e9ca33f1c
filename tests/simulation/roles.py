"""What Discord holds of the server's members and their roles."""

import math
from collections import defaultdict

from bot.runtime.ports import Gone, Member, Role, Unreachable
from tests.simulation.virtual_time import now

PRICES, LEADERS_ROLE = {11: 400, 12: 1200}, 13


class Roles:
    def __init__(self, faults):
        self._faults = faults
        # By user. For those who are `absent`, the roles that they left with.
        self.held, self.absent = defaultdict(set), set()
        # Until when the bot may not manage roles, and whether the gateway has told it so.
        self.barred_until, self.is_told = -math.inf, False
        # The last time that someone left, that a request failed, and that the leader's role was refused.
        self.changed_at = self.failed_at = self.refused_at = -math.inf
        self.most_leaders = 0

    @property
    def leaders(self):
        return {user for user, roles in self.held.items() if LEADERS_ROLE in roles} - self.absent

    def described(self, role):
        bot_height = None if self.is_told and now() < self.barred_until else (9, 0)
        return Role(f"Role {role}", (1, -role), is_managed=False, powers=(), bot_height=bot_height)

    def members(self, users):
        return {
            user: Member("Member", frozenset(self.held[user])) for user in users if user not in self.absent
        }

    def set(self, user, role, held):
        if now() < self.barred_until:
            self._faults.note("roles refused", f"{role} of {user}")
            self.refused_at = now() if role == LEADERS_ROLE else self.refused_at
            raise Unreachable("I may not manage roles.")
        if user in self.absent:
            raise Gone
        self._faults.note("roles given" if held else "roles taken", f"{role} of {user}")
        (self.held[user].add if held else self.held[user].discard)(role)
        self.most_leaders = max(self.most_leaders, len(self.leaders))
