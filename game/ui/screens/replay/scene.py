"""The replay viewer: a mode's own screen, which takes no input, above the transport."""

from functools import partial

from game.progress.daily import day_due, score_on
from game.progress.replay import Replay
from game.rules.modes import DAILY
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.screens.replay.controls import Transport
from game.ui.screens.replay.playback import SPEEDS, Projector
from game.ui.shell.links import HOME, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button

# Upright, a board's own row of buttons is empty here, so the transport may cover that much.
_SPARE_FOOT = 52


class ReplayScene(Scene):
    def __init__(self, services: Services, link: Link, replay: Replay) -> None:
        super().__init__()
        self._link, self._go = link, services.stage.go
        self._new_projector = partial(Projector, services, link, replay)
        self._projector = self._new_projector()
        kit = services.kit
        self._announcer = kit.announcer
        self.focus = self._toggle = Button(kit, "Pause", self._play_or_pause, "pause")
        self._speed = Button(kit, "Speed", self._change_speed, "speed-1")
        buttons = (
            Button(kit, "Home", self.back, "home"),
            Button(kit, "From the start", self._rewind, "restart"),
            self._toggle,
            Button(kit, "Step", self._step, "step"),
            self._speed,
        )
        self._offer = offer = partial(_offer, services, link, replay)
        self._try = Button(kit, offer()[0], lambda: self._go(offer()[1]), look=theme.PRIMARY_BUTTON)
        self._transport = Transport(kit, buttons, self._try)
        self.children = (self._transport,)

    @property
    def link(self) -> Link:
        return self._link

    @property
    def status(self) -> tuple[str, Rect]:
        """A screen reader could not keep up with a replay that is running."""
        words, rect = self._projector.scene.status
        return "Replay playing" if self._is_running else words, rect

    def introduction(self) -> list[str]:
        return ["Replay", *super().introduction()]

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self._transport.dock(viewport)
        above = viewport.safe._replace(height=self._transport.rect.y - viewport.safe.y)
        spare = 0 if viewport._replace(safe=above).is_landscape else _SPARE_FOOT
        self._projector.scene.layout(viewport._replace(safe=above.band(0, above.height + spare)))

    def enter(self) -> None:
        self._projector.scene.enter()
        self.music = self._projector.scene.music

    def refresh(self) -> None:
        self._try.name = self._offer()[0]

    def update(self) -> None:
        projector = self._projector
        projector.update()
        if (said := projector.scene.play.kit.announcer.take()) and not self._is_running:
            self._announcer.say(*said, "End of the replay" if projector.has_ended else "")
        place = f"Replay • move {projector.shown:,} of {projector.length:,}"
        projector.scene.play.status.caption("End of the replay" if projector.has_ended else place)
        self._transport.progress.to(projector.shown / max(1, projector.length))
        self._toggle.name = "Pause" if self._is_running else "Play"
        self._toggle.icon = f"icon/{self._toggle.name.lower()}"
        self._speed.icon = f"icon/speed-{projector.speed}"
        self._speed.note = f"{projector.speed}x"

    def draw(self, canvas: Canvas) -> None:
        self._projector.draw(canvas)
        super().draw(canvas)

    def describe(self) -> tuple[Node, ...]:
        return (*self._projector.scene.describe(), *super().describe())

    def back(self) -> None:
        self._go(HOME)

    @property
    def _is_running(self) -> bool:
        return self._projector.is_playing and not self._projector.has_ended

    def _play_or_pause(self) -> None:
        if self._projector.has_ended:
            self._rewind()
            self._projector.is_playing = True
        else:
            self._projector.is_playing = not self._projector.is_playing

    def _step(self) -> None:
        self._projector.is_playing = False
        if not self._projector.has_ended:
            self._projector.step()

    def _change_speed(self) -> None:
        self._projector.speed = SPEEDS[(SPEEDS.index(self._projector.speed) + 1) % len(SPEEDS)]

    def _rewind(self) -> None:
        old, self._projector = self._projector, self._new_projector()
        self._projector.speed, self._projector.is_playing = old.speed, old.is_playing
        self.lay_out_again()
        self.enter()


def _offer(services: Services, link: Link, replay: Replay) -> tuple[str, Link]:
    """A Daily that is still to be played is offered as the try that counts."""
    profile = services.saves.profile
    is_due = replay.mode.name == DAILY and replay.seed == day_due(
        profile, services.calendar.today()
    )
    if is_due and score_on(profile, replay.seed) is None:
        return "Play this Daily", Link(DAILY)
    return "Try this board", Link(challenge=link.code)
