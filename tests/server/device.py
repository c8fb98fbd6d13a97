"""A player's device as the API sees it, and games for it to send."""

import base64
import json
import zlib
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import cache

from sqlalchemy import select

from game.progress import replay
from game.progress.game import Game
from game.progress.record import read_record, write_record
from game.progress.rewards.dates import day_of
from game.rules.modes import mode_named
from game.rules.time_attack import Timed
from game.server.store.tables import METADATA
from game.tools.bots import BOTS, play_out

TODAY = "2027-03-04"
DAY, DAILY = day_of(TODAY), f"daily-{TODAY}"
NOON = datetime(2027, 3, 4, 12, tzinfo=UTC).timestamp()


class Device:
    def __init__(self, client, name="Ada", token=None):
        self.client, self.name = client, name
        self.token = token or accepted(client.post("/api/players"))["token"]

    def ask(self, method, path, body=None):
        # Escaped to ASCII, as JavaScript does with half a surrogate pair.
        content = None if body is None else json.dumps(body)
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.client.request(method, f"/api/{path}", content=content, headers=headers)

    def seeds(self):
        return accepted(self.ask("POST", "me/seeds"))["seeds"]

    def submit(self, game):
        code = game if isinstance(game, str) else replay.encode(game)
        return self.ask("POST", "scores", {"replay": code, "name": self.name})

    def ranks(self, board="time"):
        return accepted(self.ask("GET", f"ranks/{board}"))

    def send_save(self, save, today=TODAY):
        return self.ask("POST", "me/profile", {"save": save, "today": today})

    def sync(self, profile, today=TODAY):
        return read_record(accepted(self.send_save(write_record(profile), today))["save"])

    def link_code(self):
        return accepted(self.ask("POST", "me/link-codes"))["code"]

    def link(self, code):
        return self.ask("POST", "links", {"code": code})


def accepted(answer):
    assert answer.is_success, answer.text
    return answer.json()


def refused(answer):
    """Its status and code, once its shape has been checked."""
    body = answer.json()
    assert set(body) == {"error", "message"}
    assert body["message"].isprintable()
    return answer.status_code, body["error"]


@cache
def daily(day=DAY, opening=0):
    """A finished Daily. Each `opening` gives another game."""
    game = Game.start(mode_named("daily"), day)
    game, _ = game.play(game.mode.legal_moves(game.state)[opening])
    return play_out(game, BOTS["lookahead"], 100)


def run(seed, moves=2):
    """A Time Attack run in which the player makes a few moves and lets the clock run out."""
    game = play_out(Game.start(mode_named("time"), seed), BOTS["lookahead"], moves)
    return game.play(Timed(game.state.clock))[0]


def altered(game, **changes):
    """Its replay code, well formed but with other claims."""
    data = json.loads(zlib.decompress(base64.urlsafe_b64decode(replay.encode(game)[4:] + "==")))
    packed = zlib.compress(json.dumps(data | changes).encode())
    return "gc1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def at_once(job, items):
    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(job, items))


def rows_in(client):
    """Everything that the database behind an in-process client holds, by table."""
    with client.app.state.services.database.engine.connect() as connection:
        return {
            name: connection.execute(select(one)).all() for name, one in METADATA.tables.items()
        }
