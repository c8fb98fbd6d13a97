"""The layer in which packs are opened. Each is already saved, so this only shows what it held."""

from collections.abc import Callable

from game.progress.rewards.album import Album
from game.progress.rewards.packs import Pack
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.clock import Animation
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.mirror import Node, flag
from game.ui.look import theme
from game.ui.look.confetti import Confetti
from game.ui.look.night_sky import draw_fixed_stars
from game.ui.screens.rewards.album.card import card_in_words
from game.ui.screens.rewards.album.fanfare import PackFanfare
from game.ui.screens.rewards.album.tearing import Tearing
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

TITLE = "Sticker pack"
_WIDEST, _TALLEST, _HEADER, _BUTTON = 480, 640, 44, 54


class _Skip(Button):
    def release(self, point: Point) -> None:
        """A touch anywhere on the screen counts."""
        super().release(self.rect.centre)


class PackOpening(Dialog):
    def __init__(self, services: Services, pack: Pack, open_next: Callable[[], None]) -> None:
        kit = services.kit
        super().__init__(kit, TITLE, (), self._leave)
        self._stage = services.stage
        self._heading = Label(kit, TITLE, theme.CANDY_TITLE.sized(30), role="heading")
        self._skip = _Skip(kit, "Skip", self._finish)
        self._next = Button(kit, "Next pack", open_next, look=theme.CANDY.button)
        self._done = Button(kit, "Done", self._leave)
        self._tearing = Tearing(kit, pack)
        self._fanfare = PackFanfare(kit)
        self._cue = Animation(kit.clock, 0)
        self._room, self._stars = Rect(), Memo()
        self._waiting, self._is_complete = 0, False
        self.children = (self._heading, self._skip, self._next, self._done)

    def follow(self, album: Album) -> None:
        self._waiting, self._is_complete = album.packs_waiting, album.has_golden_cover
        self._arrange()

    def show(self, pack: Pack) -> None:
        self._tearing, self.confetti = Tearing(self._kit, pack), None
        self._cue = Animation(self._kit.clock, self._tearing.times[-1])
        self._heading.text, self._skip.is_visible = TITLE, True
        if self._kit.clock.reduced_motion:
            self._kit.play("tear")
            self._finish()
            return
        self._cue.start()
        self._fanfare.start(self._tearing)
        self._kit.clock.after(self._tearing.times[-1], self._finish)
        self._arrange()
        self._stage.input.switch_to(self)

    def layout(self, viewport: Viewport) -> None:
        self.rect, safe = viewport.full, viewport.safe.inset(10)
        self._room = Rect.around(safe.centre, min(safe.width, _WIDEST), min(safe.height, _TALLEST))
        self._arrange()

    def path_to(self, point: Point) -> list[Widget]:
        return [self, self._skip] if self._skip.is_visible else super().path_to(point)

    def describe(self) -> tuple[Node, ...]:
        heading, *buttons = Widget.describe(self)
        cards = (
            Node(f"{self.id}-{number}", "text", "", slot, card_in_words(card))
            for number, (card, slot) in enumerate(
                zip(self._tearing.pack.cards, self._tearing.slots, strict=True)
            )
        )
        inside = (heading, *cards, *buttons)
        return (Node(self.id, "dialog", TITLE, self._room, "", (flag("modal", True),), inside),)

    def draw(self, canvas: Canvas) -> None:
        with canvas.group(self.rect.centre, alpha=self.presence.value):
            canvas.fill(self.rect, theme.PACK_BACKDROP)
            canvas.again(self._stars, self.rect, lambda on: draw_fixed_stars(on, self.rect, 1.7))
            self._tearing.draw(canvas, self._cue.progress * self._tearing.times[-1])
            Widget.draw(self, canvas)
            self._fanfare.draw(canvas)
            if self.confetti:
                self.confetti.draw(canvas, self.rect)

    def _arrange(self) -> None:
        room, is_over = self._room, not self._skip.is_visible
        self._next.is_visible, self._done.is_visible = is_over and self._waiting > 0, is_over
        self._next.note = f"{self._waiting} waiting"
        self._heading.place(room.band(0, _HEADER))
        self._tearing.place(room.band(_HEADER, room.height - _HEADER - _BUTTON - 8))
        foot, buttons = room.band(room.height - _BUTTON, _BUTTON), self.focusable()
        foot = Rect.around(foot.centre, min(foot.width, 180 * len(buttons)), _BUTTON)
        for button, slot in zip(buttons, foot.columns(len(buttons), 10), strict=True):
            button.place(slot)
        if self.focus not in buttons:
            self.focus = buttons[0]

    def _finish(self) -> None:
        self._stop()
        self._cue.finish()
        new = sum(card.is_new for card in self._tearing.pack.cards)
        self._heading.text = _verdict(new, self._is_complete)
        cards = map(card_in_words, self._tearing.pack.cards)
        self._kit.announcer.say(self._heading.text, *cards)
        if new and self._is_complete:
            self._kit.play("trophy")
            self.confetti = Confetti(self._kit, theme.CANDY.confetti)
        self._skip.is_visible = False
        self._arrange()
        self._stage.input.switch_to(self)
        self._stage.input.pointers.guard(self._skip.rect)

    def _stop(self) -> None:
        self._fanfare.stop()
        self._kit.clock.cancel(self._finish)

    def _leave(self) -> None:
        self._stop()
        self._stage.close()


def _verdict(new: int, is_complete: bool) -> str:
    if not new:
        return "Boosters for duplicates"
    return "Album complete!" if is_complete else f"{new} new sticker{'s' * (new > 1)}!"
