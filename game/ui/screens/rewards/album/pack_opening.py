"""The dialog in which sticker packs are opened. Each is already saved, so this only shows it."""

from collections.abc import Callable

from game.messages import N_, _, ngettext
from game.progress.rewards.album import Album
from game.progress.rewards.packs import Pack
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.core.style import fade
from game.ui.look import theme
from game.ui.look.confetti import Confetti
from game.ui.look.effects import Effects
from game.ui.look.night_sky import draw_fixed_stars
from game.ui.screens.rewards.album.pack_animation import PackAnimation
from game.ui.screens.rewards.album.stickers import card_in_words
from game.ui.shell.stage import Stage
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_PACK_BACKDROP = fade(0x1B0E48, 0x5A2590)
_TITLE = N_("Sticker pack")
_WIDEST, _TALLEST, _HEADER, _BUTTON = 480, 640, 44, 54


class _SkipButton(Button):
    def release(self, point: Point) -> None:
        """A touch anywhere on the screen counts."""
        super().release(self.rect.centre)


class PackOpening(Dialog):
    def __init__(self, kit: Kit, stage: Stage, pack: Pack, open_next: Callable[[], None]) -> None:
        super().__init__(kit, _(_TITLE), (), self._leave)
        self._stage, self._effects = stage, Effects(kit, theme.CANDY)
        self._heading = Label(kit, _(_TITLE), theme.CANDY_TITLE.sized(30), role="heading")
        self._skip = _SkipButton(kit, _("Skip"), self._finish)
        self._next = Button(kit, _("Next pack"), open_next, look=theme.CANDY.button)
        self._done = Button(kit, _("Done"), self._leave, look=theme.BLUE_BUTTON)
        self._animation = PackAnimation(kit, self._effects, pack)
        self._waiting, self._is_complete = 0, False
        self.children = (self._heading, self._animation, self._skip, self._next, self._done)

    def show(self, album: Album) -> None:
        self._waiting, self._is_complete = album.packs_waiting, album.has_golden_cover
        self._arrange()

    def start(self, pack: Pack) -> None:
        self._animation.pack, self.confetti = pack, None
        self._heading.text, self._skip.is_visible = _(_TITLE), True
        if self._kit.clock.reduced_motion:
            self._kit.play("tear")
            self._finish()
        else:
            self._animation.start(then=self._finish)
            self._arrange()
            self._stage.input.switch_to(self)

    def layout(self, viewport: Viewport) -> None:
        self.rect, safe = viewport.full, viewport.safe.inset(10)
        self._panel = Rect.around(safe.centre, min(safe.width, _WIDEST), min(safe.height, _TALLEST))
        self._arrange()

    def path_to(self, point: Point) -> list[Widget]:
        return [self, self._skip] if self._skip.is_visible else super().path_to(point)

    def describe(self) -> tuple[Node, ...]:
        states, inside = (flag("modal", True),), Widget.describe(self)
        return (Node(self.id, "dialog", _(_TITLE), self._panel, "", states, inside),)

    def draw(self, canvas: Canvas) -> None:
        with canvas.group(self.rect.centre, alpha=self.visibility.value):
            canvas.fill(self.rect, _PACK_BACKDROP)
            canvas.again(self.memo, self.rect, lambda on: draw_fixed_stars(on, self.rect, 1.7))
            # The animation first, since it dims all that is behind a rare sticker.
            for child in sorted(self.shown(), key=lambda child: child is not self._animation):
                child.draw(canvas)
            self._effects.draw(canvas)
            if self.confetti:
                self.confetti.draw(canvas, self.rect)

    def _arrange(self) -> None:
        room, is_over = self._panel, not self._skip.is_visible
        self._next.is_visible, self._done.is_visible = is_over and self._waiting > 0, is_over
        self._next.note = ngettext("{count} waiting", "{count} waiting", self._waiting)
        self._heading.place(room.band(0, _HEADER))
        self._animation.place(room.band(_HEADER, room.height - _HEADER - _BUTTON - 8))
        foot, buttons = room.band(room.height - _BUTTON, _BUTTON), self.focusable()
        foot = Rect.around(foot.centre, min(foot.width, 180 * len(buttons)), _BUTTON)
        for button, slot in zip(buttons, foot.columns(len(buttons), 10), strict=True):
            button.place(slot)
        if self.focus not in buttons:
            self.focus = buttons[0]

    def _finish(self) -> None:
        self._animation.finish()
        cards = self._animation.pack.cards
        new = sum(card.is_new for card in cards)
        self._heading.text = _result(new, self._is_complete)
        self._kit.announcer.say(self._heading.text, *map(card_in_words, cards))
        if new and self._is_complete:
            self._kit.play("trophy")
            self.confetti = Confetti(self._kit, theme.CANDY.confetti)
        self._skip.is_visible = False
        self._arrange()
        self._stage.input.switch_to(self)
        self._stage.input.pointers.guard(self._skip.rect)

    def _leave(self) -> None:
        self._animation.cancel_cues()
        self._stage.close()


def _result(new: int, is_complete: bool) -> str:
    if not new:
        return _("Boosters for duplicates")
    found = ngettext("{count} new sticker!", "{count} new stickers!", new)
    return _("Album complete!") if is_complete else found
