"""What a sync asks and tells the player, and what it must not take from under their eyes."""

from collections.abc import Callable

from game.progress.imports import conflicts_between
from game.progress.online.api import SyncedSave
from game.progress.profile import Profile
from game.ui.dialogs.which_game import OTHER_DEVICE, ask_which_game, reminder_news, save_merge
from game.ui.play.scene import PlayScene
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services


class SyncPrompts:
    def __init__(self, services: Services) -> None:
        self._services = services
        # The scene that the question is open over. Leaving it drops the question.
        self._asking_over: Scene | None = None

    @property
    def is_being_asked(self) -> bool:
        return self._asking_over is self._services.stage.scene

    def table_on_screen(self) -> str | None:
        scene = self._services.stage.scene
        if isinstance(scene, PlayScene) and not scene.play.session.is_practice:
            return scene.play.session.table.key
        return None

    def ask_which_game(self, theirs: Profile, then: Callable[[frozenset[str]], None]) -> None:
        def answered(boards: frozenset[str]) -> None:
            self._asking_over = None
            then(boards)

        self._asking_over = self._services.stage.scene
        conflicts = conflicts_between(self._services.saves.profile, theirs)
        ask_which_game(self._services, OTHER_DEVICE, theirs, conflicts, answered)

    def take_merge(self, merged: Profile, answer: SyncedSave, is_link: bool) -> list[str]:
        news = save_merge(self._services, merged, *answer)
        return [*news, *(reminder_news(self._services, answer.profile) if is_link else [])]
