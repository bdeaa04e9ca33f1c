"""The host's private menus for a lobby."""

from bot.features.tables import admission, lobby
from bot.features.tables.ids import OptionsId
from bot.features.tables.screens.paces import PACE_WORDS
from bot.features.tables.table import AnyTable
from bot.runtime.activity import dry_run
from bot.text.options import OptionMenu, Value, numbers
from bot.text.words import AnyWords
from bot.values.language import Phrase, tr
from bot.values.phrases import CHIPS, labelled, lines
from bot.values.screen import MOST_OPTIONS, Option, Screen, Select

# Stands for the menu of menus, in an id.
ALL = "all"
_USUAL_STAKES = (10, 25, 50, 100, 250, 500)


def menus(table: AnyTable, words: AnyWords) -> list[OptionMenu]:
    seating, own = table.game.seating(table.rules), words.menus(table.rules)
    return [
        *own[:1],
        _paces(table),
        _purses(table) if table.buy_in_game else _stakes(table),
        _doors(table),
        *([_seats(table, range(seating.least, seating.most + 1))] if seating.least < seating.most else []),
        *own[1:],
    ]


def screen(table: AnyTable, words: AnyWords, key: str | None, largest_stake: int) -> Screen:
    """Returns a menu of one option's values, above a menu of the other options."""
    every = menus(table, words)
    menu = next((each for each in every if each.key == key), every[0])
    values = [
        Option(
            f"{'✓ ' * (value.value == menu.current)}{value.label}",
            str(value.value),
            description=value.meaning,
        )
        for value in _in_order(table, menu)
        if value.value == menu.current or _is_allowed(table, menu, value, largest_stake)
    ]
    parts = (
        [values] if len(values) <= MOST_OPTIONS else [values[: len(values) // 2], values[len(values) // 2 :]]
    )
    selects = [
        Select(
            tr("{label}: more", label=menu.label) if twin else _as_set(menu),
            str(OptionsId(table.id, menu.key, twin=twin or None)),
            tuple(part),
        )
        for twin, part in enumerate(parts)
    ]
    others = tuple(
        Option(_as_set(each), each.key, description=each.meaning) for each in every if each is not menu
    )
    text = lines(
        f"## {words.title(table.rules)}",
        " · ".join(words.house_rules(table.rules)),
        "-# "
        + tr("Changes show in the lobby. After a higher stake or a quicker pace, the others join again."),
        f"**{menu.label}.** {menu.meaning}",
    )
    return Screen(
        text, (*selects, Select(tr("Change something else…"), str(OptionsId(table.id, ALL)), others))
    )


def _paces(table: AnyTable) -> OptionMenu:
    values = tuple(Value(pace, tr(each.name), tr(each.meaning)) for pace, each in PACE_WORDS.items())
    return OptionMenu("pace", tr("Pace"), tr("How long each turn may take."), values, table.terms.pace)


def _purses(table: AnyTable) -> OptionMenu:
    values = (
        Value(True, tr("For chips"), tr("Each buy-in comes from a wallet.")),
        Value(False, tr("Free practice"), tr("No chips leave anyone's wallet.")),
    )
    return OptionMenu(
        "counts", tr("Chips"), tr("Whether it is played for chips."), values, table.terms.counts
    )


def _stakes(table: AnyTable) -> OptionMenu:
    stake = table.terms.stake
    values = Value(0, tr("No stake")), *numbers(_USUAL_STAKES, stake, CHIPS)
    return OptionMenu("stake", tr("Stake"), tr("What each puts in. The winners share it."), values, stake)


def _doors(table: AnyTable) -> OptionMenu:
    values = (
        Value(False, tr("Anyone", context="who may join")),
        Value(True, tr("Only the invited"), tr("Invite people with /table invite.")),
    )
    meaning = tr("A private table admits only the invited.")
    return OptionMenu("private", tr("Who may join"), meaning, values, table.terms.private)


def _seats(table: AnyTable, counts: range) -> OptionMenu:
    values = Value(None, tr("Whoever joins")), *numbers(counts, None, Phrase("{n} seat", "{n} seats"))
    meaning = tr("A full table starts by itself.")
    return OptionMenu("players", tr("Seats"), meaning, values, table.options.get("players"))


def _in_order(table: AnyTable, menu: OptionMenu) -> list[Value]:
    """Returns the menu's first value, which is its usual one, then any forms for this many, then the rest."""
    people = sum(not admission.is_free(table, seat) for seat in range(len(table.seats)))
    return [*menu.values[:1], *sorted(menu.values[1:], key=lambda value: people not in value.seats)]


def _as_set(menu: OptionMenu) -> str:
    value = next(value for value in menu.values if value.value == menu.current)
    return labelled(menu.label, value.label)


def _is_allowed(table: AnyTable, menu: OptionMenu, value: Value, largest_stake: int) -> bool:
    after = dry_run(table, lobby.set_options, table.host or 0, menu.sets(value))
    return after is not None and not (after.is_for_chips and after.price > largest_stake)
