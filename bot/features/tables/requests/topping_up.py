"""A cash game's `topup` command."""

from dataclasses import dataclass

from bot.features.tables import cash_seat
from bot.features.tables.ids import Action, TableId
from bot.features.tables.requests import finding
from bot.features.tables.requests.finding import Lister
from bot.features.tables.screens.own_tables import ListedTable
from bot.games.amounts import read_amount
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.refusal import Refusal


@dataclass
class ToppingUp:
    activities: Activities
    displays: Displays
    lister: Lister

    async def typed(self, reply: Reply, game: str, amount: str) -> None:
        own = await finding.sittings(self.activities, reply.interaction)
        found = finding.likeliest([each for each in own if each.table.game_key == game], reply.interaction)
        if not found:
            raise Refusal(tr("You have no seat to top up. Open a table with `/{game} start`.", game=game))
        short = [
            (each, now.top_up)
            for each in found
            if (now := cash_seat.status(each.table, each.seat)) and now.top_up
        ]
        if short and len(found) > 1:
            entries = []
            for (table, _, seat), most in short:
                chips = min(read_amount(amount), most) if amount else most
                entries.append(
                    ListedTable(
                        table,
                        seat,
                        tr("Top up {chips}", chips=chips),
                        TableId(table.id, Action.TOP_UP, chips),
                    )
                )
            await self.lister.send(reply, tr("Which game do you mean?"), entries)
            return
        table, player, _ = found[0]
        if table.state is None:
            raise Refusal(tr("The game has not begun yet."))
        await self.displays.answer_privately(
            reply, table, player, self.activities.change(table, cash_seat.top_up, player, amount)
        )
