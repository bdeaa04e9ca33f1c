"""The result card of an ended table: what goes on it, and the same in words."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from bot.features.badges.catalogue import every_badge
from bot.features.games import Feat, GameSpec
from bot.features.sitters import avatars_of, sitter_of
from bot.features.tables import series
from bot.features.tables.screens.parts import TableContext, doers, sitters
from bot.features.tables.screens.placings import Placing, placings
from bot.render.drawing.names import drawn_name
from bot.render.result import Finisher, Honour, Rating, ResultCard, draw_result
from bot.text.words import AnyWords
from bot.values import names
from bot.values.boards import Badge
from bot.values.language import Phrase, tr
from bot.values.phrases import listed, ordinal, signed
from bot.values.screen import Picture

_MOST_NAMED = 2
_WON, _LOST = Phrase("won {n} chip", "won {n} chips"), Phrase("lost {n} chip", "lost {n} chips")


def picture(context: TableContext, games: Mapping[str, GameSpec]) -> Picture | None:
    """Returns the result card, or None while the game is on or sealed. It is the same for every reader.

    It is made from the channel's view and shows no card, so it can tell no secret.
    """
    table = context.activity
    if table.state is None or not table.is_final:
        return None
    spec, seated = games[table.game_key], sitters(context)
    assert spec.presentation
    words, everyone = spec.presentation.words, placings(context)
    card = ResultCard(
        _headline(everyone, [drawn_name(each.sitter) for each in everyone]),
        series.told(table, lambda seat: drawn_name(seated[seat])) or words.title(table.rules),
        tuple(_finisher(context, words, each) for each in everyone),
        _best_moment(context, spec.feats),
        _new_badges(context, every_badge(games).values()),
    )
    spoken = replace(
        card,
        headline=_headline(everyone, [names.plain(each.sitter.name) for each in everyone]),
        detail=series.told(table, lambda seat: names.plain(seated[seat].name)) or card.detail,
    )
    avatars = avatars_of(each.sitter for each in everyone)
    return Picture(draw_result, card, _alt_text(spoken), avatars=avatars)


def _headline(everyone: Sequence[Placing], called: Sequence[str]) -> str:
    won = [name for each, name in zip(everyone, called, strict=True) if each.has_won]
    if not won:
        return tr("Game over") if everyone[0].place is None else tr("It's a tie")
    if len(won) > _MOST_NAMED:
        return tr("{name} and {others} others win!", name=won[0], others=len(won) - 1)
    return tr("{names} wins!", "{names} win!", names=listed(won), n=len(won))


def _finisher(context: TableContext, words: AnyWords, placing: Placing) -> Finisher:
    table, player, rating = context.activity, placing.player or 0, None
    if player in table.ratings:
        before, after = table.ratings[player]
        rating = Rating(round(after), None if player in table.provisional else round(after - before))
    # In a cash game for chips, the net is the score.
    has_score = placing.seat is not None and not (table.cash_game and table.nets)
    score = words.score(table.view(None), placing.seat or 0) if has_score else ""
    return Finisher(placing.sitter, placing.place, placing.has_won, score, table.nets.get(player), rating)


def _best_moment(context: TableContext, feats: Sequence[Feat]) -> Honour | None:
    """Returns the game's rarest feat, with all who did it."""
    for feat in feats:
        if done := [each for each in context.activity.feats if each.key == feat.key]:
            return Honour(str(feat.name), tuple(dict.fromkeys(doers(context, done))))
    return None


def _new_badges(context: TableContext, badges: Iterable[Badge]) -> tuple[Honour, ...]:
    earned = context.activity.badges
    return tuple(
        Honour(str(badge.name), tuple(sitter_of(context.players[player]) for player in players), badge)
        for badge in badges
        if (players := [player for player in earned if badge.key in earned[player]])
    )


def _alt_text(card: ResultCard) -> str:
    def who(honour: Honour) -> str:
        return listed(names.plain(sitter.name) for sitter in honour.sitters)

    # A win is exclaimed, and so has its own stop.
    stop = "" if card.finishers[0].has_won else "."
    said = [f"{card.headline}{stop} {card.detail}.", *map(_told, card.finishers)]
    if best := card.best_moment:
        said.append(tr("Best moment: {feat}, by {names}.", feat=best.name, names=who(best)))
    said += (tr("New badge for {names}: {badge}.", names=who(each), badge=each.name) for each in card.badges)
    return " ".join(said)


def _told(finisher: Finisher) -> str:
    net, rating = finisher.net, finisher.rating
    chips = _LOST if net and net < 0 else _WON
    gain = "?" if rating is None or rating.gain is None else f" ({signed(rating.gain)})"
    facts = (
        names.plain(finisher.sitter.name),
        None if finisher.place is None else ordinal(finisher.place + 1),
        finisher.score,
        None if net is None else tr(chips, n=abs(net)),
        rating and tr("rating {rating}", rating=rating.now) + gain,
    )
    return f"{', '.join(filter(None, facts))}."
