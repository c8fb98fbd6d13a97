"""Merges saves. A large one takes a while, so these run in a worker."""

from typing import NamedTuple

from game.progress.imports import read_import, with_answers
from game.progress.joining import check_fits, combined, streaks_in_order
from game.progress.names import has_later_names, name_in
from game.progress.profile import Profile, merge
from game.progress.ranks.entries import Entries, merged
from game.progress.ranks.exports import ranks_in_record, with_ranks
from game.progress.record import MAX_SIZE, VERSION, read_record, write_record
from game.progress.rewards.dates import date_of
from game.progress.rewards.diary import in_step
from game.rules.errors import RefusedError
from game.rules.fields import read_json
from game.server.errors import ApiError, busy, refusal_of

# The first pages that could sync read no later version, and mark no streak as ended.
_FIRST_SYNCED_VERSION = 3


class Merged(NamedTuple):
    save: str
    name: str


class _Save(NamedTuple):
    profile: Profile
    runs: Entries


def merge_sent(stored: str | None, sent: str, today: str, has_ranks: bool) -> tuple[Merged, str]:
    """What to store, and the save to answer with."""
    if len(sent) > MAX_SIZE:
        raise ApiError("too_large", f"the save is over the limit of {MAX_SIZE // 1_000_000} MB")
    try:
        theirs = _Save(read_import(sent.encode(errors="surrogatepass")), ranks_in_record(sent))
    except RefusedError as error:
        raise refusal_of("the save", error) from None
    ours = _read_stored(stored)
    version = read_json(sent)["version"]
    if version <= _FIRST_SYNCED_VERSION:
        profile = merge(*in_step(ours.profile, theirs.profile, today))
        # Such a page does not say which games it gave up. A device that has one puts it by itself.
        profile = profile._replace(put_by=ours.profile.put_by)
        return _written(profile, ours, theirs), write_record(profile, _FIRST_SYNCED_VERSION)
    profile = combined(*streaks_in_order(ours.profile, theirs.profile), today)
    kept = _written(profile, ours, theirs)
    if has_ranks and version == VERSION:
        return kept, kept.save
    answer = write_record(profile, version)
    return kept, with_ranks(answer, ranks_in_record(kept.save)) if has_ranks else answer


def merge_stored(one: str | None, other: str | None, newest_day: int) -> Merged:
    """No device has said what day it is, so it is the latest believable one that either saw."""
    host, guest = _read_stored(one), _read_stored(other)
    profiles = host.profile, guest.profile
    days = [each.periods["day"].first_day for each in profiles if "day" in each.periods]
    today = max((day for day in days if day <= newest_day), default=newest_day)
    # Where both have a game, the linking device goes on to ask the player.
    return _written(with_answers(*profiles, False, date_of(today)), host, guest)


def for_any_page(save: str) -> str:
    """What every page that can sync reads of a stored save."""
    return write_record(_read_stored(save).profile, _FIRST_SYNCED_VERSION)


def _read_stored(save: str | None) -> _Save:
    try:
        return _Save(read_record(save), ranks_in_record(save)) if save else _Save(Profile(), [])
    except RefusedError as error:
        # During an upgrade, a newer copy of the server may have written it.
        raise busy(f"this server cannot read the stored save ({error})") from None


def _written(profile: Profile, ours: _Save, theirs: _Save) -> Merged:
    try:
        check_fits(profile, ours.profile, theirs.profile)
    except RefusedError as error:
        raise ApiError("too_large", str(error)) from None
    runs = merged(ours.runs, theirs.runs, has_later_names(theirs.profile, ours.profile))
    return Merged(with_ranks(write_record(profile), runs), name_in(profile))
