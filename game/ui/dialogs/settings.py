"""The Settings dialog."""

from collections.abc import Iterator
from functools import partial

from game.messages import N_, _
from game.ui.core.clock import Action
from game.ui.core.settings import LABELS, Setting
from game.ui.dialogs.export_import import export_button, import_button
from game.ui.dialogs.install_prompt import open_install_prompt
from game.ui.dialogs.language import language_button
from game.ui.dialogs.player_name import name_field
from game.ui.dialogs.put_by import put_by_buttons
from game.ui.dialogs.reminders import reminder_rows
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.switch import Switch
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_RELAXED = N_("Relaxed Trail levels have no move limit and no fuses, and earn one star.")


def open_settings(services: Services) -> None:
    name, stage = name_field(services), services.stage
    stage.open_dialog(
        _("Settings"), lambda: [name, *_rows_under_name(services)], look=stage.scene.look
    )


def _rows_under_name(services: Services) -> Iterator[Widget]:
    """The name comes first, where a phone's keyboard cannot cover it."""
    kit, settings, platform = services.kit, services.kit.settings, services.platform

    def switch(key: Setting, icon: str) -> Switch:
        is_on, set_on = partial(settings.is_on, key), partial(settings.set, key)
        return Switch(kit, _(LABELS[key]), icon, is_on, set_on)

    def wide_button(name: str, action: Action, icon: str) -> Button:
        button = Button(kit, name, action, icon)
        button.is_wide = True
        return button

    yield language_button(services, partial(open_settings, services))
    yield from put_by_buttons(services)
    yield switch("music", "music")
    yield switch("effects", "sound")
    if settings.device.can_vibrate:
        yield switch("vibration", "vibration")
    if settings.device.can_fullscreen:
        name, set_on = _("Full screen"), platform.set_fullscreen
        yield Switch(kit, name, "fullscreen", lambda: settings.device.is_fullscreen, set_on)
    yield switch("hints", "hint")
    yield switch("badges", "eye")
    yield switch("reduced_motion", "motion")
    yield switch("big_text", "text")
    yield switch("relaxed", "teacup")
    yield Paragraph(kit, _(_RELAXED), theme.BODY_NOTE)
    yield from reminder_rows(services)
    if services.saves.trouble:
        yield Paragraph(kit, services.saves.trouble, theme.BODY_WARNING)
    else:
        yield Paragraph(kit, _("Saved on this device after every move."), theme.BODY_NOTE)
    if services.network.has_server:
        yield wide_button(_("Online"), partial(_open_online, services), "globe")
    if platform.installing() in ("offered", "by hand"):
        yield wide_button(_("Install"), partial(open_install_prompt, services), "import")
    yield export_button(services)
    yield import_button(services)


def _open_online(services: Services) -> None:
    online, stage, settings_dialog = services.online, services.stage, services.stage.top

    async def open_when_loaded() -> None:
        await online.connect(services)
        if online.client is None:
            services.saves.notify(_("Online play could not be downloaded. Try again later."))
        elif stage.top is settings_dialog:
            with stage.user_initiated():
                online.client.open_dialog()

    services.start(open_when_loaded())
