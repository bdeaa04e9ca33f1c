"""Leaderboards in words. A board's text lists its whole page; the leaders are in their picture's alt text."""

from collections.abc import Sequence

from bot.text.phone import text_height
from bot.values.boards import Board, Line, Measure, Page
from bot.values.names import escaped
from bot.values.phrases import ordinal

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# Each takes one line of a phone.
_PROVISIONAL = {
    Measure.RATING: "-# Provisional: under 5 games or 3 opponents",
    Measure.PAR: "-# Did not finish",
}
_PROVISIONAL_CHIPS = "-# Provisional: yet to play three other people"
# With more lines than this, a phone has no room to say how to get onto the board.
_SHORT_PAGE = 8


def page_text(page: Page, asker: str) -> str:
    lines = [f"**{page.board.name}** · {page.period} · {page.scored_by.lower()}"]
    if not page.lines:
        return f"{lines[0]}\nNobody is on this board yet. {_way_on(page.board)}"
    caption = _PROVISIONAL.get(page.board.measure, _PROVISIONAL_CHIPS)
    elsewhere = [page.own] if page.own and page.own not in page.lines else []
    for line in sorted([*page.lines, *elsewhere], key=lambda line: line.rank):
        if line.provisional and caption not in lines:
            lines.append(caption)
        lines.append(_line(line))
    if page.own is None:
        absent = f"-# {escaped(asker)} is not on this board yet."
        lines.append(f"{absent} {_way_on(page.board)}" if len(page.lines) <= _SHORT_PAGE else absent)
    return "\n".join(lines)


def leaders_heading(pages: Sequence[Page], asker: str) -> str:
    whose = f"\n-# “You” is {escaped(asker)}." if any(page.leader and page.own for page in pages) else ""
    return f"**Leaders** · {pages[0].period}{whose}"


def leaders_text(pages: Sequence[Page], asker: str) -> str:
    """The leaders, for when there is no picture."""
    lines = [f"**Leaders** · {pages[0].period}"]
    for page in pages:
        if (leader := page.leader) is None:
            nobody = "no leader yet" if page.lines else "nobody yet"
            lines.append(f"**{page.board.name}** · {nobody}: try `{page.board.command}`")
            continue
        parts = [
            f"**{page.board.name}**",
            f"{escaped(leader.person.name)} **{leader.score}**",
            page.scored_by.lower() + ", provisional" * leader.provisional,
        ]
        if page.own and not leader.own:
            parts.append(f"{escaped(asker)} is {'also ' * (page.own.rank == 1)}{ordinal(page.own.rank)}")
        lines.append(" · ".join(parts))
    return "\n".join(lines)


def page_alt_text(page: Page) -> str:
    return f"The {page.board.name} leaderboard ({page.period.lower()}), with the first people in the message."


def leaders_alt_text(pages: Sequence[Page]) -> str:
    return " ".join(map(_leader_described, pages))


def _leader_described(page: Page) -> str:
    if (leader := page.leader) is None:
        return f"{page.board.name}: {'no leader yet' if page.lines else 'nobody yet'}."
    scored_by = page.scored_by.lower() + ", provisional" * leader.provisional
    own = f" You are {ordinal(page.own.rank)}." if page.own else ""
    return f"{page.board.name}: {leader.person.name}, {leader.score}, {scored_by}.{own}"


def _line(line: Line) -> str:
    # "1." would begin a list, which Discord numbers by itself, ties or not.
    rank = _MEDALS[line.rank] if line.has_medal else f"`{line.rank:,}`"
    name = f"__{escaped(line.person.name)}__" if line.own else escaped(line.person.name)
    brief = f"{rank} {name} **{line.score}**"
    # Ten lines fit a phone only if none of them wraps.
    detailed = f"{brief} · {line.detail}"
    return detailed if line.detail and text_height(detailed) == text_height(rank) else brief


def _way_on(board: Board) -> str:
    return {
        Measure.RATING: f"Finish a game of `{board.command}` with no computer in a seat.",
        Measure.TABLES: f"Play a hand of `{board.command}` with no computer in a seat.",
        Measure.PAR: f"Play the five hands of `{board.command}`.",
        Measure.NIGHTS: f"Play in a club night: `{board.command}` begins one.",
        Measure.SPINS: f"One `{board.command}` is enough.",
        Measure.FORTUNE: f"`{board.command}` opens your wallet. Only games count as winnings.",
    }[board.measure]
