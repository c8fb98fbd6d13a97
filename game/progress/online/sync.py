"""Takes in the server's profile, and says which games the server should be given."""

from collections.abc import Mapping
from typing import NamedTuple

from game.progress.imports import take_in
from game.progress.online.account import RANKED_MODES, Account, Run, Seed, Verdict
from game.progress.online.games import Slot, choices, slot_at
from game.progress.profile import Profile, Stamped, merge
from game.progress.rewards.dates import day_of
from game.progress.rewards.diary import in_step
from game.rules.modes import DAILY, TIME_ATTACK

Games = Mapping[str, Stamped]


class Synced(NamedTuple):
    profile: Profile
    # The games that the server lacks, stamped so that its merge will keep them.
    offers: Games
    # The fingerprints of the server's games, at the tables that were settled.
    seen: Mapping[str, str]
    # Whether a game of the server's waits for the player to leave a table.
    has_put_off: bool = False


def synced(
    here: Profile, there: Profile, account: Account, today: str, on_screen: str | None = None
) -> Synced:
    """`on_screen` is the table whose game the player is looking at."""
    merged = merge(*in_step(here, there, today))
    offers, seen = {}, {}
    chosen = choices(here, there, account, day_of(today), on_screen)
    for table, choice in chosen.items():
        ours, theirs = slot_at(here, table), slot_at(there, table)
        kept = (there if choice == "there" else here).game(table)
        if merged.game(table) != kept:
            merged = merged.with_game(table, kept)
        # A game that has only been outranked is not yet one that a restart here may replace.
        if choice == "there" or theirs.fingerprint in (ours.fingerprint, account.sent.get(table)):
            seen[table] = theirs.fingerprint
        # A Daily is never restarted, so a fresh one has nothing to put in another's place.
        can_offer = choice == "here" and (ours.is_played or table != DAILY)
        if can_offer and ours.fingerprint != theirs.fingerprint:
            offers[table] = merged.games[table]._replace(value=kept if ours.is_played else None)
    return Synced(merged, _outstamped(offers, there), seen, "neither" in chosen.values())


def joined(here: Profile, there: Profile, prefers_theirs: bool, today: str) -> Synced:
    """The first sync after a link. The next one makes the offers, and settles the Daily."""
    games = {table: game for table, game in there.games.items() if table != DAILY}
    merged = take_in(here, there._replace(games=games), prefers_theirs, today)
    return Synced(merged, {}, {table: slot_at(there, table).fingerprint for table in games})


def noted(account: Account, before: Profile, outcome: Synced, today: str) -> Account:
    """Kept before the offers are sent, so that they are recognised even if the answer is lost."""
    sent = fingerprints(Profile(games=outcome.offers))
    account = account._replace(seen={**account.seen, **outcome.seen}, sent=sent)
    for mode in RANKED_MODES:
        slot = slot_at(outcome.profile, mode)
        if slot.is_played and slot.game != before.game(mode):
            account = _with_run_from_elsewhere(account, Run(mode, slot.seed), slot, today)
    return account


def fingerprints(profile: Profile) -> dict[str, str]:
    return {table: slot_at(profile, table).fingerprint for table in profile.games}


def gist(profile: Profile) -> object:
    """Equal for two profiles between which the server has nothing to learn."""
    played = {table: mark for table, mark in fingerprints(profile).items() if mark}
    return profile._replace(games={}), played


def _outstamped(offers: Games, there: Profile) -> Games:
    return {
        table: offer._replace(clock=max(offer.clock, slot_at(there, table).clock + 1))
        for table, offer in offers.items()
    }


def _with_run_from_elsewhere(account: Account, run: Run, slot: Slot, today: str) -> Account:
    if not slot.is_under_way:
        # The device that finished it sends it.
        return account if account.knows(run) else account.with_settled(Verdict(run))
    # It may be on an issued seed. Only the server can tell.
    is_timed = run.mode == TIME_ATTACK
    return account.with_dealt(Seed(run.seed, day_of(today))) if is_timed else account
