"""These names were released here. They now serve imports too, from `game.progress.boards`."""

from game.progress.boards import Choice, Slot, choices, choose, choose_daily, slot_at

__all__ = ["Choice", "Slot", "choices", "choose", "choose_daily", "slot_at"]
