"""An import sets each of its wallets once, or none of them, and its undo gives back what it says.

What each wallet should hold is worked out from the file that the moderator sent.
"""

import re
from collections import defaultdict

from tests.simulation.checks.broken import Broken
from tests.simulation.checks.chips import WELCOME, gains


def check(run):
    steps = defaultdict(list)
    for version, gained in gains(run.history):
        if version.kind == "import":
            wallets = {run.history.user(player): chips for player, chips in version.wallets.items()}
            steps[version.id].append((version.stored, gained, wallets))
        elif gained and version.kind == "leaders":
            raise Broken("chips", f"Wallets changed for no cause: {gained}.")
    for number, own in steps.items():
        _check_import(run, f"settings:import:{number}", own)


def _check_import(run, name, steps):
    last, taps = steps[-1][0], [each for each in run.process.interactions if each.asks.startswith(f"{name}:")]
    asked = {each.asks.removeprefix(f"{name}:") for each in taps}
    if (last.made_at and "confirm" not in asked) or (last.is_undone and "undo" not in asked):
        raise Broken("imports", f"Nobody asked for what became of {name}.")
    file = _file(run, name) if last.made_at else {}
    added = _each_once(name, [s for s in steps if not s[0].is_undone], file, lambda user, _: file[user])
    truths = [("Imported", len(file), sum(file.values())) if file else ("Nothing",)]
    if last.is_undone:
        undoing = [step for step in steps if step[0].is_undone]
        back = _each_once(
            f"Undoing {name}", undoing, file, lambda user, had: max(0, had - added.get(user, 0))
        )
        spent = sum(added.values()) + sum(back.values())
        truths.append(("The", len(file), spent) if spent else ("The", len(file)))
    for text in (screen.text for tap in taps if not tap.refusal for *_, screen in tap.answers):
        figures = re.findall(r"([\d,]+) (?:wallet|chip)", text)
        told = (text.split()[0], *(int(figure.replace(",", "")) for figure in figures))
        if told not in (*truths, ("Making",), ("Undoing",)):
            raise Broken("imports", f"Of {name} the moderator was told {text!r}, and not one of {truths}.")


def _file(run, name):
    """The balances in the file whose preview had this import's button."""
    for each in run.process.interactions:
        if each.namespace and any(f"{name}:confirm" in repr(screen.rows) for *_, screen in each.answers):
            return dict(each.namespace)["file"].balances
    raise Broken("imports", f"{name} had no preview.")


def _each_once(name, steps, users, right):
    """Returns each user's gain. `right` gives what a wallet should hold, from the user and what it held."""
    changes, untouched = {}, set(users)
    for _, gained, wallets in steps:
        for user in {*users, *gained}:
            has = wallets.get(user, WELCOME)
            is_right = user in users and has == right(user, has - gained.get(user, 0))
            if user in gained and (user in changes or not is_right):
                raise Broken("imports", f"{name} wrongly left user {user} with {has} chips.")
            untouched -= {user} if is_right else set()
        changes |= gained
    if untouched:
        raise Broken("imports", f"{name} passed over {sorted(untouched)}.")
    return changes
