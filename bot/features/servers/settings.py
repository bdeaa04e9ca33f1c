"""A server's settings. A table copies what it needs as it opens, so a change disturbs none."""

from contextlib import suppress
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Struct

from bot.features.servers import days
from bot.games import GAMES
from bot.games.amounts import MOST_CHIPS
from bot.games.interface import Options
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal
from storage import servers
from storage.database import Reader, Transaction

GAME_IS_OFF = Phrase("This server's moderators have turned that game off.")
MOST_CHANNELS = 25
RANGES = {
    "turn_seconds": (30, 600, Phrase("The turn seconds must be from {least} to {most}.")),
    "starting_chips": (0, 1_000_000, Phrase("The starting chips must be from {least} to {most}.")),
    "daily_chips": (1, 1_000_000, Phrase("The daily chips must be from {least} to {most}.")),
    "largest_stake": (0, MOST_CHIPS, Phrase("The largest stake must be from {least} to {most}.")),
    "largest_bet": (1, MOST_CHIPS, Phrase("The largest bet must be from {least} to {most}.")),
    "daily_gifts": (0, MOST_CHIPS, Phrase("The daily gifts must be from {least} to {most}.")),
}
_TABLES_ARE_IN = Phrase("Tables on this server are played in {channels}.")
_SLOTS_ARE_IN = Phrase("Slots on this server are played in {channels}.")


class RoleOffer(Struct, frozen=True, omit_defaults=True):
    """A role that is for sale at a price, or else for whoever leads a board."""

    role: int
    price: int = 0
    # The board as it is stored, and its period.
    board: str = ""
    period: str = ""
    # The highest role of the moderator who offered it, unless they own the server.
    ceiling: int | None = None


class ServerSettings(Struct, frozen=True, omit_defaults=True):
    # With none named, every channel. A thread counts as its channel.
    table_channels: tuple[int, ...] = ()
    slots_channels: tuple[int, ...] = ()
    # Whether the picture of a feat or a big spin stays in its channel.
    moments: bool = True
    games_off: tuple[str, ...] = ()
    # With None, the host's.
    turn_seconds: int | None = None
    starting_chips: int = 1_000
    daily_chips: int = 200
    # For a seat: a stake or a buy-in.
    largest_stake: int = MOST_CHIPS
    # For a spin, on all its lines together.
    largest_bet: int = MOST_CHIPS
    # What one person can give away in a day. At its most, there is no cap.
    daily_gifts: int = MOST_CHIPS
    roles: tuple[RoleOffer, ...] = ()
    # By game: the options that its start command has unless others are given.
    usual_options: dict[str, Options] = {}
    # The locale of public messages. With none, each is in that of whoever opened it.
    language: str = ""
    timezone: str = "UTC"
    # The day on which the time zone was last changed, and when that day was then due to end.
    held_day: tuple[int, float] = (0, 0)
    # Where yesterday's daily deal is told of, if anywhere.
    daily_channel: int | None = None

    @property
    def tz(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def day(self, now: float) -> int:
        """Returns the server's day, counted from 1970. A new time zone neither ends nor repeats a day."""
        day, until = self.held_day
        return day if now < until else max(day, days.local_day(now, self.tz))

    def day_began(self, now: float) -> float:
        return days.beginning_of(days.local_day(now, self.tz), self.tz)

    def day_ends(self, now: float) -> float:
        return max(self.held_day[1], days.beginning_of(self.day(now) + 1, self.tz))

    def allow_table(self, game: str, channel_id: int) -> None:
        self.allow_game(game)
        self.allow_channel(channel_id)

    def allow_channel(self, channel_id: int) -> None:
        _must_be_among(self.table_channels, channel_id, _TABLES_ARE_IN)

    def allow_stake(self, chips: int) -> None:
        if chips > self.largest_stake:
            raise Refusal(
                tr(
                    "A seat there takes {n} chip, and this server allows at most {most}.",
                    "A seat there takes {n} chips, and this server allows at most {most}.",
                    n=chips,
                    most=self.largest_stake,
                )
            )

    def allow_machines(self, channel_id: int) -> None:
        _must_be_among(self.slots_channels, channel_id, _SLOTS_ARE_IN)

    def allow_spin(self, channel_id: int, chips: int) -> None:
        self.allow_game("slots")
        self.allow_machines(channel_id)
        if chips > self.largest_bet:
            raise Refusal(
                tr(
                    "That spin costs {n} chip, and this server allows at most {most}.",
                    "That spin costs {n} chips, and this server allows at most {most}.",
                    n=chips,
                    most=self.largest_bet,
                )
            )

    def options(self, game: str, given: Options) -> Options:
        """Adds each usual option that goes with those given."""
        usual, options = self.usual_options.get(game, {}), given
        for name, value in usual.items():
            with suppress(Refusal):
                # A number such as a target suits only the variant that it was set for.
                if type(value) is not int or options.get("variant") == usual.get("variant"):
                    GAMES[game].rules(**({name: value} | options))
                    options = {name: value} | options
        return options

    def allow_game(self, game: str) -> None:
        if game in self.games_off:
            raise Refusal(GAME_IS_OFF)


def _must_be_among(channels: tuple[int, ...], channel_id: int, refusal: Phrase) -> None:
    if channels and channel_id not in channels:
        raise Refusal(tr(refusal, channels=", ".join(f"<#{each}>" for each in channels)))


async def load(database: Reader, server_id: int) -> ServerSettings:
    return msgspec.json.decode(await servers.settings(database, server_id) or "{}", type=ServerSettings)


async def save(transaction: Transaction, server_id: int, settings: ServerSettings) -> None:
    """Stores the settings. Raises `Refusal` for one that is out of range."""
    for name, (least, most, rule) in RANGES.items():
        if (value := getattr(settings, name)) is not None and not least <= value <= most:
            raise Refusal(f"{tr(rule, least=least, most=most)} " + tr("Nothing has changed."))
    if max(len(settings.table_channels), len(settings.slots_channels)) > MOST_CHANNELS:
        raise Refusal(
            tr(
                "At most {most} channels can be named. Take one off, or allow every channel.",
                most=MOST_CHANNELS,
            )
        )
    await servers.save_settings(transaction, server_id, msgspec.json.encode(settings).decode())
