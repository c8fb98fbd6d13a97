"""The entries of Ranks, held in the order in which they were made. No function changes a list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.progress.names import DEFAULT_NAME

MAX_ENTRIES = 10_000


class Entry(NamedTuple):
    table: str
    seed: int
    score: int
    # The local date, as YYYY-MM-DD.
    date: str
    name: str

    @property
    def game(self) -> tuple[str, int]:
        """What makes two entries the same game, in whichever tab or device it was played."""
        return self.table, self.seed


class Standing(NamedTuple):
    rank: int
    out_of: int


Entries = Sequence[Entry]


def ranking(entries: Entries, table: str) -> list[Entry]:
    """The best first. Of equal scores, the earlier stays ahead."""
    at_table = [entry for entry in entries if entry.table == table]
    return sorted(at_table, key=attrgetter("score"), reverse=True)


def latest(entries: Entries, table: str) -> Entry | None:
    return next((entry for entry in reversed(entries) if entry.table == table), None)


def standing(entries: Entries, table: str, seed: int) -> Standing | None:
    seeds = [entry.seed for entry in ranking(entries, table)]
    return Standing(seeds.index(seed) + 1, len(seeds)) if seed in seeds else None


def with_entry(entries: Entries, new: Entry) -> Entries:
    """A game that is already there keeps its entry, unless it has scored more since."""
    same_seed = [entry for entry in entries if entry.seed == new.seed]
    if any(entry.table == new.table and entry.score >= new.score for entry in same_seed):
        return entries
    return highest([*without_game(entries, *new.game), new], MAX_ENTRIES)


def without_game(entries: Entries, table: str, seed: int) -> Entries:
    return [entry for entry in entries if entry.seed != seed or entry.table != table]


def renamed(entries: Entries, old: str, new: str) -> Entries:
    return [entry._replace(name=new) if entry.name == old else entry for entry in entries]


def merged(here: Entries, imported: Entries, has_later_names: bool = False) -> Entries:
    """One entry a game. Only their dates say how two devices' runs interleave."""

    def precedence(entry: Entry, has_last_word: bool) -> tuple[int, bool, bool]:
        return entry.score, entry.name != DEFAULT_NAME, has_last_word

    games = {entry.game: entry for entry in here}
    for entry in imported:
        held = games.get(entry.game)
        if held is None or precedence(entry, has_later_names) > precedence(held, False):
            games[entry.game] = entry
    together = list(games.values())
    if here and together != list(here):
        together.sort(key=attrgetter("date"))
    return highest(together, MAX_ENTRIES)


def highest(entries: Entries, count: int) -> Entries:
    """Scores of different tables do not compare, so the worst ranks go, whatever their table."""
    if len(entries) <= count:
        return entries
    sizes = Counter(entry.table for entry in entries)
    for _ in range(len(entries) - count):
        sizes[max(sizes, key=sizes.__getitem__)] -= 1
    dropped = {entry for table, size in sizes.items() for entry in ranking(entries, table)[size:]}
    return [entry for entry in entries if entry not in dropped]


def ever_fewer(entries: Entries) -> Iterator[Entries]:
    """Without the lowest hundredth, then twice as many each time, and at last with none."""
    dropped = max(1, len(entries) // 100)
    while dropped < len(entries):
        yield highest(entries, len(entries) - dropped)
        dropped += min(dropped, max(1, (len(entries) - dropped) // 2))
    yield []
