"""The one offer to install the game or back the save up, once there is something to lose."""

from contextlib import suppress

from game.progress.profile import Profile
from game.progress.storage import StorageError
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.dialogs.export_import import export_save
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

# Outside the profile, since each browser has a storage of its own to lose.
OFFERED_KEY = "gem-cascade:offered"
TITLE = "Keep your progress"
_LEVELS_WORTH_KEEPING, _MOVES_WORTH_KEEPING = 3, 100
_WIDTH, _HEIGHT = 280, 50

_RISK = "Browsers can clear saved games."
_INSTALLED = "Install the game to keep yours safer."
_BY_HAND = (
    "1. Export save, below",
    "2. Tap Share, then Add to Home Screen",
    "3. In the app: Settings, then Import",
)
_STARTS_EMPTY = "The app starts empty, so export your save first."
_BACKUP = "Import it in Settings, on any device."


class SafekeepingOffer(Button):
    """A button for one stay on the home screen. It blocks nothing, so it needs no dismissing."""

    def __init__(self, services: Services) -> None:
        super().__init__(services.kit, TITLE, lambda: open_safekeeping(services), "export")
        self.is_visible = _is_worth_keeping(services.saves.profile) and _begin_offer(services)

    def place_above(self, logo: Rect, viewport: Viewport) -> Rect:
        """Returns the room that is left for the logo."""
        safe = viewport.safe.inset(12, 6)
        centre = Point(safe.centre.x, safe.y + _HEIGHT / 2)
        self.place(Rect.around(centre, min(_WIDTH, safe.width), _HEIGHT))
        taken = max(0, self.rect.bottom + 2 - logo.y) if self.is_visible else 0
        return logo.band(taken, max(0, logo.height - taken))


def install_rows(services: Services) -> list[Widget]:
    """For Settings, where a player who passed the offer by can still find it."""
    button = Button(services.kit, "Install", lambda: open_safekeeping(services), "import")
    button.is_wide = True
    return [button] if services.platform.installing() in ("offered", "by hand") else []


def open_safekeeping(services: Services) -> None:
    kit, stage = services.kit, services.stage

    def install() -> None:
        services.platform.install()
        stage.close()

    rows: list[Widget] = [Paragraph(kit, _RISK)]
    footnote = Paragraph(kit, _BACKUP, theme.BODY_NOTE)
    match services.platform.installing():
        case "offered":
            button = Button(kit, "Install", install, "import", theme.PRIMARY_BUTTON)
            rows += [Paragraph(kit, _INSTALLED), button]
        case "by hand":
            rows += [Paragraph(kit, step, theme.STEP, align=0) for step in _BY_HAND]
            footnote = Paragraph(kit, _STARTS_EMPTY, theme.BODY_WARNING)
    export = Button(kit, "Export save", lambda: export_save(services), "export")
    rows += [export, footnote]
    stage.open_dialog(TITLE, rows, most_columns=1)


def _is_worth_keeping(profile: Profile) -> bool:
    # The logical clock ticks at each saved move, whatever the mode.
    moves = max((game.clock for game in profile.games.values()), default=0)
    return len(profile.stars) >= _LEVELS_WORTH_KEEPING or moves >= _MOVES_WORTH_KEEPING


def _begin_offer(services: Services) -> bool:
    """Never where it could not be remembered, and would come back at every visit."""
    with suppress(StorageError):
        if services.platform.installing() == "done":
            # A browser that refused a tab may well agree for an installed app.
            services.platform.protect_storage()
        elif services.platform.storage.read(OFFERED_KEY) is None:
            services.platform.storage.write(OFFERED_KEY, "1")
            services.platform.protect_storage()
            return True
    return False
