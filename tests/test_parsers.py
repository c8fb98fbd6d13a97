"""Whatever is done to a save, a replay, a level or a board, it is read or cleanly refused."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.hosts.headless import MemoryStorage
from game.levels.brushes import BRUSHES, painted
from game.levels.chapters import LEVEL_NUMBERS
from game.levels.draft import Draft
from game.levels.soundness import verdict_on
from game.progress import replay
from game.progress.envelope import sealed
from game.progress.imports import read_import
from game.progress.profile import merge
from game.progress.ranks.exports import ranks_in
from game.progress.record import VERSION, read_record
from game.progress.saves import PROFILE_KEY
from game.progress.workshop.sending import proven_level
from game.rules.errors import RefusedError
from game.rules.mode import StepRequest
from game.rules.modes import MODE_MODULES, MODE_NAMES, mode_named
from game.rules.trail.level_text import decode_level, format_level, parse_level
from game.tools.project import PACKAGE
from game.ui.shell.registry import SCREENS
from tests.games import FIXTURES, golden_start, played, profile_with
from tests.player import Player
from tests.replays import packed
from tests.workshop import WIN

ODD_VALUES = [None, True, -1, 0, 1, 7, 121, 2**32, 2**53 - 1, 2**64, 1.5, "", "x", "9" * 5000]
ODD_VALUES += ["\ud83d", "\x00", "_", "1", [], [[]], [{}], {}, {"": {}}, {"clock": 0, "value": 0}]
PIECES = [
    *"AF?*.-|#>!+/ \n\t,:=_019ceios",
    "+L",
    "+JJ",
    "f3",
    *("k2", "+V", "+I1", "+O1", "+BE", "+BW"),
    "!0",
    "99999999999",
    "é",
    "²",
    "\x00",
]
LINKS = ["", *(f"mode={mode}" for mode in MODE_NAMES), *(f"screen={name}" for name in SCREENS)]

MADE = read_record((FIXTURES / "save-5.json").read_text()).levels
SAVE = merge(
    read_record((FIXTURES / "save-3.json").read_text())._replace(levels=MADE),
    profile_with(*(played(3, mode=mode) for mode in MODE_NAMES), reached=60),
).to_json()
LEVELS = [file.read_text() for file in sorted(PACKAGE.glob("levels/trail/*.txt"))]
BOARDS = {
    "cascade": ("B D C / C B D / A D A / E A F", "b3-b4"),
    "candy": ("A- B# * C> / o f2 s i / A!4 B+L . C+JJ / A B A e", "b1-c1"),
    "drop": ("_ _ _ / 1 _ 7 / 1 2 8", "a"),
    "gem11": ("_ 1 _ / 10 _ 10 / 11 2 _", "b2"),
}

depths = pytest.mark.parametrize("depth", [1, pytest.param(30, marks=pytest.mark.slow)])


def altered_text(data, text):
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        end = start + data.draw(st.sampled_from([0, 1, 1, 2, 9]))
        text = text[:start] + data.draw(st.sampled_from(["", *PIECES])) + text[end:]
    return text


def altered(data, value):
    """JSON with one part replaced, dropped or, if it is text, misspelt."""
    if isinstance(value, (dict, list)) and value and data.draw(st.integers(0, 11)):
        copy = value.copy()
        key = data.draw(
            st.sampled_from(sorted(copy) if isinstance(copy, dict) else range(len(copy)))
        )
        if data.draw(st.integers(0, 19)):
            copy[key] = altered(data, copy[key])
        else:
            del copy[key]
        return copy
    if isinstance(value, str) and data.draw(st.booleans()):
        return altered_text(data, value)
    return data.draw(st.sampled_from(ODD_VALUES))


def outcomes(check, examples):
    """Whether each try was accepted. Any error but a one-line refusal fails the test."""
    seen = set()

    @settings(max_examples=examples)
    @given(st.data())
    def attempt(data):
        try:
            check(data)
        except RefusedError as refusal:
            seen.add("refused")
            assert 0 < len(str(refusal)) < 300  # noqa: PT017
            assert "\n" not in str(refusal)  # noqa: PT017
        else:
            seen.add("read")

    attempt()
    return seen


@depths
def test_a_save_with_a_good_checksum(depth):
    def check(data):
        text = sealed("gem-cascade-save", VERSION, altered(data, SAVE))
        player = Player(
            MemoryStorage({PROFILE_KEY: text}), data.draw(st.sampled_from(LINKS)), rate=5
        )
        player.wait(1.2)
        player.close()
        read_import(text.encode())

    assert outcomes(check, 200 * depth) == {"read", "refused"}


@depths
def test_a_save_file(depth):
    sample = (FIXTURES / "save-1-with-ranks.json").read_text()

    def check(data):
        is_json = data.draw(st.booleans())
        text = (
            json.dumps(altered(data, json.loads(sample))) if is_json else altered_text(data, sample)
        )
        read_import(text.encode())
        ranks_in(text.encode())

    assert "refused" in outcomes(check, 200 * depth)


@depths
@pytest.mark.parametrize("mode", MODE_MODULES)
def test_a_replay(depth, mode):
    game = golden_start(mode)
    for _ in range(3):
        game, _ = game.play(game.mode.hint(game.state))
    claim = {"mode": mode, "rules": 1, "setup": dict(game.setup), "seed": game.seed}
    claim |= {"log": game.log, "score": game.state.score}
    assert replay.verify(packed(json.dumps(claim).encode())).verified

    def check(data):
        replay.verify(packed(json.dumps(altered(data, claim)).encode()))

    assert "refused" in outcomes(check, 120 * depth)


@depths
def test_a_levels_code(depth):
    claim = {"mode": "trail", "rules": 1, "setup": dict(WIN.setup), "seed": WIN.seed}
    claim |= {"log": WIN.log, "score": WIN.state.score}

    def check(data):
        misspelt = claim | {"setup": {**WIN.setup, "text": altered_text(data, WIN.setup["text"])}}
        changed = misspelt if data.draw(st.booleans()) else altered(data, claim)
        level = proven_level(packed(json.dumps(changed).encode()))
        assert verdict_on(Draft.from_text(format_level(level)).text) == (level, [])

    assert outcomes(check, 300 * depth) == {"read", "refused"}


@depths
def test_a_draft(depth):
    def check(data):
        draft = Draft.from_text(altered_text(data, data.draw(st.sampled_from(LEVELS[::7]))))
        assert Draft.from_text(draft.text) == draft
        verdict_on(painted(draft, data.draw(st.sampled_from(BRUSHES)), [min(draft.squares)]).text)

    assert outcomes(check, 150 * depth) == {"read", "refused"}


@depths
def test_a_level_file(depth):
    assert len(LEVELS) == len(LEVEL_NUMBERS)

    def check(data):
        text = altered_text(data, LEVELS[data.draw(st.integers(0, len(LEVELS) - 1))])
        level = decode_level(text.encode(data.draw(st.sampled_from(["utf-8", "utf-16"]))), "it")
        assert format_level(parse_level(format_level(level))) == format_level(level)

    assert outcomes(check, 400 * depth) == {"read", "refused"}


@depths
@pytest.mark.parametrize("mode", BOARDS)
def test_a_board_and_its_move(depth, mode):
    def check(data):
        board, move = BOARDS[mode]
        board = altered_text(data, board)
        move = data.draw(st.sampled_from([None, move, altered_text(data, move)]))
        json.dumps(mode_named(mode).step(StepRequest(board, move)))
        if mode == "candy":
            with suppress(RefusedError):
                mode_named(mode).start(0, {"board": board})

    assert outcomes(check, 200 * depth) == {"read", "refused"}
