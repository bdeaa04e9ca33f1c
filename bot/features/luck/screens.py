"""The page on luck, in plain words."""

from collections.abc import Sequence

from bot.features.luck import chance
from bot.features.luck.chance import Hand, Luck
from bot.features.luck.dealt import Dealt
from bot.values.language import Phrase, tr
from bot.values.phrases import figure, lines, percent
from bot.values.screen import Screen

NOTHING_YET = Phrase(
    "Finish a game of Euchre or stud poker, or a spin, and this sets your luck beside what chance predicts."
)
# By the share of players who stray at least as far, that way.
_ORDINARY, _A_LITTLE, _RAREST = 1 / 6, 1 / 40, 1 / 1000
_LUCKY = (
    Phrase("A little lucky: about 1 in {many} do as well."),
    Phrase("Unusually lucky: about 1 in {many} do as well."),
    Phrase("Very lucky: under 1 in {many} do as well."),
)
_UNLUCKY = (
    Phrase("A little unlucky: about 1 in {many} do as badly."),
    Phrase("Unusually unlucky: about 1 in {many} do as badly."),
    Phrase("Very unlucky: under 1 in {many} do as badly."),
)


def page(dealt: Dealt, spins: int, return_: Luck | None) -> Screen:
    """Builds the page. With `spins` but no `return_`, it says that the bot is too busy for the slots."""
    heading = f"## {tr('Your luck')}"
    if not (dealt.trumps or dealt.sevens or spins):
        return Screen(lines(heading, NOTHING_YET))
    slots = tr("**Slots:** I am too busy to work that out. Ask again in a minute.") if spins else None
    if return_:
        back = Phrase(
            "**{share} back** from {n} spin at the slots", "**{share} back** from {n} spins at the slots"
        )
        slots = lines(
            tr(back, share=percent(return_.got), n=spins), _beside(percent(return_.expected), return_)
        )
    notes = (
        dealt.trumps and tr("Trumps are as dealt, in the suit turned up."),
        dealt.sevens and tr("Stud poker counts all seven cards, even folded."),
        tr("From your last ended games, but not today's deal."),
    )
    return Screen(
        lines(
            heading,
            _cards(dealt.bowers, Phrase("**{n} bower** in {hands}", "**{n} bowers** in {hands}")),
            _cards(dealt.trumps, Phrase("**{n} trump** in {hands}", "**{n} trumps** in {hands}")),
            _cards(
                dealt.sevens,
                Phrase("**{n} pair of sevens** in {hands}", "**{n} pairs of sevens** in {hands}"),
            ),
            slots,
            *(f"-# {note}" for note in notes if note),
        )
    )


def verdict(luck: Luck) -> str:
    share = min(luck.at_most, luck.at_least)
    if share >= _ORDINARY:
        return tr("That is ordinary.")
    a_little, unusually, very = _UNLUCKY if luck.at_most < luck.at_least else _LUCKY
    if share < _RAREST:
        return tr(very, many=round(1 / _RAREST))
    degree = a_little if share >= _A_LITTLE else unusually
    return tr(degree, many=int(float(f"{1 / share:.1g}")))


def _cards(hands: Sequence[Hand], found: Phrase) -> str | None:
    if not hands:
        return None
    luck = chance.luck_of(hands)
    # Translators: the {hands} of "3 trumps in {hands}".
    dealt = tr("{n} hand", "{n} hands", context="luck", n=len(hands))
    return lines(tr(found, n=int(luck.got), hands=dealt), _beside(figure(luck.expected, 1), luck))


def _beside(expected: str, luck: Luck) -> str:
    return f"{tr('Chance predicts {figure}.', figure=expected)} {verdict(luck)}"
