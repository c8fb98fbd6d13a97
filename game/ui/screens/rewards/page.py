"""What a reward screen puts inside the shared frame, and how it claims a reward."""

from collections.abc import Callable, Hashable, Sequence

from game.messages import N_, _
from game.progress.profile import Profile
from game.progress.rewards.diary import on_date
from game.progress.rewards.unlocks import UNLOCK_LEVELS, is_unlocked
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.host_events import Key
from game.ui.core.style import Paint
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.screens.rewards.cards import ClaimButton, VBox, wide
from game.ui.screens.rewards.items import throw_confetti
from game.ui.screens.rewards.shopfront import draw_wall
from game.ui.shell.services import Services
from game.ui.widgets.containers import Panel
from game.ui.widgets.scroll_list import ScrollList
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

CLOCK_SET_BACK = N_("This device's date has gone back, so this is paused until it catches up.")
_PACK_KEPT = N_("Your sticker pack is kept until the album opens at level {level}.")
_WIDTH_FOR_COLUMNS, _LOW = 640, 400


class RewardPage(Widget):
    screen: str
    wall: Paint
    # The picture of what it holds, while it is locked.
    hero: str
    # For How it works: a sprite, and a sentence that is marked for translation.
    rules: Sequence[tuple[str, str]]
    # Art that it needs only once it is unlocked.
    sheets: tuple[str, ...] = ()
    music = "chapter-1"

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.kit, self.stage, self.saves = services.kit, services.stage, services.saves
        self.today = services.calendar.today
        self.effects = Effects(self.kit, theme.CANDY)

    def show(self, profile: Profile, today: str) -> None:
        """Called again whenever either may have changed. It is laid out afterwards."""

    def status(self) -> str:
        """Announced whenever it changes."""
        return ""

    def first_to_claim(self) -> Widget | None:
        """What takes the focus on arriving, and is scrolled into view."""
        buttons = (one for one in self.walk() if isinstance(one, ClaimButton))
        return next((button for button in buttons if button.is_claimable), None)

    def update(self) -> None: ...

    def pause(self) -> None: ...

    def resume(self) -> None: ...

    def claim(self, change: Callable[[Profile, str], Profile]) -> bool:
        """Saved before anything is shown. False if another tab, or midnight, got there first."""
        saves, today = self.saves, self.today()
        saves.refresh()
        # What a new day banks is not this claim's doing.
        before = on_date(saves.profile, today)
        saves.update(lambda profile: change(on_date(profile, today), today))
        self.stage.scene.refresh()
        has_new_pack = saves.profile.paid.total.pack > before.paid.total.pack
        if has_new_pack and not is_unlocked(saves.profile, "album"):
            self.stage.notices.add(_(_PACK_KEPT, level=UNLOCK_LEVELS["album"]))
        return saves.profile.paid != before.paid

    def draw_background(self, canvas: Canvas, screen: Rect, key: Hashable) -> None:
        canvas.still(key, lambda canvas: draw_wall(canvas, screen, self.wall))


class CardPage(RewardPage):
    """A scrolling list of cards, in columns where there is room."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.cards = ScrollList(self.kit, ())
        self.children = (self.cards,)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self.cards.columns = 2 if rect.width >= _WIDTH_FOR_COLUMNS else 1
        self.make_room(is_low=rect.height < _LOW)
        self.cards.place(rect)

    def make_room(self, is_low: bool) -> None:
        """On a low screen, a tall showcase must shrink to be seen whole."""

    def key(self, key: Key) -> bool:
        return self.cards.key(key)

    def notice_of_pause(self, is_frozen: bool) -> list[Widget]:
        words = Paragraph(self.kit, _(CLOCK_SET_BACK), theme.CARD_WARNING)
        clear_of_awning = Widget()
        clear_of_awning.fixed_height = 4
        notice = VBox(clear_of_awning, Panel(words, theme.CANDY.panel, padding=16))
        return [wide(notice)] if is_frozen else []

    def celebrate(self, button: ClaimButton, at: Point, announcement: str) -> None:
        """For a claim that opens no dialog."""
        button.stamping.start()
        throw_confetti(self.effects, at)
        self.kit.announcer.say(announcement)
        self.kit.play("claim")
        self.kit.vibrate(theme.LIGHT_BUZZ)
