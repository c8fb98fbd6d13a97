"""Exporting and importing the save."""

from collections.abc import Awaitable
from functools import partial

from game.progress.imports import conflicts, read_import, take_in
from game.progress.joining import check_fits
from game.progress.profile import Profile
from game.progress.ranks.entries import Entries
from game.progress.ranks.exports import ranks_in, with_ranks
from game.progress.record import MAX_FILE_SIZE, write_record
from game.rules.errors import MalformedError
from game.ui.core.host import HostError
from game.ui.dialogs.which_game import FILE, WhichGame, adopt, news_of_reminders
from game.ui.shell.registry import MODES
from game.ui.shell.services import Services

FILE_NAME = "gem-cascade-save.json"
_IMPORTED = "Save imported and merged with your progress here."


def export_save(services: Services) -> None:
    text = with_ranks(write_record(services.saves.profile), services.saves.ranks.read())
    saving = services.files.save_file(FILE_NAME, text, "application/json")
    services.start(_report_export(services, saving))


async def _report_export(services: Services, saving: Awaitable[str | None]) -> None:
    try:
        place = await saving
        outcome = f"Save exported to {place}." if place else "The save was not exported."
    except HostError as error:
        outcome = f"The save could not be exported: {error}"
    services.stage.notices.reply(outcome)


def choose_save(services: Services) -> None:
    if instruction := services.files.choose_file(MAX_FILE_SIZE):
        services.stage.notices.reply(instruction)


async def import_save(services: Services, content: bytes | None) -> None:
    try:
        if content is None:
            raise MalformedError("it could not be opened")
        # Each mode's rules check its own games.
        for mode in MODES:
            await services.assets.load_code(mode)
        imported, ranks = read_import(content), ranks_in(content)
    except (MalformedError, HostError) as error:
        _refuse(services, str(error))
        return
    take = partial(_take_in, services, imported, ranks)
    services.saves.refresh()
    if at_stake := conflicts(services.saves.profile, imported):
        cancel = "you chose no game"
        WhichGame(services, FILE, imported, take, lambda _: _refuse(services, cancel)).ask(at_stake)
    else:
        take(frozenset())


def _take_in(services: Services, imported: Profile, ranks: Entries, boards: frozenset[str]) -> None:
    services.saves.refresh()
    merged = take_in(services.saves.profile, imported, boards, services.calendar.today())
    try:
        check_fits(merged, services.saves.profile, imported)
    except MalformedError as error:
        _refuse(services, str(error))
    else:
        news = [*adopt(services, merged, imported, ranks), *news_of_reminders(services, imported)]
        services.stage.notices.reply(" ".join([_IMPORTED, *news]))


def _refuse(services: Services, cause: str) -> None:
    words = f"That file was not imported: {cause.rstrip('.')}. Nothing has changed."
    services.stage.notices.reply(words)
