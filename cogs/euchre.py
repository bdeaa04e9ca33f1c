"""`/euchre`."""

from typing import Literal

import discord
from discord import app_commands

from bot.features.daily.handler import Days
from bot.features.daily.ids import DailyId
from bot.features.daily.privacy import DAILY_DATA
from bot.features.daily.requests import DailyRequests
from bot.features.guide.requests import suggest_forms
from bot.features.lesson.requests import Lesson
from bot.features.lesson.screens import LessonId
from bot.features.review.bookmark import ViewerId
from bot.features.review.judge import Judge
from bot.features.review.requests import Viewer
from bot.features.tables.ids import ReviewId
from bot.games.euchre import feats
from bot.games.euchre.figures import earned
from bot.games.euchre.game import GAME as RULES
from bot.games.euchre.variants.catalogue import VARIANTS
from bot.games.euchre.variants.house_rules import HOUSE_RULES
from bot.games.euchre.variants.options import variants_for
from bot.plugin import (
    TERMS,
    Board,
    Club,
    Feat,
    Figures,
    Form,
    GameSpec,
    LeagueForm,
    Measure,
    PaceName,
    Presentation,
    Services,
    TableGameCog,
    respond,
)
from bot.render.boards import signs
from bot.render.boards.emblems import calendar
from bot.render.euchre import draw_emblem, draw_hand, draw_table
from bot.text.euchre import PRIMER, EuchreWords, blurb
from bot.text.euchre.results import figures_told
from bot.values.language import Phrase, tr
from bot.values.screen import Button
from bot.values.shortcuts import Shortcut

GAME = "euchre"
PRESENTATION = Presentation(EuchreWords(), draw_table, draw_hand, hints=True, reviews=True)
FORMS = [
    Form(variant.seating.least, variant.seating.most, blurb(key), key, (variant.name, *variant.aliases))
    for key, variant in VARIANTS.items()
]
# Each side deals once: some fifty turns for pairs, which is a week at three or four hours each.
SLOW_HANDS = 2
LEAGUE_FORMS = [
    LeagueForm(GAME, "Euchre", {"variant": "standard", "players": 4}, size=2, slow_hands=SLOW_HANDS),
    *(
        LeagueForm(each.key, each.name, {"variant": each.key, "players": 2}, slow_hands=SLOW_HANDS)
        for each in variants_for(2)
    ),
]
FEATS = (
    Feat(
        key="shut-out",
        name=Phrase("Shut-out"),
        how=Phrase("Leave Euchre's makers without a trick"),
        line=Phrase("{name} left the makers without a trick!"),
        done_by=feats.shut_out_the_makers,
        draw_sign=signs.padlock,
    ),
    Feat(
        key="loner-euchred",
        name=Phrase("Giant killer"),
        how=Phrase("Euchre someone who went alone"),
        line=Phrase("{name} euchred a loner!"),
        done_by=feats.euchred_a_loner,
        draw_sign=signs.shield,
    ),
    Feat(
        key="swept-loner",
        name=Phrase("Swept loner"),
        how=Phrase("Go alone at Euchre and take every trick"),
        line=Phrase("{name} went alone and took every trick!"),
        done_by=feats.swept_alone,
        draw_sign=signs.broom,
    ),
)
Suggestions = list[app_commands.Choice[str]]
SPEC = GameSpec(
    key=GAME,
    name="Euchre",
    game=RULES,
    primer=PRIMER,
    emoji="👑",
    lasts=Phrase("A game takes about 15 minutes."),
    forms=FORMS,
    league_forms=LEAGUE_FORMS,
    board=Board(GAME, "Euchre", Measure.RATING, "/euchre start", draw_emblem, order=10),
    presentation=PRESENTATION,
    figures=Figures(earned, figures_told),
    feats=FEATS,
    lesson=lambda: Button(tr("Learn"), str(LessonId(0)), "primary"),
    extras=lambda: (Button(tr("Daily deal"), str(DailyId("play"))),),
    also_played_by=Phrase(", `/club open` for a night, or `/league open`"),
)
DAILY_BOARD = Board("daily", Phrase("Daily deal"), Measure.PAR, "/euchre daily", calendar, order=11)


def _lays_a_card(move: str) -> bool:
    return move.startswith(("play", "discard", "give"))


class EuchreCog(TableGameCog, group_name=GAME, group_description="Play Euchre"):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.deals = DailyRequests(services.activities, services.displays)
        self.lesson = Lesson(services.database, services.rate_limit)
        self.viewer = Viewer(services.activities, Judge(), services.rate_limit)

    @app_commands.command(description="Open a Euchre table in this channel")
    @app_commands.describe(
        variant="Which Euchre: type a name, or how many of you there are (default: standard, for four)",
        players="How many seats. With no variant, you get the usual one for so many.",
        stake="Chips that each player puts in; the winners share them",
        level="How well the computers play (default: strong)",
        **{key: str(rule.explanation) for key, rule in HOUSE_RULES.items()},
        **TERMS,
    )
    async def start(
        self,
        interaction: discord.Interaction,
        variant: str | None = None,
        players: int | None = None,
        hands: int | None = None,
        stake: int | None = None,
        pace: PaceName | None = None,
        private: bool | None = None,
        level: Literal["strong", "normal", "easy"] | None = None,
        target: int | None = None,
        win_by: int | None = None,
        stick_the_dealer: bool | None = None,
        canadian_loner: bool | None = None,
        defend_alone: bool | None = None,
        farmers_hand: Literal["redeal", "go-under"] | None = None,
        no_trump: bool | None = None,
        bennies: int | None = None,
        top_trumps: Literal["jokers", "deuces"] | None = None,
        call_for_best: bool | None = None,
        loner_needs_five: bool | None = None,
        natural_trump: bool | None = None,
        ace_no_face: bool | None = None,
        discard_upcard: bool | None = None,
    ) -> None:
        # It reads the options that were given by name, and hands them to the game.
        await respond(interaction, self.starting.start, GAME)

    @app_commands.command(description="Bid, or answer any other question that your hand asks")
    @app_commands.describe(call="Such as: pass, order up, hearts alone, 7")
    async def bid(self, interaction: discord.Interaction, call: str) -> None:
        await respond(interaction, self.moves.typed, GAME, call)

    @app_commands.command(description="Play or discard a card")
    @app_commands.describe(card="Such as: JH, 10s, ace of clubs, right bower")
    async def play(self, interaction: discord.Interaction, card: str) -> None:
        await respond(interaction, self.moves.typed, GAME, card)

    @app_commands.command(description="How to play Euchre")
    @app_commands.describe(variant="Which Euchre (default: standard)")
    async def rules(self, interaction: discord.Interaction, variant: str | None = None) -> None:
        await respond(interaction, self.rulebook.asked, GAME)

    @app_commands.command(description="Today's five hands, the same for everyone here, scored against par")
    async def daily(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.deals.play)

    @app_commands.command(description="Never played? Five guided hands, in about four minutes")
    async def learn(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.lesson.begin)

    @app_commands.command(description="Go over your last finished game, with every card face up")
    async def review(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.viewer.open_latest)

    @start.autocomplete("variant")
    @rules.autocomplete("variant")
    async def suggest_variants(self, interaction: discord.Interaction, typing: str) -> Suggestions:
        return suggest_forms(FORMS, typing, interaction.namespace.players)

    @bid.autocomplete("call")
    async def suggest_calls(self, interaction: discord.Interaction, typing: str) -> Suggestions:
        return await self.moves.suggestions(interaction, GAME, typing, lambda m: not _lays_a_card(m))

    @play.autocomplete("card")
    async def suggest_cards(self, interaction: discord.Interaction, typing: str) -> Suggestions:
        return await self.moves.suggestions(interaction, GAME, typing, _lays_a_card)


async def setup(bot: Club) -> None:
    registry, cog = bot.services.registry, EuchreCog(bot.services)
    registry.add_game(SPEC)
    registry.add_board(DAILY_BOARD)
    registry.shortcuts.append(
        Shortcut(Phrase("Daily deal"), str(DailyId("play")), 10, GAME, works_in_dms=True)
    )
    registry.add_handlers(Days(bot.services.search_pool))
    registry.add_routes(
        {
            DailyId: cog.deals.tapped,
            LessonId: cog.lesson.tapped,
            ReviewId: cog.viewer.open_tapped,
            ViewerId: cog.viewer.tapped,
        }
    )
    registry.pools.append(cog.viewer.judge.pool)
    registry.add_personal_data(DAILY_DATA)
    await bot.add_cog(cog)
