"""The dialog for a level's words, and for the level as a whole."""

from functools import partial
from itertools import accumulate

from game.levels.soundness import verdict_on
from game.messages import _
from game.progress.names import characters_of
from game.rules.errors import RefusedError
from game.rules.trail.level_fields import LONGEST_LESSON, LONGEST_NAME, is_printable
from game.rules.trail.level_text import parse_level
from game.ui.screens.workshop.actions import ask_to_delete, export, start_level
from game.ui.screens.workshop.editor.form import Form
from game.ui.screens.workshop.editor.problems import problem_of
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Row
from game.ui.widgets.switch import Switch
from game.ui.widgets.text_field import TextField


def open_details(form: Form) -> None:
    services, kit, editor = form.services, form.kit, form.editing.editor

    def set_name(typed: str) -> None:
        form.set("name", _cleaned(typed, LONGEST_NAME) or form.draft.name)

    def set_tip(typed: str) -> None:
        # The ringed cells belong to the words that are being replaced.
        form.change(form.draft.with_fields({"lesson": _cleaned(typed, LONGEST_LESSON), "ring": ""}))

    def is_hard() -> bool:
        return form.draft.fields.get("hard", "").lower() == "yes"

    rows = (
        TextField(kit, _("Name"), lambda: form.draft.name, set_name, LONGEST_NAME),
        TextField(
            # Translators: A line of advice shown as the level opens. There is room for 7 letters.
            kit,
            _("Tip"),
            lambda: form.draft.fields.get("lesson", ""),
            set_tip,
            LONGEST_LESSON,
        ),
        Switch(kit, _("Marked hard"), "warning", is_hard, lambda on: form.set("hard", "yes" * on)),
        Button(kit, _("Export level"), partial(_export, form), "export"),
        Row(
            Button(kit, _("Copy"), partial(_copy, form), "copy"),
            Button(
                kit,
                _("Delete"),
                lambda: ask_to_delete(services, editor.key, form.draft.name),
                "trash",
            ),
        ),
    )
    form.open(_("Details"), lambda: rows)


def _cleaned(typed: str, most: int) -> str:
    """A level file counts code points, and an emoji of several is never cut."""
    starts = accumulate(filter(is_printable, characters_of(typed)), initial="")
    return " ".join([start for start in starts if len(start) <= most][-1].split())


def _copy(form: Form) -> None:
    if start_level(form.services, form.draft.text, form.editing.editor.kept.win):
        form.services.stage.notices.reply(_("You are now editing a copy."))


def _export(form: Form) -> None:
    """A file that could not be imported again is no backup."""
    text = form.draft.text
    try:
        parse_level(text)
    except RefusedError:
        form.refuse_as_unready(problem_of(form.draft, verdict_on(text).faults).words)
    else:
        export(form.services, form.draft.name, text)
