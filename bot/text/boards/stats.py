"""A player's statistics in words."""

from collections.abc import Iterable

from bot.values.boards import Card, GameStats, Measure, ordinal
from bot.values.names import escaped, plain
from bot.values.phrases import counted


def card_text(card: Card) -> str:
    lines = [f"## {escaped(card.name)}", " · ".join(f"{label} **{value}**" for label, value in card.totals)]
    if card.partner:
        lines.append(f"Best partner: **{escaped(card.partner[0])}**, {card.partner[1]}")
    for game in card.game_stats:
        lines += [_game_stats(game), game.figures and f"-# {game.figures}"]
    return "\n".join(filter(None, lines))


def card_alt_text(card: Card, *, in_full: bool = False) -> str:
    """`in_full` for a message that does not repeat the picture."""
    opening = f"The statistics of {plain(card.name)}, as listed in the message."
    if in_full:
        said = (
            f"The statistics of {plain(card.name)}",
            " · ".join(f"{label} {value}" for label, value in card.totals),
            card.partner and f"Best partner: {plain(card.partner[0])}, {card.partner[1]}",
            *(
                each
                for game in card.game_stats
                for each in (_game_stats(game).replace("**", ""), game.figures)
            ),
        )
        opening = " ".join(f"{each}." for each in said if each)
    if not (ratings := card.ratings):
        return opening
    return (
        f"{opening} A chart shows the {card.charted} rating over {counted(len(ratings) - 1, 'game')}: "
        f"from {ratings[0]:,} to {ratings[-1]:,}, lowest {min(ratings):,}, highest {max(ratings):,}."
    )


def club_nights(played: int, won: int, best_place: int | None) -> str | None:
    if best_place is None:
        return None
    best = f"won {won:,}" if won else f"best place {ordinal(best_place)}"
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


def _game_stats(game: GameStats) -> str:
    parts = [f"**{game.board.name}**"]
    if game.score:
        rated = game.board.measure is Measure.RATING
        parts.append(f"rating **{game.score}**" if rated else f"**{game.score}** chips")
    if game.rank:
        parts.append(ordinal(game.rank) + ", provisional" * game.provisional)
    return " · ".join([*parts, game.played])
