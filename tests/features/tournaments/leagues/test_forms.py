"""Leagues offer whatever forms the games have registered."""

from dataclasses import replace

from msgspec import structs

from bot.features.games import LeagueForm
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
    assert forms.of(league, SPECS).name == "Twelve-Card Euchre"
    assert forms.of(structs.replace(league, options={"players": 4}), SPECS).name == "Euchre"
    assert forms.of(entered(2), {}).name == "Dominoes"
