"""A form of Euchre, as a value made of parts. The defaults are those of the standard game."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.games.euchre.deal import Layout
from bot.games.euchre.model.pack import Pack
from bot.games.euchre.model.rules import Rules
from bot.games.euchre.model.view import Phase
from bot.games.euchre.stages.bidding import Calling, Loners, RoundOne, RoundTwo
from bot.games.euchre.stages.house_rules import LoneDefence
from bot.games.euchre.stages.partners import Partners
from bot.games.euchre.stages.play import TrickPlay
from bot.games.euchre.stages.stage import Decision, Setting, Stage
from bot.games.euchre.stages.upcard import NameBlind, PickUp, TurnUp
from bot.games.euchre.variants.match import Match
from bot.games.euchre.variants.pack_choices import PackChoice
from bot.games.euchre.variants.scoring import Majority, Scoring
from bot.games.interface import Seating
from bot.values.language import Phrase


class Variant(Struct, frozen=True):
    key: str
    name: Phrase
    # Other names that may be typed for it, in any language.
    aliases: tuple[str, ...] = ()
    players: int = 4
    # The least and the most, where `players` is only the usual number.
    headcounts: tuple[int, int] | None = None
    pack: Pack | PackChoice = Pack()
    layout: Layout = Layout()
    # Everything up to the contract.
    bidding: tuple[Stage, ...] = (TurnUp(), NameBlind(), RoundOne(), RoundTwo())
    exchanges: tuple[Stage, ...] = (PickUp(),)
    partners: Partners = Partners(teams=2)
    play: TrickPlay = TrickPlay()
    scoring: Scoring = Majority()
    match: Match = Match()

    def but(self, key: str, name: Phrase, aliases: tuple[str, ...] = (), **parts: Any) -> "Variant":
        return replace(self, key=key, name=name, aliases=aliases, **parts)

    @property
    def seating(self) -> Seating:
        least, most = self.headcounts or (self.players, self.players)
        return Seating(least, most, self.partners.teams)

    @property
    def stages(self) -> tuple[Stage, ...]:
        """The order of a hand."""
        partner_call = (self.partners.found_by,) if self.partners.found_by else ()
        return (*self.bidding, LoneDefence(), *self.exchanges, *partner_call, self.play)

    @property
    def options(self) -> tuple[str, ...]:
        """The names of the options that it offers, besides `variant` and `players`."""
        setting = self.setting(Rules(self.key, self.players))
        of_pack = self.pack.options if isinstance(self.pack, PackChoice) else ()
        of_stages = (option for stage in self.stages for option in stage.options(setting))
        loners = any(isinstance(stage, Calling) and stage.loners is Loners.ANYONE for stage in self.bidding)
        of_scoring = ("loner_needs_five",) if loners else ()
        return ("hands", "target", "win_by", *of_stages, *of_scoring, *of_pack)

    def setting(self, rules: Rules) -> Setting:
        pack = self.pack.pack(rules) if isinstance(self.pack, PackChoice) else self.pack
        return Setting(rules, pack, self.layout, self.partners.teams)

    def decision(self, phase: Phase) -> Decision:
        return next(stage for stage in self.stages if isinstance(stage, Decision) and stage.phase is phase)
