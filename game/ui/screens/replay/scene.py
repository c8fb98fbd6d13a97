"""The replay viewer: a mode's own screen, which takes no input, above the controls."""

from functools import partial

from game.messages import _, pgettext
from game.progress.daily import day_due, score_on
from game.progress.replay import Replay
from game.rules.modes import DAILY
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.screens.replay.controls import ReplayControls
from game.ui.screens.replay.playback import SPEEDS, Playback
from game.ui.shell.links import HOME, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button

# Upright, a board's own row of buttons is mostly empty here, so the controls may cover that much.
_SPARE_FOOT = 52


class ReplayScene(Scene):
    def __init__(self, services: Services, link: Link, replay: Replay, is_solution: bool) -> None:
        """A solution wins a level from the Workshop, and so is also that level's own code."""
        super().__init__(link)
        self._new_playback = partial(Playback, services, link, replay)
        self._playback = self._new_playback()
        kit, go = services.kit, services.stage.go
        self._announcer = kit.announcer
        self.focus = self._toggle = Button(kit, _("Pause"), self._play_or_pause, "pause")
        self._speed = Button(kit, _("Speed"), self._change_speed, "speed-1")
        buttons = (
            Button(kit, _("Home"), partial(go, HOME), "home"),
            Button(kit, _("From the start"), self._rewind, "restart"),
            self._toggle,
            # Translators: A button: show one more move of the replay.
            Button(kit, _("Step"), self._step, "step"),
            self._speed,
        )
        self._offer = offer = partial(_offer, services, link, replay, is_solution)
        self._try = Button(kit, offer()[0], lambda: go(offer()[1]), look=theme.PRIMARY_BUTTON)
        self._controls = ReplayControls(kit, buttons, self._try)
        self.children = (self._controls,)
        self.parent = link.back or self.parent

    @property
    def status(self) -> tuple[str, Rect]:
        """A screen reader could not keep up with a replay that is running."""
        words, rect = self._playback.scene.status
        # Translators: Spoken: the replay is running.
        return _("Replay playing") if self._playback.is_running else words, rect

    @property
    def sheets(self) -> tuple[str, ...]:
        return self._playback.scene.sheets

    def introduction(self) -> list[str]:
        return [_("Replay"), *super().introduction()]

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self._controls.layout(viewport)
        above = viewport.safe._replace(height=self._controls.rect.y - viewport.safe.y)
        is_wide = viewport._replace(safe=above).is_landscape
        spare = 0 if is_wide or self._playback.scene.mode.has_figure_in_footer else _SPARE_FOOT
        self._playback.scene.layout(viewport._replace(safe=above.band(0, above.height + spare)))

    def enter(self) -> None:
        self._playback.scene.enter()
        self.music = self._playback.scene.music

    def refresh(self) -> None:
        self._try.name = self._offer()[0]

    def update(self) -> None:
        playback = self._playback
        playback.update()
        is_over = playback.has_ended and not playback.scene.board.is_busy
        ending = _("End of the replay") if is_over else ""
        if (said := playback.scene.play.kit.announcer.take()) and not playback.is_running:
            self._announcer.say(*said, ending)
        place = _("Replay • move {move} of {total}", move=playback.shown, total=playback.length)
        playback.scene.play.status.caption(ending or place)
        self._controls.progress.to(playback.shown / max(1, playback.length))
        self._toggle.name = _("Pause") if playback.is_running else pgettext("run a replay", "Play")
        self._toggle.icon = "icon/pause" if playback.is_running else "icon/play"
        self._speed.icon = f"icon/speed-{playback.speed}"
        # Translators: The replay's speed.
        self._speed.note = _("{speed}x", speed=playback.speed)

    def draw(self, canvas: Canvas) -> None:
        self._playback.draw(canvas)
        super().draw(canvas)

    def describe(self) -> tuple[Node, ...]:
        return (*self._playback.scene.describe(), *super().describe())

    def _play_or_pause(self) -> None:
        if self._playback.has_ended:
            self._rewind()
            self._playback.is_playing = True
        else:
            self._playback.is_playing = not self._playback.is_playing

    def _step(self) -> None:
        self._playback.is_playing = False
        if not self._playback.has_ended:
            self._playback.step()

    def _change_speed(self) -> None:
        self._playback.speed = SPEEDS[(SPEEDS.index(self._playback.speed) + 1) % len(SPEEDS)]

    def _rewind(self) -> None:
        old, self._playback = self._playback, self._new_playback()
        self._playback.speed, self._playback.is_playing = old.speed, old.is_playing
        self.lay_out_again()
        self.enter()


def _offer(services: Services, link: Link, replay: Replay, is_solution: bool) -> tuple[str, Link]:
    """A Daily that is still to be played is offered as the try that counts."""
    if is_solution:
        return _("Play this level"), Link(custom=link.code)
    profile, today = services.saves.profile, services.calendar.today()
    is_due = replay.mode.name == DAILY and replay.seed == day_due(profile, today)
    if is_due and score_on(profile, replay.seed) is None:
        return _("Play this Daily"), Link(DAILY)
    return _("Try this board"), Link(challenge=link.code)
