"""Two devices play, restart, import, link, sync and go offline, with the real rules and merges."""

from itertools import count
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.hosts.headless import MemoryStorage
from game.progress.copies import is_under_way
from game.progress.daily_session import DailySession
from game.progress.imports import conflicts, conflicts_between, read_import, take_in
from game.progress.online.account import Account
from game.progress.online.sync import gist, joined, noted, synced
from game.progress.profile import merge
from game.progress.put_by import brought_back, games_put_by, give_up
from game.progress.record import read_record, write_record
from game.progress.rewards.dates import day_of
from game.progress.saves import Saves
from game.progress.session import Session
from game.progress.trail.session import TrailSession
from game.rules.modes import daily_mode, table_for
from game.server.merging import merge_sent, merge_stored

TODAY = "2026-03-16"
DAY = day_of(TODAY)
BOARDS = ("drop", "trail", "daily")

either, boards = st.sampled_from([0, 1]), st.sampled_from(BOARDS)
answers = st.frozensets(boards)


def line_of(board, game):
    """Worked out here, and not by the code under test."""
    return f"{board} {game['seed']} {game['log']}"


class Device:
    def __init__(self, first_seed):
        self.storage, self.account, self.is_online = MemoryStorage(), Account(), True
        self.new_seed = count(first_seed).__next__
        self.saves = Saves(self.storage, self.fail)
        # Every position that a move here has led to.
        self.moved_to = set()

    def fail(self, notice):
        raise AssertionError(notice)

    def session(self, board):
        if board == "daily":
            return DailySession(self.saves, DAY)
        if board == "trail":
            return TrailSession(self.saves, self.new_seed, lambda: False)
        return Session(table_for(board), self.saves, self.new_seed, today=lambda: TODAY)

    def reachable(self):
        profile = Saves(self.storage, self.fail).profile
        games = [(board, profile.game(board)) for board in BOARDS]
        games += [(one.table.key, one.game) for one in games_put_by(profile)]
        return {line_of(board, game) for board, game in games if is_under_way(game)}


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        assert daily_mode(DAY) == "drop", "a Daily that a few moves can end"
        self.devices = [Device(1), Device(1000)]
        # Each device's save on the server, until they are linked and share the first.
        self.stored, self.is_linked = [None, None], False
        self.files, self.ended = [], set()
        # Those that the player ended and then asked for again.
        self.revived = set()

    @initialize(board=boards, parting=st.sampled_from([0, 1, 3, 12]), is_linked=st.booleans())
    def begin(self, board, parting, is_linked):
        """Chance alone seldom gets as far as two copies of one game that have parted."""
        if is_linked:
            self.play(0, board, 0, 1)
            self.link(frozenset())
            self.play(0, board, 1, parting)
            self.play(1, board, 2, min(2, parting))
            for who in (0, 1, 0)[: parting % 4 * 3]:
                self.sync(who)
        else:
            self.play(0, board, 1, 2)
            self.play(1, board, 2, parting)

    @rule(who=either, wins=st.integers(1, 4))
    def win_levels(self, who, wins):
        saves = self.devices[who].saves
        saves.update(lambda profile: profile.with_streak("trail", streak_in(profile) + wins))

    @rule(who=either, board=boards, which=st.integers(0, 2), times=st.sampled_from([1, 2, 12]))
    def play(self, who, board, which, times):
        device = self.devices[who]
        session = device.session(board)
        for _ in range(0 if session.is_practice else times):
            if session.game.is_over:
                return
            moves = session.mode.legal_moves(session.game.state)
            session.play(moves[which % len(moves)])
            game = session.game.to_json()
            device.moved_to.add(line_of(board, game))
            if not is_under_way(game):
                self.ended.add(line_of(board, game))

    @rule(who=either, board=st.sampled_from(BOARDS[:2]), then=st.sampled_from(["", "undo", "both"]))
    def restart(self, who, board, then):
        session = self.devices[who].session(board)
        line = line_of(board, session.game.to_json())
        session.restart()
        if then == "both":
            self.sync(who)
        if then and board == "drop" and not session.is_superseded:
            session.undo_restart()
            self.revived.add(line)
        elif not line.endswith(" "):
            self.ended.add(line)

    @precondition(lambda self: any(one.saves.profile.put_by for one in self.devices))
    @rule(who=either, is_kept=st.booleans(), number=st.integers(0, 3))
    def see_to_a_game_put_by(self, who, is_kept, number):
        saves = self.devices[who].saves
        if waiting := games_put_by(saves.profile):
            one = waiting[number % len(waiting)]
            if is_kept:
                saves.update(lambda profile: brought_back(profile, one))
                assert saves.profile.game(one.table.key) == one.game
            else:
                give_up(saves, one, TODAY)
                self.ended.add(line_of(one.table.key, one.game))

    @rule(who=either, times=st.integers(1, 9))
    def change_settings(self, who, times):
        for number in range(times):
            self.devices[who].saves.rename(f"{who}/{number}")

    @rule(who=either)
    def export(self, who):
        self.files.append(write_record(self.devices[who].saves.profile).encode())

    @precondition(lambda self: self.files)
    @rule(who=either, number=st.integers(1, 3), taken=answers)
    def import_a_file(self, who, number, taken):
        imported = read_import(self.files[-number % len(self.files)])
        saves = self.devices[who].saves
        before, asked = saves.profile, conflicts(saves.profile, imported)
        saves.update(lambda profile: take_in(profile, imported, taken, TODAY))
        assert_answers_stand(asked, taken, before, imported, saves.profile)
        self.revived |= {line_of(b, imported.game(b)) for b in BOARDS if imported.game(b)}

    @rule(who=either)
    def lose_or_find_the_network(self, who):
        self.devices[who].is_online ^= True

    @precondition(lambda self: not self.is_linked and all(one.is_online for one in self.devices))
    @rule(taken=answers)
    def link(self, taken):
        guest = self.devices[1]
        self.sync(0)
        host = self.devices[0].saves.profile
        self.stored[0] = merge_stored(*self.stored, DAY).save
        self.is_linked, before = True, guest.saves.profile
        there = self.exchange(1, {})
        outcome = joined(before, there, taken, TODAY)
        asked = conflicts_between(before, there)
        assert_answers_stand(asked, taken, before, there, outcome.profile)
        if not self.files:
            assert streak_in(outcome.profile) == max(streak_in(host), streak_in(before))
        guest.account = noted(Account(), before, outcome, TODAY)
        guest.saves.update(lambda _: outcome.profile)

    @rule(who=either, on_screen=st.none() | boards, heard=st.sampled_from([0, 1, 2, 2]))
    def sync(self, who, on_screen=None, heard=2):
        device, offers = self.devices[who], {}
        for number in range(2 * device.is_online):
            before, there = device.saves.profile, self.exchange(who, offers)
            if number >= heard:
                return
            outcome = synced(before, there, device.account, TODAY, on_screen)
            device.account = noted(device.account, before, outcome, TODAY)
            device.saves.take_in(outcome.profile, [], False)
            if not ((offers := outcome.offers) or outcome.has_put_by):
                return

    def exchange(self, who, offers):
        player = 0 if self.is_linked else who
        sent = write_record(self.devices[who].saves.profile._replace(games=offers))
        merged, answer = merge_sent(self.stored[player], sent, TODAY, False)
        self.stored[player] = merged.save
        return read_record(answer)

    @invariant()
    def every_game_moved_in_is_reachable_or_was_ended_by_the_player(self):
        for device in self.devices:
            fates = device.reachable() | self.ended
            assert [one for one in device.moved_to if not leads_to_any(one, fates)] == []

    @invariant()
    def the_order_of_merges_does_not_matter(self):
        a, b = (device.saves.profile for device in self.devices)
        assert (merge(a, b), merge(a, a)) == (merge(b, a), a)
        if self.stored[0] and not self.revived:
            c = read_record(self.stored[0])
            assert merge(merge(a, b), c) == merge(a, merge(b, c))

    def get_in_step(self):
        for device in self.devices:
            device.is_online = True
        if not self.is_linked:
            self.link(frozenset())
        for who in (0, 1) * 3:
            self.sync(who)
        self.every_game_moved_in_is_reachable_or_was_ended_by_the_player()

    def teardown(self):
        """Once in step, both have every game, and none that was ended has come back unasked."""
        self.get_in_step()
        one, other = ({line for line in d.reachable() if "daily" not in line} for d in self.devices)
        assert one == other
        deals = {line.rpartition(" ")[0] for line in self.revived}
        unasked = {line for line in one if not line.startswith(tuple(deals))}
        assert not any(leads_to_any(line, self.ended) for line in unasked)
        settled = [gist(device.saves.profile) for device in self.devices]
        for who in (0, 1):
            self.sync(who)
        assert [gist(device.saves.profile) for device in self.devices] == settled


def streak_in(profile):
    return profile.streak_of("trail")[0]


def assert_answers_stand(asked, taken, here, there, merged):
    for table, *_ in asked:
        assert merged.game(table.key) == (there if table.key in taken else here).game(table.key)


def leads_to_any(line, others):
    return any(other.startswith(line) for other in others)


class TwoDevicesInLongGames(TwoDevices):
    """An ending holds only the last move, as if every game were far longer than its tail."""

    def __init__(self):
        super().__init__()
        self.short_tail = patch("game.progress.endings._TAIL_LENGTH", 2)
        self.short_tail.start()

    def teardown(self):
        try:
            self.get_in_step()
        finally:
            self.short_tail.stop()


TestLongGames = TwoDevicesInLongGames.TestCase
TestLongGames.settings = settings(max_examples=40, stateful_step_count=20)
TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = settings(max_examples=60, stateful_step_count=30)
