"""The save format: a profile with a version and a checksum. Stored and exported alike."""

import json

from game.progress.envelope import opened, sealed
from game.progress.profile import Profile
from game.rules.errors import MalformedError
from game.rules.fields import Json, read_json

FORMAT = "gem-cascade-save"
VERSION = 3
MAX_SIZE = 2_000_000

# By the version that added them. Chests and packs follow from stars, so old saves are credited.
_ADDED: dict[int, Json] = {
    2: {"stars": {}, "spent": {}, "marks": []},
    3: {"paid": "", "earned": "", "periods": {}, "counts": {}, "streaks": {}, "album_seed": {}},
}


def write_record(profile: Profile) -> str:
    return sealed(FORMAT, VERSION, profile.to_json())


def read_record(text: str) -> Profile:
    _check_size(len(text))
    if not text.lstrip().startswith("{"):
        raise MalformedError("it is not a Gem Cascade save" if text.strip() else "it is empty")
    record = read_json(text)
    if record.get("format") != FORMAT:
        raise MalformedError("it is not a Gem Cascade save")
    version, data = opened(record, VERSION)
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
