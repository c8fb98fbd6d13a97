from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.levels.brushes import BRUSHES, painted
from game.levels.campaign import level_numbered, text_of
from game.levels.chapters import LEVEL_NUMBERS
from game.levels.draft import Draft, blank
from game.levels.soundness import faults_of, verdict_on
from game.progress.replay import encode
from game.progress.workshop.editor import MOST_UNDOS
from game.progress.workshop.kept import KeptLevel, level_at
from game.progress.workshop.sending import prove, proven_level, read_sent, setup_for
from game.rules.candy.text import parse_token
from game.rules.errors import RefusedError
from game.rules.notation import Cell
from game.rules.trail.level_text import LevelError, parse_level
from tests.workshop import TEXT, Maker, played_on, rename

FIELDS = {
    "name": ["A", "<b>#1</b> / board:", " two\nlines ", "👩‍👩‍👧"],
    "goals": ["score 1", "score 1, jelly", "yellow 1", "cake", "ingredients 1", ""],
    "moves": [15, 30],
    "colours": [4, 6],
    "gravity": ["slide", ""],
    "fuse": [1, 99],
    "swirls": ["10% up to 4", ""],
    "ring": ["d4", ""],
}
_STEPS = st.lists(st.sampled_from([(0, 1), (1, 0), (0, -1), (-1, 0), (2, 3)]), max_size=5)
_SIDES = st.integers(4, 9)


def opened(text):
    maker = Maker()
    return maker, maker.open(maker.add(KeptLevel(text)))


def test_every_campaign_level_goes_through_the_editor_and_out_again_unchanged():
    for number in LEVEL_NUMBERS:
        maker, editor = opened(text_of(number))
        editor.change(painted(editor.draft, "f3", [Cell(0, 0), Cell(0, 1)], is_mirrored=True))
        editor.undo()
        text = level_at(Maker(maker.storage).profile, editor.key).text
        assert parse_level(text) == level_numbered(number)
        assert text.split() == text_of(number).split()


def test_a_change_ends_the_redos_and_the_oldest_undos_go():
    _, editor = opened(TEXT)
    for number in range(MOST_UNDOS + 1):
        rename(editor, number)
    editor.undo()
    rename(editor, "Other")
    assert not editor.can_redo
    while editor.can_undo:
        editor.undo()
    assert editor.draft.name == "0"


def test_a_change_that_no_file_could_hold_is_refused():
    maker, editor = opened(TEXT)
    with pytest.raises(RefusedError, match="the limit is 8192"):
        editor.change(editor.draft.with_fields({"idea": "x" * 9000}))
    assert (editor.draft.text, editor.can_undo) == (TEXT, False)
    assert level_at(maker.profile, editor.key).text == TEXT


def edited(data, draft):
    kind = data.draw(st.sampled_from(["stroke"] * 5 + ["field", "size"]))
    if kind == "size":
        return draft.resized(data.draw(_SIDES), data.draw(_SIDES))
    if kind == "field":
        name = data.draw(st.sampled_from(list(FIELDS)))
        return draft.with_fields({name: data.draw(st.sampled_from(FIELDS[name]))})
    (columns, rows), stroke = draft.size, [data.draw(st.sampled_from(list(draft.squares)))]
    for down, across in data.draw(_STEPS):
        stroke.append(Cell((stroke[-1].row + down) % rows, (stroke[-1].column + across) % columns))
    brush = data.draw(st.sampled_from(BRUSHES) | st.sampled_from(["k2", "+I", "+B", "+L"]))
    return painted(draft, brush, stroke, data.draw(st.booleans()))


def shared_code(draft):
    """As if the editor let anyone play any level that can be read."""
    with suppress(LevelError):
        level = parse_level(draft.text)
        game = played_on(level, moves=1)
        with suppress(RefusedError):
            *_, code = prove(level, read_sent(encode(game)).win)
            return code
    return None


@pytest.mark.parametrize("examples", [120, pytest.param(3000, marks=pytest.mark.slow)])
def test_any_editing_can_be_undone_and_read_back_and_shares_nothing_unsound(examples):
    seen = set()

    @settings(max_examples=examples)
    @given(st.data())
    def edit(data):
        maker, editor = opened(blank("Mine").with_goals({"score": 1}).resized(5, 5).text)
        history, place = [editor.draft], 0
        for _ in range(data.draw(st.integers(1, 16))):
            action = data.draw(st.sampled_from(["edit"] * 6 + ["undo", "undo", "redo", "reload"]))
            if action == "edit":
                editor.change(draft := edited(data, editor.draft))
                if draft != history[place]:
                    history, place = [*history[: place + 1], draft], place + 1
            elif action == "reload":
                editor = Maker(maker.storage).open(editor.key)
                history, place = [history[place]], 0
            else:
                getattr(editor, action)()
                place = max(0, place - 1) if action == "undo" else min(place + 1, len(history) - 1)
            assert editor.draft == history[place]
            assert (editor.can_undo, editor.can_redo) == (place > 0, place < len(history) - 1)
            assert Draft.from_text(level_at(maker.profile, editor.key).text) == editor.draft
            for cell, square in editor.draft.squares.items():
                parse_token(str(square), cell)
        assert len(maker.names) == 1
        level, faults = verdict_on(editor.draft.text)
        code = shared_code(editor.draft)
        seen.add((bool(faults), bool(code)))
        if code:
            assert setup_for(proven_level(code)) == setup_for(level)
            assert faults_of(proven_level(code)) == []

    edit()
    assert {(True, False), (False, True)} <= seen
    assert (True, True) not in seen
