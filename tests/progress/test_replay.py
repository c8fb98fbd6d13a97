import pytest

from game.progress import replay
from game.rules.errors import RefusedError
from tests.replays import BAD_CODES, CODE, GAME, forged


def test_a_code_survives_being_wrapped():
    assert replay.verify(f" {CODE[:30]}\r\n{CODE[30:]}\n") == replay.verify(forged())


def test_a_replay_under_older_rules_gives_its_stored_result(monkeypatch):
    monkeypatch.setattr(GAME.mode, "rules_version", 2)
    result = replay.verify(forged(score=7))
    assert (result.score, result.verified) == (7, False)


@pytest.mark.parametrize(
    ("code", "cause"),
    BAD_CODES,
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
