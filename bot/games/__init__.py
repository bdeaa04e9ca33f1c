"""The rules and the computer players. Pure: no Discord, pictures, SQL, clock or global random."""

from importlib import import_module
from pathlib import Path

from bot.games.interface import AnyGame


def _built_in() -> dict[str, AnyGame]:
    """Finds each folder here whose `game.py` has a `GAME`. The folder's name is the game's key."""
    keys = sorted(file.parent.name for file in Path(__file__).parent.glob("*/game.py"))
    modules = {key: import_module(f"{__name__}.{key}.game") for key in keys}
    return {key: module.GAME for key, module in modules.items() if hasattr(module, "GAME")}


# By key. A plug-in's game is added when its cog registers it.
GAMES = _built_in()
