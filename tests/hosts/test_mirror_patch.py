from game.hosts.mirror_patch import mirror_patch
from game.ui.core.geometry import Rect
from game.ui.core.mirror import Node

CELLS = tuple(Node(name, "gridcell", name, Rect(20, 30, 5, 5)) for name in "ab")
GRID = Node("grid", "grid", "Board", Rect(10, 10, 50, 50), children=CELLS)


def test_only_what_changed_is_sent():
    renamed = GRID._replace(children=(CELLS[0], CELLS[1]._replace(name="new")))
    assert mirror_patch([GRID], [GRID]) == ["grid"]
    unchanged, changed = mirror_patch([GRID], [renamed])[0]["children"]
    assert (unchanged, changed["name"], "box" in changed) == ("a", "new", False)
    assert mirror_patch([], [renamed])[0]["children"][1]["box"] == (10, 20, 5, 5)


def test_a_child_that_stays_put_is_sent_again_when_its_parent_moves():
    moved = GRID._replace(rect=GRID.rect.moved(10, 0))
    assert mirror_patch([GRID], [moved])[0]["children"][0]["box"] == (0, 20, 5, 5)
