"""Checked access to the parts that the stored account and the server's answers share."""

import re

from game.messages import _
from game.rules.errors import MalformedError, quoted
from game.rules.fields import Json, field

# What a header can carry.
_TOKEN = re.compile(r"[!-~]{8,256}")
_LONGEST_MESSAGE = 120


def token_in(data: Json) -> str:
    token = field(data, "token", str)
    if not _TOKEN.fullmatch(token):
        raise MalformedError(_("'token' is not a token"))
    return token


def tables_in(data: Json, name: str, most: int) -> list[Json]:
    items = field(data, name, list)
    if len(items) > most or not all(isinstance(item, dict) for item in items):
        raise MalformedError(
            _("{name} should be up to {most} tables", name=quoted(name), most=str(most))
        )
    return items


def message_in(data: Json, name: str) -> str:
    """Someone else's words, made short and printable."""
    text = field(data, name, str)[:_LONGEST_MESSAGE]
    return "".join(filter(str.isprintable, " ".join(text.split()))).rstrip(". ")
