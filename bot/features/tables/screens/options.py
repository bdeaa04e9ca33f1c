"""The host's private menus for a lobby."""

from bot.features.tables import admission, lobby
from bot.features.tables.ids import OptionsId
from bot.features.tables.screens.paces import PACE_WORDS
from bot.features.tables.table import AnyTable
from bot.features.tables.terms import TablePace
from bot.runtime.activity import dry_run
from bot.text.options import OptionMenu, Value, numbers
from bot.text.words import AnyWords
from bot.values.phrases import lines
from bot.values.screen import Option, Screen, Select

# Stands for the menu of menus, in an id.
ALL = "all"
MOST_OPTIONS = 25
_PACES = tuple(Value(pace, PACE_WORDS[pace].name, PACE_WORDS[pace].meaning) for pace in TablePace)
_DOORS = (Value(False, "Anyone"), Value(True, "Only the invited", "Invite people with /table invite."))
_PURSES = (
    Value(True, "For chips", "Each buy-in comes from a wallet."),
    Value(False, "Free practice", "No chips leave anyone's wallet."),
)


def menus(table: AnyTable, words: AnyWords) -> list[OptionMenu]:
    terms, seating, own = table.terms, table.game.seating(table.rules), words.menus(table.rules)
    stakes = (Value(0, "No stake"), *numbers((10, 25, 50, 100, 250, 500), terms.stake, "chip"))
    counts = (Value(None, "Whoever joins"), *numbers(range(seating.least, seating.most + 1), None, "seat"))
    seats = OptionMenu(
        "players", "Seats", "A full table starts by itself.", counts, table.options.get("players")
    )
    return [
        *own[:1],
        OptionMenu("pace", "Pace", "How long each turn may take.", _PACES, terms.pace),
        OptionMenu("counts", "Chips", "Whether it is played for chips.", _PURSES, terms.counts)
        if table.buy_in_game
        else OptionMenu("stake", "Stake", "What each puts in. The winners share it.", stakes, terms.stake),
        OptionMenu(
            "private", "Who may join", "A private table admits only the invited.", _DOORS, terms.private
        ),
        *([seats] if seating.least < seating.most else []),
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
            f"{menu.label}: more" if twin else _as_set(menu),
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
        "-# Changes show in the lobby. After a higher stake or a quicker pace, the others join again.",
        f"**{menu.label}.** {menu.meaning}",
    )
    return Screen(text, (*selects, Select("Change something else…", str(OptionsId(table.id, ALL)), others)))


def _in_order(table: AnyTable, menu: OptionMenu) -> list[Value]:
    """Returns the menu's first value, which is its usual one, then any forms for this many, then the rest."""
    people = sum(not admission.is_free(table, seat) for seat in range(len(table.seats)))
    return [*menu.values[:1], *sorted(menu.values[1:], key=lambda value: people not in value.seats)]


def _as_set(menu: OptionMenu) -> str:
    return next(f"{menu.label}: {value.label}" for value in menu.values if value.value == menu.current)


def _is_allowed(table: AnyTable, menu: OptionMenu, value: Value, largest_stake: int) -> bool:
    after = dry_run(table, lobby.set_options, table.host or 0, menu.sets(value))
    return after is not None and not (after.is_for_chips and after.price > largest_stake)
