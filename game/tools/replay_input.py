"""Finds the replay code in whatever `verify` is given."""

import html
import json
import os
import re
import sys
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO
from urllib.parse import unquote_plus

from game.progress.replay import length_of_first
from game.rules.errors import MalformedError
from game.ui.shell.link_cleaning import clean_code, unwrapped

# The longest code fits, wrapped, quoted and saved as UTF-16.
MAX_INPUT_BYTES = 1_000_000
_START_IN_LINK = re.compile(r"(?:replay|challenge)=()")
_START_ALONE = re.compile(r"()gc[0-9]+\.")


def code_given_by(argument: str) -> str:
    """The argument is a code, a link or a message with one in it, a file of the same, or "-".

    Of several replays, it is the first.
    """
    # A mail filter's redirection holds the whole link, escaped.
    words = [unwrapped(word) for word in unquote_plus(html.unescape(_text_of(argument))).split()]
    text = "".join(words)
    start = _START_IN_LINK.search(text) or _START_ALONE.search(text)
    if start is None:
        raise MalformedError("it is not a replay's code or link, or a file that holds one")
    code = clean_code(text[start.start(1) :])
    length = length_of_first(code)
    is_followed_by_words = start.start(1) + length in accumulate(map(len, words))
    return code[:length] if is_followed_by_words else code


def _text_of(argument: str) -> str:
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
