"""What there is to play in one server."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from bot.features.games import GameSpec
from bot.features.servers.settings import ServerSettings
from bot.values.language import tr
from bot.values.phrases import in_players


class Offer(NamedTuple):
    # Those that are on, in the order of their boards.
    games: Mapping[str, GameSpec]
    settings: ServerSettings

    @classmethod
    def of(cls, specs: Mapping[str, GameSpec], settings: ServerSettings) -> Self:
        in_order = sorted(specs.values(), key=lambda spec: spec.board.order)
        return cls({spec.key: spec for spec in in_order if spec.key not in settings.games_off}, settings)

    def usual_form(self, spec: GameSpec) -> str | None:
        """Returns a line on the server's own options for a game, if it has any."""
        if not ((usual := self.settings.options(spec.key, {})) and spec.presentation):
            return None
        words, rules = spec.presentation.words, spec.game.rules(**usual)
        form = " · ".join((words.title(rules), *words.house_rules(rules)))
        return tr("**On this server:** {form}.", form=form)


def headcount(spec: GameSpec) -> str:
    """Says how many can play a game, in any of its forms."""
    return in_players(min(form.least for form in spec.forms), max(form.most for form in spec.forms))
