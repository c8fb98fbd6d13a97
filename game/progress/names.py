"""The player's name: any text, made safe to store and to draw on one line."""

import unicodedata

from game.messages import _
from game.progress.profile import Profile

DEFAULT_NAME = "Player"
NAME_SETTING = "name"
# Set whenever runs are given another name, so that a merge can tell whose names are the later.
RENAMED_SETTING = "runs renamed"
# In characters as a reader counts them: a flag or a family of emoji is one.
MAX_NAME_LENGTH = 16
# Text past this many code points is not looked at.
MAX_TYPED = 400

_MOST_MARKS = 3
# The longest emoji has ten code points.
_LONGEST_CHARACTER = 10
_JOINER, _NON_JOINER = "\u200d", "\u200c"
_BLACK_FLAG = "\U0001f3f4"
# Letters and symbols by their category, but drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_TAGS = range(0xE0020, 0xE0080)


def name_in(profile: Profile) -> str:
    chosen = profile.settings.get(NAME_SETTING)
    return clean_name(chosen.value) if chosen and isinstance(chosen.value, str) else DEFAULT_NAME


def shown_name(name: str) -> str:
    """The default name is stored in English, and read in the player's language."""
    # Translators: The name of a player who has not chosen one. Up to 16 letters.
    return _("Player") if name == DEFAULT_NAME else name


def has_later_names(profile: Profile, other: Profile) -> bool:
    ours, theirs = (one.settings.get(RENAMED_SETTING) for one in (profile, other))
    return ours is not None and (theirs is None or ours.clock > theirs.clock)


def clean_name(text: str) -> str:
    return "".join(characters_of(text)[:MAX_NAME_LENGTH]).rstrip() or DEFAULT_NAME


def characters_of(text: str) -> list[str]:
    """What can be shown of the text, in pieces that must not be cut."""
    usable = "".join(filter(_is_usable, text[:MAX_TYPED]))
    characters: list[str] = []
    for point in unicodedata.normalize("NFC", usable):
        last = characters[-1] if characters else " "
        if point.isspace():
            characters += [] if last == " " else [" "]
        elif _is_dependent(point) or _continues_emoji(last, point):
            if _has_room_for(last, point):
                characters[-1] += point
        else:
            characters.append(point)
    return characters


def _is_usable(point: str) -> bool:
    """Not a control, a bidi override, half a surrogate pair or a private glyph."""
    if point.isspace() or _is_dependent(point):
        return True
    return point not in _BLANKS and unicodedata.category(point) not in ("Cc", "Cf", "Cs", "Co")


def _is_dependent(point: str) -> bool:
    return _is_mark(point) or point in (_JOINER, _NON_JOINER) or ord(point) in _FLAG_TAGS


def _is_mark(point: str) -> bool:
    return unicodedata.category(point).startswith("M")


def _continues_emoji(character: str, point: str) -> bool:
    if ord(point) in _FLAG_LETTERS:
        return len(character) == 1 and ord(character) in _FLAG_LETTERS
    is_joined = character.endswith(_JOINER) and _is_picture(point)
    return _is_picture(character[0]) and (is_joined or ord(point) in _SKIN_TONES)


def _is_picture(point: str) -> bool:
    # An emoji newer than this Python is unassigned.
    return unicodedata.category(point) in ("So", "Cn")


def _has_room_for(character: str, point: str) -> bool:
    if character == " " or len(character) >= _LONGEST_CHARACTER:
        return False
    if ord(point) in _FLAG_TAGS:
        return character.startswith(_BLACK_FLAG)
    return not _is_mark(point) or sum(map(_is_mark, character)) < _MOST_MARKS
