"""A player's statistics in words."""

from collections.abc import Iterable

from bot.values.boards import Badge, Card, GameStats, Measure
from bot.values.language import tr
from bot.values.names import escaped, plain
from bot.values.phrases import figure, lines, ordinal, percent


def heading(card: Card) -> str:
    return f"**{escaped(card.person.name)}**"


def card_text(card: Card) -> str:
    """All that the card's picture shows, for when there is none."""
    return lines(
        " · ".join(f"{label} **{value}**" for label, value in card.totals),
        *(lines(_game_stats(game), game.figures and f"-# {game.figures}") for game in card.game_stats),
        _shelf(card),
    )


def card_alt_text(card: Card) -> str:
    said = card_text(card).replace("**", "").replace("-# ", "").splitlines()
    title = tr("The statistics of {name}", name=plain(card.person.name))
    return " ".join(f"{each}." for each in (title, *said))


def badges_text(card: Card) -> str:
    """All that the picture of the badges shows, for when there is none."""
    return lines(
        *(f"🏅 {_described(badge)}" for badge in card.earned),
        *(f"-# {_described(badge)}" for badge in card.badges if badge not in card.earned),
    )


def badges_alt_text(card: Card) -> str:
    earned = "; ".join(map(_described, card.earned))
    others = "; ".join(_described(badge) for badge in card.badges if badge not in card.earned)
    return lines(
        earned and tr("Earned: {badges}.", badges=earned),
        others and tr("Still to earn: {badges}.", badges=others),
    )


def more_alt_text(card: Card) -> str:
    said = []
    if ratings := card.ratings:
        said.append(
            tr(
                "A chart shows the {game} rating over {n} game: "
                "from {first} to {last}, lowest {low}, highest {high}.",
                "A chart shows the {game} rating over {n} games: "
                "from {first} to {last}, lowest {low}, highest {high}.",
                game=card.charted,
                n=len(ratings) - 1,
                first=ratings[0],
                last=ratings[-1],
                low=min(ratings),
                high=max(ratings),
            )
        )
    if card.partner:
        said.append(
            tr("Best partner: {name}, {record}.", name=plain(card.partner[0].name), record=card.partner[1])
        )
    return " ".join(said)


def club_nights(played: int, won: int, best_place: int | None) -> str | None:
    if best_place is None:
        return None
    if won:
        return tr("**Club nights** · played {played} · won {won}", played=played, won=won)
    return tr("**Club nights** · played {played} · best {place}", played=played, place=ordinal(best_place))


def league_titles(count: int, *, provisional: bool) -> str | None:
    if not count:
        return None
    titles = tr("**League champion** · {n} title", "**League champion** · {n} titles", n=count)
    return f"{titles}, {tr('provisional')}" if provisional else f"🏆 {titles}"


def totals(games: int, wins: int, streak: int, best_streak: int) -> tuple[tuple[str, str], ...]:
    return (
        (tr("Games"), figure(games)),
        (tr("Wins"), f"{figure(wins)} ({percent(wins / games)})"),
        (tr("Win streak"), figure(streak)),
        (tr("Best streak"), figure(best_streak)),
    )


def together(games: int, wins: int) -> str:
    return tr("won {wins} of {games} together", wins=wins, games=games)


def figures(phrases: Iterable[str], biggest_win: int) -> str:
    return " · ".join([*phrases, *[tr("Biggest win {chips}", chips=biggest_win)] * bool(biggest_win)])


def no_games(name: str | None) -> str:
    """With no name, it is said to the person themself."""
    none = (
        tr("{name} has not finished a game on this server yet.", name=escaped(name))
        if name
        else tr("You have not finished a game on this server yet.")
    )
    return f"{none} " + tr("A game against computers is enough: `/euchre start`.")


def _shelf(card: Card) -> str:
    if not card.earned:
        return tr("No badges yet")
    names = ", ".join(str(each.name) for each in card.earned)
    return tr(
        "Badges, {earned} of {all}: {badges}", earned=len(card.earned), all=len(card.badges), badges=names
    )


def _described(badge: Badge) -> str:
    return f"{badge.name} ({badge.how})" if badge.how else str(badge.name)


def _game_stats(game: GameStats) -> str:
    parts = [f"**{game.board.name}**"]
    if game.score:
        rated = game.board.measure is Measure.RATING
        parts.append(
            tr("rating **{score}**", score=game.score) if rated else tr("**{score}** chips", score=game.score)
        )
    if game.rank:
        parts.append(ordinal(game.rank) + f", {tr('provisional')}" * game.provisional)
    return " · ".join([*parts, game.played])
