"""Replay codes, true and false."""

import base64
import json
import zlib

from game.progress import replay
from tests.games import FIXTURES, played

GAME = played(5)
CODE = replay.encode(GAME)
RELEASED = [
    json.loads(line) for line in (FIXTURES / "release-1/replays.jsonl").read_text().splitlines()
]
EVERY_TERRAIN = """
    ?    ?    ?    ?    . ?+O1 ?+O2 ?+O3 ?+O4
    ?    ?    ?    ?    . ?    ?    ?    ?
    ?+BE ?+BE ?+BE ?+BE . ?    ?    ?    ?
    ?    ?    ?    ?    . f1   f1   f1   f1
    ?    k2   k2   ?    . _    _    _    _
    ?    k2   k2   ?    . _+J  o    _+J  _+J
    ?+I1 ?+I2 ?+I3 ?+I4 . _    _    _    _
    ?+V  ?    ?    ?    . _    _    _    _
"""
# What comes to follow a link, and to lie inside it, as people pass it on.
ENDINGS = [*".,!?)]>*'\"…。💎\u200e", ").", "?utm_source=x", ".?si=1&b=2", "&fbclid=x", "#_=_"]
INSERTIONS = [*"\u200b\u2060\ufeff\u00ad\u00a0", "\r\n", "\n> ", ">> "]


def packed(content):
    return "gc1." + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def forged(game=GAME, **changes):
    data = {"mode": game.mode.name, "rules": 1, "setup": dict(game.setup), "seed": game.seed}
    data |= {"log": game.log, "score": game.state.score}
    return packed(json.dumps(data | changes).encode())


def patterned(tokens):
    """The largest board, with the tokens in turn along each row and column."""
    rows = ([tokens[(row + column) % len(tokens)] for column in range(12)] for row in range(12))
    return "/".join(map(" ".join, rows))


# Each with words from its refusal.
BAD_CODES = [
    ("hello", "starts with gc1"),
    (CODE[:-4], "cut short"),
    (CODE + "AAAA", "garbled"),
    (CODE[:20] + "é" + CODE[20:], "garbled"),
    ("gc2." + CODE[4:], "newer version"),
    ("gc1." + "A" * 120_000, "the limit is 120000"),
    (packed(b" " * 5_000_000), "unpacks to more than"),
    (forged(score=1), f"claims a score of 1, but its moves make {GAME.state.score}"),
    (forged(log=GAME.log + "a1-h9,"), "move 6 is illegal: a1-h9"),
    (forged(log=GAME.log + "a1-h9"), "last move is cut short"),
    (forged(log="a1-b1," * 50_001), "50001 moves; the limit is 50000"),
    (forged(mode="chess"), "no mode 'chess'"),
    (forged(rules=0), "'rules' should be 1 or more"),
    (forged(rules=2), "newer version"),
    (forged(setup={"level": 1}), "no 'level'"),
    (forged(seed=-1), "'seed' should be from 0"),
]
