import base64
import json
import zlib

import pytest

from game.progress import replay
from game.rules.errors import RefusedError
from tests.games import played

GAME = played(5)
CODE = replay.encode(GAME)


def packed(content):
    return "gc1." + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def forged(**changes):
    data = {"mode": "cascade", "rules": 1, "setup": {}, "seed": 1, "log": GAME.log}
    return packed(json.dumps(data | {"score": GAME.state.score} | changes).encode())


def test_a_code_survives_being_wrapped():
    assert replay.verify(f" {CODE[:30]}\r\n{CODE[30:]}\n") == replay.verify(forged())


def test_a_replay_under_older_rules_gives_its_stored_result(monkeypatch):
    monkeypatch.setattr(GAME.mode, "rules_version", 2)
    result = replay.verify(forged(score=7))
    assert (result.score, result.verified) == (7, False)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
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
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(RefusedError, match=cause):
        replay.verify(code)


def test_no_single_changed_character_goes_unnoticed():
    for place in range(4, len(CODE)):
        other = "A" if CODE[place] != "A" else "g"
        with pytest.raises(RefusedError):
            replay.verify(CODE[:place] + other + CODE[place + 1 :])
