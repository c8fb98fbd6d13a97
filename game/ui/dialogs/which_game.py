"""What the player is asked and told when another device's progress comes in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.messages import N_, _, ngettext, with_commas
from game.progress.copies import number_in
from game.progress.imports import Conflict
from game.progress.names import has_later_names, name_in, shown_name
from game.progress.profile import Profile
from game.progress.put_by import PutBy, newly_put_by
from game.progress.ranks.entries import Entries
from game.ui.core.clock import Action
from game.ui.core.settings import LABELS
from game.ui.dialogs.put_by import summary_of
from game.ui.look import theme
from game.ui.shell.registry import title_of
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph


class Source(NamedTuple):
    """How the question names the other side."""

    comparison: str
    button: str


FILE = Source(
    # Translators: {title} is a mode. {here} and {there} are scores.
    N_("You have a {title} game here at {here} points. The file has one at {there}."),
    # Translators: A button: keep the game that is in the file.
    N_("Use the file's"),
)
OTHER_DEVICE = Source(
    N_("You have a {title} game here at {here} points. The other device has one at {there}."),
    N_("Use the other device's"),
)
_KEPT = N_("Nothing is lost. The other game is put by, and you can bring it back in Settings.")


def ask_which_game(
    services: Services,
    source: Source,
    theirs: Profile,
    conflicts: Sequence[Conflict],
    merge: Callable[[frozenset[str]], None],
    cancel: Action | None = None,
) -> None:
    """`merge` is given the boards where their game was chosen. With no `cancel`, Back merges."""
    kit, stage = services.kit, services.stage

    def finish(action: Action) -> None:
        # First, so that the scene resumes with the game that was chosen.
        action()
        stage.close()

    def answer(number: int, taken: frozenset[str]) -> None:
        if number + 1 == len(conflicts):
            finish(partial(merge, taken))
        else:
            stage.close()
            ask(number + 1, taken)

    def ask(number: int, taken: frozenset[str]) -> None:
        table, here, there = conflicts[number]
        keep_mine = partial(answer, number, taken)
        # Translators: A button: keep the game that is on this device.
        mine = Button(kit, _("Keep mine"), keep_mine, look=theme.PRIMARY_BUTTON)
        other = Button(kit, _(source.button), partial(answer, number, taken | {table.key}))
        for button, profile in ((mine, services.saves.profile), (other, theirs)):
            button.note = summary_of(table, profile.game(table.key) or {"seed": -1})
        place = _("Board {number} of {total}", number=number + 1, total=len(conflicts))
        rows = (
            *([Paragraph(kit, place, theme.BODY_WARNING)] if len(conflicts) > 1 else []),
            Paragraph(kit, _(source.comparison, title=title_of(table), here=here, there=there)),
            Paragraph(kit, _(_KEPT), theme.BODY_NOTE),
            mine,
            other,
        )
        back = partial(finish, cancel or partial(merge, taken))
        stage.open_dialog(_("Which game?"), rows, back, look=stage.scene.look)

    if conflicts:
        ask(0, frozenset())
    else:
        merge(frozenset())


def save_merge(services: Services, merged: Profile, theirs: Profile, runs: Entries) -> list[str]:
    """Returns what the player must be told of it."""
    saves, settings = services.saves, services.kit.settings
    before, was_on = saves.profile, {name: settings.is_on(name) for name in LABELS}
    ranks = saves.ranks.read() if runs else None
    saves.take_in(merged, runs, not has_later_names(before, theirs))
    if merged != before or (runs and saves.ranks.read() is not ranks):
        services.stage.refresh()
    news = [_put_by_news(games)] if (games := newly_put_by(before, merged)) else []
    if name_in(merged) != name_in(before):
        news.append(_("Your name is now {name}.", name=shown_name(name_in(merged))))
    changed = [name for name in LABELS if settings.is_on(name) != was_on[name]]
    if labels := [_(LABELS[name]) for name in changed if not was_on[name]]:
        news.append(_("Switched on: {settings}.", settings=with_commas(labels)))
    if labels := [_(LABELS[name]) for name in changed if was_on[name]]:
        news.append(_("Switched off: {settings}.", settings=with_commas(labels)))
    return news


def reminder_news(services: Services, theirs: Profile) -> list[str]:
    there = theirs.settings.get("reminders")
    if there and there.value and not services.kit.settings.is_on("reminders"):
        return [_("Reminders stay off until you switch them on here.")]
    return []


def _put_by_news(games: Sequence[PutBy]) -> str:
    if len(games) > 1:
        return ngettext(
            "{count} game was put by. You can bring it back in Settings.",
            "{count} games were put by. You can bring them back in Settings.",
            len(games),
        )
    table, game = games[0]
    words = N_("A {title} game at {score} points was put by. You can bring it back in Settings.")
    return _(words, title=title_of(table), score=number_in(game, "score"))
