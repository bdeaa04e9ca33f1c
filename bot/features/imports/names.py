"""What the name of a column says that it holds."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

# Columns that JSON's shape gives a record: the id that it is kept under, and the id of what encloses it.
KEY, OUTER = "(key)", "(outer id)"

_MONEY = "balance|total|chips|cash|bank|wallet|currency|coins|money"
# Words that make a balance no less of one, as in `coinsInBank`.
_FILLER = "amount|value|current|account|user|member|net|in|on|hand|of|s"
_PERSON = "(?:discord|user|member|player)"


class Certainty(IntEnum):
    """How surely a name means a balance. The surest is first."""

    # Such as `balance`, `total` or `coins_in_bank`.
    ONLY_MONEY = 0
    # Such as `bank_limit`.
    ABOUT_MONEY = 1
    # Such as `total_xp`.
    ANY_TOTAL = 2


class Money(NamedTuple):
    certainty: Certainty
    kind: Literal["bank", "cash", "total", "balance"]
    is_bare_total: bool


@lru_cache(maxsize=4096)
def money_in(name: str) -> Money | None:
    """Reads a column's name as a balance's, or returns None. Of `a.bank.limit`, `bank.limit` counts."""
    parts = [_letters(part) for part in name.split(".")]
    first = next((n for n, part in enumerate(parts) if re.search(_MONEY, part)), None)
    if first is None or name.endswith(KEY):
        return None
    words = set(re.findall(_MONEY, letters := "".join(parts[first:])))
    if not re.sub(f"{_MONEY}|{_FILLER}", "", letters):
        certainty = Certainty.ONLY_MONEY
    else:
        certainty = Certainty.ANY_TOTAL if words == {"total"} else Certainty.ABOUT_MONEY
    if "bank" in words:
        return Money(certainty, "bank", False)
    if words & {"cash", "wallet"}:
        return Money(certainty, "cash", False)
    return Money(certainty, "total" if "total" in words else "balance", words == {"total"})


@lru_cache(maxsize=4096)
def is_server(name: str) -> bool:
    return bool(re.fullmatch("(?:discord)?(?:guild|server)s?(?:id|key)?", _letters(name)))


@lru_cache(maxsize=4096)
def user_rank(name: str) -> int | None:
    """How surely a name means a person's id, with 0 the surest. None if it does not say so."""
    if name.endswith(KEY):
        return 2
    # Beside `user_id`, a plain `id` is only the row's number.
    forms = {0: f"{_PERSON}+id", 1: f"{_PERSON}+|uid", 3: "id"}
    return next((rank for rank, form in forms.items() if re.fullmatch(form, _letters(name))), None)


def is_of_no_person(name: str) -> bool:
    """Whether a column of Discord ids is said to hold something else's."""
    return is_server(name) or bool(
        re.search("(?:guild|server|channel|role|message)s?(?:id|key)?$", _letters(name))
    )


def is_for_wallets(sheet_name: str) -> bool:
    """Whether a sheet's own name, or the end of its path, speaks of people or money."""
    return bool(re.search(f"{_PERSON}|{_MONEY}", _letters(sheet_name.rpartition(".")[2])))


@lru_cache(maxsize=4096)
def is_telling(name: str) -> bool:
    return bool(money_in(name)) or is_server(name) or user_rank(name) is not None


def _letters(name: str) -> str:
    return re.sub(r"[\W\d_]", "", name[:200]).casefold()
