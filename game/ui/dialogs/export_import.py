"""Exporting and importing the save."""

from game.messages import N_, _, in_turn
from game.progress.imports import conflicts, read_import, take_in
from game.progress.joining import check_fits
from game.progress.ranks.exports import ranks_in, with_ranks
from game.progress.record import MAX_FILE_SIZE, write_record
from game.rules.errors import MalformedError
from game.ui.core.host import HostError
from game.ui.dialogs.which_game import FILE, ask_which_game, reminder_news, save_merge
from game.ui.shell.registry import MODES
from game.ui.shell.services import Services
from game.ui.widgets.button import Button

FILE_NAME = "gem-cascade-save.json"


def export_button(services: Services) -> Button:
    def export() -> None:
        text = with_ranks(write_record(services.saves.profile), services.saves.ranks.read())
        saving = services.files.save_file(FILE_NAME, text, "application/json")
        failure = N_("The save could not be exported: {cause}")
        services.start(services.stage.notices.reply_when_done(saving, _export_outcome, failure))

    return Button(services.kit, _("Export save"), export, "export")


def import_button(services: Services) -> Button:
    def choose_file() -> None:
        if instruction := services.files.choose_file(MAX_FILE_SIZE):
            services.stage.notices.reply(instruction)

    return Button(services.kit, _("Import save"), choose_file, "import")


async def import_save(services: Services, content: bytes | None) -> None:
    saves, reply = services.saves, services.stage.notices.reply

    def refuse(cause: object) -> None:
        reply(_("That file was not imported: {cause}. Nothing has changed.", cause=cause))

    def merge(boards: frozenset[str]) -> None:
        saves.refresh()
        merged = take_in(saves.profile, imported, boards, services.calendar.today())
        try:
            check_fits(merged, saves.profile, imported)
        except MalformedError as error:
            refuse(error)
        else:
            news = save_merge(services, merged, imported, ranks) + reminder_news(services, imported)
            reply(in_turn([_("Save imported and merged with your progress here."), *news]))

    try:
        if content is None:
            raise MalformedError(_("it could not be opened"))
        # Each mode's rules check its own games.
        for mode in MODES:
            await services.assets.load_code(mode)
        imported, ranks = read_import(content), ranks_in(content)
    except MalformedError as error:
        refuse(error)
    except HostError as error:
        reply(_("That file was not imported: {sentence} Nothing has changed.", sentence=error))
    else:
        saves.refresh()
        boards, unanswered = conflicts(saves.profile, imported), _("you chose no game")
        ask_which_game(services, FILE, imported, boards, merge, lambda: refuse(unanswered))


def _export_outcome(place: str | None) -> str:
    if place:
        # Translators: {place} is a file's path, or "your downloads as {name}".
        return _("Save exported to {place}.", place=place)
    return _("The save was not exported.")
