"""Names that are hard to draw."""

from bot.games.scene import Sitter

AWKWARD_NAMES = (
    "𝓒𝔂𝓷𝓽𝓱𝓲𝓪 ✨",
    "W" * 32,
    "小明",
    "@everyone **Bo**",
    "مريم",
    "🎲🎲",
    "Z\u0351\u036b\u0343a\u0363\u0352l\u0334\u0335g\u0321o\u0308",
    "\u200b\u3164\u2800\u202e",
    "Ярослава Žižková",
    "राहुल",
)


def sitters(count, first=0):
    """Every third seat is a computer's."""
    names = AWKWARD_NAMES[first:] + AWKWARD_NAMES[:first]
    return tuple(Sitter(name, computer=seat % 3 == 2) for seat, name in enumerate(names[:count]))
