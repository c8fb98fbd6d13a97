"""What a screen reader is told of terrain, and of what it and the cake did in a move."""

from collections.abc import Iterator, Sequence

from game.messages import N_, _, ngettext
from game.rules.candy.obstacles.cake import Cake
from game.rules.match3.recording import Conveyed, Wave
from game.rules.match3.terrain import Terrain
from game.rules.mode import Event
from game.rules.notation import Cell
from game.ui.boards.candy.terrain import wraps

_BELTS = {
    "N": N_("conveyor going up"),
    "E": N_("conveyor going right"),
    "S": N_("conveyor going down"),
    "W": N_("conveyor going left"),
}


def terrain_in_words(terrain: Terrain, cell: Cell) -> Iterator[str]:
    if cell in terrain.dispensers:
        # Translators: A spout from which new candy falls.
        yield _("dispenser")
    yield from (
        _("portal from {cell}", cell=start) for start, end in terrain.portals if end == cell
    )
    yield from (_("portal to {cell}", cell=end) for start, end in terrain.portals if start == cell)
    if cell in terrain.headings:
        yield _(_BELTS[terrain.headings[cell]])
    for belt in terrain.belts:
        if cell == belt[-1] and wraps(terrain, belt):
            # Translators: Spoken for a conveyor's end, whose candy comes back in at {cell}.
            yield _("wraps to {cell}", cell=belt[0])


def changes_in_words(recording: Sequence[Event]) -> Iterator[str]:
    waves = [step for step in recording if isinstance(step, Wave)]
    cut = [one for wave in waves for one in wave.changed.values() if isinstance(one, Cake)]
    if any(isinstance(one, Cake) for wave in waves for one in wave.removed.values()):
        yield _("The cake burst and hit the whole board")
    elif cut:
        yield ngettext("Took {count} slice of cake", "Took {count} slices of cake", len(cut))
    filled = sum(len(wave.arrivals) - len(wave.removed) for wave in waves)
    if filled > 0:
        yield ngettext("Filled {count} empty cell", "Filled {count} empty cells", filled)
    elif filled < 0:
        yield ngettext("Left {count} cell empty", "Left {count} cells empty", -filled)
    if any(isinstance(step, Conveyed) for step in recording):
        yield _("Conveyor moved")
