"""Who is in a league, and who plays for them."""

from msgspec.structs import replace

from bot.features.tournaments import partners
from bot.features.tournaments.leagues import progress
from bot.features.tournaments.leagues.league import MOST_ENTRIES, League, LeagueEntry, Phase
from bot.features.tournaments.tournament import NOBODY
from bot.runtime.activity import TransitionContext
from bot.values import names
from bot.values.language import tr
from bot.values.refusal import Refusal


def join(
    league: League, change: TransitionContext, player: int, partner: int | None, name: str | None
) -> League:
    """Enters a player, or notes their choice of partner. With none named, accepts the one who has asked."""
    league.must_be_in(Phase.SIGN_UP)
    if league.size == 1 and (partner or name):
        raise Refusal(tr("This league is played singly, so `/league join` takes no partner or name."))
    if (own := league.entry_of(player)) is not None and partner in (None, *league.entries[own].players):
        return _with_entry(league, own, name=_checked(league, name, own)) if name else league
    if own is None and len(league.entries) >= MOST_ENTRIES:
        raise Refusal(tr("This league is full: it takes {most} entrants.", most=MOST_ENTRIES))
    if league.size == 1:
        return replace(league, entries=(*league.entries, LeagueEntry((player,))))
    askers = partners.askers(league.asks, player)
    if partner is None and must_name_a_partner(league, player):
        raise Refusal(tr("This league is for pairs. Tap **Join** on its sign-up to choose a partner."))
    partner, given = partner or askers[0], dict(league.asked_names)
    asks, agreed = partners.name(league.asks, player, partner, league.entered)
    if name:
        given[player] = _checked(league, name, None)
    if agreed:
        called = given.get(player) or given.get(partner)
        entry = LeagueEntry((partner, player), called and _checked(league, called, None))
        league = replace(league, entries=(*league.entries, entry))
    return _with_asks(replace(league, asked_names=tuple(given.items())), asks)


def must_name_a_partner(league: League, player: int) -> bool:
    """Whether a player cannot enter a sign-up by agreeing, since nobody has asked them, or several have."""
    is_free = league.phase is Phase.SIGN_UP and league.size > 1 and player not in league.entered
    return is_free and len(partners.askers(league.asks, player)) != 1


def leave(league: League, change: TransitionContext, player: int) -> League:
    """Takes a player out. Once the league has begun their results stand, and a partner can play on."""
    if league.phase is not Phase.PLAYING:
        return withdraw(league, change, player)
    league.own_entry(player)
    return progress.settle(replace(league, gone=(*league.gone, player)), change)


def withdraw(league: League, change: TransitionContext, player: int) -> League:
    """Takes a player off the sign-up, and their partner with them."""
    league.must_be_in(Phase.SIGN_UP)
    entries = tuple(entry for entry in league.entries if player not in entry.players)
    if (
        after := _with_asks(replace(league, entries=entries), partners.without(league.asks, player))
    ) == league:
        raise Refusal(tr("You are not in this league."))
    return after


def forget(league: League, change: TransitionContext, player: int) -> League:
    """Takes out a player whose data is being deleted, with their pair's name and their post as organiser."""
    is_asking = any(player in ask for ask in league.asks)
    if league.is_open and (is_asking or (player in league.entered and player not in league.gone)):
        league = leave(league, change, player)
    league = unnamed(league, player)
    if league.organiser != player or league.is_final:
        return league
    league = replace(
        league, organiser=next((each for each in league.entered if each not in league.gone), NOBODY)
    )
    is_empty = league.phase is Phase.SIGN_UP and not league.entries
    return progress.call_off(league, change) if is_empty else league


def unnamed(league: League, player: int) -> League:
    """Removes the name of the player's pair."""
    entry = league.entry_of(player)
    return league if entry is None else _with_entry(league, entry, name=None)


def field_substitute(
    league: League, change: TransitionContext, number: int, out: int, substitute: int
) -> League:
    """Puts a substitute in one member's seat for one fixture. Naming that member takes it back."""
    fixture, entry = league.fixtures[number], league.entry_of(out)
    assert entry is not None
    others = tuple(each for each in fixture.stand_ins if each[0] not in league.entries[entry].players)
    if substitute == out:
        if out in league.gone:
            raise Refusal(tr("They have left the league. Name a substitute from outside it."))
        return league.with_fixture(
            number, stand_ins=tuple(each for each in fixture.stand_ins if each[0] != out)
        )
    if substitute in (*league.entered, *(player for _, player in others)):
        raise Refusal(tr("They are already playing in this league. A substitute comes from outside it."))
    return league.with_fixture(number, stand_ins=(*others, (out, substitute)))


def _checked(league: League, typed: str, own: int | None) -> str:
    if len(name := names.visible(typed)) > names.LONGEST:
        raise Refusal(tr("A pair's name can have at most {most} characters.", most=names.LONGEST))
    taken = (
        entry.name.casefold() for number, entry in enumerate(league.entries) if entry.name and number != own
    )
    if name.casefold() in taken:
        raise Refusal(tr("Another pair has that name. Give yours another."))
    return name


def _with_asks(league: League, asks: partners.Asks) -> League:
    kept = tuple(each for each in league.asked_names if each[0] in dict(asks))
    return replace(league, asks=asks, asked_names=kept)


def _with_entry(league: League, number: int, *, name: str | None) -> League:
    entries = (replace(entry, name=name) if n == number else entry for n, entry in enumerate(league.entries))
    return replace(league, entries=tuple(entries))
