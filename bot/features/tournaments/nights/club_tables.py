"""The Euchre that a club night plays, and the few things that a night does to its tables."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.features.servers.settings import ServerSettings
from bot.features.tables import deadlines, lobby
from bot.features.tables.parent_event import EventWords, ParentEvent
from bot.features.tables.records import Ending, Seat
from bot.features.tables.table import AnyTable, Table
from bot.features.tables.terms import Terms
from bot.features.tournaments.nights.night import Format, Night, Points
from bot.features.tournaments.tournament import with_house_rules
from bot.games.euchre.deal import Deal
from bot.games.euchre.game import Euchre
from bot.games.euchre.variants.catalogue import STANDARD, setting_of, variant_of
from bot.games.euchre.variants.options import LIMITS
from bot.games.interface import Options
from bot.runtime.activity import TransitionContext
from bot.values.language import Phrase, tr

GAME = "euchre"
EUCHRE = Euchre()

_FORM_NAMES = {
    Format.PROGRESSIVE: Phrase("Progressive {game}"),
    Format.DUPLICATE: Phrase("Duplicate {game}"),
    Format.PAIRS: Phrase("Pairs {game}"),
}


class NightTable(EventWords, frozen=True):
    kind = Night.kind

    # Both are from 1.
    round: int
    table: int
    is_last: bool

    def title(self, game: str) -> str:
        return tr("**Club night** · round {round} · table {table}", round=self.round, table=self.table)

    def result(self) -> str:
        return "🏁 " + tr("**This table has played its round.** The scores go to the night's standings.")

    def called_off(self) -> str:
        return tr("The club night has ended.")

    def why_it_plays_on(self) -> str:
        return tr("A club table plays all its hands. You can leave it, and `/club end` ends the whole night.")

    def drops_the_absent(self) -> bool:
        return not self.is_last


def usual_rules(settings: ServerSettings) -> Options:
    """Returns the server's usual form and house rules, less those that would change a round's length."""
    usual = with_house_rules(settings, GAME, {"variant": "standard", "players": 4})
    return {name: value for name, value in usual.items() if name not in {"players", "win_by", *_fixed(1)}}


def house_rules(night: Night) -> Options:
    """Returns the night's form and house rules. Duplicate leaves out those that deal again."""
    if night.format is not Format.DUPLICATE:
        return night.house_rules
    return {
        name: value
        for name, value in night.house_rules.items()
        if name != "ace_no_face" and (name, value) != ("farmers_hand", "redeal")
    }


def options(night: Night) -> Options:
    return house_rules(night) | _fixed(night.hands)


def form_name(night: Night) -> str:
    """Names what the night plays, as in "Progressive Euchre" or "Duplicate Benny"."""
    variant = variant_of(EUCHRE.rules(**night.house_rules))
    return tr(_FORM_NAMES[night.format], game="Euchre" if variant is STANDARD else variant.name)


def _fixed(hands: int) -> Options:
    """Returns the options by which every table plays the same number of deals.

    Computers play at `normal`, as covered seats do, so that an empty seat is no better a partner.
    """
    return {"stick_the_dealer": True, "hands": hands, "target": LIMITS["target"], "level": "normal"}


def draft(night: Night, number: int, seats: tuple[Seat, ...]) -> AnyTable:
    """Returns a draft of one table of the next round. `number` is from 0."""
    coming = len(night.rounds) + 1
    occasion = ParentEvent.of(night.key, NightTable(coming, number + 1, is_last=coming == night.round_count))
    sealed, channel_id = night.format is Format.DUPLICATE, night.table_channels[number]
    return Table(
        id=0,
        server_id=night.server_id,
        channel_id=channel_id,
        parent_channel_id=night.parent_channel_id if channel_id == night.channel_id else night.channel_id,
        game_key=GAME,
        options=options(night),
        terms=Terms(
            turn_seconds=night.turn_seconds, counts=False, hosted=False, sealed=sealed, occasion=occasion
        ),
        seats=seats,
    )


def shuffle(night: Night, rng: Random) -> list[Deal]:
    return setting_of(EUCHRE.rules(**options(night))).deals(night.hands, rng)


def played_by_computers(night: Night, deals: Sequence[Deal], rng: Random) -> Points:
    state = EUCHRE.start(EUCHRE.rules(**options(night)), rng, deals).state
    while seats := EUCHRE.to_act(state):
        state = EUCHRE.apply(state, seats[0], EUCHRE.choose(EUCHRE.view(state, seats[0]), rng), rng).state
    return state.scores[0], state.scores[1]


def points(table: AnyTable) -> Points | None:
    if table.ending is not Ending.PLAYED_OUT:
        return None
    team_a, team_b, *_ = table.view(None).scores
    return team_a, team_b


def begin(table: AnyTable, change: TransitionContext, deals: Sequence[Deal]) -> AnyTable:
    return lobby.begin(table, change, EUCHRE.start(table.rules, change.rng, deals))


def hurry(table: AnyTable, change: TransitionContext) -> AnyTable:
    """Has the computer play the rest at once when the round's time is up, so that every table has a score."""
    if not table.is_open or table.terms.hurried:
        return table
    table = replace(table, terms=replace(table.terms, hurried=True), turns=(), waits_until=None)
    return deadlines.ask(table, change)
