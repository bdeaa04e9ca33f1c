"""Reading a move as people type it: 7D, the jack of hearts, I pass."""

from bot.games.cards import Card
from bot.games.fantan.rules import CARDS
from bot.games.interface import Refusal
from bot.games.shedding.moves import Move, Pass, Play
from bot.games.table_talk import without_filler
from bot.games.typed_cards import CARD_SAYINGS, names_any_of_a_suit, read_card, words
from bot.games.vocabulary import Vocabulary
from bot.values.language import tr

_VOCABULARY = Vocabulary(*CARD_SAYINGS)


def parse(text: str, hand: tuple[Card, ...]) -> Move[Card]:
    return _VOCABULARY.read(
        text,
        _parse,
        lambda move: isinstance(move, Play) and move.piece in hand,
        lambda move: move.piece.label if isinstance(move, Play) else str(move),
    )


def _parse(text: str) -> Move[Card]:
    terse = [word for word in words(text) if word not in ("play", "lead")]
    bare = without_filler(" ".join(words(text))).split()
    said = [word for word in bare if word not in ("play", "playing", "lead", "my")]
    if said in (["pass"], ["passing"], ["knock"], ["knocking"]):
        return Pass()
    vague = said != terse and names_any_of_a_suit(said)
    if (card := read_card(said)) and card in CARDS and not vague:
        return Play(card)
    raise Refusal(tr("That is not a card. Type a rank and a suit: `7D`, `10s` or `jack of hearts`."))
