"""What a mode gives the play screen, and what a Daily, a replay or a challenge changes in it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from game.progress.session import Session
from game.rules.mode import Event
from game.ui.boards.board import BoardWidget
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.dialogs.how_to_play import Lesson
from game.ui.look import theme
from game.ui.play.end_panel import Ending
from game.ui.play.goal import Goal
from game.ui.play.listener import Listener
from game.ui.shell.links import HOME, Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.figure import Figure
from game.ui.widgets.widget import Widget


class ControlPlaces(NamedTuple):
    restart: Rect
    pause: Rect
    # For the HUD's `middle`, or Undo restart in its place.
    middle: Rect
    note: Rect


class Hud(Protocol):
    """All that is round the board."""

    score: Figure
    best: Figure | None
    # Those that are painted into the backdrop, and those that are drawn at each frame.
    headings: Sequence[Widget]
    widgets: Sequence[Widget]
    # The widgets that make way for Undo restart.
    middle: Sequence[Widget]

    @property
    def sheets(self) -> tuple[str, ...]:
        """Its scenery's art, if that depends on the game."""

    def layout(self, viewport: Viewport) -> ControlPlaces: ...

    def draw_scenery(self, canvas: Canvas) -> None: ...


class Controller(Protocol):
    """Turns input on a board into moves, and their recordings into clips."""

    @property
    def board(self) -> BoardWidget[Any]: ...

    def perform(self, move: Any) -> None:
        """Play a move and show it."""

    def describe_move(self, recording: Sequence[Event]) -> list[str]: ...

    def describe_next(self) -> str:
        """What a screen reader must be told before every move."""


class PlayMode(Listener):
    """It makes its parts as it is built, and is the last of the listeners."""

    look = theme.NEON
    music = "ambient"
    # Where Back leads.
    parent = HOME
    controller: Controller
    hud: Hud
    listeners: Sequence[Listener]
    # Widgets above the buttons, which the mode draws itself.
    overlays: Sequence[Widget] = ()
    # Whether the game waits, paused, for a touch or a key.
    opens_paused = False
    # Whether a replay, which has no buttons, still shows something between them.
    has_figure_in_footer = False

    @staticmethod
    def open_session(services: Services, link: Link) -> Session[Any, Any]:
        table, saves = link.table_in(services.saves.profile), services.saves
        return Session(table, saves, services.new_seed, link.seed, services.calendar.today)

    @property
    def lessons(self) -> Sequence[Lesson]:
        """The steps of How to play."""
        raise NotImplementedError

    def prompt(self) -> str:
        """The status line at rest."""
        raise NotImplementedError

    def ending(self) -> Ending:
        raise NotImplementedError

    def ending_delay(self) -> float:
        """From the board's coming to rest to the end panel."""
        return 0.8

    def address(self, link: Link) -> Link:
        """Where a reload should land."""
        return link

    def pause_buttons(self) -> Sequence[Button]:
        return ()

    def draw_board(self, canvas: Canvas) -> None:
        self.controller.board.draw(canvas)

    def describe_move(self, recording: Sequence[Event]) -> list[str]:
        """For a screen reader."""
        return self.controller.describe_move(recording)

    def enact(self, move: Any) -> None:
        """Play and show a replay's move."""
        self.controller.perform(move)

    def is_idle(self, move: Any) -> bool:
        """Whether a move leaves the board alone, so that a replay has nothing to show of it."""
        return False

    def allows_move(self) -> bool:
        """It may ask the player something instead."""
        return True

    def allows_early_move(self) -> bool:
        """While the last one is still being shown."""
        return True

    def take_restart(self) -> bool:
        """True if it restarts in a way of its own."""
        return False

    def on_open(self) -> None:
        """The screen is on the stage."""

    def on_input(self) -> None:
        """A touch or a key has begun, whatever it is for."""

    def on_hide(self) -> None:
        """The page has gone out of sight."""


class Context(NamedTuple):
    """With nothing given, it is the player's own game, or practice from a seed."""

    # In place of the one that the mode would open.
    session: Session[Any, Any] | None = None
    title: str = ""
    # In place of the line that says that a game is practice.
    note: str = ""
    # The status line until the first move, while the title crosses the board.
    greeting: str = ""
    # The name and value of a score to beat, in place of the player's best.
    target: tuple[str, int] | None = None
    # In place of the mode's own.
    ending: Callable[[], Ending] | None = None
    # From the `Play`, a score to aim for, in place of any that the mode has.
    goal: Callable[[Any], Goal] | None = None
    # Whether the moves are a replay's, so that there is nothing to press and nobody to coach.
    is_watched: bool = False
    # Whether its link now leads to another board, as an untouched Daily's does after midnight.
    has_lapsed: Callable[[], bool] = lambda: False
    # In place of where the mode's Back leads.
    parent: Link | None = None
    # Told before the mode is.
    listeners: Sequence[Listener] = ()
    # On the Trail, in place of the boosters and of the way to the map.
    footer: Widget | None = None
    pause_buttons: Callable[[], Sequence[Button]] | None = None


OWN_GAME = Context()
