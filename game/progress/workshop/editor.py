"""One of the player's own levels, open for changes. Each is saved, and can be undone."""

from collections import deque
from collections.abc import Callable

from game.levels.draft import Draft
from game.messages import _
from game.progress.profile import Profile
from game.progress.saves import Saves
from game.progress.workshop.kept import (
    KeptLevel,
    check_room,
    current_key,
    level_at,
    with_level,
    without_level,
)
from game.rules.errors import RefusedError
from game.rules.trail.level_text import check_length

MOST_UNDOS = 200


def add_level(saves: Saves, new_seed: Callable[[], int], level: KeptLevel) -> str:
    """Its key. Refuses if the Workshop is full."""
    saves.refresh()
    check_room(saves.profile)
    key = _new_key(saves, new_seed)
    saves.update(lambda profile: with_level(profile, key, level))
    return key


class Editor:
    def __init__(self, saves: Saves, new_seed: Callable[[], int], key: str) -> None:
        self._saves, self._new_seed = saves, new_seed
        self.key = current_key(saves.profile, key)
        kept = level_at(saves.profile, key)
        if kept is None or kept.is_sent:
            raise RefusedError(_("that level is not one of yours on this device"))
        self.kept, self.draft = kept, Draft.from_text(kept.text)
        self._undos: deque[Draft] = deque(maxlen=MOST_UNDOS)
        self._redos: deque[Draft] = deque()

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    def change(self, draft: Draft) -> None:
        """Refuses one that is too long for a level file."""
        if draft != self.draft:
            check_length(draft.text)
            self._push_undo()
            self._set_draft(draft)

    def undo(self) -> None:
        if self._undos:
            self._redos.append(self.draft)
            self._set_draft(self._undos.pop())

    def redo(self) -> None:
        if self._redos:
            self._undos.append(self.draft)
            self._set_draft(self._redos.pop())

    def keep_win(self, code: str) -> None:
        self._save(self.kept._replace(win=code))

    def refresh(self) -> None:
        """Take up a change from another tab or device, as one that can be undone."""
        profile = self._saves.profile
        stored = level_at(profile, self.key)
        if stored is None:
            return
        if stored.text != self.kept.text:
            try:
                draft = Draft.from_text(stored.text)
            except RefusedError:
                return
            self._push_undo()
            self.draft = draft
        self.key, self.kept = current_key(profile, self.key), stored

    def _push_undo(self) -> None:
        self._undos.append(self.draft)
        self._redos.clear()

    def _set_draft(self, draft: Draft) -> None:
        self.draft = draft
        self._save(self.kept._replace(text=draft.text))

    def _save(self, level: KeptLevel) -> None:
        def change(profile: Profile) -> Profile:
            former = current_key(profile, self.key)
            # If it has been changed or deleted elsewhere, this becomes a level of its own.
            is_as_seen = level_at(profile, former) == self.kept
            is_own = former.startswith(f"{self._saves.device(self._new_seed)}-")
            self.key = former if is_as_seen and is_own else _new_key(self._saves, self._new_seed)
            if is_as_seen and not is_own:
                profile = without_level(profile, former, moved_to=self.key)
            return with_level(profile, self.key, level)

        self._saves.update(change)
        self.kept = level


def _new_key(saves: Saves, new_seed: Callable[[], int]) -> str:
    key = f"{saves.device(new_seed)}-{new_seed():x}"
    return _new_key(saves, new_seed) if key in saves.profile.levels else key
