"""The scene, the dialogs above it and the notices above them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game.messages import N_, _
from game.ui.core.announcer import readings
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.clock import Action, Tween
from game.ui.core.geometry import Viewport
from game.ui.core.host_events import Input
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import flat
from game.ui.look import theme
from game.ui.look.palette import NAVY
from game.ui.shell.input_dispatch import InputDispatcher
from game.ui.shell.links import Link
from game.ui.shell.notices import Notices
from game.ui.shell.scene import Scene
from game.ui.widgets.dialog import Dialog, Rows
from game.ui.widgets.widget import Layer

_CURTAIN = flat(NAVY)
_SPINNER_DELAY = 0.7
_LOADING = N_("Loading…")
# The status line changes with every wave, so the announcer speaks for it.
_SILENT = (("live", "off"),)


class Stage:
    def __init__(self, kit: Kit, viewport: Viewport) -> None:
        self.scene = Scene()
        self.notices = Notices(kit, viewport)
        self.input = InputDispatcher(kit.clock)
        # They wait here until the mirror shows what they announce.
        self.performance_marks: list[str] = []
        self._kit = kit
        self.viewport = viewport
        self.dialogs: list[Dialog] = []
        self._fading: Dialog | None = None
        self._scrim = Tween(kit.clock, theme.DIALOG_TIME)
        self._curtain = Tween(kit.clock, theme.CURTAIN_TIME)
        self._frozen = Memo()
        self.destination: Link | None = None
        # What a scene that is being opened again has left for its successor.
        self.unsaved: Any = None
        self._on_reopened: Action | None = None
        self._is_loading = False
        self._is_user_initiated = False
        self._is_leaving = asyncio.Event()

    @property
    def top(self) -> Layer:
        return self.dialogs[-1] if self.dialogs else self.scene

    def go(self, destination: Link, delay: float = 0) -> None:
        """Stop taking input, fade out after any delay, and have the app build the next scene."""
        if self.destination is None:
            self.destination = destination
            self.input.pointers.cancel()
            self._kit.clock.after(delay, self._start_leaving)

    def reopen(self, then: Action) -> None:
        """Have the scene built afresh, as it stands, since its words were fixed as it was built."""
        self.scene.save()
        self.unsaved, self._on_reopened = self.scene.unsaved, then
        self.go(self.scene.link)

    async def next_destination(self) -> Link:
        await self._is_leaving.wait()
        self._is_leaving.clear()
        assert self.destination is not None
        return self.destination

    def show(self, scene: Scene) -> None:
        self.scene.pause()
        self.scene, self.dialogs, self._fading, self.destination = scene, [], None, None
        self._is_loading = False
        self._scrim.jump(0)
        self._curtain.to(0)
        scene.layout(self.viewport)
        self.input.switch_to(scene)
        scene.enter()
        then, self._on_reopened, self.unsaved = self._on_reopened, None, None
        if then:
            with self.user_initiated():
                then()
        if not self.dialogs:
            self._kit.announcer.say(*scene.introduction())

    def open(self, dialog: Dialog) -> None:
        if self.dialogs:
            self._fade_out(self.dialogs[-1])
        else:
            self.scene.pause()
            self._frozen = Memo()
        self.dialogs.append(dialog)
        dialog.layout(self.viewport)
        self._kit.play("open")
        # The focus gives a dialog's name and one button, but nothing of what it has to say.
        self._kit.announcer.say(*readings(dialog.describe(), "heading", "text", "output"))
        self._bring_top_forward()
        if not self._is_user_initiated:
            self.input.panel_guard.arm()

    def open_dialog(
        self, title: str, rows: Rows, back: Action | None = None, **style: Any
    ) -> Dialog:
        """Unless there is a `back`, Back and Close only close it. `style` goes to `Dialog`."""
        self.open(dialog := Dialog(self._kit, title, rows, back or self.close, **style))
        return dialog

    def close(self) -> None:
        """Close the top dialog."""
        self._fade_out(self.dialogs.pop())
        self._kit.play("close")
        if not self.dialogs:
            self.scene.resume()
        self._bring_top_forward()

    def handle(self, event: Input, zoom: float) -> bool:
        with self.user_initiated():
            return self.destination is None and self.input.handle(event, zoom)

    @contextmanager
    def user_initiated(self) -> Iterator[None]:
        """A dialog that opens meanwhile was asked for. Any other takes the player by surprise."""
        self._is_user_initiated = True
        try:
            yield
        finally:
            self._is_user_initiated = False

    def refresh(self) -> None:
        self._frozen = Memo()
        for layer in (self.scene, *self.dialogs):
            layer.refresh()

    def layout(self, viewport: Viewport) -> None:
        self.viewport, self._frozen, self._fading = viewport, Memo(), None
        self.input.pointers.cancel()
        self.notices.layout(viewport)
        for layer in (self.scene, *self.dialogs):
            layer.layout(viewport)

    def draw(self, canvas: Canvas) -> None:
        self.input.keyboard.follow_layer()
        if self.dialogs:
            # A covered scene is frozen until its art changes, so a dialog at rest needs no frames.
            canvas.again(self._frozen, tuple(canvas.sprite_ids.values()), self.scene.draw)
        else:
            self.scene.draw(canvas)
        canvas.fill(self.viewport.full, theme.SCRIM, alpha=self._scrim.value)
        if self._fading and self._fading.visibility.value:
            self._fading.draw(canvas)
        if self.dialogs:
            self.dialogs[-1].draw(canvas)
        canvas.fill(self.viewport.full, _CURTAIN, alpha=self._curtain.value)
        if self._is_loading:
            canvas.text(_(_LOADING), self.viewport.safe.centre, theme.BODY)
        self.notices.draw(canvas)

    def describe(self) -> tuple[Node, ...]:
        text, rect = self.scene.status
        if self._is_loading:
            text, rect = _(_LOADING), self.viewport.safe
        if self.notices.text:
            text, rect = self.notices.text, self.notices.rect
        status = Node("status", "status", "", rect, text, _SILENT)
        # One lasting announcer: screen readers often miss a live region that has just appeared.
        return (status, self._kit.announcer.describe(), *self.top.describe())

    def _start_leaving(self) -> None:
        self._curtain.to(1)
        self._kit.clock.after(theme.CURTAIN_TIME, self._is_leaving.set)
        self._kit.clock.after(_SPINNER_DELAY, self._show_loading)

    def _show_loading(self) -> None:
        self._is_loading = self.destination is not None
        if self._is_loading:
            self._kit.announcer.say(_(_LOADING))

    def _fade_out(self, dialog: Dialog) -> None:
        self._fading = dialog
        dialog.visibility.to(0)

    def _bring_top_forward(self) -> None:
        if self.dialogs:
            self.dialogs[-1].visibility.to(1)
        self._scrim.to(bool(self.dialogs))
        self.input.switch_to(self.top)
