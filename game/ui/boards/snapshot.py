"""What a board draws at one moment of a clip."""

from collections.abc import Collection, Mapping
from math import inf
from typing import Generic, NamedTuple, TypeVar

from game.rules.notation import Cell
from game.ui.boards.clip import Clip, Overlay, P, Pose
from game.ui.core.easing import part

T = TypeVar("T")

# Later than anything in a clip that has an end.
_LONG_AFTER = 1e6


class Snapshot(NamedTuple, Generic[P]):
    standing: Mapping[Cell, P]
    floor: Mapping[Cell, int]
    poses: list[Pose[P]]
    # Each with its own clip's time.
    overlays: list[tuple[Overlay, float]]
    is_masked: bool

    def showing(self, other: "Snapshot[P]", on: Collection[Cell]) -> "Snapshot[P]":
        """With another's pieces in place of its own on some cells."""
        poses = [pose for pose in other.poses if pose.cell in on]
        return Snapshot(
            _mixed(self.standing, other.standing, on),
            _mixed(self.floor, other.floor, on),
            poses + [pose for pose in self.poses if pose.cell not in on],
            other.overlays + self.overlays,
            self.is_masked or other.is_masked,
        )

    def above(self, other: "Snapshot[P]") -> "Snapshot[P]":
        """With what moves in another as well."""
        poses, overlays = other.poses + self.poses, other.overlays + self.overlays
        return Snapshot(self.standing, self.floor, poses, overlays, self.is_masked)


def snapshot_at(clip: Clip[P], time: float) -> Snapshot[P]:
    standing, poses, settled = dict(clip.resting), [], clip.settled
    # Pieces that move alike share their keyframes, which are then worked out once.
    worked_out: dict[int, list[float]] = {}
    for piece, cell, keyframes, start, end, window in clip.tracks:
        if not start <= time < end:
            continue
        if not keyframes or (settled and time >= settled.get(cell, inf)):
            standing[cell] = piece
            continue
        if (values := worked_out.get(id(keyframes))) is None:
            values = worked_out[id(keyframes)] = [0, 0, 1, 0, 0, 1]
            for channel, change, first, last, ease in keyframes:
                values[channel] += change * ease(part(time, first, last))
        if values[-1]:
            across, down, scale, squash, flash, alpha = values
            poses.append(Pose(piece, cell, across, down, scale, squash, flash, alpha, window))
    floor = {one.cell: one.piece for one in clip.floor if one.start <= time < one.end}
    overlays = [(one, time) for one in clip.overlays if one.start <= time < one.end]
    return Snapshot(standing, floor, poses, overlays, clip.is_masked)


def still_at_start(clip: Clip[P]) -> Snapshot[P]:
    return _still(clip, 0)


def still_at_end(clip: Clip[P]) -> Snapshot[P]:
    return _still(clip, _LONG_AFTER)


def remainder_of(clip: Clip[P]) -> Clip[P] | None:
    """The tracks and overlays that end after the clip does, if there are any."""
    tracks = [one for one in clip.tracks if clip.length < one.end < inf]
    overlays = [one for one in clip.overlays if clip.length < one.end]
    ends = [one.end for one in tracks] + [one.end for one in overlays]
    return Clip(max(ends), {}, tracks, (), clip.speed, overlays) if ends else None


def _still(clip: Clip[P], time: float) -> Snapshot[P]:
    """Every piece stands on the cell that it is over."""
    moment = snapshot_at(clip, time)
    placed = {}
    for pose in moment.poses:
        cell = Cell(round(pose.cell.row + pose.down), round(pose.cell.column + pose.across))
        if pose.scale > 0 and pose.window in (None, cell):
            placed[cell] = pose.piece
    return Snapshot({**moment.standing, **placed, **clip.resting}, moment.floor, [], [], False)


def _mixed(own: Mapping[Cell, T], other: Mapping[Cell, T], on: Collection[Cell]) -> dict[Cell, T]:
    kept = {cell: one for cell, one in own.items() if cell not in on}
    return kept | {cell: other[cell] for cell in on if cell in other}
