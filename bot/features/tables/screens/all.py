"""Which screen each of a table's messages shows."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from bot.features.games import GameSpec, Presentation
from bot.features.tables import feats
from bot.features.tables.records import Ending
from bot.features.tables.screens import channel, hand, lobby, notices, result, status
from bot.features.tables.screens.parts import TableContext, channel_url
from bot.features.tables.table import AnyTable
from bot.runtime.ports import Address
from bot.runtime.screens import PrivateScreens, Recipient
from bot.values.language import tr
from bot.values.screen import Link, Screen


@dataclass
class TableScreens(PrivateScreens[AnyTable]):
    games: Mapping[str, GameSpec]

    def dms_are_closed(self) -> Screen:
        return notices.dms_are_closed()

    def public(self, context: TableContext) -> Screen:
        table = context.activity
        if table.awaits_thread:
            return Screen(f"{channel.title(table, self._presentation(table))} · {tr('Opening a thread…')}")
        if table.state is not None:
            return channel.screen(context, self._presentation(table), result.picture(context, self.games))
        return lobby.screen(context, self._presentation(table)) if table.is_open else lobby.closed(table)

    def follows_chat(self, activity: AnyTable) -> bool:
        """Whether to repost the table below the chat: always, except for a lobby that closed unplayed."""
        return activity.is_open or activity.state is not None

    def must_show_key(self, activity: AnyTable) -> Hashable:
        if activity.state is None or activity.terms.sealed:
            return None
        sight = activity.game.must_show_key(activity.view(None))
        return (activity.hands_ended, sight) if activity.hands_ended or sight else None

    def keepsake_key(self, activity: AnyTable) -> str | None:
        kept = feats.to_keep(activity)
        return f"kept hand {kept[0].kept_hand}" if kept else None

    def keepsake(self, context: TableContext) -> Screen:
        table = context.activity
        return channel.keepsake(context, self._presentation(table), self.games[table.game_key].feats)

    def signpost(self, activity: AnyTable) -> Screen | None:
        if activity.came_from is None or activity.came_from != activity.parent_channel_id:
            return None
        title = channel.title(activity, self._presentation(activity))
        link = Link(tr("Go to the table"), channel_url(activity))
        moved = tr("This table has moved to {channel}.", channel=f"<#{activity.channel_id}>")
        return Screen(f"{title} · {moved}", ((link,),))

    def thread_name(self, table: AnyTable) -> str:
        return f"{self._presentation(table).words.title(table.rules)}, {channel.table_name(table)}"

    def private(self, context: TableContext, recipient: Recipient) -> Screen:
        table = context.activity
        if table.ending is Ending.SET_ASIDE:
            # Its game may not be loaded.
            return Screen(status.called_off(table))
        presentation, seat = self._presentation(table), table.seat_of(recipient.player)
        if table.state is None or seat is None:
            return notices.without_a_hand(context, presentation, recipient.player)
        return hand.screen(context, presentation, recipient, seat, result.picture(context, self.games))

    def refresh_key(self, activity: AnyTable, player: int) -> Hashable:
        if (seat := activity.seat_of(player)) is None or activity.state is None:
            return activity.stage
        turn = activity.asked(seat)
        return (
            self._presentation(activity).words.refresh_key(activity.view(seat)),
            (
                turn and (turn.decision, turn.due, turn.reminded, turn.is_nearly_up),
                activity.seats,
                activity.is_holding,
                activity.ending,
                activity.terms,
            ),
        )

    def moved_to_channel(self, context: TableContext) -> Screen:
        return notices.in_channel(context)

    def reminder(self, context: TableContext, player: int, dm: Address | None, *, dms_closed: bool) -> Screen:
        return notices.reminder(context, player, dm, dms_closed=dms_closed)

    def _presentation(self, table: AnyTable) -> Presentation:
        presentation = self.games[table.game_key].presentation
        assert presentation
        return presentation
