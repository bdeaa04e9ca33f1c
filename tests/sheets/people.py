"""Names that are hard to draw, and avatars that are hard to compress."""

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
USERNAMES = ("cyn", "www", "xiaoming88", "bo", "maryam.h", "two_dice", "zalgo", "_ghost_", "yara", "rahul.k")
# Those of `tests.sheets.avatars.Photos`.
AVATARS = (
    *("portrait/0", "portrait/1", "portrait/2", "cartoon/0", "portrait/3"),
    *("noise/0", "logo/1", "", "portrait/4", "portrait/5"),
)


def sitters(count, first=0):
    """Every third seat is a computer's. From the sixth on, it is keeping a person's."""
    people = list(zip(AWKWARD_NAMES, USERNAMES, AVATARS, strict=True))
    return tuple(
        Sitter(name, True) if seat == 2 else Sitter(name, seat % 3 == 2, username, avatar)
        for seat, (name, username, avatar) in enumerate((people[first:] + people[:first])[:count])
    )
