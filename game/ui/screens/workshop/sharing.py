"""The dialog that sends a level as a link, once its maker's win has been played through again."""

from functools import partial

from game.messages import _, ngettext
from game.progress.workshop.sending import prove, read_sent, win_on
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


def send(services: Services, code: str) -> None:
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
    kit, stage, editor = services.kit, services.stage, editing.editor
    picture, win = thumbnail_row(editor.draft), win_on(level, editor.kept.win)
    rows: list[Widget] = [picture, Paragraph(kit, _("Checking your win…"))]

    def show(words: str, button: Button) -> None:
        rows[1:] = Paragraph(kit, words), button
        dialog.refresh()
        kit.announcer.say(words)

    def offer_link(code: str) -> None:
        words = _(
            "The link holds your level and your win. A friend plays the same board against your"
            " {score} points, and can then watch how you did it.",
            score=read_sent(code).win.score,
        )
        action = partial(send, services, code)
        show(words, Button(kit, _("Share link"), action, "share", theme.PRIMARY_BUTTON))

    def ask_for_win(_error: RefusedError | None = None) -> None:
        words = _("Win your level first. That proves to a friend that it can be done.")
        if editor.kept.win:
            words = _("The level has changed since you won it. Win it again to share it.")
        play = partial(stage.go, editing.test_link)
        show(words, Button(kit, _("Play"), play, "play", theme.PRIMARY_BUTTON))

    dialog = stage.open_dialog(_("Share level"), lambda: list(rows), look=theme.CANDY)
    if win:
        Job(services, dialog, prove(level, win), offer_link, ask_for_win)
    else:
        ask_for_win()
