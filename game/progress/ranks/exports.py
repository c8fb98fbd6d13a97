"""Ranks in an exported or synced save: one more field of the profile's record."""

import json
from itertools import chain

from game.progress.ranks.entries import Entries, ever_fewer
from game.progress.ranks.record import entries_in, write_ranks
from game.progress.record import MAX_SIZE
from game.rules.fields import field, read_json


def with_ranks(record: str, entries: Entries) -> str:
    """The lowest entries are left out if the file would be too large to import."""
    for kept in filter(None, chain([entries], ever_fewer(entries))):
        text = f'{record.removesuffix("}")},"ranks":{write_ranks(kept)}}}'
        if len(text) <= MAX_SIZE:
            return text
    return record


def ranks_in(content: bytes) -> Entries:
    """From a file that `read_import` has accepted."""
    return ranks_in_record(content.decode(json.detect_encoding(content)))


def ranks_in_record(text: str) -> Entries:
    record = read_json(text)
    return entries_in(field(record, "ranks", dict)) if "ranks" in record else []
