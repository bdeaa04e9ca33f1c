"""The longer help, and `/games`."""

from bot.features.games import Form, GameSpec
from bot.features.guide.home import help_menu
from bot.features.guide.ids import GamesId, HelpId
from bot.features.guide.offer import Offer, headcount
from bot.features.tables.ids import PlayId
from bot.text import pages
from bot.values.language import Phrase, tr
from bot.values.phrases import lines
from bot.values.screen import Button, Screen, in_rows

AT_A_TABLE = Phrase(
    "1. Tap a game on the home card. **Play now** deals you in with computers, and **With friends** opens a "
    "table for others to **Join**.\n"
    "2. Your cards come by DM, and **My hand** shows them privately in the channel.\n"
    "3. On your turn, tap a button. If time runs out, the computer moves for you.\n"
    "Seldom free at the same time? In a table's **Options**, the slow pace gives a day a turn."
)
ELSEWHERE = Phrase(
    "-# `/play`, or a mention of me, brings the home card. `/games` lists all there is to play. "
    "`/preferences` changes how your hand looks, and `/privacy about` says what is stored."
)


def overview(offer: Offer) -> Screen:
    has_tables = any(spec.presentation for spec in offer.games.values())
    return Screen(
        lines(tr("## How it works"), AT_A_TABLE if has_tables else None, ELSEWHERE), (help_menu(offer),)
    )


def how_to_play(offer: Offer, spec: GameSpec, page: int) -> Screen:
    play = Button(tr("Play now"), str(PlayId(spec.key)), "success") if spec.presentation else None
    aim, _, rest = str(spec.primer).partition("\n")
    text = lines(
        f"## {spec.name}", f"{aim} `{spec.command}`{spec.also_played_by}", offer.usual_form(spec), rest
    )
    rows = (*in_rows(filter(None, (spec.lesson(), play, *spec.extras()))), help_menu(offer))
    return pages.page(text, page, lambda n: HelpId(spec.key, n), rows)


def games(offer: Offer, players: int | None, page: int) -> Screen:
    said: list[str | None] = [
        tr("## Games") if players is None else tr("## For {n} player", "## For {n} players", n=players)
    ]
    for spec in offer.games.values():
        heading = f"**{spec.name}** · `{spec.command}`"
        if players is None:
            said += [heading, f"-# {_summary(spec)}", offer.usual_form(spec)]
        elif forms := [form for form in spec.forms if form.least <= players <= form.most]:
            said += [heading, *(_line(spec, form) for form in forms), offer.usual_form(spec)]
    if players is None:
        said.append(tr("-# `/games players:5` shows what five of you can play."))
    elif (players == 1 or len(said) == 1) and any(spec.presentation for spec in offer.games.values()):
        said.append(tr("Any table can be played alone: tap **Start**, and computers take the empty seats."))
    elif len(said) == 1:
        said.append(tr("No game for so many is turned on here."))
    return pages.page(lines(*said), page, lambda n: GamesId(n, players))


def _summary(spec: GameSpec) -> str:
    players, n = headcount(spec), len(spec.forms)
    seats = (
        tr("For {players}, in {n} form.", "For {players}, in {n} forms.", players=players, n=n)
        if n > 1
        else tr("For {players}.", players=players)
    )
    return f"{str(spec.forms[0].blurb).rstrip('.')}. {seats}"


def _line(spec: GameSpec, form: Form) -> str:
    return f"- `{form.option}` {form.blurb}" if len(spec.forms) > 1 else f"- {form.blurb}"
