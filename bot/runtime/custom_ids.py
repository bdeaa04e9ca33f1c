"""The ids on controls. Old messages keep theirs for ever, so a form may be added but never changed."""

import re
from contextlib import suppress
from functools import cache
from typing import Annotated, ClassVar, Self

import msgspec
from msgspec import Meta, Struct

from bot.values.language import Phrase

UNKNOWN = Phrase("This bot does not know that control.")
# Bounded, to stay within SQLite's integers.
Number = Annotated[int, Meta(ge=0, lt=10**18)]


class CustomId(Struct, frozen=True):
    """The parsed custom id of a button or menu. A subclass gives the fields and their written forms."""

    # Such as "table:{table}:{action}". An id takes the first that leaves out only fields that are None.
    forms: ClassVar[tuple[str, ...]]

    @property
    def asks_anew(self) -> bool:
        """Whether a tap can bring up another question, which the second tap of a double must not answer."""
        return False

    def __str__(self) -> str:
        values = {name: value for name, value in msgspec.structs.asdict(self).items() if value is not None}
        return _form_with(self.forms, *values).format_map(values)

    @classmethod
    def read(cls, text: str) -> Self | None:
        """Parses an id. Returns None unless the text is exactly what this class would write."""
        for form in cls.forms:
            if found := _pattern(form).fullmatch(text):
                with suppress(msgspec.ValidationError):
                    control = msgspec.convert(found.groupdict(), cls, strict=False)
                    return control if str(control) == text else None
        return None


@cache
def _form_with(forms: tuple[str, ...], *fields: str) -> str:
    return next(form for form in forms if _pattern(form).groupindex.keys() >= {*fields})


@cache
def _pattern(form: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^:#]*)", form))
