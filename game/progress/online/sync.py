"""Takes in the server's profile, and says which games the server should be given."""

from collections.abc import Mapping
from typing import NamedTuple

from game.progress.boards import Slot, boards_of, choices, slot_at
from game.progress.copies import leads_to
from game.progress.endings import GIVEN_UP
from game.progress.imports import Preference, with_answers
from game.progress.joining import merge_into_device, shared_settings, streaks_in_order
from game.progress.online.account import RANKED_MODES, Account, Run, Seed, Verdict
from game.progress.profile import Profile, Stamped
from game.progress.rewards.dates import day_of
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
    # Whether the server lacks a game that has just been put by.
    has_put_by: bool = False


def synced(
    here: Profile, there: Profile, account: Account, today: str, on_screen: str | None = None
) -> Synced:
    """`on_screen` is the table whose game the player is looking at."""
    here, there = streaks_in_order(_with_stale_copies_ended(here, there, account), there)
    chosen = choices(here, there, account, day_of(today), on_screen)
    merged = merge_into_device(here, there, boards_of(here, there, chosen), today)
    offers, seen = {}, {}
    for table, choice in chosen.items():
        ours, theirs = slot_at(merged, table), slot_at(there, table)
        # A game that has only been outranked is not yet one that a restart here may replace.
        if choice == "there" or theirs.fingerprint in (ours.fingerprint, account.sent.get(table)):
            seen[table] = theirs.fingerprint
        # A Daily is never restarted, so a fresh one has nothing to put in another's place.
        can_offer = choice == "here" and (ours.is_played or table != DAILY)
        if can_offer and ours.fingerprint != theirs.fingerprint:
            offers[table] = merged.games[table]._replace(
                value=ours.game if ours.is_played else None
            )
    has_put_by = any(
        game not in there.games_at(table)
        for table, games in merged.put_by.items()
        for game in games
    )
    return Synced(
        merged, _outstamped(offers, there), seen, "neither" in chosen.values(), has_put_by
    )


def joined(here: Profile, there: Profile, prefers_theirs: Preference, today: str) -> Synced:
    """The first sync after a link. The next one makes the offers."""
    return Synced(with_answers(here, there, prefers_theirs, today), {}, fingerprints(there))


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
    return profile._replace(games={}, settings=shared_settings(profile)), played


def _with_stale_copies_ended(here: Profile, there: Profile, account: Account) -> Profile:
    """Ends a copy that both sides once had, and that one has played on from and then ended.

    An ending holds too little of a long game to show that by itself.
    """
    endings = here.endings.merged(there.endings)
    for table in sorted({*account.seen, *account.sent}):
        for holder, other in ((here, there), (there, here)):
            slot, agreed = slot_at(holder, table), [account.seen.get(table)]
            agreed += [account.sent.get(table)] if holder is there else []
            is_held_by_both = any(
                leads_to(slot.game, game) for game in other.games_under_way(table)
            )
            is_stale = slot.is_under_way and slot.fingerprint in agreed and not is_held_by_both
            if (
                is_stale
                and endings.may_end(table, slot.game)
                and not endings.of_game(table, slot.game)
            ):
                endings = endings.with_game(table, slot.game, GIVEN_UP)
    return here._replace(endings=endings)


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
