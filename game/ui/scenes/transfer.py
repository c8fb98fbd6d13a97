"""Exporting and importing the save."""

from collections.abc import Callable
from functools import partial

from game.progress.imports import Conflict, conflicts, read_import, take_in
from game.progress.profile import Profile
from game.progress.ranks.entries import Entries, merged
from game.progress.ranks.exports import ranks_in, with_ranks
from game.progress.record import MAX_SIZE, write_record
from game.rules.errors import MalformedError
from game.ui import theme
from game.ui.host import HostError
from game.ui.modes import MODE_SCREENS, title_of
from game.ui.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.text import Paragraph

FILE_NAME = "gem-cascade-save.json"


def export_save(services: Services) -> None:
    text = with_ranks(write_record(services.saves.profile), services.saves.ranks.read())
    try:
        place = services.host.save_file(FILE_NAME, text, "application/json")
        outcome = f"Save exported to {place}."
    except HostError as error:
        outcome = f"The save could not be exported: {error}"
    services.stage.notices.reply(outcome)


def choose_save(services: Services) -> None:
    if instruction := services.host.choose_file(MAX_SIZE):
        services.stage.notices.reply(instruction)


async def import_save(services: Services, content: bytes | None) -> None:
    try:
        if content is None:
            raise MalformedError("it could not be opened")
        # Each mode's rules check its own games.
        for mode in MODE_SCREENS:
            await services.host.load_code(mode)
        imported, ranks = read_import(content), ranks_in(content)
    except (MalformedError, HostError) as error:
        cause = str(error).rstrip(".")
        services.stage.notices.reply(f"That file was not imported: {cause}. Nothing has changed.")
        return
    take = partial(_take_in, services, imported, ranks)
    if at_stake := conflicts(services.saves.profile, imported):
        ask_which_game(services, at_stake, "file", take, services.stage.close)
    else:
        take(False)


def ask_which_game(
    services: Services,
    at_stake: list[Conflict],
    source: str,
    take: Callable[[bool], None],
    dismiss: Callable[[], None],
) -> None:
    """The merge keeps one game a mode, and only the player knows which matters.

    `take` is told whether the player prefers those of the `source`.
    """
    kit, stage = services.kit, services.stage

    def answer(prefers_theirs: bool) -> None:
        take(prefers_theirs)
        stage.close()

    rows = (
        *(Paragraph(kit, _compared(conflict, source)) for conflict in at_stake),
        Paragraph(kit, "Either way, your best scores are kept.", theme.BODY_NOTE),
        Button(kit, "Keep mine", partial(answer, False), look=theme.PRIMARY_BUTTON),
        Button(kit, f"Use the {source}'s", partial(answer, True)),
    )
    stage.open(Dialog(kit, "Which game?", rows, dismiss))


def _take_in(services: Services, imported: Profile, ranks: Entries, prefers_imported: bool) -> None:
    today = services.host.today()
    services.saves.update(lambda profile: take_in(profile, imported, prefers_imported, today))
    services.saves.ranks.update(lambda entries: merged(entries, ranks))
    services.stage.notices.reply("Save imported and merged with your progress here.")
    services.stage.refresh()


def _compared(conflict: Conflict, source: str) -> str:
    table, here, there = conflict
    title = title_of(table)
    return f"You have a {title} game here at {here:,} points. The {source} has one at {there:,}."
