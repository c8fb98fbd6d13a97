"""What the first release had offered a save is still on offer. The figures are its own."""

from game.progress.record import read_file
from game.progress.rewards.events import event
from game.progress.rewards.missions import missions
from tests.games import FIXTURES

SAVE = read_file((FIXTURES / "release-1/save.json").read_bytes())
TODAY = "2027-02-10"


def test_missions_and_tiers_under_way_keep_their_progress_and_prizes():
    offered = missions(SAVE, TODAY)
    tasks = (*offered.daily, offered.weekly, *event(SAVE, TODAY).tiers)
    found = [(one.goal.credit, one.progress, one.goal.amount, one.reward.text) for one in tasks]
    assert found == [
        ("blue", 13, 120, "s"),
        ("wrapped", 2, 3, "m"),
        ("wins", 0, 3, "h"),
        ("blockers", 180, 250, "hsdrp"),
        ("blockers", 40, 40, "t"),
        ("blockers", 110, 110, "s"),
        ("blockers", 132, 200, "hc"),
    ]
