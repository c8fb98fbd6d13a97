"""The editor: joins the board, the palette and the dialogs to the level that is being changed."""

from collections.abc import Callable
from functools import partial

from game.levels.brushes import BRUSHES, painted
from game.levels.draft import Draft
from game.levels.soundness import Verdict, verdict_on
from game.messages import _, format_number
from game.progress.workshop.sending import win_on
from game.rules.errors import RefusedError
from game.rules.trail.level import Level
from game.ui.boards.board import ARROWS
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.core.mirror import Node
from game.ui.core.style import ButtonLook
from game.ui.look import theme
from game.ui.screens.workshop.actions import import_level
from game.ui.screens.workshop.backdrop import draw_backdrop
from game.ui.screens.workshop.editing import editing_of
from game.ui.screens.workshop.editor.advice import FAULT, SOUND, TIP, Advice
from game.ui.screens.workshop.editor.board import DraftBoard, Stroke
from game.ui.screens.workshop.editor.details import open_details
from game.ui.screens.workshop.editor.form import Form
from game.ui.screens.workshop.editor.goals import (
    amounts_of,
    goal_sprite,
    goals_in_brief,
    open_goals,
)
from game.ui.screens.workshop.editor.layout import arrange
from game.ui.screens.workshop.editor.problems import Problem, problem_of
from game.ui.screens.workshop.editor.rating import open_rating
from game.ui.screens.workshop.editor.rules import open_colours, open_moves, open_size
from game.ui.screens.workshop.editor.swatches import Palette, Swatch
from game.ui.screens.workshop.editor.tiles import NameButton, Tile
from game.ui.screens.workshop.pictures import brush_name, brush_sprite, brush_tip
from game.ui.screens.workshop.sharing import open_sharing
from game.ui.shell.links import WORKSHOP, Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

# Narrower than this, an action has no room for its icon.
_WIDE_ACTION = 140


class EditorScene(Scene):
    parent = WORKSHOP

    def __init__(self, services: Services, key: str) -> None:
        super().__init__()
        self._services, self._kit, kit = services, services.kit, services.kit
        self._editing = editing = editing_of(services, key)
        self._editor, self._form = editing.editor, Form(services, editing)
        self._checked, self._verdict = "", Verdict(None, [])
        self._problem = Problem("")
        self.focus = self._board = DraftBoard(
            kit, self._editor.draft, self._paint, self._finish_stroke
        )
        self._advice = Advice(kit)
        self._back = Button(
            kit, _("Workshop"), partial(services.stage.go, WORKSHOP), "back", theme.BLUE_BUTTON
        )
        self._name = NameButton(
            kit, _("Details"), partial(open_details, self._form), look=theme.GLASS_BUTTON
        )
        self._undo = Button(
            kit, _("Undo"), partial(self._revert, self._editor.undo), "undo", theme.BLUE_BUTTON
        )
        self._redo = Button(
            kit, _("Redo"), partial(self._revert, self._editor.redo), "redo", theme.BLUE_BUTTON
        )
        dialogs = {
            _("Goals"): open_goals,
            # Translators: With "Colours" and "Size", on a card with room for 8 letters.
            _("Moves"): open_moves,
            _("Colours"): open_colours,
            _("Size"): open_size,
        }
        self._tiles = [Tile(kit, name, partial(one, self._form)) for name, one in dialogs.items()]
        self._mirror = Swatch(
            kit, _("Mirror"), "icon/mirror", self._toggle_mirror, lambda: editing.is_mirrored
        )
        self._palette = Palette(kit, [self._swatch(brush) for brush in BRUSHES])
        self._actions = (
            self._action(_("How hard?"), theme.BLUE_BUTTON, partial(open_rating, self._form)),
            self._action(
                _("Play"), theme.GO_BUTTON, lambda level: services.stage.go(editing.test_link)
            ),
            self._action(_("Share"), theme.CANDY.button, partial(open_sharing, services, editing)),
        )
        tools = self._board, self._advice, self._mirror, self._palette
        self.children = (
            self._back,
            self._name,
            self._undo,
            self._redo,
            *self._tiles,
            *tools,
            *self._actions,
        )
        self.refresh()
        if self._verdict.level and not (self._editor.can_undo or self._editor.kept.win):
            tip = _("Pick a piece and paint the board. Each ? is a random candy.")
            self._advice.say(TIP, tip, False)

    @property
    def link(self) -> Link:
        return self._editing.link

    @property
    def status(self) -> tuple[str, Rect]:
        return self._advice.text, self._advice.rect

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        self._arrange(viewport)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, partial(draw_backdrop, screen=self.rect, has_props=False))
        super().draw(canvas)

    def refresh(self) -> None:
        """Every change comes by way of this, from here or from elsewhere."""
        self._editor.refresh()
        draft, grid = self._editor.draft, self._board.grid
        self._board.show(draft)
        if self.viewport and draft.size != (grid.columns, grid.rows):
            self._services.stage.input.pointers.cancel()
            self._arrange(self.viewport)
        if draft.text != self._checked:
            self._checked, self._verdict = draft.text, verdict_on(draft.text)
            faults = self._verdict.faults
            self._problem = problem_of(draft, faults) if faults else Problem("")
        self._show_rules(draft)
        self._show_verdict()

    def describe(self) -> tuple[Node, ...]:
        heading = _("Editing {name}", name=self._editor.draft.name)
        return Node(self.id, "heading", "", Rect(), heading), *super().describe()

    def focusable(self) -> list[Widget]:
        """The palette is one stop for Tab, and the arrows move within it."""
        swatches = self._palette.swatches.children
        chosen = swatches[BRUSHES.index(self._editing.brush)]
        stop = self.focus if self.focus in swatches else chosen
        return [one for one in super().focusable() if one is stop or one not in swatches]

    def key(self, key: Key) -> bool:
        swatches = self._palette.swatches
        if key.name in ARROWS and self.focus and self.focus in swatches.children:
            self.focus = swatches.beside(self.focus, *ARROWS[key.name])
            self._palette.reveal(self.focus)
            return True
        shortcuts = {
            "z": self._redo if key.shift else self._undo,
            "y": self._redo,
            "m": self._mirror,
        }
        if key.name in shortcuts:
            shortcuts[key.name].activate()
        return key.name in shortcuts

    def take_file(self, content: bytes | None) -> bool:
        import_level(self._services, content)
        return True

    def _arrange(self, viewport: Viewport) -> None:
        places = arrange(viewport, *self._editor.draft.size, self._palette.height_for)
        self._board.set_grid(places.grid)
        widgets = self._back, self._name, self._undo, self._redo, self._advice, self._mirror
        rects = places.back, places.name, places.undo, places.redo, places.advice, places.mirror
        for widget, rect in zip(
            (*widgets, self._palette, *self._tiles, *self._actions),
            (*rects, places.palette, *places.tiles, *places.actions),
            strict=True,
        ):
            widget.place(rect)
        for button, icon in zip(self._actions, ("bot", "play", "share"), strict=True):
            button.icon = f"icon/{icon}" if button.rect.width >= _WIDE_ACTION else None

    def _swatch(self, brush: str) -> Swatch:
        def choose() -> None:
            self._editing.brush = brush
            self._advice.say(TIP, brush_tip(brush))

        name, sprite = brush_name(brush), brush_sprite(brush)
        return Swatch(self._kit, name, sprite, choose, lambda: self._editing.brush == brush)

    def _action(self, name: str, look: ButtonLook, act: Callable[[Level], object]) -> Button:
        def act_if_sound() -> None:
            if self._verdict.level:
                act(self._verdict.level)
            else:
                self._show_verdict()
                self._form.refuse_as_unready(self._problem.words)

        return Button(self._kit, name, act_if_sound, look=look._replace(font=look.font.sized(20)))

    def _toggle_mirror(self) -> None:
        is_on = self._editing.is_mirrored = not self._editing.is_mirrored
        on = _("Mirror is on: what you paint is copied to the other side.")
        self._advice.say(TIP, on if is_on else _("Mirror is off."))

    def _revert(self, step: Callable[[], None]) -> None:
        step()
        self._services.stage.refresh()

    def _paint(self, stroke: Stroke) -> None:
        editing = self._editing
        try:
            if self._board.show(
                painted(self._editor.draft, editing.brush, stroke, editing.is_mirrored)
            ):
                self._kit.play("swap")
                self._kit.vibrate(theme.LIGHT_BUZZ)
        except RefusedError as error:
            if len(stroke) == 1:
                self._form.refuse(str(error))

    def _finish_stroke(self) -> None:
        self._form.change(self._board.draft)

    def _show_rules(self, draft: Draft) -> None:
        goals, moves, colours, size = self._tiles
        goals.parts = [
            (goal_sprite(name), format_number(amount)) for name, amount in amounts_of(draft).items()
        ]
        goals.note = goals_in_brief(draft)
        notes = (str(self._form.number(name)) for name in ("moves", "colours"))
        moves.note, colours.note = notes
        size.note = "{}\u00d7{}".format(*draft.size)
        for tile in (moves, colours, size):
            tile.parts = [("", tile.note)]
        self._name.note = draft.name
        self._undo.is_disabled = not self._editor.can_undo
        self._redo.is_disabled = not self._editor.can_redo

    def _show_verdict(self) -> None:
        level, problem = self._verdict.level, self._problem
        self._board.ring(problem.cells, problem.is_next_step)
        for tile, field in zip(self._tiles, ("goals", "moves", "colours", "gravity"), strict=True):
            tile.has_fault = problem.field == field and not problem.is_next_step
        if level:
            is_won = win_on(level, self._editor.kept.win)
            won = _("You have won this level, so it is ready to share.")
            self._advice.say(SOUND, won if is_won else _("Ready to play. Win it once to share it."))
        else:
            self._advice.say(TIP if problem.is_next_step else FAULT, problem.words)
