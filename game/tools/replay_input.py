"""Finds the replay code in whatever a command is given."""

import html
import json
import os
import re
import sys
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO, NamedTuple
from urllib.parse import unquote_plus

from game.progress.replay import length_of_first
from game.rules.errors import MalformedError
from game.ui.shell.link_cleaning import clean_code, unwrapped

# The longest code fits, wrapped, quoted and saved as UTF-16.
MAX_INPUT_BYTES = 1_000_000
_START_IN_LINK = re.compile(r"(?:replay|challenge|(?<!\w)custom)=()")
_START_ALONE = re.compile(r"()gc[0-9]+\.")


class FoundCode(NamedTuple):
    code: str
    # Whether its link offers it as a level from the Workshop.
    is_level: bool


def code_in(message: str) -> FoundCode | None:
    """The message is a code, a link, or words round one. Of several codes, it is the first."""
    # A mail filter's redirection holds the whole link, escaped.
    words = [unwrapped(word) for word in unquote_plus(html.unescape(message)).split()]
    text = "".join(words)
    start = _START_IN_LINK.search(text) or _START_ALONE.search(text)
    if start is None:
        return None
    code = clean_code(text[start.start(1) :])
    length = length_of_first(code)
    is_followed_by_words = start.start(1) + length in accumulate(map(len, words))
    return FoundCode(code[:length] if is_followed_by_words else code, start[0] == "custom=")


def text_given_by(argument: str) -> str:
    """What the file of that name holds, or standard input for "-", or else the argument itself."""
    if argument == "-":
        return _read(sys.stdin.buffer)
    # Path.is_file raises an error for a code that is longer than a file's name may be.
    if not os.path.isfile(argument):  # noqa: PTH113
        return argument
    with Path(argument).open("rb") as file:
        return _read(file)


def _read(file: BinaryIO) -> str:
    content = file.read(MAX_INPUT_BYTES + 1)
    if len(content) > MAX_INPUT_BYTES:
        raise MalformedError(f"it is over the limit of {MAX_INPUT_BYTES} bytes")
    return content.decode(json.detect_encoding(content), "replace")
