"""`/stats`."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import discord
from msgspec.structs import replace

from bot.features.badges.catalogue import every_badge
from bot.features.games import GameSpec
from bot.features.leaderboards import streaks
from bot.features.leaderboards.requests.cards import Report, StatsId, screen
from bot.features.leaderboards.requests.pages import ladder_of, line, person_of
from bot.features.leaderboards.roll_call import RollCall
from bot.features.leaderboards.standings import PEOPLE_TO_PROVE
from bot.features.servers import settings as server_settings
from bot.runtime.ports import DiscordPort
from bot.text.boards import records, scores
from bot.text.boards import stats as words
from bot.ui import interactions, locales
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.boards import Board, Card, GameStats, Measure, Person
from bot.values.language import tr
from bot.values.phrases import lines
from bot.values.refusal import Refusal
from storage import badges, boards, leagues, nights, players, practice, results
from storage.boards import Period
from storage.database import Database, Reader
from storage.players import Player
from storage.results import Result

CHARTED_GAMES = 30


@dataclass
class Stats:
    database: Database
    discord_port: DiscordPort
    clock: Callable[[], float]
    boards: Mapping[str, Board]
    games: Mapping[str, GameSpec]
    rate_limit: UserRateLimit

    async def asked(self, reply: Reply, member: discord.User | discord.Member) -> None:
        self.rate_limit.spend(reply, Cost.LOOK_UP)
        asker = await interactions.member(self.database, reply.interaction)
        if member.bot:
            raise Refusal(tr("Bots keep no statistics. Ask about a person on this server."))
        if not isinstance(member, discord.Member):
            raise Refusal(tr("That person is not on this server."))
        reply.expect_public()
        # Asking about someone stores nothing of them unless they already play here.
        if await players.find(self.database, asker.server_id, member.id):
            player = await interactions.named(self.database, asker.server_id, member)
            async with locales.for_everyone(reply.interaction):
                if not (report := await self._report(player)).is_empty:
                    await reply.send(screen(report, StatsId(asker.id, player.id, "card")), private=False)
                    return
        raise Refusal(words.no_games(None if member.id == asker.user_id else member.display_name))

    async def tapped(self, reply: Reply, control: StatsId) -> None:
        """Turns the asker's card in place. Anyone else gets a private copy."""
        self.rate_limit.spend(reply, Cost.LOOK_UP)
        tapper = await interactions.member(self.database, reply.interaction)
        player = (await players.by_id(self.database, [control.player])).get(control.player)
        if player is None or player.user_id is None or player.server_id != tapper.server_id:
            raise Refusal(tr("Those statistics are no longer kept."))
        if control.asker != tapper.id:
            await reply.send(
                screen(await self._report(player), replace(control, asker=tapper.id)), private=True
            )
            return
        async with locales.for_everyone(reply.interaction, in_place=True):
            await reply.update(screen(await self._report(player), control))

    async def _report(self, player: Player) -> Report:
        by_level = await practice.by_level(self.database, player.id)
        against_computers = [
            (str(self.boards[game].name), level, *each)
            for (game, level), each in by_level.items()
            if game in self.boards
        ]
        pairs = [(name, *each) for name, each in await practice.by_partner(self.database, player.id)]
        return Report(
            await self._card(player),
            lines(await self._daily(player), await _tournaments(self.database, player)),
            records.practice(against_computers),
            records.pairs(pairs),
        )

    async def _daily(self, player: Player) -> str | None:
        database, server_id = self.database, player.server_id
        if "daily" not in self.boards:
            return None
        deals = await ladder_of(database, server_id, self.boards["daily"], Period.ALL, self.clock())
        if (own := await boards.standing_of(database, deals, player.id)) is None:
            return None
        today = (await server_settings.load(database, server_id)).day(self.clock())
        async with database.transaction() as transaction:
            streak = await streaks.streak(transaction, server_id, player.id, today)
        return records.daily(own.games, own.score, streak)

    async def _card(self, player: Player) -> Card:
        history = await results.of_player(self.database, player.id)
        game_stats = [
            game for board in self.boards.values() if (game := await self._game_stats(player, board, history))
        ]
        shelf, earned = every_badge(self.games), await badges.of_player(self.database, player.id)
        runs = list(accumulate(history, lambda run, result: run + 1 if result.won else 0, initial=0))
        wins = sum(result.won for result in history)
        last_rated = next((result.game for result in reversed(history) if result.rating is not None), None)
        return Card(
            person_of(player),
            words.totals(len(history), wins, runs[-1], max(runs)) if history else (),
            tuple(game_stats),
            badges=tuple(shelf.values()),
            earned=tuple(badge for key, badge in shelf.items() if key in earned),
            charted=next((str(game.board.name) for game in game_stats if game.board.key == last_rated), ""),
            ratings=_ratings([result for result in history if result.game == last_rated][-CHARTED_GAMES:]),
            partner=await _partner(self.database, self.discord_port, player),
        )

    async def _game_stats(self, player: Player, board: Board, history: Sequence[Result]) -> GameStats | None:
        if board.key not in self.games:
            return None
        ladder = await ladder_of(self.database, player.server_id, board, Period.ALL, self.clock())
        standing = await boards.standing_of(self.database, ladder, player.id)
        won = [result.won for result in history if result.game == board.key]
        games = standing.games if standing and board.measure is Measure.SPINS else len(won)
        if not games:
            return None
        counts = Counter(await results.figures(self.database, player.id, board.key))
        on_board = line(board, Period.ALL, standing) if standing else None
        return GameStats(
            board,
            score=on_board.score if on_board else "",
            has_medal=on_board is not None and on_board.has_medal,
            rank=standing.rank if standing else None,
            provisional=standing is not None and not standing.proven,
            played=scores.played(board.measure, games, sum(won)),
            figures=words.figures(
                self.games[board.key].figures.told(counts), standing.best if standing else 0
            ),
        )


async def _tournaments(database: Reader, player: Player) -> str:
    has_met = await results.has_met(database, player.id, None, PEOPLE_TO_PROVE)
    return lines(
        words.club_nights(*await nights.record_of(database, player.id)),
        words.league_titles(await leagues.titles_of(database, player.id), provisional=not has_met),
    )


def _ratings(history: Sequence[Result]) -> tuple[int, ...]:
    """Returns the rating before the first of these games, and after each."""
    rated = [
        (each.rating, each.gain) for each in history if each.rating is not None and each.gain is not None
    ]
    return (rated[0][0] - rated[0][1], *(rating for rating, _ in rated)) if rated else ()


async def _partner(
    database: Database, discord_port: DiscordPort, player: Player
) -> tuple[Person, str] | None:
    if (best := await results.best_partner(database, player.id)) is None:
        return None
    partner = (await players.by_id(database, [best.player_id]))[best.player_id]
    if partner.user_id and await RollCall(database, discord_port, player.server_id).call([partner.user_id]):
        partner = (await players.by_id(database, [partner.id]))[partner.id]
    return person_of(partner), words.together(best.games, best.wins)
