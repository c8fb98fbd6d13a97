"""The dialog that sends a level as a link, once its win has been played through again."""

from collections.abc import Callable, Iterator
from functools import partial

from game.levels.draft import Draft
from game.messages import N_, _, ngettext
from game.progress.workshop.sending import check, prove, read_sent, win_on
from game.rules.errors import RefusedError
from game.rules.trail.level import Level
from game.ui.dialogs.sharing import share
from game.ui.look import theme
from game.ui.screens.workshop.editing import Editing
from game.ui.screens.workshop.thumbnail import thumbnail_row
from game.ui.shell.job import Job
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_OWN = N_(
    "The link holds your level and your win. A friend plays the same board against your"
    " {score} points, and can then watch how you did it."
)
_FORWARDED = N_("The link holds this level, and a win of {score} points for a friend to beat.")


def _send(services: Services, code: str) -> None:
    """Only from a tap or a key."""
    level, win = read_sent(code)
    words = ngettext(
        "“{name}”, a level made in Gem Cascade. Can you beat {count} point?",
        "“{name}”, a level made in Gem Cascade. Can you beat {count} points?",
        win.score,
        name=level.name,
    )
    share(services, words, Link(custom=code))


def open_sharing(services: Services, editing: Editing, level: Level) -> None:
    editor = editing.editor
    dialog, win = _SharingDialog(services, editor.draft), win_on(level, editor.kept.win)

    def ask_for_win(words: str) -> None:
        play = partial(services.stage.go, editing.test_link)
        dialog.show(words, Button(services.kit, _("Play"), play, "play", theme.PRIMARY_BUTTON))

    def drop_win(_error: RefusedError) -> None:
        """Or its score would keep a true win out."""
        editor.keep_win("")
        services.stage.refresh()
        ask_for_win(_("Your win no longer plays through. Win the level again to share it."))

    if win:
        dialog.offer_when_checked(prove(level, win), _OWN, drop_win)
    elif editor.kept.win:
        ask_for_win(_("The level has changed since you won it. Win it again to share it."))
    else:
        ask_for_win(_("Win your level first. That proves to a friend that it can be done."))


def open_forwarding(services: Services, draft: Draft, code: str) -> None:
    """A kept level may have come by an import or a sync, which check no game."""
    dialog = _SharingDialog(services, draft)

    def refuse(error: RefusedError) -> None:
        dialog.show(_("This level cannot be shared: {cause}.", cause=error))

    dialog.offer_when_checked((code for _step in check(read_sent(code))), _FORWARDED, refuse)


class _SharingDialog:
    def __init__(self, services: Services, draft: Draft) -> None:
        self._services, self._kit = services, services.kit
        self._rows: list[Widget] = [thumbnail_row(draft)]
        self._dialog = services.stage.open_dialog(
            _("Share level"), lambda: list(self._rows), look=theme.CANDY
        )

    def show(self, words: str, *buttons: Button) -> None:
        self._rows[1:] = Paragraph(self._kit, words), *buttons
        self._dialog.refresh(*buttons)
        self._kit.announcer.say(words)

    def offer_when_checked(
        self, steps: Iterator[str | None], about: str, on_refusal: Callable[[RefusedError], None]
    ) -> None:
        """The last step gives the code."""

        def offer(code: str) -> None:
            action = partial(_send, self._services, code)
            button = Button(self._kit, _("Share link"), action, "share", theme.PRIMARY_BUTTON)
            self.show(_(about, score=read_sent(code).win.score), button)

        self.show(_("Checking the winning game…"))
        Job(self._services, self._dialog, steps, offer, on_refusal)
