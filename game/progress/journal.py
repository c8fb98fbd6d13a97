"""The moves made since a long save was last written, so that a move need not write it all again.

A journal is a profile that holds only what those moves changed, so the one merge takes it in.
Each game's log is cut down to its new moves, and `after` names the part that the save holds.
"""

from game.messages import _
from game.progress.copies import leads_to, log_of, summary_of
from game.progress.envelope import opened, sealed
from game.progress.profile import Profile, Stamped, merge
from game.rules.errors import MalformedError
from game.rules.fields import MAX_COUNT, Json, field, parse_count, read_json

FORMAT = "gem-cascade-journal"
VERSION = 1
# In characters, for one game. That is about 150 moves, and then the save is written again.
_LONGEST_LOG = 1000
# What a move changes when it ends nothing.
_FIELDS = ("games", "bests", "spent", "earned", "periods")


class Journal:
    """For a profile that has just been saved whole."""

    def __init__(self, saved: Profile) -> None:
        self._saved = saved
        self._as_saved = {name: getattr(saved, name) for name in _FIELDS}
        self._summaries: dict[str, str] = {}

    def record_of(self, profile: Profile) -> str | None:
        """None if more has happened than moves in games that go on."""
        saved = self._saved
        games = {
            table: self._entry(table, stamped)
            for table, stamped in profile.games.items()
            if stamped is not saved.games.get(table)
        }
        if not (games and all(games.values()) and profile._replace(**self._as_saved) == saved):
            return None
        data: Json = {"games": games}
        for name in ("bests", "spent"):
            if (counts := getattr(profile, name)) is not getattr(saved, name):
                data[name] = dict(counts.items() - getattr(saved, name).items())
        if profile.earned is not saved.earned:
            data["earned"] = profile.earned.text
        if profile.periods is not saved.periods:
            data["periods"] = {name: one._asdict() for name, one in profile.periods.items()}
        return sealed(FORMAT, VERSION, data)

    def _entry(self, table: str, stamped: Stamped) -> Json | None:
        (clock, game), before = stamped, self._saved.games.get(table, Stamped(0, None))
        if not (game and before.value and clock > before.clock and leads_to(before.value, game)):
            return None
        log, saved_log = log_of(game), log_of(before.value) or ""
        if log is None:
            return stamped._asdict()
        if len(log) - len(saved_log) > _LONGEST_LOG:
            return None
        if table not in self._summaries:
            self._summaries[table] = summary_of(saved_log)
        value = game | {"log": log[len(saved_log) :]}
        return {"clock": clock, "value": value, "after": self._summaries[table]}


def with_journal(profile: Profile, text: str) -> Profile:
    record = read_json(text)
    if record.get("format") != FORMAT:
        raise MalformedError(_("it is not a Gem Cascade save"))
    _version, data = opened(record, VERSION)
    changes = Profile.from_json(Profile().to_json() | data)
    games = {}
    for table, (clock, game) in changes.games.items():
        entry = data["games"][table]
        if game and "after" in entry:
            game = _with_whole_log(game, field(entry, "after", str), profile.games_at(table))
            is_outdated = table in profile.games and profile.games[table].clock >= clock
            # A journal may outlast its game by a moment, and must not bring it back.
            if is_outdated and game["log"] is None:
                continue
        games[table] = Stamped(clock, game)
    return merge(profile, changes._replace(games=games))


def _with_whole_log(game: Json, after: str, copies: list[Json]) -> Json:
    """If the start of the log is lost, the game still goes on from its state."""
    size = parse_count(after.partition(":")[0], MAX_COUNT)
    starts = ((log_of(copy) or "")[:size] for copy in copies)
    start = next((one for one in ("", *starts) if summary_of(one) == after), None)
    return game | {"log": None if start is None else start + field(game, "log", str)}
