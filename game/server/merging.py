"""Merges saves. A large one takes a while, so these run in a worker."""

from typing import NamedTuple

from game.progress.imports import read_import
from game.progress.names import name_in
from game.progress.profile import Profile, merge
from game.progress.record import MAX_SIZE, read_record, write_record
from game.progress.rewards.dates import date_of
from game.progress.rewards.diary import in_step
from game.rules.errors import RefusedError
from game.server.errors import ApiError, busy, refusal_of


class Merged(NamedTuple):
    save: str
    name: str


def merge_sent(stored: str | None, sent: str, today: str) -> Merged:
    if len(sent) > MAX_SIZE:
        raise _too_large("the save is")
    try:
        profile = read_import(sent.encode(errors="surrogatepass"))
    except RefusedError as error:
        raise refusal_of("the save", error) from None
    return _written(merge(*in_step(_read_stored(stored), profile, today)))


def merge_stored(one: str | None, other: str | None, newest_day: int) -> Merged:
    """No device has said what day it is, so it is the latest believable one that either saw."""
    # Two players' clocks do not compare. The linking device has its own games, and asks.
    profiles = _read_stored(one), _read_stored(other)._replace(games={})
    days = [each.periods["day"].first_day for each in profiles if "day" in each.periods]
    today = max((day for day in days if day <= newest_day), default=newest_day)
    return _written(merge(*in_step(*profiles, date_of(today))))


def _read_stored(save: str | None) -> Profile:
    try:
        return Profile() if save is None else read_record(save)
    except RefusedError as error:
        # During an upgrade, a newer copy of the server may have written it.
        raise busy(f"this server cannot read the stored save ({error})") from None


def _written(profile: Profile) -> Merged:
    save = write_record(profile)
    if len(save) > MAX_SIZE:
        raise _too_large("the merged save would be")
    return Merged(save, name_in(profile))


def _too_large(subject: str) -> ApiError:
    return ApiError("too_large", f"{subject} over the limit of {MAX_SIZE // 1_000_000} MB")
