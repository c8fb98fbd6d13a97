import re
from random import Random

import pytest

from game.progress.replay import encode, read, verify
from game.progress.workshop.sending import MAX_CODE_LENGTH, deal, prove, proven_level, win_on
from game.rules.errors import RefusedError
from tests.games import FIXTURES
from tests.rules.trail.levels import level
from tests.workshop import CODE, LEVEL, WIN, false_codes


def test_a_code_carries_its_level_and_its_makers_score():
    assert proven_level(CODE) == LEVEL
    assert verify(CODE).score == WIN.state.score


def test_a_code_of_version_1_opens_whole():
    code = (FIXTURES / "custom-1.txt").read_text().strip()
    sent = proven_level(code)
    assert (sent.name, sent.lesson, sent.moves) == ("Café 💎", "Follow the portals.", 30)
    assert (sent.goals, len(sent.layout.board.terrain.portals)) == ({"cake": 8, "frosting": 2}, 4)
    assert verify(code) == ("trail", 0, 8, 37_400, True)


@pytest.mark.parametrize(("code", "cause"), false_codes(), ids=lambda value: value[:24])
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(RefusedError, match=re.escape(cause)):
        proven_level(code)


@pytest.mark.parametrize(
    "change", [{"name": "Other"}, {"stars": (5, 6)}, {"moves": 30}, {"is_hard": True}]
)
def test_a_win_outlasts_a_change_that_cannot_spoil_it(change):
    changed = LEVEL._replace(**change)
    *_, code = prove(changed, win_on(changed, CODE))
    assert (proven_level(code), read(code).moves) == (changed, read(CODE).moves)


@pytest.mark.parametrize("change", [{"colours": 4}, {"goals": {"red": 13}}, {"moves": 7}])
def test_any_other_change_needs_a_new_win(change):
    assert win_on(LEVEL._replace(**change), CODE) is None


def test_a_win_proves_no_other_level():
    with pytest.raises(RefusedError, match="does not win"):
        list(prove(LEVEL._replace(goals={"red": 999}), read(CODE)))
    assert win_on(LEVEL, "") is None


def test_the_busiest_level_is_well_within_the_limit_on_a_code():
    pick = Random(1).choice
    parts = "ABCDEF", ["-", "|", "#", ">", *(f"!{n}" for n in range(10, 99))], ["+L"], ["+J", "+JJ"]
    rows = (" ".join("".join(map(pick, parts)) + "+V" for _ in range(9)) for _ in range(9))
    name, lesson = ("".join(chr(pick(range(0x20000, 0x2A000))) for _ in range(n)) for n in (24, 80))
    ring = " ".join(f"{column}{row}" for column in "abcdefghi" for row in range(1, 10))
    busy = level("/".join(rows), name=name, lesson=lesson, ring=ring, gravity="slide")
    assert len(encode(deal(busy._replace(idea="x" * 2000), 1))) < MAX_CODE_LENGTH / 2
