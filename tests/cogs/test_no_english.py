"""Wanders through every command and button in a pseudo-language. Nothing that is sent may be in English."""

import re
from random import Random

import discord
import pytest
from discord import AppCommandOptionType as Kind

from bot.ui.rate_limit import UserRateLimit
from bot.ui.sender import Sender
from tests.catalogues.pseudo import LOCALE, drawn_words, english_in, texts_of
from tests.cogs.room import controls
from tests.registry import PRESENTATIONS

TAPS = 12


@pytest.fixture
def sent(pseudo, monkeypatch):
    screens, deliver = [], Sender.deliver

    def noted(sender, screen, *rest):
        screens.append(screen)
        return deliver(sender, screen, *rest)

    monkeypatch.setattr(Sender, "deliver", noted)
    monkeypatch.setattr(UserRateLimit, "spend", lambda *_: None)
    return screens


@pytest.fixture
def people(room, locales):
    people = [room.person(name, administrator=name == "Ада") for name in ("Ада", "Бо", "Ки", "Ди")]
    locales.update({each.user.id: LOCALE for each in people})
    return people


def filled_in(command, rng, other):
    """Each option that must be given, and some of the choices. Any text is nonsense."""
    values = {Kind.string: "ы", Kind.integer: 40, Kind.boolean: True, Kind.user: other.member}
    return {
        option.display_name: rng.choice(option.choices).value if option.choices else values[option.type]
        for option in command.parameters
        if option.type in values
        and option.name != "language"
        and (option.required or (option.choices and rng.random() < 0.3))
    }


async def wander(room, people, rng, tried, taps):
    """Taps the newest controls that anyone can see, those of a new form first."""
    for _ in range(taps):
        offered = [
            (person, message, control)
            for person in people
            for message in (*room.posts[-2:], *person.panels[-2:], *person.dms[-1:])
            for control in controls(message)
            if control.custom_id and not control.disabled and "language" not in control.custom_id
        ]
        fresh = [each for each in offered if form_of(each[2]) not in tried]
        if not fresh:
            return
        person, message, control = rng.choice(fresh)
        tried.add(form_of(control))
        if isinstance(control, discord.Button):
            await person.tap(message, custom_id=control.custom_id)
        elif control.options:
            actor = person.user if message.guild is None else person.member
            await actor.select(message, [rng.choice(control.options).value], custom_id=control.custom_id)


def form_of(control):
    return re.sub(r"\d+", "", control.custom_id)


def english_among(screens):
    last_of_each = {each.picture.draw: each.picture for each in screens if each.picture}
    stills = [picture for picture in last_of_each.values() if not picture.is_animated]
    return english_in(*(text for screen in screens for text in texts_of(screen)), *drawn_words(stills))


@pytest.mark.usefixtures("short_search", "quick_daily")
async def test_every_command_and_what_it_offers(room, people, sent):
    rng, tried = Random(7), set()
    commands = [each for each in room.env.bot.tree.walk_commands() if hasattr(each, "parameters")]
    for command in commands:
        if command.qualified_name not in ("settings language", "settings role"):
            options = filled_in(command, rng, people[1])
            await people[0].slash(command.qualified_name, **options)
            await wander(room, people, rng, tried, TAPS)
    assert len(sent) > 2 * len(commands)
    assert not english_among(sent)


@pytest.mark.parametrize("game", PRESENTATIONS)
async def test_a_game_and_what_follows_it(room, people, sent, game):
    rng, tried = Random(7), set()
    hands = {"hands": 2} if game in ("euchre", "stud", "holdem") else {}
    await people[0].slash(f"{game} start", players=4, **hands)
    for person in people[1:]:
        await person.tap(room.posts[-1], custom_id="table:1:join")
    while (await room.stored_table(1)).is_open:
        await room.mover.move()
    for command in ("stats", "leaderboard", "chips history", "table list"):
        await people[0].slash(command)
        await wander(room, people, rng, tried, TAPS)
    await room.wait(3600)
    assert not english_among(sent)
