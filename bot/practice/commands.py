"""The bot's slash commands as Discord's app offers them: a flat list, with options checked before sending."""

from collections.abc import Iterator, Mapping

from discord import AppCommandOptionType as Kind
from msgspec import Struct

from bot.practice import payloads
from bot.practice.errors import Declined
from bot.practice.records import ROLES, Json, Person
from bot.practice.world import World

NESTED = (Kind.subcommand.value, Kind.subcommand_group.value)
IN_SERVER, IN_DM = 0, 1
LARGEST_INTEGER = 2**53 - 1
LONGEST_TEXT = 6000


class Command(Struct):
    id: str
    name: str  # with its groups: "euchre start"
    description: str
    options: list[Json]
    in_server: bool
    in_dm: bool


def offered(registered: list[Json], person: Person) -> list[Command]:
    held = int(payloads.member(person)["permissions"])
    commands = []
    for top in (_localised(each, person.locale) for each in registered):
        needed = int(top.get("default_member_permissions") or 0)
        contexts = top.get("contexts") or [IN_SERVER, IN_DM]
        in_server = IN_SERVER in contexts and needed & held == needed
        in_dm = IN_DM in contexts and top.get("dm_permission", True)
        for name, leaf in _leaves(top, top["name"]):
            options = leaf.get("options") or []
            commands.append(Command(top["id"], name, leaf["description"], options, in_server, in_dm))
    return commands


def _localised(node: Json, locale: str) -> Json:
    """A command, option or choice as the app shows it in a locale."""
    texts = {
        key: translated
        for key in ("name", "description")
        if (translated := (node.get(f"{key}_localizations") or {}).get(locale))
    }
    inner = {
        key: [_localised(each, locale) for each in node[key]]
        for key in ("options", "choices")
        if node.get(key)
    }
    return node | texts | inner


def _leaves(node: Json, name: str) -> Iterator[tuple[str, Json]]:
    children = [option for option in node.get("options") or [] if option["type"] in NESTED]
    if not children:
        yield name, node
    for child in children:
        yield from _leaves(child, f"{name} {child['name']}")


def invocation(command: Command, typed: Mapping[str, str], world: World, focused: str | None = None) -> Json:
    """An interaction's data. While an option is `focused` for autocomplete, the others may be unfinished."""
    declared = {option["name"]: option for option in command.options}
    if unknown := [name for name in [*typed, focused] if name is not None and name not in declared]:
        raise Declined(f"/{command.name} has no option called {unknown[0]}.")
    options: list[Json] = []
    for name, option in declared.items():
        text, filled = typed.get(name, "").strip(), {"name": name, "type": option["type"]}
        try:
            if name == focused:
                options.append(filled | {"value": text, "focused": True})
            elif text:
                options.append(filled | {"value": _value(option, text, world)})
            elif option.get("required"):
                raise Declined(f"/{command.name} needs {name}.")
        except Declined:
            if focused is None:
                raise
    resolved = resolved_for(options, world)
    top, *path = command.name.split()
    for kind, name in zip(NESTED, reversed(path), strict=False):
        options = [{"name": name, "type": kind, "options": options}]
    return {"id": command.id, "type": 1, "name": top, "options": options, "resolved": resolved}


def resolved_for(options: list[Json], world: World) -> Json:
    def ids(kind: Kind) -> list[str]:
        return [option["value"] for option in options if option["type"] == kind.value]

    return {
        "users": {each: payloads.user(world.people[each]) for each in ids(Kind.user)},
        "members": {each: payloads.member(world.people[each]) for each in ids(Kind.user)},
        "roles": {role.id: payloads.role(world, role) for role in ROLES if role.id in ids(Kind.role)},
        "attachments": {each: world.attached.payloads[each] for each in ids(Kind.attachment)},
    }


def _value(option: Json, text: str, world: World) -> object:
    name, kind = option["name"], Kind(option["type"])
    if option.get("choices"):
        return _pick(name, text, {choice["name"]: choice["value"] for choice in option["choices"]})
    match kind:
        case Kind.boolean:
            return _pick(name, text, {"True": True, "False": False})
        case Kind.user:
            return _pick(
                name, text.removeprefix("@"), {person.name: person.id for person in world.people.values()}
            )
        case Kind.role:
            return _pick(name, text.removeprefix("@"), {role.name: role.id for role in ROLES})
        case Kind.attachment:
            if text not in world.attached.payloads:
                raise Declined(f"{name} takes a file: pick the command from the list, and choose one.")
            return text
        case Kind.integer:
            return _integer(option, text)
        case Kind.string:
            shortest, longest = option.get("min_length", 1), option.get("max_length", LONGEST_TEXT)
            if not shortest <= len(text) <= longest:
                raise Declined(f"{name} takes {shortest} to {longest} characters.")
            return text
    raise Declined(f"The practice room cannot fill in a {kind.name} option such as {name}.")


def _pick(name: str, text: str, choices: Mapping[str, object]) -> object:
    for label, value in choices.items():
        if text.casefold() in (label.casefold(), str(value).casefold()):
            return value
    raise Declined(f"{name} is one of: {', '.join(choices)}.")


def _integer(option: Json, text: str) -> int:
    least, most = option.get("min_value", -LARGEST_INTEGER), option.get("max_value", LARGEST_INTEGER)
    try:
        number = int(text)
    except ValueError:
        raise Declined(f"{option['name']} takes a whole number.") from None
    if number < least:
        raise Declined(f"{option['name']} is at least {least:,}.")
    if number > most:
        raise Declined(f"{option['name']} is at most {most:,}.")
    return number
