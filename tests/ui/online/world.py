"""A real server in this process, and phones that reach it over lines which a test can cut."""

from itertools import count

from game.hosts.headless import MemoryStorage
from game.progress.game import Game
from game.progress.online.record import read_account
from game.progress.online.store import ONLINE_KEY
from game.progress.replay import encode
from game.progress.rewards.dates import day_of
from game.rules.modes import mode_named
from game.rules.time_attack import Timed
from game.ui.core.host import HostError, Reply
from game.ui.core.host_events import Edited, Signal
from tests.games import hinted, played, saved, saved_game, store
from tests.player import Player

TODAY = "2026-03-14"
DAY = day_of(TODAY)
NOON = 1_773_489_600
HOUR = 3600
SUBMIT, SYNC = "POST scores", "POST me/profile"

# So that no two tabs deal the same board.
_first_seeds = count(1, 100)


class Line:
    """What a headless host asks instead of the network."""

    def __init__(self, client):
        self.is_down = False
        # By the start of a request such as "POST scores": what comes back in the server's place.
        self.answers = {}
        # The same, for requests that the server takes but whose answers never come.
        self.loses = set()
        # And for what happens while a request is on its way, once.
        self.meanwhile = {}
        # Each request that the server took, with the status that it gave.
        self.taken = []
        # The last body that it gave for each.
        self.bodies = {}
        self._client = client

    def __call__(self, method, path, body, token):
        request = f"{method} {path}"
        if self.is_down:
            raise HostError("The server could not be reached.")
        for start, answer in self.answers.items():
            if request.startswith(start):
                return Reply(*answer)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= {"Content-Type": "application/json"} if body else {}
        answer = self._client.request(method, f"/api/{path}", content=body, headers=headers)
        self.taken.append((request, answer.status_code))
        self.bodies[request] = answer.text
        self.meanwhile.pop(request, lambda: None)()
        if request in self.loses:
            raise HostError("The server could not be reached.")
        return Reply(answer.status_code, answer.text)

    def statuses(self, request):
        return [status for taken, status in self.taken if taken == request]


class Phone:
    def __init__(self, client, *games, **profile):
        self.storage, self.line = MemoryStorage(), Line(client)
        self.tabs = []
        if games or profile:
            store(self.storage, *games, **profile)

    def open(self, query="", **device):
        """Any tab that was open is closed first, as by a reload."""
        self.close()
        return self.open_tab(query, **device)

    def open_tab(self, query="", **device):
        usual = {"server": self.line, "first_seed": next(_first_seeds), "rate": 10}
        self.tabs.append(Player(self.storage, query, **usual | device))
        self.tabs[-1].wait(0.5)
        return self.tabs[-1]

    def close(self):
        while self.tabs:
            self.tabs.pop().close()

    @property
    def account(self):
        return read_account(self.storage.items[ONLINE_KEY])

    @property
    def profile(self):
        return saved(self.storage)

    def game(self, mode):
        return saved_game(self.storage, mode)

    def move(self, mode, times=1):
        for _ in range(times):
            game = self.game(mode)
            self.tabs[-1].play(game.mode.hint(game.state))
            self.tabs[-1].settle()

    def finish_run(self):
        """One move of Time Attack, and then the clock runs out."""
        self.move("time")
        self.tabs[-1].wait(self.game("time").state.clock / 1000)
        assert self.tabs[-1].await_dialog() == "Time's up!"
        return self.game("time")

    def come_back(self):
        for name in ("hidden", "shown"):
            self.tabs[-1].send(Signal(name))
        self.tabs[-1].wait(0.3)

    def open_online(self):
        player = self.open("screen=settings")
        press(player, "Online")
        return player

    def link_code(self):
        player = self.open_online()
        press(player, "Link another device")
        return player.node("Link code").value

    def enter(self, code):
        player = self.open_online()
        press(player, "Enter a code", "Code")
        player.send(Edited(player.node("Code").id, code))
        press(player, "Link")
        return player


def press(player, *names):
    """Through the mirror, which also reaches a row that is scrolled out of view."""
    for name in names:
        player.activate(name)
        player.wait(0.5)


def daily(day=DAY, moves=100):
    return played(moves, seed=day, mode="daily")


def ranks(client, board="time"):
    entries = client.get(f"/api/ranks/{board}?limit=100").json()["entries"]
    return [(entry["name"], entry["score"]) for entry in entries]


def rival(client, clock, name, moves=1):
    """Another player, with a run of Time Attack on the board."""
    headers = {"Authorization": f"Bearer {client.post('/api/players').json()['token']}"}
    seed = client.post("/api/me/seeds", headers=headers).json()["seeds"][0]
    game = Game.start(mode_named("time"), seed)
    for _ in range(moves):
        game = hinted(game)
    game, _ = game.play(Timed(game.state.clock))
    clock.now += HOUR / 10
    sent = client.post("/api/scores", headers=headers, json={"replay": encode(game), "name": name})
    assert sent.status_code == 201
    return game.state.score
