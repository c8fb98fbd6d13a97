"""The timeline, with letters for pieces, since it knows no rule."""

import pytest

from game.rules.notation import Cell
from game.ui.boards.clip import ACROSS, DOWN, Clip, Cue, Keyframe, PlannedClip, Track
from game.ui.boards.timeline import Timeline
from game.ui.core.clock import Clock

A, B, C = (Cell(0, column) for column in range(3))
BOARD = {A: "a", B: "b", C: "c"}


class Show:
    def __init__(self):
        self.clock, self.heard = Clock(), []
        self.timeline = Timeline(self.clock, self.heard.append, lambda: self.heard.append("rest"))

    def after(self, seconds):
        self.clock.advance(seconds)
        self.timeline.update()
        poses = self.timeline.snapshot().poses if self.timeline.is_playing else ()
        return {pose.piece: pytest.approx((pose.across, pose.down)) for pose in poses}


def sliding(cell, *cues, speed=1):
    """One cell across and then one down, in a second each."""
    path = Keyframe(ACROSS, 1, 0, 1), Keyframe(DOWN, 1, 1, 2)
    resting = {other: piece for other, piece in BOARD.items() if other != cell}
    clip = Clip(2, resting, [Track(BOARD[cell], cell, path)], cues, speed)
    return PlannedClip([cell], lambda: clip)


def test_a_path_bends():
    show = Show()
    show.timeline.play([sliding(A)])
    assert [show.after(step) for step in (0.5, 1)] == [{"a": (0.5, 0)}, {"a": (1, 0.5)}]


def test_spare_time_carries_into_the_next_clip_at_its_own_speed():
    show = Show()
    show.timeline.play([sliding(A), sliding(B, speed=2)])
    assert show.after(2.25) == {"b": (0.5, 0)}


def test_cues_come_in_order_and_then_rest():
    show = Show()
    show.timeline.play([sliding(A, Cue(1.5, "late"), Cue(0, "first"), Cue(0.5, "soon"))])
    assert show.heard == ["first"]
    show.after(1.9), show.after(0.2)
    assert show.heard == ["first", "soon", "late", "rest"]


def test_two_moves_play_at_once_and_rest_once():
    show = Show()
    show.timeline.play([sliding(A)])
    show.after(1)
    show.timeline.play([sliding(B)])
    assert show.after(0.5) == {"a": (1, 0.5), "b": (0.5, 0)}
    assert show.timeline.snapshot().standing == {C: "c"}
    assert (show.after(1), show.heard) == ({"b": (1, 0.5)}, [])
    assert (show.after(1), show.heard) == ({}, ["rest"])


def test_a_move_that_needs_a_cell_hurries_the_one_that_has_it_and_waits():
    show = Show()
    show.timeline.play([sliding(A), sliding(B)])
    show.timeline.play([sliding(B, Cue(0, "began"))])
    assert show.after(0.5) == {"a": (1, 0)}
    assert show.timeline.snapshot().standing == {B: "b", C: "c"}
    assert (show.after(1), show.heard, show.timeline.claimed) == ({"b": (1, 0)}, [], {B})
    assert (show.after(0.5), show.heard) == ({"b": (0, 0)}, ["began"])
    assert show.after(0.5) == {"b": (0.5, 0)}


def test_a_move_that_ends_first_is_not_undone_by_the_one_before_it():
    show, change = Show(), Clip(0.1, {A: "a", C: "c"}, [Track("x", B)])
    show.timeline.play([sliding(A)])
    show.timeline.play([PlannedClip([B], lambda: change)])
    show.after(1)
    assert show.timeline.snapshot().standing == {B: "x", C: "c"}


def test_a_track_that_outlasts_its_clip_plays_on_beside_the_next():
    leaving = Clip(0.5, {}, [Track("x", C, [Keyframe(DOWN, 1, 0, 1)], end=1)])
    show = Show()
    show.timeline.play([PlannedClip([C], lambda: leaving), sliding(A)])
    assert show.after(0.75) == {"x": (0, 0.75), "a": (0.25, 0)}
    assert show.after(0.5) == {"a": (0.75, 0)}


def test_a_hurried_move_goes_on_from_where_it_was_with_its_cues():
    show = Show()
    show.timeline.play([sliding(A, Cue(1.4, "landed"))])
    show.after(0.5)
    show.timeline.hurry(4)
    assert [show.after(step) for step in (0, 0.25)] == [{"a": (0.5, 0)}, {"a": (1, 0.5)}]
    assert show.heard == ["landed"]


def test_skipping_rests_at_once_and_drops_the_cues():
    show = Show()
    show.timeline.play([sliding(A, Cue(1, "landed"))])
    show.timeline.skip()
    assert (show.after(3), show.heard) == ({}, ["rest"])
