"""What a move of a merge mode did, in a few words."""

from collections.abc import Sequence

from game.rules.merge.recording import Merged, Overflowed, Placed
from game.rules.mode import Event
from game.ui.boards.merge.stones import Stones


def deeds_of(recording: Sequence[Event], stones: Stones) -> list[str]:
    match recording[-1] if recording else None:
        case Merged(number=number, tier=tier, cell=cell):
            chain = f" in {number} merges" if number > 1 else ""
            return [f"Made {stones.name(tier)}, tier {tier}, at {cell}{chain}"]
        case Placed(cell, tier):
            return [f"{stones.name(tier)} at {cell}"]
        case Overflowed():
            return ["That column was full"]
    return []
