"""The save format: a profile with a version and a checksum. Stored and exported alike."""

import json
import re

from game.levels.chapters import LEVEL_NUMBERS
from game.messages import _
from game.progress.copies import is_played, is_under_way
from game.progress.endings import FINISHED
from game.progress.envelope import opened, sealed
from game.progress.journal import with_journal
from game.progress.profile import TAUGHT, Profile
from game.rules.errors import MalformedError
from game.rules.fields import Json, field, read_json
from game.rules.modes import TABLES

FORMAT = "gem-cascade-save"
VERSION = 5
# In characters, without any indentation.
MAX_SIZE = 2_000_000
# Room for the largest save to be indented and in UTF-16.
MAX_FILE_SIZE = 10_000_000

_INDENTATION = re.compile(r'\r?\n\s*|(?<=":) +')

# By the version that added them. Chests and packs follow from stars, so old saves are credited.
_ADDED: dict[int, Json] = {
    2: {"stars": {}, "spent": {}, "marks": []},
    3: {"paid": "", "earned": "", "periods": {}, "counts": {}, "streaks": {}, "album_seed": {}},
    4: {"put_by": {}, "endings": [], "release_level": 0, "release_stars": 0},
    5: {"levels": {}},
}


def write_record(profile: Profile, version: int = VERSION) -> str:
    """An earlier `version` is for a reader that knows no later one."""
    later = {name for added_in, names in _ADDED.items() if added_in > version for name in names}
    data = {name: value for name, value in profile.to_json().items() if name not in later}
    return sealed(FORMAT, version, data)


def read_record(text: str) -> Profile:
    if len(text) > MAX_SIZE and len(_INDENTATION.sub("", text)) > MAX_SIZE:
        raise _too_large()
    if not text.lstrip().startswith("{"):
        raise MalformedError(
            _("it is not a Gem Cascade save") if text.strip() else _("it is empty")
        )
    record = read_json(text)
    if record.get("format") != FORMAT:
        raise MalformedError(_("it is not a Gem Cascade save"))
    version, data = opened(record, VERSION)
    profile = Profile.from_json(_migrated(data, version))
    if "journal" in record:
        profile = with_journal(profile, field(record, "journal", str))
    if version < 4:
        return _with_finished_games_noted(profile)._replace(
            release_level=_furthest_won(profile) + 1, release_stars=_stars_of_release(profile)
        )
    return profile


def read_file(content: bytes) -> Profile:
    """An exported save, in any Unicode encoding that an editor may have left it in."""
    if len(content) > MAX_FILE_SIZE:
        raise _too_large()
    try:
        return read_record(content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError:
        raise MalformedError(_("it is not a Gem Cascade save")) from None


def _migrated(data: Json, version: int) -> Json:
    for added_in, fields in _ADDED.items():
        if version < added_in:
            data = fields | data
    return data


def _with_finished_games_noted(profile: Profile) -> Profile:
    endings = profile.endings
    for table in TABLES:
        game = profile.game(table.key)
        if game and is_played(game) and not is_under_way(game):
            endings = endings.with_game(table.key, game, FINISHED)
    return profile._replace(endings=endings)


def _furthest_won(profile: Profile) -> int:
    return max((level for level in LEVEL_NUMBERS if profile.stars.get(str(level))), default=0)


def _stars_of_release(profile: Profile) -> int:
    """A server also writes a newer player's save in that format, when a device is linked."""
    is_newer = any(mark.startswith(TAUGHT) for mark in profile.marks)
    return 0 if is_newer else sum(profile.stars.get(str(level), 0) for level in LEVEL_NUMBERS)


def _too_large() -> MalformedError:
    return MalformedError(
        _("it is too large: the limit is {limit} MB", limit=str(MAX_SIZE // 1000000))
    )
