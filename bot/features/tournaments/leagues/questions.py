"""What is asked before someone leaves a league, ends it, or rules on a fixture."""

from collections.abc import Mapping

from bot.features.games import LeagueForm
from bot.features.tournaments.ids import Outcome, ResultsId, RulingId
from bot.features.tournaments.leagues import words
from bot.features.tournaments.leagues.league import Fixture, League, Phase
from bot.features.tournaments.leagues.screens import button, current_round
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.phrases import labelled, lines
from bot.values.screen import Button, Option, Screen, Select, in_rows

_WHICH = {
    "win": Phrase("Choose the fixture that goes to {name}."),
    "draw": Phrase("Choose the fixture that is a draw."),
    "nobody": Phrase("Choose the fixture that goes to nobody."),
    "undo": Phrase("Choose the fixture whose ruling you take back."),
}


def before_ending(league: League, form: LeagueForm) -> Screen:
    if league.phase is Phase.SIGN_UP:
        state = tr("sign-up · {n} entered", "sign-up · {n} entered", n=len(league.entries))
        question = tr("Ending it closes its sign-up for good. End it for everyone?")
    else:
        count = sum(each.table_id is not None for each in league.fixtures)
        tables = tr("{n} table open", "{n} tables open", n=count)
        state = f"{words.round_name(league, current_round(league))} · {tables}"
        question = tr(
            "Ending it closes its tables, leaves no champion, and cannot be undone. End it for everyone?"
        )
    controls = (
        button(league, tr("End the league"), "end", "danger"),
        button(league, tr("Keep it", context="tournament"), "stay"),
    )
    return Screen(lines(f"{words.title(form)} · {state}", question), (controls,))


def before_leaving(league: League, form: LeagueForm, people: words.People, player: int) -> Screen:
    entry = league.entry_of(player)
    heading = words.title(form) + ("" if entry is None else f" · {words.in_full(league, people, entry)}")
    is_sign_up = league.phase is Phase.SIGN_UP
    if is_sign_up and league.size > 1:
        cost = tr("Your pair comes off the sign-up, and can enter again until it starts.")
    elif is_sign_up:
        cost = tr("You can enter again until it starts.")
    elif set(league.entries[league.own_entry(player)].players) <= {player, *league.gone}:
        cost = tr(
            "Your results stand, a game that has begun plays on, and your other fixtures go to your "
            "opponents. You cannot come back."
        )
    else:
        cost = tr("Your partner will need a substitute for each fixture. You cannot come back.")
    leave = button(league, tr("Leave the league"), "withdraw" if is_sign_up else "quit", "danger")
    return Screen(
        lines(heading, f"{cost} {tr('Leave it?', context='league')}"),
        ((leave, button(league, tr("Stay", context="league"), "stay")),),
    )


def which_fixture(league: League, people: words.People, round_number: int) -> Screen:
    """Offers the organiser one round's fixtures, and the rounds on either side."""
    options = tuple(
        Option(
            words.versus(*(words.called(league, people, entry, names.plain) for entry in each.sides)),
            str(number),
            description=tr("Has a result") if each.result else tr("No result yet"),
        )
        for number, each in enumerate(league.fixtures)
        if each.round == round_number
    )
    turners = (
        Button(label, str(ResultsId(league.id, number)))
        for label, number in ((tr("Earlier round"), round_number - 1), (tr("Later round"), round_number + 1))
        if 0 <= number <= league.fixtures[-1].round
    )
    text = lines(
        f"**{words.round_name(league, round_number)}**", tr("Which fixture's result do you want to set?")
    )
    menu = Select(tr("Choose the fixture"), str(ResultsId(league.id)), options)
    return Screen(text, (menu, *in_rows(turners)))


def which_result(league: League, people: words.People, fixture: Fixture) -> Screen:
    def ruling(label: str, outcome: Outcome, winner: int = fixture.sides[0]) -> Button:
        control = RulingId(
            league.id, fixture.round, winner, fixture.against(winner), outcome, fixture.table_id or 0
        )
        return Button(label, str(control), "danger" if fixture.table_id else "secondary")

    wins = (
        ruling(tr("Win for {name}", name=words.called(league, people, entry, names.plain)), "win", entry)
        for entry in fixture.sides
    )
    others = (
        ruling(tr("Draw", context="league"), "draw"),
        ruling(tr("No points", context="league"), "nobody"),
        *([ruling(tr("Take it back", context="league"), "undo")] if fixture.is_ruled else []),
        button(league, tr("Cancel"), "stay"),
    )
    return Screen(
        lines(_to_rule_on(league, people, fixture), tr("What is its result?")), (tuple(wins), others)
    )


def _to_rule_on(league: League, people: words.People, fixture: Fixture) -> str:
    return lines(
        labelled(
            words.round_name(league, fixture.round), words.fixture_line(league, people, fixture), bold=True
        ),
        "-# " + tr("A ruling closes its table. A game in play there is lost, even if you take it back.")
        if fixture.table_id
        else None,
    )


def before_ruling(league: League, people: words.People, choices: Mapping[RulingId, Fixture]) -> Screen:
    """Offers each fixture that could be meant, and warns of a table that the ruling would close."""
    said, buttons = [], []
    for ruling, fixture in choices.items():
        name = words.round_name(league, fixture.round)
        said.append(_to_rule_on(league, people, fixture))
        buttons.append(Button(name, str(ruling), "danger" if fixture.table_id else "primary"))
    question = tr(_WHICH[ruling.outcome], name=words.called(league, people, ruling.winner))
    return Screen(lines(*said, question), ((*buttons, button(league, tr("Cancel"), "stay")),))
