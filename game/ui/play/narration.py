"""Tells a screen reader of the last move, once the board has come to rest."""

from collections.abc import Sequence
from typing import Any

from game.messages import ngettext
from game.rules.mode import Event
from game.ui.core.announcer import readings
from game.ui.play.listener import Listener
from game.ui.play.state_machine import Play


def moves_left_in_words(count: int) -> str:
    return ngettext("{count} move left", "{count} moves left", count)


def _points_in_words(points: int, score: int) -> str:
    # Translators: Spoken: a move's points, and then the total.
    return ngettext("{count} point, score {sum}", "{count} points, score {sum}", points, sum=score)


class Narrator(Listener):
    def __init__(self, play: Play) -> None:
        self._play, self._say = play, play.kit.announcer.say
        self._told: Sequence[str] = ()
        self._report: list[str] = []
        # Of every move since the board was last at rest.
        self._points = 0

    def introduction(self) -> list[str]:
        return [self._play.mode.controller.describe_next(), *self._goals()]

    def sum_up(self) -> None:
        self._say(*readings(self._play.scene.describe(), "output"), self._play.status.text)

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        mode, score = self._play.mode, self._play.position.score
        if report := mode.describe_move(recording):
            self._points += score - before.score
            if self._points:
                report.append(_points_in_words(self._points, score))
            self._report = [*report, mode.controller.describe_next()]

    def on_rest(self) -> None:
        goals = self._goals()
        if self._report:
            self._say(*self._report, *(phrase for phrase in goals if phrase not in self._told))
        self._report, self._told, self._points = [], goals, 0

    def _goals(self) -> list[str]:
        left = self._play.session.moves_left
        limit = [] if left is None else [moves_left_in_words(left)]
        goals = (goal for one in self._play.listeners for goal in one.describe_goals())
        return [*limit, *goals]
