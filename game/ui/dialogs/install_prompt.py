"""The one offer to install the game or back the save up, once there is something to lose."""

from contextlib import suppress
from functools import partial

from game.messages import N_, _
from game.progress.profile import Profile
from game.progress.storage import StorageError
from game.ui.core.host import Platform
from game.ui.core.style import Face, Font
from game.ui.dialogs.export_import import export_button
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_STEP = Font(Face.BODY, 15, theme.WHITE)
_OFFER = theme.BLUE_BUTTON._replace(font=theme.BLUE_BUTTON.font.sized(17))
# Outside the profile, since each browser has a storage of its own to lose.
OFFERED_KEY = "gem-cascade:offered"
TITLE = N_("Keep your progress")
_LEVELS_WORTH_KEEPING, _MOVES_WORTH_KEEPING = 3, 100
_STEPS_BY_HAND = (
    N_("1. Export save, below"),
    # Translators: Use the words of Safari on an iPhone.
    N_("2. Tap Share, then Add to Home Screen"),
    N_("3. In the app: Settings, then Import"),
)


def install_offer(services: Services) -> Button:
    """A button for one stay on the home screen. It blocks nothing, so it needs no dismissing."""
    kit, platform = services.kit, services.platform
    button = Button(kit, _(TITLE), partial(open_install_prompt, services), look=_OFFER)
    button.is_visible = _is_worth_keeping(services.saves.profile) and _begin_offer(platform)
    return button


def open_install_prompt(services: Services) -> None:
    kit, stage = services.kit, services.stage

    def install() -> None:
        services.platform.install()
        stage.close()

    rows: list[Widget] = [Paragraph(kit, _("Browsers can clear saved games."))]
    footnote = _("Import it in Settings, on any device."), theme.BODY_NOTE
    match services.platform.installing():
        case "offered":
            button = Button(kit, _("Install"), install, "import", theme.PRIMARY_BUTTON)
            rows += [Paragraph(kit, _("Install the game to keep yours safer.")), button]
        case "by hand":
            rows += [Paragraph(kit, _(step), _STEP, align=0) for step in _STEPS_BY_HAND]
            footnote = _("The app starts empty, so export your save first."), theme.BODY_WARNING
    rows += [export_button(services), Paragraph(kit, *footnote)]
    stage.open_dialog(_(TITLE), rows, most_columns=1, look=stage.scene.look)


def is_offer_due(profile: Profile, platform: Platform) -> bool:
    """Whether home will next open with the offer. May raise StorageError."""
    is_open = _is_worth_keeping(profile) and platform.installing() != "done"
    return is_open and platform.storage.read(OFFERED_KEY) is None


def _is_worth_keeping(profile: Profile) -> bool:
    # The logical clock ticks at each saved move, whatever the mode.
    moves = max((game.clock for game in profile.games.values()), default=0)
    return len(profile.stars) >= _LEVELS_WORTH_KEEPING or moves >= _MOVES_WORTH_KEEPING


def _begin_offer(platform: Platform) -> bool:
    """Never where it could not be remembered, and would come back at every visit."""
    with suppress(StorageError):
        if platform.installing() == "done":
            # A browser that refused a tab may well agree for an installed app.
            platform.protect_storage()
        elif platform.storage.read(OFFERED_KEY) is None:
            platform.storage.write(OFFERED_KEY, "1")
            platform.protect_storage()
            return True
    return False
