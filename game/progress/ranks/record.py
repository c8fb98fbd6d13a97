"""The format of Ranks: a line of text for each entry, with a version and a checksum."""

import re

from game.messages import _
from game.progress.envelope import opened, sealed
from game.progress.names import clean_name
from game.progress.ranks.entries import MAX_ENTRIES, Entries, Entry, highest
from game.rules.errors import MalformedError, quoted
from game.rules.fields import Json, field, read_json

FORMAT = "gem-cascade-ranks"
VERSION = 1
MAX_SIZE = 1_000_000

_DATE = r"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])"
# Table, seed, score, date, and the name's place in the list of names.
_LINE = re.compile(rf"([!-~]{{1,40}}) (\d{{1,10}}) (\d{{1,16}}) ({_DATE}) (\d{{1,5}})", re.ASCII)


def write_ranks(entries: Entries) -> str:
    names: dict[str, int] = {}
    lines = [
        f"{table} {seed} {score} {date} {names.setdefault(name, len(names))}"
        for table, seed, score, date, name in entries
    ]
    return sealed(FORMAT, VERSION, {"entries": lines, "names": list(names)})


def read_ranks(text: str) -> Entries:
    return entries_in(read_json(text))


def entries_in(record: Json) -> Entries:
    if record.get("format") != FORMAT:
        raise MalformedError(_("it is not a record of Ranks"))
    _version, data = opened(record, VERSION)
    names = [clean_name(name) for name in _texts(data, "names")]
    entries = (_read_line(line, names) for line in _texts(data, "entries"))
    return highest(list({entry.game: entry for entry in entries}.values()), MAX_ENTRIES)


def _texts(data: Json, name: str) -> list[str]:
    texts = field(data, name, list)
    if not set(map(type, texts)) <= {str}:
        raise MalformedError(_("{name} should hold only text", name=quoted(name)))
    return texts


def _read_line(line: str, names: list[str]) -> Entry:
    if parts := _LINE.fullmatch(line):
        table, seed, score, date, name = parts.groups()
        if int(name) < len(names):
            return Entry(table, int(seed), int(score), date, names[int(name)])
    raise MalformedError(_("the entry {line} cannot be read", line=quoted(line)))
