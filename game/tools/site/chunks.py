"""Shares the game's code out among files, so that each module is shipped once."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from game.rules.modes import TRAIL
from game.tools.site.sources import Sources
from game.ui.core.host import CORE

# In bytes of source: what a screen may download in vain to save itself one request.
_WORTH_OF_A_REQUEST = 14_000
# For one pack. Past this, chunks are joined even at a loss.
_MOST_REQUESTS = 12


class Chunk(NamedTuple):
    # The packs that download it.
    packs: frozenset[str]
    sources: Sources
    size: int


def chunks_of(bundles: Mapping[str, Sources]) -> dict[str, Chunk]:
    """By name. Modules that the same packs use travel together, and small groups join others."""
    chunks = _by_users(bundles)
    while pairs := _pairs_to_join(chunks):
        one, other = max(pairs, key=lambda pair: _gain(*pair))
        chunks = [chunk for chunk in chunks if chunk not in (one, other)]
        sources = dict(sorted({**one.sources, **other.sources}.items()))
        chunks.append(Chunk(one.packs | other.packs, sources, one.size + other.size))
    return {_name_of(chunk, number): chunk for number, chunk in enumerate(chunks)}


def _by_users(bundles: Mapping[str, Sources]) -> list[Chunk]:
    files = {module: file for sources in bundles.values() for module, file in sources.items()}
    groups: dict[frozenset[str], dict[str, Path]] = defaultdict(dict)
    for module, file in files.items():
        users = frozenset(pack for pack, sources in bundles.items() if module in sources)
        groups[users][module] = file
    return [Chunk(users, sources, _size_of(sources)) for users, sources in groups.items()]


def _pairs_to_join(chunks: list[Chunk]) -> list[tuple[Chunk, Chunk]]:
    """The Trail sets the budget for loading, so it is sent nothing in vain."""
    requests = Counter(pack for chunk in chunks for pack in chunk.packs)
    crowded = {pack for pack, count in requests.items() if count > _MOST_REQUESTS}
    return [
        (one, other)
        for one, other in combinations(chunks, 2)
        if TRAIL not in one.packs ^ other.packs
        and (_gain(one, other) > 0 or crowded & one.packs & other.packs)
    ]


def _gain(one: Chunk, other: Chunk) -> int:
    wasted = len(one.packs - other.packs) * other.size + len(other.packs - one.packs) * one.size
    return len(one.packs & other.packs) * _WORTH_OF_A_REQUEST - wasted


def _size_of(sources: Sources) -> int:
    return sum(file.stat().st_size for file in sources.values())


def _name_of(chunk: Chunk, number: int) -> str:
    return CORE if CORE in chunk.packs else f"code-{number}"
