"""What a match-3 move did, in a few words."""

from collections.abc import Sequence

from game.rules.match3.recording import Shuffled, Wave
from game.rules.mode import Event
from game.ui.core.announcer import counted


def deeds_of(recording: Sequence[Event]) -> list[str]:
    waves = [event for event in recording if isinstance(event, Wave)]
    deeds = []
    if waves:
        cleared = sum(len({*wave.removed, *wave.made}) for wave in waves)
        chain = f" in {len(waves)} waves" if len(waves) > 1 else ""
        deeds.append(f"Cleared {cleared}{chain}" if cleared else "Hit")
    if made := sum(len(wave.made) for wave in waves):
        deeds.append(f"Made {counted(made, 'special')}")
    if any(isinstance(event, Shuffled) for event in recording):
        deeds.append("Board shuffled")
    return deeds
