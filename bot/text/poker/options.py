"""Poker's menus in a lobby, and what it suggests there."""

from bot.games.poker.rules import Betting, Format, Rules
from bot.text.options import OptionMenu, Tip, Value, numbers
from bot.values.language import Phrase, tr
from bot.values.phrases import CHIPS

SHORT_HANDS = 3
HANDS = Phrase("{n} hand", "{n} hands", context="poker")
LIMIT, NO_LIMIT = Phrase("Limit", context="poker"), Phrase("No-limit", context="poker")


def menus(rules: Rules, stake: OptionMenu) -> list[OptionMenu]:
    """`stake` is the game's menu for its ante or its big blind."""
    buy_ins = numbers((20, 50, 100, 200, 500, 1_000), rules.buy_in, CHIPS)
    betting, formats = _betting(rules), _formats(rules, stake)
    if rules.is_tournament:
        fee = OptionMenu("buy_in", tr("Entry fee"), tr("The fees make the prizes."), buy_ins, rules.buy_in)
        return [fee, formats, betting]
    hands = numbers((1, SHORT_HANDS, 5, 10, 20), rules.hands, HANDS)
    return [
        OptionMenu(
            "hands",
            tr("Length", context="poker"),
            tr("How many hands are played.", context="poker"),
            hands,
            rules.hands,
        ),
        formats,
        betting,
        OptionMenu("buy_in", tr("Buy-in"), tr("The chips that each player brings."), buy_ins, rules.buy_in),
        stake,
    ]


def _betting(rules: Rules) -> OptionMenu:
    values = (
        Value(Betting.LIMIT, tr(LIMIT), tr("Every bet is a fixed size.")),
        Value(Betting.NO_LIMIT, tr(NO_LIMIT), tr("Bet any amount, up to all that you have.")),
    )
    return OptionMenu("betting", tr("Betting"), tr("Fixed bets, or any amount."), values, rules.betting)


def _formats(rules: Rules, stake: OptionMenu) -> OptionMenu:
    values = (
        Value(Format.CASH, tr("Cash game"), tr("Come and go as you like, and keep your stack.")),
        Value(
            Format.TOURNAMENT, tr("Tournament"), tr("One fee and rising stakes. The last with chips wins.")
        ),
    )
    meaning = tr("A cash game or a tournament.")
    return OptionMenu("format", tr("Format"), meaning, values, rules.format, ("hands", stake.key))


def short_game(rules: Rules) -> Tip | None:
    if rules.is_tournament or rules.hands < Rules().hands:
        return None
    text = tr(
        "At this pace {n} hand can take weeks. {few} make a short game.",
        "At this pace {n} hands can take weeks. {few} make a short game.",
        context="poker",
        n=rules.hands,
        few=SHORT_HANDS,
    )
    label = tr("Play {n} hand", "Play {n} hands", context="poker", n=SHORT_HANDS)
    return Tip(text, label, "hands", SHORT_HANDS)
