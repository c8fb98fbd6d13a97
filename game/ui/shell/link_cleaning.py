"""Takes off what mail, chat and trackers add to a link's parameters as it is passed on.

Nothing here removes a character that could be part of the value, so an altered one stays altered.
"""

import re

_WORD = re.compile(r"([a-z0-9]+)[\W_]*")
_CODE = re.compile(r"gc[0-9]+\.[A-Za-z0-9_-]*")
# A tracker that does not look for an existing query adds a second one.
_TRACKING = re.compile(r"[?#][a-z_]\w*=.*", re.DOTALL)
# A word on a board is no piece, and keeps its punctuation for a refusal to quote.
_AFTER_NO_WORD = r"(?<![a-z]{2})"
# On a board, a ">" that follows no colour is not a fish.
_MAIL_QUOTE = re.compile(_AFTER_NO_WORD + r"(?<![A-F?])>")
# Punctuation after a board's last piece, but for the sign that makes a colour a special.
_AFTER_LAST_PIECE = re.compile(_AFTER_NO_WORD + r"(?<=[^\s/])(?!(?<=[A-F?])[-|#>])[^\w\s/]+\s*$")


def clean_name(text: str) -> str:
    """A link copied out of HTML has "&amp;" between its parameters."""
    return unwrapped(text).rpartition("amp;")[2]


def clean_word(text: str) -> str:
    """A name or a number. Anything else is left as it came, for a refusal to quote."""
    word = _WORD.fullmatch(_TRACKING.sub("", unwrapped(text)))
    return word[1] if word else text


def clean_code(text: str) -> str:
    """A replay code ends at the first character that no code has."""
    text = unwrapped(text)
    code = _CODE.match(text)
    return code[0] if code else text


def clean_board(text: str) -> str:
    return _AFTER_LAST_PIECE.sub("", _MAIL_QUOTE.sub("", _TRACKING.sub("", _visible(text))))


def unwrapped(text: str) -> str:
    """Mail breaks long lines, and a reply puts ">" before each."""
    return "".join(_visible(text).replace(">", "").split())


def _visible(text: str) -> str:
    """Without zero-width spaces, soft hyphens, marks of direction and byte-order marks."""
    return "".join([letter for letter in text if letter.isprintable() or letter.isspace()])
