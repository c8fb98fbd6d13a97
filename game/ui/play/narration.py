"""Tells a screen reader of a move once, when the board has come to rest."""

from collections.abc import Callable, Sequence

from game.ui.core.announcer import Announcer, counted


class Narrator:
    def __init__(self, announcer: Announcer, outlook: Callable[[], Sequence[str]]) -> None:
        """`outlook` gives what is left to do, and any danger."""
        self._announcer = announcer
        self._outlook = outlook
        self._told: Sequence[str] = ()
        self._report: list[str] = []

    def begin_move(self, deeds: Sequence[str], points: int, score: int, cue: str) -> None:
        self._report = [*deeds]
        if points:
            self._report.append(f"{counted(points, 'point')}, score {score:,}")
        self._report.append(cue)

    def end_move(self) -> None:
        """Of the outlook, only what the move has changed is told."""
        outlook = self._outlook()
        if self._report:
            news = (phrase for phrase in outlook if phrase not in self._told)
            self._announcer.say(*self._report, *news)
        self._report, self._told = [], outlook
