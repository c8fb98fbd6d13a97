"""The field for the player's name, and the dialog that corrects it on runs in Ranks."""

from functools import partial

from game.messages import _, ngettext
from game.progress.names import DEFAULT_NAME, name_in, shown_name
from game.progress.ranks.entries import Entries, Entry
from game.progress.saves import Saves
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph
from game.ui.widgets.text_field import TextField


def name_field(services: Services) -> TextField:
    saves = services.saves
    # The runs that took their name from this field. Typing it again is a correction.
    named_here: list[Entry] = []

    def rename(typed: str) -> None:
        was_unnamed = name_in(saves.profile) == DEFAULT_NAME
        if was_unnamed:
            named_here[:] = [run for run in saves.ranks.read() if run.name == DEFAULT_NAME]
        saves.rename(DEFAULT_NAME if typed == shown_name(DEFAULT_NAME) else typed)
        if named_here and not was_unnamed:
            saves.rename_runs(named_here)
        services.stage.refresh()

    return TextField(services.kit, _("Name"), lambda: shown_name(name_in(saves.profile)), rename)


def runs_to_rename(saves: Saves) -> Entries:
    """Those under the name that has just been changed."""
    former = saves.former_name
    if former in ("", name_in(saves.profile)):
        return []
    return [run for run in saves.ranks.read() if run.name == former]


def open_renaming(services: Services) -> None:
    """The game cannot tell a corrected name from another player's, so it asks."""
    kit, stage, saves = services.kit, services.stage, services.saves
    runs, old, new = runs_to_rename(saves), saves.former_name, name_in(saves.profile)

    def rename(chosen: Entries) -> None:
        saves.rename_runs(chosen)
        saves.former_name = ""
        stage.close()
        stage.refresh()

    words = _(
        "Which of the runs by {old} should be by {new}?", old=shown_name(old), new=shown_name(new)
    )
    latest = Button(kit, _("The latest run"), partial(rename, runs[-1:]), look=theme.PRIMARY_BUTTON)
    rows = [Paragraph(kit, words), latest]
    if len(runs) > 1:
        label = ngettext("All {count} run", "All {count} runs", len(runs))
        rows.append(Button(kit, label, partial(rename, runs)))
    stage.open_dialog(_("Rename runs"), rows)
