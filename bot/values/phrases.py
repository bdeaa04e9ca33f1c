"""Small turns of phrase that every game's words share."""

from collections.abc import Iterable


def listed(names: Iterable[str], conjunction: str = "and") -> str:
    """Reads "A", "A and B", "A, B and C"."""
    items = list(names)
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Reads "1 trick", "2 tricks", "1,000 chips"."""
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "0"


def countdown(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))
