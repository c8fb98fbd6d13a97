"""Reads what the server says. It is outside input: each reader may raise MalformedError."""

import re
from typing import NamedTuple

from game.progress.names import clean_name
from game.progress.online.account import MOST_SEEDS
from game.progress.online.checks import tables_in
from game.rules.dice import MAX_SEED
from game.rules.errors import MalformedError
from game.rules.fields import Json, count, field

PAGE_LENGTH = 50
CODE_LENGTH = 8
MOST_PLAYERS = 10_000_000

_CODE = re.compile(rf"[0-9A-Z]{{{CODE_LENGTH}}}")
_LONGEST_CODE_LIFE = 24 * 3600


class Placing(NamedTuple):
    rank: int
    name: str
    score: int
    is_you: bool


class RanksPage(NamedTuple):
    total: int
    placings: tuple[Placing, ...]
    # 0 for a player who is not on the board.
    own_rank: int


class LinkCode(NamedTuple):
    text: str
    seconds: int
    # How many of the player's codes had been used before it.
    links: int = 0


def read_seeds(data: Json) -> tuple[int, ...]:
    seeds = field(data, "seeds", list)[:MOST_SEEDS]
    if not seeds:
        raise MalformedError("'seeds' is empty")
    return tuple(dict.fromkeys(count({"seed": seed}, "seed", MAX_SEED) for seed in seeds))


def read_standing(data: Json) -> tuple[int, int]:
    return count(data, "rank", MOST_PLAYERS), count(data, "total", MOST_PLAYERS)


def read_page(data: Json) -> RanksPage:
    total = count(data, "total", MOST_PLAYERS)
    own_rank = 0 if data.get("you") is None else count(field(data, "you", dict), "rank", total)
    return RanksPage(total, tuple(map(_placing, tables_in(data, "entries", PAGE_LENGTH))), own_rank)


def read_code(data: Json) -> LinkCode:
    text = field(data, "code", str)
    if not _CODE.fullmatch(text):
        raise MalformedError("'code' is not a code")
    return LinkCode(text, count(data, "expires_in", _LONGEST_CODE_LIFE), read_links(data))


def read_links(data: Json) -> int:
    return count(data, "links")


def _placing(data: Json) -> Placing:
    rank, name = count(data, "rank", MOST_PLAYERS), clean_name(field(data, "name", str))
    if not rank:
        raise MalformedError("'rank' should be 1 or more")
    return Placing(rank, name, count(data, "score"), field(data, "is_you", bool))
