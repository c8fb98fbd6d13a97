"""The list's dialogs: starting a level, and what to do with one that was sent or cannot be read."""

from functools import partial
from itertools import count

from game.levels.campaign import text_of
from game.levels.chapters import LEVEL_NUMBERS
from game.levels.draft import Draft, blank
from game.messages import _, translated
from game.progress.trail.standing import stars_on
from game.progress.workshop.kept import KeptLevel, levels_in
from game.progress.workshop.sending import read_sent
from game.rules.errors import RefusedError
from game.ui.look import theme
from game.ui.screens.workshop.actions import choose_file, delete_button, export, start_level
from game.ui.screens.workshop.level_row import LevelRow, Summary
from game.ui.screens.workshop.sharing import open_forwarding
from game.ui.screens.workshop.thumbnail import thumbnail_row
from game.ui.shell.links import WORKSHOP, Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Column, Row
from game.ui.widgets.text import Paragraph


def open_new_level(services: Services) -> None:
    kit = services.kit
    won = [number for number in LEVEL_NUMBERS if stars_on(services.saves.profile, number)]
    copies = _("Or change a level that you have won:")
    rows = (
        Button(kit, _("Blank board"), partial(_start_blank, services), "plus", theme.GO_BUTTON),
        Button(kit, _("Import level"), partial(choose_file, services), "import"),
        Paragraph(
            kit, copies if won else _("Any level that you win on Candy Trail can be copied here.")
        ),
        *(
            LevelRow(kit, partial(_summary_of, number), partial(_start_copy, services, number))
            for number in won
        ),
    )
    services.stage.open_dialog(_("New level"), rows, look=theme.CANDY)


def open_sent(services: Services, key: str, kept: KeptLevel, draft: Draft) -> None:
    kit, go, score = services.kit, services.stage.go, read_sent(kept.win).win.score
    rows = (
        thumbnail_row(draft),
        Column(
            Paragraph(
                kit, _("“{name}” has a score of {score} to beat.", name=draft.name, score=score)
            ),
            Button(
                kit, _("Play"), partial(go, Link(custom=kept.win)), "play", theme.PRIMARY_BUTTON
            ),
        ),
        Row(
            Button(kit, _("Solution"), partial(go, Link(replay=kept.win, back=WORKSHOP)), "eye"),
            Button(kit, _("Remix"), partial(start_level, services, draft.text), "pencil"),
        ),
        Row(
            Button(kit, _("Share"), partial(open_forwarding, services, draft, kept.win), "share"),
            delete_button(services, key, draft.name),
        ),
    )
    services.stage.open_dialog(_("Sent level"), rows, look=theme.CANDY)


def open_unreadable(services: Services, key: str, kept: KeptLevel, cause: RefusedError) -> None:
    kit, title = services.kit, _("Unreadable level")
    words = _(
        "It may be from a newer version of the game, so it is kept as it is. This version cannot"
        " read it: {cause}.",
        cause=cause,
    )
    rows = (
        Paragraph(kit, words),
        Button(kit, _("Export level"), partial(export, services, "", kept.text), "export"),
        delete_button(services, key, title),
    )
    services.stage.open_dialog(title, rows, look=theme.CANDY)


def _start_blank(services: Services) -> None:
    texts = [level.text for level in levels_in(services.saves.profile).values()]
    names = (_("My level {number}", number=number) for number in count(1))
    name = next(name for name in names if not any(f"name: {name}\n" in text for text in texts))
    start_level(services, blank(name).text)


def _start_copy(services: Services, number: int) -> None:
    start_level(services, text_of(number))


def _summary_of(number: int) -> Summary:
    draft = Draft.from_text(text_of(number))
    return Summary(translated(draft.name), _("Level {number}", number=number), draft)
