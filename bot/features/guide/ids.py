"""The ids on the home card and the screens behind it."""

from bot.runtime.custom_ids import CustomId, Number


class HomeId(CustomId, frozen=True):
    """Opens a game's screen, or else the help. A menu gives its own game."""

    forms = ("home:help", "home:game:{game}")

    game: str | None = None


class FriendsId(CustomId, frozen=True):
    """Opens a lobby."""

    forms = ("friends:{game}", "friends:{game}:{way}")

    game: str
    # Which of the game's `with_friends`, from 0. With None, its usual form.
    way: Number | None = None

    @property
    def asks_anew(self) -> bool:
        return True


class HelpId(CustomId, frozen=True):
    """Turns to a game's page of the help. A menu gives its own game."""

    forms = ("help:{game}", "help:{game}:{page}")

    game: str
    page: Number | None = None


class GamesId(CustomId, frozen=True):
    forms = ("games:{page}", "games:{page}:{players}")

    page: Number
    players: Number | None = None
