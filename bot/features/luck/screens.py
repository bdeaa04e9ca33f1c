"""The page on luck, in plain words."""

from collections.abc import Sequence

from bot.features.luck import chance
from bot.features.luck.chance import Hand, Luck
from bot.features.luck.dealt import Dealt
from bot.values.phrases import counted, lines
from bot.values.screen import Screen

NOTHING_YET = (
    "Finish a game of Euchre or stud poker, or a spin, and this sets your luck beside what chance predicts."
)
# By the share of players who stray at least as far, that way.
_ORDINARY, _A_LITTLE, _RAREST = 1 / 6, 1 / 40, 1 / 1000


def page(dealt: Dealt, spins: int, return_: Luck | None) -> Screen:
    """Builds the page. With `spins` but no `return_`, it says that the bot is too busy for the slots."""
    if not (dealt.trumps or dealt.sevens or spins):
        return Screen(lines("## Your luck", NOTHING_YET))
    slots = "**Slots:** I am too busy to work that out. Ask again in a minute." if spins else None
    if return_:
        slots = lines(
            f"**{return_.got:.0%} back** from {counted(spins, 'spin')} at the slots",
            f"Chance predicts {return_.expected:.0%}. {verdict(return_)}",
        )
    return Screen(
        lines(
            "## Your luck",
            _cards(dealt.bowers, "bower"),
            _cards(dealt.trumps, "trump"),
            _cards(dealt.sevens, "pair of sevens", "pairs of sevens"),
            slots,
            "-# Trumps are as dealt, in the suit turned up." if dealt.trumps else None,
            "-# Stud poker counts all seven cards, even folded." if dealt.sevens else None,
            "-# From your last ended games, but not today's deal.",
        )
    )


def verdict(luck: Luck) -> str:
    share = min(luck.at_most, luck.at_least)
    if share >= _ORDINARY:
        return "That is ordinary."
    how, does = ("unlucky", "badly") if luck.at_most < luck.at_least else ("lucky", "well")
    if share < _RAREST:
        return f"Very {how}: under 1 in 1,000 do as {does}."
    degree, one_in = "A little" if share >= _A_LITTLE else "Unusually", float(f"{1 / share:.1g}")
    return f"{degree} {how}: about 1 in {one_in:,.0f} do as {does}."


def _cards(hands: Sequence[Hand], noun: str, plural: str | None = None) -> str | None:
    if not hands:
        return None
    luck = chance.luck_of(hands)
    return lines(
        f"**{counted(int(luck.got), noun, plural)}** in {counted(len(hands), 'hand')}",
        f"Chance predicts {luck.expected:,.1f}. {verdict(luck)}",
    )
