"""The Settings dialog."""

from functools import partial

from game.ui.core.settings import LABELS, Setting
from game.ui.dialogs.export_import import choose_save, export_save
from game.ui.dialogs.install_prompt import install_rows
from game.ui.dialogs.name_field import name_field
from game.ui.dialogs.put_by import put_by_buttons
from game.ui.dialogs.reminders import reminder_rows
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.switch import Switch
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Layer, Widget

_RELAXED = "Relaxed Trail levels have no move limit and no fuses, and earn one star."


def open_settings(services: Services) -> None:
    rows = partial(_rows, services, name_field(services))
    services.stage.open_dialog("Settings", rows)


def _rows(services: Services, name: Widget) -> list[Widget]:
    kit, settings = services.kit, services.kit.settings

    def switch(icon: str, key: Setting) -> Switch:
        is_on, set_on = partial(settings.is_on, key), partial(settings.set, key)
        return Switch(kit, LABELS[key], icon, is_on, set_on)

    def is_fullscreen() -> bool:
        return settings.device.is_fullscreen

    rows: list[Widget] = [
        # First, where a phone's keyboard cannot cover it.
        name,
        *put_by_buttons(services),
        switch("music", "music"),
        switch("sound", "effects"),
    ]
    if settings.device.can_vibrate:
        rows.append(switch("vibration", "vibration"))
    if settings.device.can_fullscreen:
        set_fullscreen = services.platform.set_fullscreen
        rows.append(Switch(kit, "Full screen", "fullscreen", is_fullscreen, set_fullscreen))
    rows += [
        switch("hint", "hints"),
        switch("eye", "badges"),
        switch("motion", "reduced_motion"),
        switch("text", "big_text"),
        switch("teacup", "relaxed"),
        Paragraph(kit, _RELAXED, theme.BODY_NOTE),
        *reminder_rows(services),
        _saving_note(services),
        *_online_rows(services),
        *install_rows(services),
        Button(kit, "Export save", partial(export_save, services), "export"),
        Button(kit, "Import save", partial(choose_save, services), "import"),
    ]
    return rows


def _online_rows(services: Services) -> list[Widget]:
    online, stage = services.online, services.stage

    async def open_over(settings: Layer) -> None:
        await online.connect()
        if online.client is None:
            services.saves.notify("Online play could not be downloaded. Try again later.")
        elif stage.top is settings:
            with stage.answering():
                online.client.open_dialog()

    button = Button(services.kit, "Online", lambda: services.start(open_over(stage.top)), "globe")
    button.is_wide = True
    return [button] if services.network.has_server else []


def _saving_note(services: Services) -> Paragraph:
    if trouble := services.saves.trouble:
        return Paragraph(services.kit, trouble, theme.BODY_WARNING)
    return Paragraph(services.kit, "Saved on this device after every move.", theme.BODY_NOTE)
