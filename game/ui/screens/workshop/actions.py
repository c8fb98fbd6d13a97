"""What can be done with a whole level: add, keep, export, import and delete it."""

import re
from functools import partial

from game.levels.draft import Draft
from game.messages import N_, _
from game.progress.workshop.editor import add_level
from game.progress.workshop.kept import KeptLevel, check_room, levels_in, with_copy, without_level
from game.rules.errors import MalformedError, RefusedError
from game.rules.trail.level_text import MAX_LEVEL_BYTES, check_length, decode_text, parse_level
from game.ui.look import theme
from game.ui.shell.links import WORKSHOP
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph

_FULL = N_("That level was not added: {cause}. Export or delete one to make room.")


def start_level(services: Services, text: str, win: str = "") -> bool:
    """Add it to the player's own, and open it in the editor. False if there is no room."""
    try:
        key = add_level(services.saves, services.new_seed, KeptLevel(text, win))
    except RefusedError as error:
        services.stage.notices.reply(_(_FULL, cause=error))
        return False
    services.stage.go(WORKSHOP._replace(edit=key))
    return True


def is_kept(services: Services, level: KeptLevel) -> bool:
    return level in levels_in(services.saves.profile).values()


def keep(services: Services, level: KeptLevel) -> None:
    saves, reply = services.saves, services.stage.notices.reply
    try:
        if not is_kept(services, level):
            check_room(saves.profile)
    except RefusedError as error:
        reply(_(_FULL, cause=error))
    else:
        saves.update(lambda profile: with_copy(profile, level))
        services.stage.refresh()
        reply(_("This level is kept in your Workshop."))


def export(services: Services, name: str, text: str) -> None:
    """Only from a tap or a key."""

    def outcome(place: str | None) -> str:
        return (
            _("Level exported to {place}.", place=place)
            if place
            else _("The level was not exported.")
        )

    file = "-".join(["level", *re.findall(r"\w+", name.lower())]) + ".txt"
    saving = services.files.save_file(file, text, "text/plain")
    failure = N_("The level could not be exported: {cause}")
    services.start(services.stage.notices.reply_when_done(saving, outcome, failure))


def choose_file(services: Services) -> None:
    if instruction := services.files.choose_file(MAX_LEVEL_BYTES):
        services.stage.notices.reply(instruction)


def import_level(services: Services, content: bytes | None) -> None:
    try:
        text = _level_in(content)
    except RefusedError as error:
        refusal = _("That file was not imported: {cause}. Nothing has changed.", cause=error)
        services.stage.notices.reply(refusal)
        return
    for key, level in levels_in(services.saves.profile).items():
        if level.text == text and not level.is_sent:
            services.stage.notices.reply(_("You already have that level."))
            services.stage.go(WORKSHOP._replace(edit=key))
            return
    start_level(services, text)


def ask_to_delete(services: Services, key: str, name: str) -> None:
    kit, stage = services.kit, services.stage

    def delete() -> None:
        services.saves.update(lambda profile: without_level(profile, key))
        stage.go(WORKSHOP)

    rows = (
        Paragraph(kit, _("“{name}” will be gone. Any link that you sent still works.", name=name)),
        Button(kit, _("Keep it"), stage.close, "keep", theme.PRIMARY_BUTTON),
        Button(kit, _("Delete"), delete, "trash", theme.DANGER_BUTTON),
    )
    stage.open_dialog(_("Delete level?"), rows, has_close_button=False, look=theme.CANDY)


def delete_button(services: Services, key: str, name: str) -> Button:
    return Button(services.kit, _("Delete"), partial(ask_to_delete, services, key, name), "trash")


def _level_in(content: bytes | None) -> str:
    if content is None:
        raise MalformedError(_("it could not be opened"))
    if b"gem-cascade-save" in content[:100]:
        raise MalformedError(_("it is a save, which Settings can import"))
    text = decode_text(content, _("the level"))
    parse_level(text)
    check_length(text := Draft.from_text(text).text)
    return text
