"""Leaderboards in words. A board's text lists its whole page; the leaders are in their picture's alt text."""

from collections.abc import Sequence

from bot.text.phone import text_height
from bot.values.boards import Line, Measure, Page
from bot.values.language import Phrase, tr
from bot.values.names import escaped
from bot.values.phrases import figure, labelled, ordinal

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# Each takes one line of a phone.
_PROVISIONAL = {
    Measure.RATING: Phrase("Provisional: under 5 games or 3 opponents"),
    Measure.PAR: Phrase("Did not finish"),
}
_PROVISIONAL_CHIPS = Phrase("Provisional: yet to play three other people")
_WAYS_ON = {
    Measure.RATING: Phrase("Finish a game of `{command}` with no computer in a seat."),
    Measure.TABLES: Phrase("Play a hand of `{command}` with no computer in a seat."),
    Measure.PAR: Phrase("Play the five hands of `{command}`."),
    Measure.NIGHTS: Phrase("Play in a club night: `{command}` begins one."),
    Measure.SPINS: Phrase("One `{command}` is enough."),
    Measure.FORTUNE: Phrase("`{command}` opens your wallet. Only games count as winnings."),
}
# With more lines than this, a phone has no room to say how to get onto the board.
_SHORT_PAGE = 8


def page_text(page: Page, asker: str) -> str:
    lines = [f"**{page.board.name}** · {page.period} · {page.scored_by.in_a_line}"]
    way_on = tr(_WAYS_ON[page.board.measure], command=page.board.command)
    if not page.lines:
        return f"{lines[0]}\n" + tr("Nobody is on this board yet.") + f" {way_on}"
    caption = f"-# {_PROVISIONAL.get(page.board.measure, _PROVISIONAL_CHIPS)}"
    elsewhere = [page.own] if page.own and page.own not in page.lines else []
    for line in sorted([*page.lines, *elsewhere], key=lambda line: line.rank):
        if line.provisional and caption not in lines:
            lines.append(caption)
        lines.append(_line(line))
    if page.own is None:
        absent = "-# " + tr("{name} is not on this board yet.", name=escaped(asker))
        lines.append(f"{absent} {way_on}" if len(page.lines) <= _SHORT_PAGE else absent)
    return "\n".join(lines)


def leaders_heading(pages: Sequence[Page], asker: str) -> str:
    whose = "\n-# " + tr("“You” is {name}.", name=escaped(asker))
    return _leaders_title(pages) + (whose if any(page.leader and page.own for page in pages) else "")


def leaders_text(pages: Sequence[Page], asker: str) -> str:
    """The leaders, for when there is no picture."""
    lines = [_leaders_title(pages)]
    for page in pages:
        parts, command = [f"**{page.board.name}**"], page.board.command
        if leader := page.leader:
            parts += [f"{escaped(leader.person.name)} **{leader.score}**", _scored_by(page, leader)]
        elif page.lines:
            parts.append(tr("no leader yet: try `{command}`", command=command))
        else:
            parts.append(tr("nobody yet: try `{command}`", command=command))
        if leader and page.own and not leader.own:
            name, place = escaped(asker), ordinal(page.own.rank)
            parts.append(
                tr("{name} is also {place}", name=name, place=place)
                if page.own.rank == 1
                else tr("{name} is {place}", name=name, place=place)
            )
        lines.append(" · ".join(parts))
    return "\n".join(lines)


def page_alt_text(page: Page) -> str:
    return tr(
        "The {board} leaderboard ({period}), with the first people in the message.",
        board=page.board.name,
        period=page.period,
    )


def leaders_alt_text(pages: Sequence[Page]) -> str:
    return " ".join(map(_leader_described, pages))


def _leaders_title(pages: Sequence[Page]) -> str:
    return f"**{tr('Leaders')}** · {pages[0].period}"


def _leader_described(page: Page) -> str:
    board = page.board.name
    if (leader := page.leader) is None:
        return (
            tr("{board}: no leader yet.", board=board)
            if page.lines
            else tr("{board}: nobody yet.", board=board)
        )
    led = labelled(board, f"{leader.person.name}, {leader.score}, {_scored_by(page, leader)}.")
    return f"{led} " + tr("You are {place}.", place=ordinal(page.own.rank)) if page.own else led


def _scored_by(page: Page, line: Line) -> str:
    return (
        f"{page.scored_by.in_a_line}, {tr('provisional')}"
        if line.provisional
        else str(page.scored_by.in_a_line)
    )


def _line(line: Line) -> str:
    # "1." would begin a list, which Discord numbers by itself, ties or not.
    rank = _MEDALS[line.rank] if line.has_medal else f"`{figure(line.rank)}`"
    name = f"__{escaped(line.person.name)}__" if line.own else escaped(line.person.name)
    brief = f"{rank} {name} **{line.score}**"
    # Ten lines fit a phone only if none of them wraps.
    detailed = f"{brief} · {line.detail}"
    return detailed if line.detail and text_height(detailed) == text_height(rank) else brief
