"""What is round Cascade's board: the sky, the plate, the title and the figures."""

from collections.abc import Callable, Sequence
from functools import partial

from game.messages import _
from game.rules.match3.recording import Shuffled
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in_out
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, Paint, Surface, flat
from game.ui.look import theme
from game.ui.look.night_sky import draw_fixed_stars, draw_stars
from game.ui.look.palette import GOLD
from game.ui.modes.cascade.layout import FRAME, arrange
from game.ui.modes.cascade.skies import SKIES, Sky, draw_landmarks, draw_light, sky_after
from game.ui.modes.cascade.skin import placeholders
from game.ui.play.controls import note_of
from game.ui.play.listener import Listener
from game.ui.play.mode import ControlPlaces
from game.ui.play.scoreboard import beside_score, moves_name
from game.ui.play.state_machine import Play
from game.ui.widgets.figure import Figure
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_SMOKED_GLASS = flat(0x07061C, 0.8)
_SKY_CHANGE_TIME = 1.4
_CHIP = Surface(flat(0x352338, 0.92), Paint(GOLD, 0.55, GOLD, 0.18), 999)
_TAGLINE = Font(Face.SYSTEM, 12, theme.LAVENDER, tracking=2.6)
_CHAIN = Font(Face.SYSTEM_BOLD, 13, GOLD, tracking=1.2)
_BOARD_SHADOW = flat(theme.BLACK, 0.55)
_CELLS = (flat(0x9D9BFF, 0.085), flat(0x9D9BFF, 0.05))
# Any narrower and it would be too small to read.
_NARROWEST_TAGLINE = 170
_NOTE_HEIGHT = 16
_HEIGHT = 30
_ICON = 18
_PADDING = 14


class CascadeHud(Listener):
    middle: Sequence[Widget] = ()

    def __init__(self, play: Play, board: MatchBoard, sky: Callable[[], Sky]) -> None:
        assert play.goal
        self._play, self._board, kit = play, board, play.kit
        title = play.context.title or _("Gem Cascade")
        self._title = Label(kit, title.upper(), theme.TITLE, role="heading")
        # Translators: A motto of three verbs, under the title.
        self._tagline = Label(kit, _("MATCH • CHAIN • CASCADE"), _TAGLINE)
        self._figures = [
            # Translators: Over a number, in up to 8 letters.
            Figure(kit, one)
            for one in (_("Score"), beside_score(play)[0], moves_name(play))
        ]
        self._bar, self._find_sky = play.goal.bar, sky
        self._sky = self._old_sky = sky()
        self._sky_change = Animation(kit.clock, _SKY_CHANGE_TIME)
        self._chain = Chip(kit, _CHAIN, "spark")
        self._shaded: list[Rect] = []
        self.best: Figure | None
        self.score, self.best, self._moves = self._figures
        self.headings: Sequence[Widget] = self._title, self._tagline
        self.widgets: Sequence[Widget] = *self._figures, self._bar, play.status, self._chain

    @property
    def sheets(self) -> tuple[str, ...]:
        """The next sky is ready before it is earned, and the last is kept while it fades."""
        other = self._old_sky if self._sky_change.progress < 1 else sky_after(self._sky)
        return self._sky.sheet, other.sheet

    def layout(self, viewport: Viewport) -> ControlPlaces:
        places = arrange(viewport)
        self._board.set_grid(places.grid)
        self._title.font = theme.TITLE.sized(round(places.title.height * 0.86))
        self._title.place(places.title)
        self._tagline.place(places.tagline)
        self._tagline.is_visible = places.tagline.width >= _NARROWEST_TAGLINE
        for figure, rect in zip(self._figures, places.figures, strict=True):
            figure.place(rect)
        self._bar.place(places.goal)
        self._play.status.place(places.status)
        middle, above_note = places.chain, places.chain.height - _NOTE_HEIGHT
        self._chain.place(middle.band(0, above_note) if note_of(self._play) else middle)
        note = middle.band(above_note, _NOTE_HEIGHT)
        self._shaded = [
            places.status.inset(0, places.status.height * 0.14),
            *[note.inset(-8, -1)] * bool(note_of(self._play)),
        ]
        return ControlPlaces(places.restart, places.pause, middle, note)

    def draw_scenery(self, canvas: Canvas) -> None:
        scene, plate = self._play.scene, self._board.rect.inset(-FRAME)
        self._draw_stills(canvas)
        if shake := self._board.shake:
            with canvas.clip(plate.inset(-12, -3)):
                self._draw_stills(canvas, shake)
        draw_stars(canvas, scene.rect, self._play.kit.clock.drift(), solid=plate)

    def update(self) -> None:
        if (sky := self._find_sky()) is not self._sky:
            self._old_sky, self._sky = self._sky, sky
            self._sky_change.start()

    def on_deal(self) -> None:
        self._moves.set(self._play.moves_shown)

    def on_interrupt(self) -> None:
        self.on_deal()

    def on_cue(self, event: object) -> None:
        if isinstance(event, Shuffled):
            self._moves.count_to(self._play.moves_shown)

    def on_rest(self) -> None:
        chain = self._play.position.best_chain
        self._moves.count_to(self._play.moves_shown)
        # Translators: The most matches in a row from one move.
        self._chain.say(_("BEST CHAIN {length}x", length=chain) if chain > 1 else "")

    def warm_up(self) -> None:
        self._play.effects.warm_up_sprites(placeholders(self._board.grid.size))

    def _draw_stills(self, canvas: Canvas, shift: float = 0) -> None:
        change = ease_in_out(self._sky_change.progress)
        layers = [(self._old_sky, 1), (self._sky, change)] if change < 1 else [(self._sky, 1)]
        for sky, alpha in layers:
            key = self._play.scene.backdrop, sky
            canvas.still(key, partial(self._draw_backdrop, sky), shift, alpha)

    def _draw_backdrop(self, sky: Sky, canvas: Canvas) -> None:
        sky = sky if canvas.has(f"sky/{sky.key}") else SKIES[0]
        screen, title, grid = self._play.scene.rect, self._title.rect, self._board.grid
        plate, radius = grid.rect.inset(-FRAME), theme.BOARD.radius
        is_first, panels = sky is SKIES[0], (*self._figures, self._bar)
        with canvas.soft():
            draw_light(canvas, screen, sky)
            if is_first:
                glow = title.width * 1.25, title.height * 3
                canvas.sprite("glow/purple", *title.centre, *glow, 0.5)
            canvas.shadow(plate.moved(0, 14), _BOARD_SHADOW, radius, blur=30)
            canvas.shadow(plate, theme.BOARD_GLOW, radius, blur=26)
        draw_fixed_stars(canvas, screen)
        if not is_first:
            draw_landmarks(canvas, screen, sky)
            self._draw_shade(canvas, panels)
        self._title.draw(canvas)
        if self._tagline.is_visible:
            self._tagline.font = _TAGLINE if is_first else _TAGLINE._replace(colour=theme.WHITE)
            self._tagline.draw(canvas)
        canvas.surface(plate, theme.BOARD)
        for cell in (cell for line in grid.lines() for cell in line):
            backing = grid.rect_of(cell).inset(grid.size * 0.035)
            canvas.fill(backing, _CELLS[sum(cell) % 2], grid.size * 0.24)
        for panel in panels:
            panel.draw_panel(canvas)

    def _draw_shade(self, canvas: Canvas, panels: Sequence[Widget]) -> None:
        """The later skies are bright, so they are darkened behind any words."""
        canvas.sprite(
            "sky/shade", *self._title.rect.moved(0, 12).centre, self._title.rect.width * 1.7, 170
        )
        for rect in (*(panel.rect for panel in panels), *self._shaded):
            canvas.fill(rect, _SMOKED_GLASS, theme.GLASS.radius)


class Chip(Label):
    """A short label in a gold-rimmed pill that hugs it."""

    def __init__(self, kit: Kit, font: Font, icon: str) -> None:
        super().__init__(kit, "", font)
        self._kit = kit
        self._icon = icon
        self._bump = Animation(kit.clock, theme.BUMP_TIME)
        self.is_visible = False

    def say(self, text: str) -> None:
        """No text hides it."""
        if text != self.text:
            self._bump.start()
        self.text, self.is_visible = text, bool(text)

    def draw(self, canvas: Canvas) -> None:
        extras = _ICON + 2 * _PADDING
        font = self._kit.type.fitted(self.text, self.font, self.rect.width - extras)
        centre = self.rect.centre
        pill = Rect.around(centre, self._kit.type.width(self.text, font) + extras, _HEIGHT)
        with canvas.group(centre, scale=1 + self._kit.motion(0.15 * arch(self._bump.progress))):
            canvas.surface(pill, _CHIP)
            canvas.stamp(self._icon, pill.x + _PADDING + _ICON / 2 - 4, centre.y, _ICON)
            canvas.text(self.text, Point(pill.right - _PADDING, centre.y), font, align=1)
