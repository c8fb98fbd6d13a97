"""Turns the timeline's cues into sound, vibration, particles and words on the status line."""

from collections.abc import Sequence
from typing import Any

from game.rules.mode import Event
from game.ui.boards.clip import Particles, Sound, Status, Vibration
from game.ui.look import theme
from game.ui.play.listener import Listener
from game.ui.play.state_machine import Play


class Feedback(Listener):
    def __init__(self, play: Play) -> None:
        self._play = play
        self._last_heard: dict[str, float] = {}
        if play.context.greeting and not play.position.moves:
            play.status.caption(play.context.greeting)

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        if self._play.context.greeting:
            self._play.status.rest_on("")
            self._play.status.caption("")

    def on_cue(self, event: object) -> None:
        play, now = self._play, self._play.kit.clock.now
        match event:
            case Sound(name, gap) if now >= self._last_heard.get(name, -gap) + gap:
                self._last_heard[name] = now
                play.kit.play(name)
            case Vibration(is_heavy):
                play.kit.vibrate(theme.HEAVY_BUZZ if is_heavy else theme.LIGHT_BUZZ)
            case Particles(throw):
                throw(play.effects, play.mode.controller.board.grid)
            case Status(text):
                play.status.glimpse(text)
