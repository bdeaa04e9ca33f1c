"""`/help` and `/games`, made from what each game's cog lists."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from discord import app_commands

from bot.presentations import Form, Listing
from bot.refusal import Refusal
from bot.runtime.custom_ids import UNKNOWN, CustomId
from bot.screen import Button, Screen
from bot.text.phrases import counted
from bot.ui.payloads import LONGEST_OPTION, MOST_SUGGESTIONS, clipped
from bot.ui.reply import Reply

FIRST_GAME = "euchre"
AT_A_TABLE = """\
**At a table**
1. `{command}` opens one. Friends tap **Join**, or tap **Start** to play with computers.
2. Your cards come by DM, and **My hand** shows them privately in the channel.
3. On your turn, tap a button. If time runs out, the computer moves for you.
-# `/games` lists all there is to play. `/table` finds your hand or table, leaves, or ends a game."""


class HelpId(CustomId, frozen=True):
    forms = ("help:{game}",)

    game: str


@dataclass
class Guide:
    listings: Mapping[str, Listing]

    async def help(self, reply: Reply) -> None:
        await reply.send(help_screen(self.listings), private=True)

    async def help_tapped(self, reply: Reply, control: HelpId) -> None:
        if control.game not in self.listings:
            raise Refusal(UNKNOWN)
        await reply.update(help_screen(self.listings, control.game))

    async def games(self, reply: Reply, players: int | None) -> None:
        await reply.send(games_screen(self.listings.values(), players), private=True)


def help_screen(listings: Mapping[str, Listing], game: str = FIRST_GAME) -> Screen:
    listing = listings[game]
    how = AT_A_TABLE.format(command=listing.command) if listing.at_a_table else ""
    others = tuple(Button(other.name, str(HelpId(key))) for key, other in listings.items() if key != game)
    return Screen(f"## {listing.name}\n{listing.primer}\n\n{how}".strip(), (others,) if others else ())


def games_screen(listings: Iterable[Listing], players: int | None) -> Screen:
    if players is None:
        lines = [f"**{listing.name}** · `{listing.command}`\n{_overview(listing)}" for listing in listings]
        return Screen(
            "\n".join(["## Games", *lines, "-# `/games players:5` shows what five of you can play."])
        )
    lines = [f"## For {counted(players, 'player')}"]
    for listing in listings:
        if forms := [form for form in listing.forms if form.least <= players <= form.most]:
            lines += [f"**{listing.name}** · `{listing.command}`", *(_line(listing, form) for form in forms)]
    if players == 1 or len(lines) == 1:
        lines.append("Any table can be played alone: tap **Start**, and computers take the empty seats.")
    return Screen("\n".join(lines))


def suggest_forms(forms: Iterable[Form], typing: str, players: object) -> list[app_commands.Choice[str]]:
    """By name, alias or headcount. `players` is that option of the same command, if it has been filled in."""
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


def _overview(listing: Listing) -> str:
    least, most = min(form.least for form in listing.forms), max(form.most for form in listing.forms)
    headcount = Form(least, most, "").headcount
    forms = f", in {len(listing.forms)} forms" if len(listing.forms) > 1 else ""
    return f"{listing.forms[0].blurb.rstrip('.')}. For {headcount}{forms}."


def _line(listing: Listing, form: Form) -> str:
    return f"- `{form.option}` {form.blurb}" if len(listing.forms) > 1 else f"- {form.blurb}"
