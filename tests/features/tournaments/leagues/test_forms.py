"""Leagues offer whatever forms the games have registered."""

from dataclasses import replace

import pytest
from msgspec import structs

from bot.features.games import LeagueForm
from bot.features.servers.settings import ServerSettings
from bot.features.tournaments.leagues import forms
from tests.features.tournaments.leagues.season import entered
from tests.registry import SPECS


def with_fantan(*league_forms):
    games = {key: SPECS[key] for key in ("dominoes", "euchre")}
    return games | {"fantan": replace(SPECS["fantan"], league_forms=league_forms)}


def test_a_game_that_registers_a_form_is_offered_after_the_other_games_usual_forms():
    form = LeagueForm("sevens", "Sevens", {"players": 2})
    offered = forms.on_offer(with_fantan(form))
    assert list(offered)[:4] == ["euchre", "dominoes", "sevens", "two-hand-dummy"]
    assert offered["sevens"] == ("fantan", form)


def test_a_form_that_discord_would_refuse_is_left_out_and_logged(caplog):
    many = (LeagueForm(f"form{n}", "Sevens", {}) for n in range(25))
    offered = forms.on_offer(with_fantan(LeagueForm("euchre", "Impostor", {}), *many))
    assert (len(offered), offered["euchre"][0]) == (25, "euchre")
    assert "'euchre' of fantan is left out: its key is taken" in caplog.text
    assert "'form24' of fantan is left out: the command is full" in caplog.text


def test_a_stored_league_is_named_by_its_options_even_if_its_game_is_missing():
    options = {"variant": "twelve-card", "players": 2, "hands": 3}
    league = structs.replace(entered(2), game_key="euchre", options=options)
    assert str(forms.of(league, SPECS).name) == "Twelve-Card Euchre"
    assert str(forms.of(structs.replace(league, options={"players": 4}), SPECS).name) == "Euchre"
    assert forms.of(entered(2), {}).name == "Dominoes"


@pytest.mark.parametrize(
    ("usual", "plays"),
    [
        ({}, ("Euchre", "standard", None)),
        ({"target": 15}, ("Euchre", "standard", 15)),
        ({"variant": "Standard Euchre", "target": 15}, ("Euchre", "standard", 15)),
        ({"variant": "Bird", "target": 21}, ("Benny", "benny", 21)),
        ({"variant": "railroad", "bennies": 3}, ("Railroad", "railroad", None)),
        ({"variant": "cut-throat", "target": 21}, ("Euchre", "standard", None)),
        ({"variant": "call-partner", "target": 21}, ("Euchre", "standard", None)),
        ({"variant": "triple-wild", "target": 21}, ("Euchre", "standard", None)),
    ],
)
def test_pairs_play_the_servers_usual_form_and_target_if_it_has_two_teams_of_two(usual, plays):
    settings, (pairs, singles, *_) = (
        ServerSettings(usual_options={"euchre": usual}),
        SPECS["euchre"].league_forms,
    )
    options = forms.options("euchre", pairs, settings, None)
    rules = SPECS["euchre"].game.rules(**options)
    assert (
        str(forms.of(structs.replace(entered(2, 2), options=options), SPECS).name),
        rules.variant,
        rules.target,
    ) == plays
    assert forms.options("euchre", singles, settings, None)["variant"] == "two-hand-dummy"
