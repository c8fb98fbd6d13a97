"""Compares stored games without their rules, which the page may not have loaded.

A game can have several copies, in tabs, files and devices. One may have got further than another,
or the two may have gone different ways, which makes them two games.
"""

import zlib
from collections.abc import Iterable

from game.rules.fields import MAX_COUNT, Json, write_json

# What an ended game brought the device that played it. It is no part of the game itself.
NEWS = "news"


def is_played(game: Json | None) -> bool:
    return game is not None and isinstance(game.get("seed"), int) and game.get("log") != ""


def is_under_way(game: Json | None) -> bool:
    """Whether it has a move in it and can go on, if need be by a Rescue."""
    return is_played(game) and game is not None and (not game.get("over") or can_be_rescued(game))


def can_be_rescued(game: Json) -> bool:
    state = state_of(game)
    return state.get("outcome") in ("out of moves", "bombed") and not state.get("is_rescued")


def state_of(game: Json | None) -> Json:
    state = (game or {}).get("state")
    return state if isinstance(state, dict) else {}


def number_in(game: Json, name: str) -> int:
    """A number in its state, such as "score"."""
    return _count(state_of(game), name)


def log_of(game: Json) -> str | None:
    log = game.get("log")
    return log if isinstance(log, str) else None


def length_of(game: Json) -> int:
    """How many entries its log has, or would have."""
    log = log_of(game)
    if log is None:
        return min(number_in(game, "moves") + _count(game, "uncounted"), MAX_COUNT)
    return log.count(",")


def deal_of(game: Json) -> str:
    """The same for all copies of one game."""
    return digest(write_json([game.get("seed"), game.get("setup")]))


def without_news(game: Json) -> Json:
    return {name: part for name, part in game.items() if name != NEWS}


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def summary_of(log: str) -> str:
    return f"{len(log)}:{digest(log)}"


def leads_to(earlier: Json, later: Json) -> bool:
    """Whether `later` is the same game with all of `earlier` in it."""
    if any(earlier.get(name) != later.get(name) for name in ("seed", "setup")):
        return False
    first, second = log_of(earlier), log_of(later)
    if second is None:
        return length_of(earlier) < length_of(later) or without_news(earlier) == without_news(later)
    return first is not None and second.startswith(first)


def furthest(games: Iterable[Json]) -> list[Json]:
    """Without the copies that lead to others, in an order that is the same on every device."""
    kept: list[Json] = []
    for game in sorted(games, key=lambda one: (length_of(one), write_json(one)), reverse=True):
        if not any(leads_to(game, other) for other in kept):
            kept.append(game)
    return kept


def _count(data: Json, name: str) -> int:
    value = data.get(name)
    return max(0, value) if isinstance(value, int) else 0
