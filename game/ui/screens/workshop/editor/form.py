"""What the editor's dialogs share: the draft, and one way to change it."""

import re
from collections.abc import Callable, Sequence

from game.levels.draft import Draft
from game.messages import _
from game.rules.errors import RefusedError
from game.rules.trail.level_text import USUAL
from game.ui.look import theme
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.editor.stepper import Stepper
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.widget import Widget


class Form:
    def __init__(self, services: Services, editing: Editing) -> None:
        self.services, self.kit, self.editing = services, services.kit, editing

    @property
    def draft(self) -> Draft:
        return self.editing.editor.draft

    def change(self, draft: Draft) -> None:
        try:
            self.editing.editor.change(draft)
        except RefusedError as error:
            self.refuse(_("The level cannot take that change: {cause}.", cause=error))
        self.services.stage.refresh()

    def set(self, field: str, value: object) -> None:
        self.change(self.draft.with_fields({field: value}))

    def number(self, field: str, place: int = 0) -> int:
        """One of the numbers in a field, or 0 if it has none there."""
        text = self.draft.fields.get(field, USUAL.get(field, ""))
        return next(map(int, re.findall(r"[0-9]{1,9}", text)[place:]), 0)

    def stepper(self, name: str, field: str, stops: Sequence[int]) -> Stepper:
        return Stepper(
            self.kit, name, stops, lambda: self.number(field), lambda to: self.set(field, to)
        )

    def refuse(self, words: str) -> None:
        self.kit.play("refuse")
        self.services.stage.notices.reply(words)

    def refuse_as_unready(self, problem: str) -> None:
        self.refuse(_("The level is not ready yet. {problem}", problem=problem))

    def open(self, title: str, rows: Callable[[], Sequence[Widget]]) -> Dialog:
        stage = self.services.stage
        done = Button(self.kit, _("Done"), stage.close, "tick", theme.GO_BUTTON)
        return stage.open_dialog(title, lambda: [*rows(), done], look=theme.CANDY)
