"""Checked access to JSON that came from outside."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from game.messages import N_, _
from game.rules.errors import MalformedError, quoted

Json = dict[str, Any]
T = TypeVar("T")

MAX_DEPTH = 16
# JavaScript tools round anything larger.
MAX_COUNT = 2**53 - 1

_WRONG_KIND: dict[type, str] = {
    int: N_("{name} should be a whole number"),
    str: N_("{name} should be text"),
    dict: N_("{name} should be a table"),
    list: N_("{name} should be a list"),
    bool: N_("{name} should be true or false"),
}


def read_json(text: str) -> Json:
    _check_depth(text)
    try:
        value = json.loads(text, parse_constant=int)  # int("NaN") refuses what JSON forbids.
    except ValueError:
        raise MalformedError(_("it is cut short or garbled")) from None
    if not isinstance(value, dict):
        raise MalformedError(_("it holds something else"))
    return value


def write_json(value: object) -> str:
    """One spelling for each value, so that it can be checksummed and compared."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def field(data: Mapping[str, Any], name: str, kind: type[T]) -> T:
    if name not in data:
        raise MalformedError(_("{name} is missing", name=quoted(name)))
    value = data[name]
    # Exact, because True would pass for an int.
    if type(value) is not kind:
        raise MalformedError(_(_WRONG_KIND[kind], name=quoted(name)))
    return value


def count(data: Mapping[str, Any], name: str, most: int = MAX_COUNT) -> int:
    value = field(data, name, int)
    if not 0 <= value <= most:
        raise MalformedError(
            _("{name} should be from 0 to {most}", name=quoted(name), most=str(most))
        )
    return value


def parse_count(text: str, most: int, least: int = 0) -> int:
    """Plain digits only: int() would also take signs, underscores and other scripts' digits."""
    if text.isascii() and text.isdigit() and len(text) <= 20 and least <= int(text) <= most:
        return int(text)
    raise MalformedError(
        _(
            "{text} is not a whole number from {least} to {most}",
            text=quoted(text),
            least=str(least),
            most=str(most),
        )
    )


def _check_depth(text: str) -> None:
    """The JSON parser recurses, and a deep stack kills the whole page in Safari."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    without_escapes = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(without_escapes.split('"')[::2])
    depth = 0
    for bracket in re.finditer(r"[\[\]{}]", outside_strings):
        depth += 1 if bracket.group() in "[{" else -1
        if depth > MAX_DEPTH:
            raise MalformedError(_("it is nested more than {limit} deep", limit=str(MAX_DEPTH)))
