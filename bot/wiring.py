"""The one place where the runtime, the features and the cogs are put together."""

from collections.abc import Callable
from random import Random
from typing import Any

from bot.features.chips.history import HistoryId, MemberHistoryId
from bot.features.chips.requests import ChipsRequests
from bot.features.daily.ids import DailyId
from bot.features.daily.kind import Days
from bot.features.daily.requests import DailyRequests
from bot.features.guide.requests import GamesId, Guide, HelpId
from bot.features.imports.kind import Imports
from bot.features.imports.requests import ImportRequests
from bot.features.imports.screens import ImportId
from bot.features.leaderboards.requests.boards import BoardId, Boards
from bot.features.leaderboards.requests.seasons import SeasonId, Seasons
from bot.features.leaderboards.requests.stats import LuckId, Stats
from bot.features.lesson.requests import Lesson
from bot.features.lesson.screens import LessonId
from bot.features.luck.requests import LuckRequests
from bot.features.people.requests.preferences import PreferencesRequests
from bot.features.people.requests.privacy import Privacy, PrivacyId
from bot.features.review.bookmark import ViewerId
from bot.features.review.judge import Judge
from bot.features.review.requests import Viewer
from bot.features.roles.leaders import LeaderRoles
from bot.features.roles.purchases import Purchases
from bot.features.roles.requests import RoleRequests
from bot.features.roles.screens import OfferId, ShopId
from bot.features.servers.departures import Stocktakes
from bot.features.servers.requests.check import Check
from bot.features.servers.requests.settings import SettingsRequests
from bot.features.slots.ids import BetId, PaytableId, PickId, QuestionId
from bot.features.slots.kind import Spins
from bot.features.slots.requests import SlotsRequests
from bot.features.tables.ids import AskId, MoveId, OptionsId, PlayId, ReviewId, RulesId, TableId, WhichId
from bot.features.tables.kind import Tables
from bot.features.tables.requests.buttons import Buttons
from bot.features.tables.requests.commands import TableCommands
from bot.features.tables.requests.gathering import Gathering
from bot.features.tables.requests.listing import Lister
from bot.features.tables.requests.moves import Moves
from bot.features.tables.requests.options import OptionsRequests
from bot.features.tables.requests.rulebook import Rulebook
from bot.features.tables.requests.starting import Starting
from bot.features.tables.screens.all import TableScreens
from bot.features.tournaments.ids import LeagueId, NightId, RulingId, UnscheduleId
from bot.features.tournaments.kind import Nights
from bot.features.tournaments.leagues.kind import Leagues
from bot.features.tournaments.requests.leagues import LeagueRequests
from bot.features.tournaments.requests.nights import NightRequests
from bot.features.tournaments.requests.rulings import RulingRequests
from bot.features.tournaments.requests.schedules import ScheduleRequests
from bot.features.tournaments.weekly.kind import Schedules
from bot.runtime.activities import Kind
from bot.runtime.activity import Pace
from bot.runtime.core import Runtime
from bot.runtime.pacer import Pacer
from bot.runtime.pool import Pool
from bot.runtime.ports import Courier
from bot.ui.allowance import Allowance
from bot.ui.bot import Wiring
from bot.ui.router import Router
from cogs import admin, chips, club, dominoes, euchre, fantan, leaderboard, league, people, slots, stud, table
from storage.database import Database

PRESENTATIONS = {cog.GAME: cog.PRESENTATION for cog in (dominoes, euchre, fantan, stud)}
LISTINGS = {cog.GAME: cog.LISTING for cog in (dominoes, euchre, fantan, slots, stud)}
KINDS: dict[str, type[Kind[Any]]] = {
    kind.snapshot_type.kind: kind
    for kind in (Tables, Days, Spins, Nights, Schedules, Leagues, Stocktakes, Imports, Purchases, LeaderRoles)
}


def wire(
    database: Database,
    courier: Courier,
    pacer: Pacer,
    clock: Callable[[], float],
    rng: Random,
    pace: Pace,
    search_pool: Pool,
) -> Wiring:
    kinds: list[Kind[Any]] = [
        Tables(TableScreens(PRESENTATIONS), courier, search_pool),
        Days(search_pool),
        Spins(pacer.uplink),
        Nights(courier, search_pool),
        Schedules(),
        Leagues(),
        Stocktakes(courier),
        Imports(),
        Purchases(courier),
        LeaderRoles(courier),
    ]
    runtime = Runtime(database, kinds, courier, pacer, clock, rng, pace)
    activities, displays = runtime.activities, runtime.displays
    allowance = Allowance(clock)

    starting = Starting(activities, displays, PRESENTATIONS)
    rulebook = Rulebook(database, PRESENTATIONS, allowance)
    lister, gathering = Lister(database, PRESENTATIONS), Gathering(activities, displays, PRESENTATIONS)
    commands = TableCommands(activities, displays, LISTINGS, lister, gathering)
    moves = Moves(activities, displays, lister, PRESENTATIONS, LISTINGS)
    buttons = Buttons(
        activities, displays, PRESENTATIONS, starting, rulebook, gathering, search_pool, allowance
    )
    machines = SlotsRequests(activities, displays, allowance)
    nights = NightRequests(activities, displays)
    schedules, leagues = ScheduleRequests(activities), LeagueRequests(activities, displays)
    rulings = RulingRequests(activities, leagues)
    viewer = Viewer(activities, Judge(), allowance)
    wallets = ChipsRequests(database, clock, LISTINGS)
    roles = RoleRequests(activities, courier, leaderboard.BOARDS)
    imports = ImportRequests(activities, leaderboard.BOARDS, allowance)
    luck = LuckRequests(activities, search_pool, allowance)
    boards = Boards(database, courier, clock, leaderboard.BOARDS, allowance)
    stats = Stats(database, courier, clock, leaderboard.BOARDS, allowance)
    seasons = Seasons(database, clock)
    privacy = Privacy(activities, displays, allowance)
    check = Check(activities, courier, pacer)
    daily, lesson = DailyRequests(activities, displays), Lesson(database, allowance)
    guide = Guide(database, LISTINGS)

    router = Router(
        {
            MoveId: moves.tapped,
            AskId: moves.asked,
            TableId: buttons.tapped,
            OptionsId: OptionsRequests(activities, displays, PRESENTATIONS, gathering).tapped,
            PlayId: starting.play_now,
            DailyId: daily.tapped,
            LessonId: lesson.tapped,
            WhichId: commands.tapped,
            BetId: machines.bet_tapped,
            QuestionId: machines.answered,
            PickId: machines.picked,
            PaytableId: machines.paytable_tapped,
            NightId: nights.tapped,
            UnscheduleId: schedules.tapped,
            LeagueId: leagues.tapped,
            RulingId: rulings.tapped,
            ReviewId: viewer.open_tapped,
            ViewerId: viewer.tapped,
            BoardId: boards.tapped,
            HistoryId: wallets.history_tapped,
            MemberHistoryId: wallets.member_history_tapped,
            ShopId: roles.tapped,
            OfferId: roles.confirmed,
            ImportId: imports.tapped,
            LuckId: luck.tapped,
            SeasonId: seasons.tapped,
            PrivacyId: privacy.tapped,
            HelpId: guide.help_tapped,
            GamesId: guide.games_tapped,
            RulesId: rulebook.tapped,
        },
        clock,
        pace.pause_seconds,
    )
    cogs = [
        admin.SettingsCog(
            SettingsRequests(activities, PRESENTATIONS, LISTINGS), seasons, wallets, check, roles, imports
        ),
        people.PreferencesCog(PreferencesRequests(database, displays)),
        people.PrivacyCog(privacy),
        chips.ChipsCog(wallets, roles),
        club.ClubCog(nights, schedules),
        league.LeagueCog(leagues, rulings),
        dominoes.DominoesCog(starting, moves, rulebook),
        euchre.EuchreCog(starting, moves, rulebook, viewer, daily, lesson),
        fantan.FanTanCog(starting, moves, rulebook),
        leaderboard.LeaderboardCog(boards, stats, luck),
        slots.SlotsCog(machines),
        stud.StudCog(starting, moves, rulebook),
        table.TableCog(commands, guide),
    ]
    return Wiring(runtime, router, cogs, [search_pool, viewer.judge.pool])
