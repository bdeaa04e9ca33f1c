"""`/help` and `/games`, made from the games in the registry."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from discord import app_commands

from bot.features.games import Form, GameSpec
from bot.features.servers import settings as server_settings
from bot.features.tables.ids import PlayId
from bot.games.interface import Options
from bot.runtime.custom_ids import UNKNOWN, CustomId, Number
from bot.text import pages
from bot.ui.payloads import LONGEST_OPTION, MOST_SUGGESTIONS, clipped
from bot.ui.reply import Reply
from bot.values.phrases import counted, lines
from bot.values.refusal import Refusal
from bot.values.screen import Button, Screen, in_rows
from storage.database import Database

AT_A_TABLE = """\
**At a table**
1. `{command}` opens one. Friends tap **Join**, or tap **Start** to play with computers.
2. Your cards come by DM, and **My hand** shows them privately in the channel.
3. On your turn, tap a button or type the move. If time runs out, the computer moves for you.
Seldom free at the same time? `pace:slow` gives a day a turn.
-# `/games` lists all there is to play. `/preferences` changes how your hand looks. \
`/table list` finds your games, and `/table leave` leaves one."""


class HelpId(CustomId, frozen=True):
    forms = ("help:{game}", "help:{game}:{page}")

    game: str
    page: Number | None = None


class GamesId(CustomId, frozen=True):
    forms = ("games:{page}", "games:{page}:{players}")

    page: Number
    players: Number | None = None


class Offer(NamedTuple):
    """The games that are on in one server, and a line on the server's usual options for each."""

    games: Mapping[str, GameSpec]
    usual_forms: Mapping[str, str | None]


@dataclass
class Guide:
    database: Database
    specs: Mapping[str, GameSpec]

    async def help(self, reply: Reply) -> None:
        offer = await self._on_offer(reply)
        first = min(offer.games.values(), key=lambda spec: spec.board.order)
        await reply.send(help_screen(offer, first.key, 0), private=True)

    async def help_tapped(self, reply: Reply, control: HelpId) -> None:
        if control.game not in (offer := await self._on_offer(reply)).games:
            raise Refusal(server_settings.GAME_IS_OFF if control.game in self.specs else UNKNOWN)
        await reply.update(help_screen(offer, control.game, control.page or 0))

    async def games(self, reply: Reply, players: int | None) -> None:
        await reply.send(games_screen(await self._on_offer(reply), players, 0), private=True)

    async def games_tapped(self, reply: Reply, control: GamesId) -> None:
        await reply.update(games_screen(await self._on_offer(reply), control.players, control.page))

    async def _on_offer(self, reply: Reply) -> Offer:
        settings = await server_settings.load(self.database, reply.interaction.guild_id or 0)
        games = {key: spec for key, spec in self.specs.items() if key not in settings.games_off}
        if not games:
            raise Refusal("This server's moderators have turned every game off.")
        return Offer(
            games, {key: _usual_form(spec, settings.options(key, {})) for key, spec in games.items()}
        )


def _usual_form(spec: GameSpec, usual: Options) -> str | None:
    if not (usual and spec.presentation):
        return None
    words, rules = spec.presentation.words, spec.game.rules(**usual)
    form = " · ".join((words.title(rules), *words.house_rules(rules)))
    return f"**On this server:** {form}. See `/{spec.key} rules`."


def help_screen(offer: Offer, game: str, page: int) -> Screen:
    spec = offer.games[game]
    how = AT_A_TABLE.format(command=spec.command) if spec.presentation else None
    play = Button("Play now", str(PlayId(game)), "success") if spec.presentation else None
    others = (Button(other.name, str(HelpId(key))) for key, other in offer.games.items() if key != game)
    aim, _, rest = spec.primer.partition("\n")
    opening = f"{aim} `{spec.command}`{spec.also_played_by}"
    text = lines(f"## {spec.name}", opening, offer.usual_forms.get(game), rest, how)
    rows = (*in_rows(filter(None, (spec.lesson, play, *spec.extras))), *in_rows(others)[:3])
    return pages.page(text, page, lambda n: HelpId(game, n), rows)


def games_screen(offer: Offer, players: int | None, page: int) -> Screen:
    said: list[str | None] = ["## Games" if players is None else f"## For {counted(players, 'player')}"]
    for spec in offer.games.values():
        heading = f"**{spec.name}** · `{spec.command}`"
        if players is None:
            said += [heading, f"- {_overview(spec)}", offer.usual_forms.get(spec.key)]
        elif forms := [form for form in spec.forms if form.least <= players <= form.most]:
            said += [heading, *(_line(spec, form) for form in forms), offer.usual_forms.get(spec.key)]
    if players is None:
        said.append("-# `/games players:5` shows what five of you can play.")
    elif (players == 1 or len(said) == 1) and any(spec.presentation for spec in offer.games.values()):
        said.append("Any table can be played alone: tap **Start**, and computers take the empty seats.")
    elif len(said) == 1:
        said.append("No game for so many is turned on here.")
    return pages.page(lines(*said), page, lambda n: GamesId(n, players))


def suggest_forms(forms: Iterable[Form], typing: str, players: object) -> list[app_commands.Choice[str]]:
    """Suggests the forms whose name, alias or headcount fits the typing, and that seat `players` if given."""
    words = re.findall(r"\w+", typing.casefold())

    def fits(form: Form, word: str) -> bool:
        if word.isdecimal() and len(word) <= 2 and form.least <= int(word) <= form.most:
            return True
        # A lone digit is a headcount, not the start of "32-card".
        names = f"{form.option} {' '.join(form.names)} for players".casefold()
        return not (word.isdecimal() and len(word) == 1) and word in names

    return [
        app_commands.Choice(
            name=clipped(f"{form.names[0]} · {form.headcount} · {form.blurb}", LONGEST_OPTION),
            value=form.option,
        )
        for form in forms
        if all(fits(form, word) for word in words)
        and (not isinstance(players, int) or form.least <= players <= form.most)
    ][:MOST_SUGGESTIONS]


def _overview(spec: GameSpec) -> str:
    least, most = min(form.least for form in spec.forms), max(form.most for form in spec.forms)
    headcount = Form(least, most, "").headcount
    forms = f", in {len(spec.forms)} forms" if len(spec.forms) > 1 else ""
    return f"{spec.forms[0].blurb.rstrip('.')}. For {headcount}{forms}."


def _line(spec: GameSpec, form: Form) -> str:
    return f"- `{form.option}` {form.blurb}" if len(spec.forms) > 1 else f"- {form.blurb}"
