"""Long work, done a little in each frame so that the screen stays smooth."""

from collections.abc import Callable, Iterator
from typing import Any

from game.rules.errors import RefusedError
from game.ui.core.clock import FULL_RATE
from game.ui.shell.services import Services
from game.ui.widgets.widget import Layer

# In seconds of a frame. The rest is for drawing, and for the last step, which runs over.
_SHARE = 0.003


class Job:
    """It ends by itself once `owner` has left the stage. `then` is given the last step's value."""

    def __init__(
        self,
        services: Services,
        owner: Layer,
        steps: Iterator[Any],
        then: Callable[[Any], object] = lambda result: None,
        on_refusal: Callable[[RefusedError], object] = lambda error: None,
        share: float = _SHARE,
    ) -> None:
        self._stage, self._clock = services.stage, services.kit.clock
        self._stopwatch, self._share = services.display.stopwatch, share
        self._owner, self._steps, self._then, self._on_refusal = owner, steps, then, on_refusal
        self._result: Any = None
        self.steps_taken = 0
        self._clock.after(0, self._work)

    def stop(self) -> None:
        self._clock.cancel(self._work)

    def _wait_a_frame(self) -> None:
        # Not at once, since every input event also moves the clock on.
        self._clock.after(FULL_RATE / 2, self._work)

    def _work(self) -> None:
        stage = self._stage
        if stage.destination is not None or self._owner not in (stage.scene, *stage.dialogs):
            return
        if stage.dialogs and stage.dialogs[-1].visibility.value < 1:
            # A dialog that is coming in repaints the whole screen, which leaves no time to spare.
            self._wait_a_frame()
            return
        deadline = self._stopwatch() + self._share
        try:
            for self._result in self._steps:  # noqa: B020 - it outlasts the frame
                self.steps_taken += 1
                if self._stopwatch() >= deadline:
                    self._wait_a_frame()
                    return
        except RefusedError as error:
            self._on_refusal(error)
        else:
            self._then(self._result)
