"""Three devices deal, move, restart and sync in any order, and lose answers on the way."""

from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from game.progress.online.account import Account
from game.progress.online.games import slot_at
from game.progress.online.sync import gist, noted, synced
from game.progress.profile import Profile, merge

TODAY, TABLE = "2026-03-14", "cascade"
LAST_MOVE = 4

anyone = st.integers(0, 2)


class ThreeDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.server = Profile()
        self.profiles, self.accounts = [Profile()] * 3, [Account()] * 3
        self.seeds = count()
        # Games that were restarted or finished, or lost their place to another under way.
        self.given_up = set()

    def put(self, who, seed, log):
        game = {"seed": seed, "log": log, "over": log.count(",") == LAST_MOVE}
        self.profiles[who] = self.profiles[who].with_game(TABLE, game)
        if game["over"]:
            self.given_up.add(seed)

    @rule(who=anyone)
    def deal(self, who):
        self.given_up.add(slot_at(self.profiles[who], TABLE).seed)
        self.put(who, next(self.seeds), "")

    @rule(who=anyone)
    def move(self, who):
        game = self.profiles[who].game(TABLE)
        if game and not game["over"]:
            self.put(who, game["seed"], f"{game['log']}{who},")

    @rule(who=anyone, times=st.integers(1, 9))
    def change_settings(self, who, times):
        for number in range(times):
            self.profiles[who] = self.profiles[who].with_setting("name", f"{who}/{number}")

    @rule(who=anyone, on_screen=st.sampled_from([None, TABLE]), answers=st.integers(0, 2))
    def sync(self, who, on_screen=None, answers=2):
        offers = {}
        for is_answered in (answers > 0, answers > 1):
            before = self.profiles[who]
            self.take(before._replace(games=offers))
            if not is_answered:
                return
            outcome = synced(before, self.server, self.accounts[who], TODAY, on_screen)
            self.accounts[who] = noted(self.accounts[who], before, outcome, TODAY)
            self.profiles[who], offers = outcome.profile, outcome.offers
            self.check(slot_at(before, TABLE), slot_at(outcome.profile, TABLE))
            if not offers:
                return

    def take(self, sent):
        was, self.server = slot_at(self.server, TABLE), merge(self.server, sent)
        now = slot_at(self.server, TABLE)
        self.check(was, now)
        if now.is_under_way and now.seed != was.seed:
            self.given_up.add(was.seed)

    def check(self, was, now):
        if was.is_under_way and not now.is_under_way:
            assert was.seed in self.given_up
        elif was.is_under_way and was.seed == now.seed:
            assert now.progress >= was.progress or was.seed in self.given_up

    def teardown(self):
        for who in (0, 1, 2) * 3:
            self.sync(who)
        settled = self.server, list(self.profiles)
        for who in range(3):
            self.sync(who)
            assert gist(self.profiles[who]) == gist(self.server)
        assert (self.server, self.profiles) == settled


TestThreeDevices = ThreeDevices.TestCase
TestThreeDevices.settings = settings(max_examples=100, stateful_step_count=30)
