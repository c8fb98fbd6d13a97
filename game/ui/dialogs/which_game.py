"""What the player is asked and told when another device's progress comes in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.progress.copies import figure_of
from game.progress.imports import Conflict
from game.progress.names import has_later_names, name_in
from game.progress.profile import Profile
from game.progress.put_by import newly_put_by
from game.progress.ranks.entries import Entries
from game.ui.core.settings import LABELS, Setting
from game.ui.dialogs.put_by import summary_of
from game.ui.look import theme
from game.ui.shell.registry import title_of
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph

_KEPT = "Nothing is lost. The other game is put by, and you can bring it back in Settings."


class Source(NamedTuple):
    """How the question names the other side."""

    comparison: str
    button: str


FILE = Source(
    "You have a {title} game here at {here:,} points. The file has one at {there:,}.",
    "Use the file's",
)
OTHER_DEVICE = Source(
    "You have a {title} game here at {here:,} points. The other device has one at {there:,}.",
    "Use the other device's",
)


class WhichGame:
    """Asks about one board after another. Its callbacks are given those that the other side won."""

    def __init__(
        self,
        services: Services,
        source: Source,
        theirs: Profile,
        on_answered: Callable[[frozenset[str]], None],
        on_dismissed: Callable[[frozenset[str]], None],
    ) -> None:
        self._services = services
        self._source = source
        self._theirs = theirs
        self._on_answered = on_answered
        self._on_dismissed = on_dismissed
        self._taken: frozenset[str] = frozenset()

    def ask(self, conflicts: Sequence[Conflict], number: int = 0) -> None:
        kit, stage = self._services.kit, self._services.stage
        table, here, there = conflicts[number]

        def answer(takes_theirs: bool) -> None:
            self._taken |= {table.key} if takes_theirs else set()
            if number + 1 < len(conflicts):
                stage.close()
                self.ask(conflicts, number + 1)
            else:
                self._finish(self._on_answered)

        mine = Button(kit, "Keep mine", partial(answer, False), look=theme.PRIMARY_BUTTON)
        other = Button(kit, self._source.button, partial(answer, True))
        for button, profile in ((mine, self._services.saves.profile), (other, self._theirs)):
            button.note = summary_of(table, profile.game(table.key) or {"seed": -1})
        place = Paragraph(kit, f"Board {number + 1} of {len(conflicts)}", theme.BODY_WARNING)
        comparison = self._source.comparison.format(title=title_of(table), here=here, there=there)
        rows = (
            *([place] if len(conflicts) > 1 else []),
            Paragraph(kit, comparison),
            Paragraph(kit, _KEPT, theme.BODY_NOTE),
            mine,
            other,
        )
        stage.open_dialog("Which game?", rows, partial(self._finish, self._on_dismissed))

    def _finish(self, then: Callable[[frozenset[str]], None]) -> None:
        """Before the dialog closes, so that the scene resumes with the game that was chosen."""
        then(self._taken)
        self._services.stage.close()


def adopt(services: Services, merged: Profile, theirs: Profile, runs: Entries) -> list[str]:
    """Saves a merge, and says what the player must know of it."""
    saves, settings = services.saves, services.kit.settings
    before, was_on = saves.profile, {name: settings.is_on(name) for name in LABELS}
    ranks = saves.ranks.read() if runs else None
    saves.take_in(merged, runs, not has_later_names(before, theirs))
    if merged != before or (runs and saves.ranks.read() is not ranks):
        services.stage.refresh()
    news = _news_of_games(before, merged)
    if name_in(merged) != name_in(before):
        news.append(f"Your name is now {name_in(merged)}.")
    changed = [name for name in LABELS if settings.is_on(name) != was_on[name]]
    for words, is_on in (("Switched on: {}.", True), ("Switched off: {}.", False)):
        if labels := [LABELS[name] for name in changed if settings.is_on(name) == is_on]:
            news.append(words.format(", ".join(labels)))
    return news


def news_of_reminders(services: Services, theirs: Profile) -> list[str]:
    name: Setting = "reminders"
    was_left = name in theirs.settings and theirs.settings[name].value
    is_off_here = not services.kit.settings.is_on(name)
    return ["Reminders stay off until you switch them on here."] if was_left and is_off_here else []


def _news_of_games(before: Profile, after: Profile) -> list[str]:
    games = newly_put_by(before, after)
    if len(games) > 1:
        return [f"{len(games)} games were put by. You can bring them back in Settings."]
    return [
        f"A {title_of(table)} game at {figure_of(game, 'score'):,} points was put by. "
        "You can bring it back in Settings."
        for table, game in games
    ]
