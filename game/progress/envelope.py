"""What every stored record is wrapped in: the name of its format, a version and a checksum."""

import zlib

from game.messages import _
from game.progress.game import NewerVersionError
from game.rules.errors import MalformedError
from game.rules.fields import Json, count, field, write_json


def sealed(kind: str, version: int, data: Json) -> str:
    text = write_json(data)
    return f'{{"format":"{kind}","version":{version},"checksum":"{_checksum(text)}","data":{text}}}'


def opened(record: Json, newest: int) -> tuple[int, Json]:
    """Its version and its data."""
    version = count(record, "version")
    if version > newest:
        raise NewerVersionError(_("it comes from a newer version of the game"))
    data = field(record, "data", dict)
    # Summed over the canonical spelling, so that an editor's re-indenting does no harm.
    if field(record, "checksum", str) != _checksum(write_json(data)):
        raise MalformedError(_("it is damaged: the checksum does not match"))
    return version, data


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
