"""What the editor keeps while its level is being played: the undos, the tools and the rating."""

from game.levels.brushes import JELLIES
from game.progress.workshop.editor import Editor
from game.progress.workshop.kept import current_key, level_at
from game.progress.workshop.rating import Rating
from game.rules.trail.level import Level
from game.ui.shell.links import WORKSHOP, Link
from game.ui.shell.services import Services


class Editing:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.brush, self.is_mirrored = JELLIES[0], False
        self._rating: Rating | None = None

    @property
    def link(self) -> Link:
        return WORKSHOP._replace(edit=self.editor.key)

    @property
    def test_link(self) -> Link:
        return WORKSHOP._replace(test=self.editor.key)

    def rating_of(self, level: Level) -> Rating:
        if not (self._rating and self._rating.holds_for(level)):
            self._rating = Rating(level)
        return self._rating


def editing_of(services: Services, key: str) -> Editing:
    """Refuses a level that is not here, or cannot be read."""
    profile, last = services.saves.profile, services.scratch.get(__name__)
    current = current_key(profile, key) if level_at(profile, key) else None
    if isinstance(last, Editing) and current_key(profile, last.editor.key) == current:
        last.editor.refresh()
        return last
    services.scratch[__name__] = editing = Editing(Editor(services.saves, services.new_seed, key))
    return editing
