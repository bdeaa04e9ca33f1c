"""The home card, and the screen that each game's button on it opens."""

from collections.abc import Iterable, Sequence

from bot.features.games import GameSpec
from bot.features.guide.ids import FriendsId, HelpId, HomeId
from bot.features.guide.offer import Offer, headcount
from bot.features.tables.ids import PlayId, RulesId
from bot.render.home import Poster, draw_home, draw_poster
from bot.text import phone
from bot.values.language import Phrase, tr
from bot.values.phrases import lines
from bot.values.screen import Button, Option, Picture, Row, Screen, Select, in_rows
from bot.values.shortcuts import Shortcut

INVITATION = Phrase("**Pull up a chair.** Tap a game to play.")
ALL_OFF = Phrase("This server's moderators have turned every game off.")
_SCENE = Phrase("Four friends round a card table with chips and dominoes, under a lit sign: Sevens Club.")
_HELP = Shortcut(Phrase("Help"), str(HomeId()), order=90, works_in_dms=True)
# Of Discord's five rows, the games have the other two.
_SHORTCUT_ROWS, _ROW = 3, 5


def card(offer: Offer, shortcuts: Iterable[Shortcut], *, in_dm: bool) -> Screen:
    """Returns the home card. It holds nothing that goes out of date, so it can be pinned."""
    buttons = [
        Button(str(each.label), each.custom_id)
        for each in sorted((*shortcuts, _HELP), key=lambda each: each.order)
        if each.game in (None, *offer.games) and (each.works_in_dms or not in_dm)
    ]
    tidy = _one_line_each(buttons)
    # Where labels are long, rows that wrap are better than losing a button.
    belows: list[Sequence[Row]] = [tidy] if len(tidy) <= _SHORTCUT_ROWS else [in_rows(buttons), tidy]
    text = tr(INVITATION if offer.games else ALL_OFF)
    scene = Picture(draw_home, None, tr(_SCENE), low_priority=True)
    layouts = (
        Screen(text, (*games, *below[:_SHORTCUT_ROWS]), scene, text_alone=text)
        for below in belows
        for games in _layouts(list(offer.games.values()))
    )
    return next(filter(phone.fits, layouts))


def _layouts(games: Sequence[GameSpec]) -> list[tuple[Row, ...]]:
    """Lists the ways to put the games in two rows, best first. The last is only a menu, and always fits."""
    buttons = tuple(
        Button(str(spec.board.name), str(HomeId(spec.key)), "primary", spec.emoji) for spec in games
    )
    splits = [
        tuple(filter(None, (buttons[:first], buttons[first:])))
        for first in range(_ROW + 1)
        if len(buttons) - first <= _ROW
    ]
    with_menu = [
        (*in_rows(buttons[:shown]), _menu(tr("More games"), HomeId(""), games[shown:]))
        for shown in reversed(range(min(len(games), _ROW + 1)))
    ]
    # Among splits of one height, one with no wrapped row looks the tidiest.
    return [*sorted(splits, key=lambda rows: (phone.rows_height(rows), -len(rows))), *with_menu]


def _one_line_each(buttons: Iterable[Button]) -> list[tuple[Button, ...]]:
    rows: list[tuple[Button, ...]] = []
    for button in buttons:
        longer = (*rows[-1], button) if rows else ()
        if 0 < len(longer) <= _ROW and phone.rows_height([longer]) == phone.rows_height([(button,)]):
            rows[-1] = longer
        else:
            rows.append((button,))
    return rows


def _menu(placeholder: str, control: HomeId | HelpId, games: Iterable[GameSpec]) -> Select:
    return Select(
        placeholder, str(control), tuple(Option(str(spec.name), spec.key, spec.emoji) for spec in games)
    )


def help_menu(offer: Offer) -> Select:
    return _menu(tr("How to play…"), HelpId(""), offer.games.values())


def table_game(offer: Offer, spec: GameSpec, *, in_dm: bool) -> Screen:
    ways = (
        Button(tr("With friends"), str(FriendsId(spec.key)), "primary"),
        *(
            Button(str(label), str(FriendsId(spec.key, n)), "primary")
            for n, label in enumerate(spec.with_friends)
        ),
    )
    starts = (Button(tr("Play now"), str(PlayId(spec.key)), "success"), *(() if in_dm else ways))
    rules = Button(tr("Rules"), str(RulesId(spec.key, 0)))
    how = (
        tr("-# **Play now** deals you in with computers. To play with friends, mention me in a server.")
        if in_dm
        else tr("-# **Play now** deals you in with computers.\n-# **With friends** opens a table to join.")
    )
    aim = str(spec.primer).partition("\n")[0]
    return _game_screen(spec, (aim, _size(spec), offer.usual_form(spec), how), starts, rules)


def other_game(spec: GameSpec, token: int, obstacle: str | None) -> Screen:
    """Returns the screen of a game with no table. An obstacle is told in place of its buttons to play."""
    said = (*(f"- {form.blurb}" for form in spec.forms), _size(spec), obstacle and f"**{obstacle}**")
    return _game_screen(spec, said, () if obstacle else spec.starters(token), *spec.extras())


def _size(spec: GameSpec) -> str:
    usual, any_form = spec.forms[0].headcount, headcount(spec)
    seats = (
        tr("For {players}.", players=usual)
        if usual == any_form
        else tr("For {players}, or {others} in other forms.", players=usual, others=any_form)
    )
    return f"{seats} {spec.lasts}".strip()


def _game_screen(
    spec: GameSpec, said: Iterable[str | None], starts: Iterable[Button], *more: Button
) -> Screen:
    guides = filter(None, (spec.lesson(), Button(tr("How to play"), str(HelpId(spec.key))), *more))
    poster = Picture(
        draw_poster, Poster(str(spec.name), spec.board.emblem), str(spec.name), low_priority=True
    )
    text = lines(*said)
    rows = (*in_rows(starts), *in_rows(guides))
    return Screen(text, rows, poster, text_alone=lines(f"## {spec.name}", text))
