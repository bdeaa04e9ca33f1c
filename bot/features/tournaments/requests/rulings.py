"""`/league result`, and the controls that choose a ruling, confirm it or take it back."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.features.tournaments.ids import Outcome, ResultsId, RulingId
from bot.features.tournaments.leagues import matches, questions, rulings, words
from bot.features.tournaments.leagues.league import League, Phase
from bot.features.tournaments.requests import asking
from bot.features.tournaments.requests.asking import User
from bot.features.tournaments.requests.leagues import LeagueRequests
from bot.runtime.activities import Activities
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.phrases import lines, listed
from bot.values.refusal import Refusal
from bot.values.screen import Button, Screen
from storage import leagues


@dataclass
class RulingRequests:
    activities: Activities
    finder: LeagueRequests

    async def result(
        self, reply: Reply, users: tuple[User, User], outcome: Outcome, week: int | None
    ) -> None:
        league, _ = await self.finder.newest(reply)
        await self._must_be_able_to_rule(reply, league)
        named = [await self.finder.entrant(league, user) for user in users]
        winner, loser = (entry for player in named if (entry := league.entry_of(player)) is not None)
        if not (met := [league.fixtures[number] for number in rulings.meetings(league, (winner, loser))]):
            raise Refusal(tr("Those two are on the same side. Name someone from each."))
        choices = {
            RulingId(league.id, each.round, winner, loser, outcome, each.table_id or 0): each
            for each in met
            if week in (None, each.round + 1)
        }
        if not choices:
            rounds = listed(str(each.round + 1) for each in met)
            raise Refusal(
                tr(
                    "Those two do not meet in that round, but in round {rounds}.",
                    "Those two do not meet in that round, but in rounds {rounds}.",
                    rounds=rounds,
                    n=len(met),
                )
            )
        if len(choices) > 1:
            screen = questions.before_ruling(league, await self.finder.people(league), choices)
        else:
            screen = await self._rule(replace(next(iter(choices)), table=0))
        await reply.send(screen, private=True)

    async def tapped(self, reply: Reply, ruling: RulingId) -> None:
        await asking.must_run(self.activities.database, reply, await self.finder.by_id(ruling.league))
        await reply.update(await self._rule(ruling))

    async def browse(self, reply: Reply, control: ResultsId) -> None:
        league = await self.finder.by_id(control.league)
        await self._must_be_able_to_rule(reply, league)
        people = await self.finder.people(league)
        if control.round is not None:
            round_number = min(control.round, league.fixtures[-1].round)
            await reply.update(questions.which_fixture(league, people, round_number))
            return
        if (number := asking.picked(reply, int)) not in range(len(league.fixtures)):
            raise Refusal(tr("The play-offs have been drawn again, and that fixture is gone."))
        # Tried first, so that no result is offered for a fixture that can no longer change.
        rulings.rule(league, self.activities.new_context(), number, ())
        await reply.update(questions.which_result(league, people, league.fixtures[number]))

    async def _must_be_able_to_rule(self, reply: Reply, league: League) -> None:
        await asking.must_run(self.activities.database, reply, league)
        if league.is_final or not league.fixtures:
            league.must_be_in(Phase.PLAYING)

    async def _rule(self, ruling: RulingId) -> Screen:
        """Makes the ruling and reports it, or asks first if it would close a table unannounced."""
        sides = ruling.winner, ruling.loser
        async with self.activities.batch() as batch:
            league = await batch.get(League, ruling.league)
            if league.id != await leagues.newest(batch.transaction, league.server_id):
                raise Refusal(tr("Another league has been opened since, so that one's results stand."))
            people, met = await self.finder.people(league), rulings.meetings(league, sides)
            if (number := next((n for n in met if league.fixtures[n].round == ruling.round), None)) is None:
                raise Refusal(tr("The play-offs have been drawn again, and those two no longer meet there."))
            if ruling.outcome == "undo":
                league = await matches.change(batch, league, rulings.take_back, number)
            elif (table_id := league.fixtures[number].table_id) not in (None, ruling.table):
                choice = {replace(ruling, table=table_id): league.fixtures[number]}
                return questions.before_ruling(league, people, choice)
            else:
                scorers = sides[: {"win": 1, "draw": 2, "nobody": 0}[ruling.outcome]]
                league = await matches.change(batch, league, rulings.rule, number, scorers)
        fixture = league.fixtures[number]
        name = words.round_name if fixture.result else words.dated_round
        told = lines(f"**{name(league, fixture.round)}**", words.fixture_line(league, people, fixture))
        if ruling.outcome == "undo":
            return Screen(lines(tr("The ruling is taken back."), told))
        return Screen(
            told,
            ((Button(tr("Take it back", context="league"), str(replace(ruling, outcome="undo", table=0))),),),
        )
