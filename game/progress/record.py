"""The save format: a profile with a version and a checksum. Stored and exported alike."""

import json
import zlib

from game.progress.game import NewerVersionError
from game.progress.profile import Profile
from game.rules.errors import MalformedError
from game.rules.fields import Json, count, field, read_json, write_json

FORMAT = "gem-cascade-save"
VERSION = 3
MAX_SIZE = 2_000_000

# By the version that added them. Chests and packs follow from stars, so old saves are credited.
_ADDED: dict[int, Json] = {
    2: {"stars": {}, "spent": {}, "marks": []},
    3: {"paid": "", "earned": "", "periods": {}, "counts": {}, "streaks": {}, "album_seed": {}},
}


def write_record(profile: Profile) -> str:
    data = write_json(profile.to_json())
    header = f'"format":"{FORMAT}","version":{VERSION},"checksum":"{_checksum(data)}"'
    return f'{{{header},"data":{data}}}'


def read_record(text: str) -> Profile:
    _check_size(len(text))
    if not text.lstrip().startswith("{"):
        raise MalformedError("it is not a Gem Cascade save" if text.strip() else "it is empty")
    record = read_json(text)
    if record.get("format") != FORMAT:
        raise MalformedError("it is not a Gem Cascade save")
    version = count(record, "version")
    if version > VERSION:
        raise NewerVersionError("it comes from a newer version of the game")
    data = field(record, "data", dict)
    # Summed over the canonical spelling, so that an editor's re-indenting does no harm.
    if field(record, "checksum", str) != _checksum(write_json(data)):
        raise MalformedError("it is damaged: the checksum does not match")
    return Profile.from_json(_migrated(data, version))


def read_file(content: bytes) -> Profile:
    """An exported save, in any Unicode encoding that an editor may have left it in."""
    _check_size(len(content))
    try:
        return read_record(content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError:
        raise MalformedError("it is not a Gem Cascade save") from None


def _migrated(data: Json, version: int) -> Json:
    for added_in, fields in _ADDED.items():
        if version < added_in:
            data = fields | data
    return data


def _check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise MalformedError(f"it is too large: the limit is {MAX_SIZE // 1_000_000} MB")


def _checksum(data: str) -> str:
    return f"{zlib.crc32(data.encode()):08x}"
