"""Everything kept about a player, and the one merge that serves tabs, imports and sync.

The merge is commutative, associative and idempotent, so no order of merges loses progress.
Names that this version does not know (a later mode or setting) are carried along untouched.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from game.messages import _
from game.progress.copies import digest, furthest, is_played, is_under_way, leads_to
from game.progress.endings import FINISHED, GIVEN_UP, Endings
from game.progress.rewards.ledger import Ledger
from game.progress.rewards.period import Period
from game.rules.errors import MalformedError, quoted
from game.rules.fields import MAX_COUNT, Json, count, field, write_json
from game.rules.modes import DAILY, TABLES, Table

T = TypeVar("T")

MOST_STARS = 3
# On one board.
MOST_PUT_BY = 100
# With a thing's name, the mark for its lesson. The first release had no such marks.
TAUGHT = "taught/"


class Stamped(NamedTuple):
    """A value with the logical time of its last change."""

    clock: int
    value: Any


class AlbumSeed(NamedTuple):
    # The day it was fixed comes first, so that the least is the oldest.
    day: int
    seed: int


class Profile(NamedTuple):
    bests: Mapping[str, int] = {}
    settings: Mapping[str, Stamped] = {}
    games: Mapping[str, Stamped] = {}
    # By the Trail level's number.
    stars: Mapping[str, int] = {}
    # How many of each item each device has used, by "device/item". A count only ever rises.
    spent: Mapping[str, int] = {}
    # Things that happen once, such as "taught/THING", "free/BOOSTER", "sticker/PAGE/SLOT" and
    # "trophy/DATE/PLACE".
    marks: frozenset[str] = frozenset()
    # Rewards that are in the stock, and those that wait to be claimed. None is in both.
    paid: Ledger = Ledger({})
    earned: Ledger = Ledger({})
    # The current "day" and "week".
    periods: Mapping[str, Period] = {}
    # Numbers that only ever rise: "best streak", "daily/DAY" (its score), "town/CHAPTER" (stages
    # seen), "album/last new" (stickers drawn by then) and "forgiven/ITEM" (overspending).
    counts: Mapping[str, int] = {}
    # Wins running, by mode. "MODE/origin" tells that streak from any other.
    streaks: Mapping[str, Stamped] = {}
    album_seed: AlbumSeed | None = None
    # By table, the games under way that are not on the board.
    put_by: Mapping[str, list[Json]] = {}
    endings: Endings = Endings()
    # The Trail level that was reached in the first release, or 0 for a player who came later.
    release_level: int = 0
    # The stars won by then, whose chests and packs keep that release's terms.
    release_stars: int = 0
    # Those made or kept in the Workshop: see workshop/kept.py.
    levels: Mapping[str, Stamped] = {}

    def with_best(self, table: str, score: int) -> "Profile":
        if score <= self.bests.get(table, -1):
            return self
        return self._replace(bests={**self.bests, table: min(score, MAX_COUNT)})

    def with_mark(self, mark: str) -> "Profile":
        return self._replace(marks=self.marks | {mark})

    def with_count(self, name: str, least: int) -> "Profile":
        if least <= self.counts.get(name, 0):
            return self
        return self._replace(counts={**self.counts, name: min(least, MAX_COUNT)})

    def streak_of(self, mode: str) -> tuple[int, int]:
        """Its wins and its origin. One from before version 4 goes by its clock."""
        clock, wins = self.streaks.get(mode, Stamped(0, 0))
        return wins, self.streaks.get(f"{mode}/origin", Stamped(0, clock)).value

    def with_streak(self, mode: str, wins: int, origin: int | None = None) -> "Profile":
        """Fewer wins, or another `origin`, end the streak that was running."""
        (running, own_origin), stamp = self.streak_of(mode), self._stamp(wins)
        if origin is None and running and wins >= running:
            origin = own_origin
        elif origin is None:
            origin = int(digest(write_json([stamp.clock, self.game(mode)])), 16)
        endings = self.endings
        if origin != own_origin:
            endings = endings.with_streak(mode, own_origin, running)
        both = {mode: stamp, f"{mode}/origin": stamp._replace(value=origin)}
        return self._replace(streaks={**self.streaks, **both}, endings=endings)

    def with_setting(self, name: str, value: object) -> "Profile":
        return self._replace(settings={**self.settings, name: self._stamp(value)})

    def with_game(self, table: str, game: Json | None) -> "Profile":
        """The player's own move or deal. Unless it carries on the game there, that is given up."""
        before, endings = self.game(table), self.endings
        # A Daily cannot be restarted, so its try is only ever put by.
        if table != DAILY and before and is_under_way(before) and not leads_to(before, game or {}):
            endings = endings.with_game(table, before, GIVEN_UP)
        if game and is_under_way(game):
            endings = endings.with_game_reopened(table, game)
        elif game and is_played(game):
            endings = endings.with_game(table, game, FINISHED)
        return self._replace(endings=endings).with_board(table, game)

    def with_board(self, table: str, game: Json | None) -> "Profile":
        """Any other game under way there is put by."""
        others = [one for one in self.games_under_way(table) if not (game and leads_to(one, game))]
        placed = self._replace(games={**self.games, table: self._stamp(game)})
        return placed.with_put_by(table, others)

    def with_put_by(self, table: str, games: Iterable[Json]) -> "Profile":
        """Exactly these, less any that has ended, is on the board or leads to another."""
        open_games = (game for game in games if not self.endings.of_game(table, game))
        kept = [game for game in furthest(open_games) if game != self.game(table)]
        others = {name: waiting for name, waiting in self.put_by.items() if name != table}
        return self._replace(put_by={**others, table: kept} if kept else others)

    def games_at(self, table: str) -> list[Json]:
        """The one on the board, if any, and then those put by."""
        games = (self.game(table), *self.put_by.get(table, ()))
        return [game for game in games if game is not None]

    def games_under_way(self, table: str) -> list[Json]:
        return [game for game in self.games_at(table) if is_under_way(game)]

    def game(self, table: str) -> Json | None:
        return self.games[table].value if table in self.games else None

    def recent_tables(self) -> list[Table]:
        """Those that have a game, finished or not, the last played first."""
        in_use = [table for table in TABLES if self.game(table.key) is not None]
        return sorted(in_use, key=lambda table: -self.games[table.key].clock)

    def table_to_continue(self) -> Table | None:
        """The last with a game under way. One that was only dealt is nothing to go back to."""
        return next((one for one in self.recent_tables() if is_under_way(self.game(one.key))), None)

    def to_json(self) -> Json:
        return {
            "bests": dict(self.bests),
            "settings": {name: entry._asdict() for name, entry in self.settings.items()},
            "games": {name: entry._asdict() for name, entry in self.games.items()},
            "stars": dict(self.stars),
            "spent": dict(self.spent),
            "marks": sorted(self.marks),
            "paid": self.paid.text,
            "earned": self.earned.text,
            "periods": {name: period._asdict() for name, period in self.periods.items()},
            "counts": dict(self.counts),
            "streaks": {name: entry._asdict() for name, entry in self.streaks.items()},
            "album_seed": self.album_seed._asdict() if self.album_seed else {},
            "put_by": dict(self.put_by),
            "endings": self.endings.lines,
            "release_level": self.release_level,
            "release_stars": self.release_stars,
            "levels": {name: entry._asdict() for name, entry in self.levels.items()},
        }

    @classmethod
    def from_json(cls, data: Json) -> "Profile":
        marks = field(data, "marks", list)
        if not all(isinstance(mark, str) for mark in marks):
            raise MalformedError(_("'marks' should hold only text"))
        paid, periods = Ledger.from_text(field(data, "paid", str)), field(data, "periods", dict)
        return cls(
            bests=_read_counts(field(data, "bests", dict)),
            stars=_read_counts(field(data, "stars", dict), MOST_STARS),
            spent=_read_counts(field(data, "spent", dict)),
            marks=frozenset(marks),
            settings=_read_stamped(field(data, "settings", dict), (bool, int, str)),
            games=_read_stamped(field(data, "games", dict), (dict, type(None))),
            paid=paid,
            earned=Ledger.from_text(field(data, "earned", str)).without(paid),
            periods={name: Period.from_json(field(periods, name, dict)) for name in periods},
            counts=_read_counts(field(data, "counts", dict)),
            streaks=_read_streaks(field(data, "streaks", dict)),
            album_seed=_read_album_seed(field(data, "album_seed", dict)),
            put_by=_read_put_by(field(data, "put_by", dict)),
            endings=Endings.from_lines(field(data, "endings", list)),
            release_level=count(data, "release_level") if "release_level" in data else 0,
            release_stars=count(data, "release_stars") if "release_stars" in data else 0,
            levels=_read_stamped(field(data, "levels", dict), (dict, str, type(None))),
        )

    def _stamp(self, value: object) -> Stamped:
        entries = (*self.settings.values(), *self.games.values(), *self.streaks.values())
        latest = max((entry.clock for entry in entries), default=0)
        return Stamped(min(latest + 1, MAX_COUNT), value)


def merge(one: Profile, other: Profile) -> Profile:
    """The later game takes a board, and any other that is under way is put by."""
    paid = one.paid.merged(other.paid)
    merged = Profile(
        bests=_merge_by_name(one.bests, other.bests, max),
        settings=_merge_by_name(one.settings, other.settings, _latest),
        games=_merge_by_name(one.games, other.games, _latest),
        stars=_merge_by_name(one.stars, other.stars, max),
        spent=_merge_by_name(one.spent, other.spent, max),
        marks=one.marks | other.marks,
        paid=paid,
        earned=one.earned.merged(other.earned).without(paid),
        periods=_merge_by_name(one.periods, other.periods, Period.merged),
        counts=_merge_by_name(one.counts, other.counts, max),
        streaks=_merge_by_name(one.streaks, other.streaks, _latest),
        album_seed=min(filter(None, (one.album_seed, other.album_seed)), default=None),
        endings=one.endings.merged(other.endings),
        release_level=max(one.release_level, other.release_level),
        release_stars=max(one.release_stars, other.release_stars),
        levels=_merge_by_name(one.levels, other.levels, _latest),
    )
    for table in {**merged.games, **one.put_by, **other.put_by}:
        games = (*one.games_under_way(table), *other.games_under_way(table))
        merged = merged.with_put_by(table, games)
    return merged


def _merge_by_name(
    one: Mapping[str, T], other: Mapping[str, T], pick: Callable[[T, T], T]
) -> dict[str, T]:
    contested = {name: pick(one[name], other[name]) for name in one if name in other}
    return {**one, **other, **contested}


def _latest(one: Stamped, other: Stamped) -> Stamped:
    if one.clock != other.clock:
        return one if one.clock > other.clock else other
    # Any tie-break will do, so long as every device makes the same one.
    return max(one, other, key=lambda entry: write_json(entry.value))


def _read_counts(table: Json, most: int = MAX_COUNT) -> dict[str, int]:
    return {name: count(table, name, most) for name in table}


def _read_streaks(table: Json) -> dict[str, Stamped]:
    entries = {name: field(table, name, dict) for name in table}
    return {
        name: Stamped(count(one, "clock"), count(one, "value")) for name, one in entries.items()
    }


def _read_put_by(table: Json) -> dict[str, list[Json]]:
    for name in table:
        games = field(table, name, list)
        if not 0 < len(games) <= MOST_PUT_BY:
            raise MalformedError(
                _(
                    "{name} should have 1 to {limit} games put by",
                    name=quoted(name),
                    limit=str(MOST_PUT_BY),
                )
            )
        if not all(isinstance(game, dict) and is_under_way(game) for game in games):
            raise MalformedError(
                _("{name} has a game put by that is not under way", name=quoted(name))
            )
    return table


def _read_album_seed(data: Json) -> AlbumSeed | None:
    return AlbumSeed(count(data, "day"), count(data, "seed")) if data else None


def _read_stamped(table: Json, kinds: tuple[type, ...]) -> dict[str, Stamped]:
    entries = {}
    for name in table:
        entry = field(table, name, dict)
        if not isinstance(entry.get("value", ...), kinds):
            raise MalformedError(_("{name} has no usable value", name=quoted(name)))
        entries[name] = Stamped(count(entry, "clock"), entry["value"])
    return entries
