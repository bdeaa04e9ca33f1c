"""A player's statistics in words."""

from collections.abc import Iterable

from bot.values.boards import Badge, Card, GameStats, Measure
from bot.values.names import escaped, plain
from bot.values.phrases import counted, lines, ordinal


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
    return " ".join(f"{each}." for each in (f"The statistics of {plain(card.person.name)}", *said))


def badges_text(card: Card) -> str:
    """All that the picture of the badges shows, for when there is none."""
    return lines(
        *(f"🏅 {_described(badge)}" for badge in card.earned),
        *(f"-# {_described(badge)}" for badge in card.badges if badge not in card.earned),
    )


def badges_alt_text(card: Card) -> str:
    earned = "; ".join(map(_described, card.earned))
    others = "; ".join(_described(badge) for badge in card.badges if badge not in card.earned)
    return lines(earned and f"Earned: {earned}.", others and f"Still to earn: {others}.")


def more_alt_text(card: Card) -> str:
    said = []
    if ratings := card.ratings:
        said.append(
            f"A chart shows the {card.charted} rating over {counted(len(ratings) - 1, 'game')}: "
            f"from {ratings[0]:,} to {ratings[-1]:,}, lowest {min(ratings):,}, highest {max(ratings):,}."
        )
    if card.partner:
        said.append(f"Best partner: {plain(card.partner[0].name)}, {card.partner[1]}.")
    return " ".join(said)


def club_nights(played: int, won: int, best_place: int | None) -> str | None:
    if best_place is None:
        return None
    best = f"won {won:,}" if won else f"best {ordinal(best_place)}"
    return f"**Club nights** · played {played:,} · {best}"


def league_titles(count: int, *, provisional: bool) -> str | None:
    if not count:
        return None
    titles = f"**League champion** · {counted(count, 'title')}"
    return f"{titles}, provisional" if provisional else f"🏆 {titles}"


def totals(games: int, wins: int, streak: int, best_streak: int) -> tuple[tuple[str, str], ...]:
    return (
        ("Games", f"{games:,}"),
        ("Wins", f"{wins:,} ({wins / games:.0%})"),
        ("Win streak", f"{streak:,}"),
        ("Best streak", f"{best_streak:,}"),
    )


def together(games: int, wins: int) -> str:
    return f"won {wins:,} of {games:,} together"


def figures(phrases: Iterable[str], biggest_win: int) -> str:
    return " · ".join([*phrases, *[f"Biggest win {biggest_win:,}"] * bool(biggest_win)])


def no_games(name: str | None) -> str:
    """With no name, it is said to the person themself."""
    who = f"{escaped(name)} has" if name else "You have"
    return (
        f"{who} not finished a game on this server yet. A game against computers is enough: `/euchre start`."
    )


def _shelf(card: Card) -> str:
    if not card.earned:
        return "No badges yet"
    names = ", ".join(str(each.name) for each in card.earned)
    return f"Badges, {len(card.earned)} of {len(card.badges)}: {names}"


def _described(badge: Badge) -> str:
    return f"{badge.name} ({badge.how})" if badge.how else str(badge.name)


def _game_stats(game: GameStats) -> str:
    parts = [f"**{game.board.name}**"]
    if game.score:
        rated = game.board.measure is Measure.RATING
        parts.append(f"rating **{game.score}**" if rated else f"**{game.score}** chips")
    if game.rank:
        parts.append(ordinal(game.rank) + ", provisional" * game.provisional)
    return " · ".join([*parts, game.played])
