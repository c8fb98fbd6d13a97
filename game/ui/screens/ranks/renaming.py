"""Correcting the name on runs that have been entered."""

from functools import partial

from game.progress.names import name_in
from game.progress.ranks.entries import Entries
from game.progress.saves import Saves
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph


def runs_to_rename(saves: Saves) -> Entries:
    """Those under the name that has just been changed."""
    former = saves.former_name
    if former in ("", name_in(saves.profile)):
        return []
    return [run for run in saves.ranks.read() if run.name == former]


def open_renaming(services: Services) -> None:
    """The game cannot tell a corrected name from another player's, so it asks."""
    kit, stage, saves = services.kit, services.stage, services.saves
    runs, name = runs_to_rename(saves), name_in(saves.profile)

    def rename(chosen: Entries) -> None:
        saves.rename_runs(chosen)
        saves.former_name = ""
        stage.close()
        stage.refresh()

    words = f"Which of the runs by {saves.former_name} should be by {name}?"
    everything = Button(kit, f"All {len(runs):,} runs", partial(rename, runs))
    rows = (
        Paragraph(kit, words),
        Button(kit, "The latest run", partial(rename, runs[-1:]), look=theme.PRIMARY_BUTTON),
        *([everything] if len(runs) > 1 else []),
    )
    stage.open_dialog("Rename runs", rows)
