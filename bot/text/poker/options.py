"""Poker's menus in a lobby, and what it suggests there."""

from bot.games.poker.rules import Betting, Format, Rules
from bot.text.options import OptionMenu, Tip, Value, numbers

SHORT_HANDS = 3
_BETTING = (
    Value(Betting.LIMIT, "Limit", "Every bet is a fixed size."),
    Value(Betting.NO_LIMIT, "No-limit", "Bet any amount, up to all that you have."),
)
_FORMATS = (
    Value(Format.CASH, "Cash game", "Come and go as you like, and keep your stack."),
    Value(Format.TOURNAMENT, "Tournament", "One fee and rising stakes. The last with chips wins."),
)


def menus(rules: Rules, stake: OptionMenu) -> list[OptionMenu]:
    """`stake` is the game's menu for its ante or its big blind."""
    buy_ins = numbers((20, 50, 100, 200, 500, 1_000), rules.buy_in, "chip")
    betting = OptionMenu("betting", "Betting", "Fixed bets, or any amount.", _BETTING, rules.betting)
    formats = OptionMenu(
        "format", "Format", "A cash game or a tournament.", _FORMATS, rules.format, ("hands", stake.key)
    )
    if rules.is_tournament:
        fee = OptionMenu("buy_in", "Entry fee", "The fees make the prizes.", buy_ins, rules.buy_in)
        return [fee, formats, betting]
    hands = numbers((1, SHORT_HANDS, 5, 10, 20), rules.hands, "hand")
    return [
        OptionMenu("hands", "Length", "How many hands are played.", hands, rules.hands),
        formats,
        betting,
        OptionMenu("buy_in", "Buy-in", "The chips that each player brings.", buy_ins, rules.buy_in),
        stake,
    ]


def short_game(rules: Rules) -> Tip | None:
    if rules.is_tournament or rules.hands < Rules().hands:
        return None
    text = f"At this pace {rules.hands} hands can take weeks. {SHORT_HANDS} make a short game."
    return Tip(text, f"Play {SHORT_HANDS} hands", "hands", SHORT_HANDS)
