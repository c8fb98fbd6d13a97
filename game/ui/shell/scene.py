"""A full screen, and its one life cycle: built, laid out, covered by dialogs, and left."""

from collections.abc import Callable

from game.ui.core.announcer import readings
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.look import theme
from game.ui.shell.links import HOME, Link
from game.ui.widgets.widget import Layer


class Scene(Layer):
    # The track that plays while it is shown. It is read at every frame, so it may change.
    music = "ambient"
    # Where Back leads.
    parent = HOME
    # What the dialogs that it shares with other screens look like over it.
    look = theme.CANDY

    def __init__(self, link: Link = HOME) -> None:
        super().__init__()
        self._link = link
        # The key of the scene's still. A new one has it painted afresh.
        self.backdrop = object()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self.backdrop = object()

    @property
    def link(self) -> Link:
        """Where a reload should land."""
        return self._link

    @property
    def unsaved(self) -> object:
        """What its link would not bring back. `Stage.reopen` keeps it for the next scene."""
        return None

    @property
    def sheets(self) -> tuple[str, ...]:
        """Art for where the player is, such as a chapter's world. It may change at any frame.

        The scene waits for them as it opens, but must be able to draw without them.
        """
        return ()

    @property
    def status(self) -> tuple[str, Rect]:
        """The scene's status line and where it is drawn."""
        return "", Rect()

    def introduction(self) -> list[str]:
        """What a screen reader is told on arriving: the screen's name, and its status."""
        return [next(readings(self.describe(), "heading"), ""), self.status[0]]

    def take_back(self) -> bool:
        """True if it had a use for Back, such as putting down a booster, and so is not left."""
        return False

    def take_file(self, content: bytes | None) -> bool:
        """True if a file that was chosen or dropped is its business, and so is not a save."""
        return False

    def enter(self) -> None:
        """It is laid out and on the stage."""

    def update(self) -> None:
        """Called before each frame is drawn."""

    def pause(self) -> None:
        """A dialog has covered it, or it is leaving: finish animations and drop timers."""

    def hide(self) -> None:
        """The page has gone out of sight, and may never come back."""

    def save(self) -> None:
        """There may be no further frame, so store whatever was waiting for one."""

    def resume(self) -> None:
        """The last dialog has closed."""


class DialogScene(Scene):
    """A plain sky under one dialog."""

    look = theme.NEON

    def __init__(self, link: Link, open_dialog: Callable[[], object]) -> None:
        super().__init__(link)
        self._open_dialog = open_dialog

    def enter(self) -> None:
        self._open_dialog()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect, theme.SKY)
