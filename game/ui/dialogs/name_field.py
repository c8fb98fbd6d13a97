"""The field for the player's name, which Settings and Ranks share."""

from game.progress.names import DEFAULT_NAME, name_in
from game.progress.ranks.entries import Entry
from game.ui.shell.services import Services
from game.ui.widgets.text_field import TextField


def name_field(services: Services) -> TextField:
    saves = services.saves
    # The runs that took their name from this field. Typing it again is a correction.
    named_here: list[Entry] = []

    def rename(typed: str) -> None:
        was_unnamed = name_in(saves.profile) == DEFAULT_NAME
        if was_unnamed:
            named_here[:] = [run for run in saves.ranks.read() if run.name == DEFAULT_NAME]
        saves.rename(typed)
        if named_here and not was_unnamed:
            saves.rename_runs(named_here)
        services.stage.refresh()

    return TextField(services.kit, "Name", lambda: name_in(saves.profile), rename)
