"""One player as a reader of an activity: where their messages are, and whether they can be reached."""

from bot.runtime.activity import Activity
from bot.runtime.messages.display import Display
from bot.runtime.ports import Address
from bot.runtime.screens import PrivateScreens


class Reader:
    """The state that a player's private message and their reminder share."""

    def __init__(self, display: Display, player: int) -> None:
        assert isinstance(display.screens, PrivateScreens)
        self.display, self.screens, self.player = display, display.screens, player
        self.dm, self.panel = display.tracked("dm", player), display.tracked("panel", player)
        self.call = display.tracked("reminder", player)
        # The last decision that they have been shown, or called to.
        self.decision_shown: int | None = None

    @property
    def dm_place(self) -> int:
        """The key of the player's DMs in `Places`: the channel's id, or their user id until it is open."""
        if self.dm.address:
            return self.dm.address.channel_id
        person = self.display.players.get(self.player)
        return (person and (person.dm_channel_id or person.user_id)) or 0

    @property
    def takes_new_dms(self) -> bool:
        return self.display.delivery.pacer.places.why_not(self.dm_place, "post") is None

    @property
    def has_no_dm(self) -> bool:
        """Whether DMs are closed with no hand in them. A hand that is already there can still be edited."""
        return not (self.dm.address or self.takes_new_dms)

    @property
    def is_out_of_reach(self) -> bool:
        return self.has_no_dm and not self.panel.address

    @property
    def dm_in_use(self) -> Address | None:
        return None if self.panel.address else self.dm.address

    def decision(self, activity: Activity) -> int | None:
        prompt = activity.prompt(self.player)
        return prompt.decision if prompt else None

    def news_owed(self, activity: Activity) -> str | None:
        news = activity.notify_key(self.player)
        return None if any(each.has_announced(news) for each in (self.dm, self.panel, self.call)) else news

    async def start_clock(self, activity: Activity) -> None:
        """Tells the activity that the player has been shown their turn. Only the first time counts."""
        if (decision := self.decision(activity)) != self.decision_shown:
            await self.display.delivery.activities.prompted(activity, self.player)
            self.decision_shown = decision

    async def dm_channel(self) -> int:
        """Returns the id of the player's DM channel, opening it if need be."""
        person = self.display.players[self.player]
        if self.dm.address or person.dm_channel_id:
            return self.dm_place
        channel_id = await self.display.delivery.open_dm(person)
        # They may have been read again meanwhile, or be about to be.
        if self.display.players.get(self.player) is person:
            self.display.players[self.player] = person._replace(dm_channel_id=channel_id)
        return channel_id
