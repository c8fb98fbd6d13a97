"""The Reminders setting: a calendar entry, and a notification for as long as the page lives."""

from functools import partial

from game.messages import N_, _
from game.progress.rewards.calendar import is_day_waiting
from game.progress.rewards.diary import on_date
from game.progress.rewards.reminder import FILE_NAME, MEDIA_TYPE, calendar_entry
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.switch import Switch
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_HOUR = 18
_NOTE = N_("Reminders give you a calendar entry for {hour}:00 each day.")
_NOTE_WITH_NOTIFICATION = N_(
    "Reminders give you a calendar entry for {hour}:00 each day and, if you allow it, "
    "a notification while the game is left open."
)


def reminder_rows(services: Services) -> tuple[Widget, ...]:
    kit = services.kit
    is_on = partial(kit.settings.is_on, "reminders")
    switch = Switch(kit, _("Reminders"), "bell", is_on, partial(_set_reminders, services))
    note = _NOTE_WITH_NOTIFICATION if services.platform.can_notify else _NOTE
    return switch, Paragraph(kit, _(note, hour=_HOUR), theme.BODY_NOTE)


def remind(services: Services) -> None:
    today = services.calendar.today()
    is_wanted = services.kit.settings.is_on("reminders")
    if is_wanted and is_day_waiting(on_date(services.saves.profile, today), today):
        services.platform.notify("Gem Cascade", _("Your daily reward is ready."))


def _set_reminders(services: Services, is_on: bool) -> None:
    services.kit.settings.set("reminders", is_on)
    notices = services.stage.notices
    if is_on:
        if services.platform.can_notify:
            services.platform.ask_to_notify()
        entry = calendar_entry(services.calendar.today(), _HOUR, url=services.sharing.address())
        saving = services.files.save_file(FILE_NAME, entry, MEDIA_TYPE)
        failure = N_("The calendar entry could not be saved: {cause}")
        services.start(notices.reply_when_done(saving, _outcome, failure))
    else:
        notices.reply(_("If you added the reminder to your calendar, delete it there."))


def _outcome(place: str | None) -> str:
    if place:
        return _("Saved to {place}. Open it to add the reminder to your calendar.", place=place)
    return _("The calendar entry was not saved.")
