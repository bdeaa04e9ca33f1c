"""Every form of id, as a release wrote it on messages that are still out there. Only ever added to."""

from bot.features.chips.history import HistoryId, MemberHistoryId
from bot.features.chips.requests import FreeChipsId
from bot.features.daily.ids import DailyId
from bot.features.guide.ids import FriendsId, GamesId, HelpId, HomeId
from bot.features.imports.screens import ImportId
from bot.features.leaderboards.requests.boards import BoardId
from bot.features.leaderboards.requests.cards import LuckId, StatsId
from bot.features.leaderboards.requests.seasons import SeasonId
from bot.features.lesson.screens import LessonId
from bot.features.people.requests.privacy import PrivacyId
from bot.features.review.bookmark import ViewerId
from bot.features.roles.screens import OfferId, ShopId
from bot.features.servers.requests.set_up import SetUpId
from bot.features.slots.ids import BetId, PaytableId, PickId, QuestionId
from bot.features.tables.ids import (
    Action,
    AskId,
    MoveId,
    OptionsId,
    PlayId,
    ReviewId,
    RulesId,
    TableId,
    WhichId,
)
from bot.features.tables.requests.shortcuts import TablesId
from bot.features.tournaments.ids import LeagueId, NightId, ResultsId, RulingId, UnscheduleId
from bot.features.tournaments.nights.night import Format
from bot.features.tournaments.requests.shortcuts import FindLeagueId, FindNightId
from storage.boards import Period

RELEASED = {
    "chips:shop:1453810123456789012:300:7": ShopId(1453810123456789012, 300, 7),
    "settings:history:5:2": MemberHistoryId(5, 2),
    "settings:import:3:confirm": ImportId(3, "confirm"),
    "settings:import:3:cancel": ImportId(3, "cancel"),
    "settings:import:3:undo": ImportId(3, "undo"),
    "stats:luck": LuckId(),
    "stats:1:2:badges": StatsId(1, 2, "badges"),
    "move:12:34:call H alone": MoveId(12, 34, "call H alone"),
    "move:12:34:play JH#1": MoveId(12, 34, "play JH", twin=1),
    "move:12:34:": MoveId(12, 34, ""),
    "move:12:34:#2": MoveId(12, 34, "", twin=2),
    "move:12:34:raise 40": MoveId(12, 34, "raise 40"),
    "ask:12:34:raise": AskId(12, 34, "raise"),
    "table:12:join": TableId(12, Action.JOIN),
    "table:12:join:0": TableId(12, Action.JOIN, 0),
    "table:12:join:1": TableId(12, Action.JOIN, 1),
    "table:12:start": TableId(12, Action.START),
    "table:12:leave": TableId(12, Action.LEAVE),
    "table:12:forfeit": TableId(12, Action.FORFEIT),
    "table:12:stay": TableId(12, Action.STAY),
    "table:12:hand": TableId(12, Action.HAND),
    "table:12:rules": TableId(12, Action.RULES),
    "table:12:back": TableId(12, Action.BACK),
    "table:12:end": TableId(12, Action.END),
    "table:12:win": TableId(12, Action.WIN),
    "table:12:moderate": TableId(12, Action.MODERATE),
    "table:12:again": TableId(12, Action.AGAIN),
    "table:12:buy": TableId(12, Action.BUY_IN),
    "table:12:ahead": TableId(12, Action.AHEAD),
    "table:12:ahead:0": TableId(12, Action.AHEAD, 0),
    "table:12:hint": TableId(12, Action.HINT),
    "move:s12:1:pick 3": PickId(spin=12, round=1, tile=3),
    "slots:spin:12:triple-red-7s:5:9": BetId("spin", after=12, machine="triple-red-7s", bet=5, lines=9),
    "slots:bet:12:triple-red-hot-777:5:1": BetId("bet", 12, "triple-red-hot-777", 5, 1),
    "slots:pays:triple-red-7s": PaytableId("triple-red-7s"),
    "slots:pays:triple-red-hot-777": PaytableId("triple-red-hot-777"),
    "club:12:join": NightId(12, "join"),
    "club:12:leave": NightId(12, "leave"),
    "club:12:start": NightId(12, "start"),
    "club:12:place": NightId(12, "place"),
    "club:12:partner": NightId(12, "partner"),
    "club:12:choose": NightId(12, "choose"),
    "unschedule:3": UnscheduleId(3),
    "league:4:join": LeagueId(4, "join"),
    "league:4:leave": LeagueId(4, "leave"),
    "league:4:start": LeagueId(4, "start"),
    "league:4:play": LeagueId(4, "play"),
    "league:4:fixtures": LeagueId(4, "fixtures"),
    "club:12:end": NightId(12, "end"),
    "club:12:stay": NightId(12, "stay"),
    "league:4:end": LeagueId(4, "end"),
    "league:4:withdraw": LeagueId(4, "withdraw"),
    "league:4:quit": LeagueId(4, "quit"),
    "league:4:stay": LeagueId(4, "stay"),
    "ruling:4:5:0:3:win:12": RulingId(4, 5, 0, 3, "win", 12),
    "ruling:4:5:0:3:undo:0": RulingId(4, 5, 0, 3, "undo"),
    "club:12:standings:1": NightId(12, "standings", 1),
    "results:4": ResultsId(4),
    "results:4:5": ResultsId(4, 5),
    "league:4:standings:1": LeagueId(4, "standings", 1),
    "slots:pays:triple-red-7s:2": PaytableId("triple-red-7s", 2),
    "slots:spin-priced:12:triple-red-7s:100:9": BetId("spin-priced", 12, "triple-red-7s", 100, 9),
    "slots:spin-once:1456074443984994337:triple-red-7s:111:9": QuestionId(
        "spin-once", "1456074443984994337", "triple-red-7s", 111, 9
    ),
    "slots:keep:7:triple-red-7s:111:9": QuestionId("keep", "7", "triple-red-7s", 111, 9),
    "chips:history:2": HistoryId(2),
    "review:12": ReviewId(12),
    "review:12:3:4:next": ViewerId(table=12, deal=3, step=4, control="next"),
    "review:12:3:0:earlier": ViewerId(12, 3, 0, "earlier"),
    "review:12:3:8:later": ViewerId(12, 3, 8, "later"),
    "review:12:0:0:pick": ViewerId(12, 0, 0, "pick"),
    "review:12:3:4:share": ViewerId(12, 3, 4, "share"),
    "review:12:3:4:game": ViewerId(12, 3, 4, "game"),
    "review:12:3:4:mark": ViewerId(12, 3, 4, "mark"),
    "review:12:3:4:back": ViewerId(12, 3, 4, "back"),
    "review:12:3:4:open": ViewerId(12, 3, 4, "open"),
    "board:12:euchre:week:3:next": BoardId(12, "euchre", Period.WEEK, page=3, control="next"),
    "board:12:stud:month:2:previous": BoardId(12, "stud", Period.MONTH, 2, "previous"),
    "board:12:slots:season:0:top": BoardId(12, "slots", Period.SEASON, 0, "top"),
    "board:12:chips:all:1:own": BoardId(12, "chips", Period.ALL, 1, "own"),
    "board:12:leaders:all:0:period": BoardId(12, "leaders", Period.ALL, 0, "period"),
    "board:12:leaders:week:0:board": BoardId(12, "leaders", Period.WEEK, 0, "board"),
    "settings:season:2": SeasonId(2),
    "privacy:delete": PrivacyId("delete"),
    "privacy:keep": PrivacyId("keep"),
    "help:euchre": HelpId("euchre"),
    "help:euchre:1": HelpId("euchre", 1),
    "games:1": GamesId(1),
    "home:help": HomeId(),
    "home:game:euchre": HomeId("euchre"),
    "friends:euchre": FriendsId("euchre"),
    "friends:stud:0": FriendsId("stud", 0),
    "chips:daily": FreeChipsId(),
    "tables:open": TablesId("open"),
    "nights:find": FindNightId(),
    "nights:open:pairs": FindNightId(Format.PAIRS),
    "leagues:find": FindLeagueId(),
    "leagues:open:euchre": FindLeagueId("euchre"),
    "setup:zone": SetUpId("zone"),
    "games:1:5": GamesId(1, players=5),
    "rules:fantan:1": RulesId("fantan", 1),
    "rules:euchre:1:variant:cut-throat": RulesId("euchre", 1, "variant", "cut-throat"),
    "table:12:rules:1": TableId(12, Action.RULES, 1),
    "table:12:on": TableId(12, Action.PLAY_ON),
    "table:12:sit": TableId(12, Action.SIT),
    "table:12:call": TableId(12, Action.CALL),
    "table:12:join#2": TableId(12, Action.JOIN, revision=2),
    "table:12:join:1#2": TableId(12, Action.JOIN, 1, revision=2),
    "table:12:options": OptionsId(12),
    "table:12:options:pace": OptionsId(12, "pace"),
    "table:12:options:variant#1": OptionsId(12, "variant", twin=1),
    "table:12:options:hands:4": OptionsId(12, "hands", "4"),
    "table:12:which:leave": WhichId(12, "leave"),
    "table:12:which:invite:7": WhichId(12, "invite", 7),
    "play:euchre": PlayId("euchre"),
    "daily:play": DailyId("play"),
    "daily:share:12": DailyId("share", 12),
    "learn:0": LessonId(0),
    "learn:3:play QH": LessonId(3, "play QH"),
    "settings:role:5:300": OfferId(5, price=300),
    "settings:role:5:euchre:week": OfferId(5, board="euchre", period=Period.WEEK),
    "help:slots": HelpId("slots"),
}
KINDS = {type(control) for control in RELEASED.values()}


def readings(text):
    return [control for kind in KINDS if (control := kind.read(text)) is not None]
