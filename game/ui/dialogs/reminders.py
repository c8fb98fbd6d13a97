"""The Reminders setting: a calendar entry, and a notification for as long as the page lives."""

from collections.abc import Awaitable
from functools import partial

from game.progress.rewards.calendar import is_day_waiting
from game.progress.rewards.diary import on_date
from game.progress.rewards.reminder import FILE_NAME, MEDIA_TYPE, calendar_entry
from game.ui.core.host import HostError
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.switch import Switch
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_HOUR = 18
_NOTE = f"Reminders give you a calendar entry for {_HOUR}:00 each day."
_NOTE_WITH_NOTIFICATION = (
    f"Reminders give you a calendar entry for {_HOUR}:00 each day and, if you allow it, "
    "a notification while the game is left open."
)


def reminder_rows(services: Services) -> tuple[Widget, ...]:
    kit = services.kit
    is_on = partial(kit.settings.is_on, "reminders")
    switch = Switch(kit, "Reminders", "bell", is_on, partial(_set_reminders, services))
    note = _NOTE_WITH_NOTIFICATION if services.platform.can_notify else _NOTE
    return switch, Paragraph(kit, note, theme.BODY_NOTE)


def remind(services: Services) -> None:
    today = services.calendar.today()
    is_wanted = services.kit.settings.is_on("reminders")
    if is_wanted and is_day_waiting(on_date(services.saves.profile, today), today):
        services.platform.notify("Gem Cascade", "Your daily reward is ready.")


def _set_reminders(services: Services, is_on: bool) -> None:
    services.kit.settings.set("reminders", is_on)
    if is_on:
        if services.platform.can_notify:
            services.platform.ask_to_notify()
        entry = calendar_entry(services.calendar.today(), _HOUR, url=services.sharing.address())
        services.start(_report(services, services.files.save_file(FILE_NAME, entry, MEDIA_TYPE)))
    else:
        services.stage.notices.reply("If you added the reminder to your calendar, delete it there.")


async def _report(services: Services, saving: Awaitable[str | None]) -> None:
    try:
        if place := await saving:
            outcome = f"Saved to {place}. Open it to add the reminder to your calendar."
        else:
            outcome = "The calendar entry was not saved."
    except HostError as error:
        outcome = f"The calendar entry could not be saved: {error}"
    services.stage.notices.reply(outcome)
