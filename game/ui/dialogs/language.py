"""The list of languages, each in its own name."""

from game.messages import _
from game.ui.core.clock import Action
from game.ui.core.host import HostError
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.button import Button


def language_button(services: Services, on_change: Action) -> Button:
    """`on_change` is for once the screen has been opened again in the new language."""
    stage, languages = services.stage, services.languages

    async def open_when_loaded() -> None:
        settings_dialog = stage.top
        await languages.load_names()
        if stage.top is settings_dialog and stage.destination is None:
            rows = [_Choice(services, tag, on_change) for tag in languages.names]
            with stage.user_initiated():
                stage.open_dialog(_("Language"), rows, look=stage.scene.look)

    # Translators: The button in Settings, and the title of the list that it opens.
    return Button(services.kit, _("Language"), lambda: services.start(open_when_loaded()), "globe")


class _Choice(Button):
    def __init__(self, services: Services, tag: str, on_change: Action) -> None:
        self._tag, self._is_current = tag, tag == services.languages.current
        super().__init__(
            services.kit,
            services.languages.names[tag],
            lambda: services.start(_choose(services, tag, on_change)),
            look=theme.PRIMARY_BUTTON if self._is_current else theme.BUTTON,
        )

    def flags(self) -> dict[str, bool]:
        return {"current": self._is_current}

    def describe(self) -> tuple[Node, ...]:
        (node,) = super().describe()
        return (node._replace(states=(*node.states, ("lang", self._tag))),)


async def _choose(services: Services, tag: str, on_change: Action) -> None:
    stage, languages, dialog = services.stage, services.languages, services.stage.top
    try:
        await languages.load(tag)
        if stage.top is dialog and stage.destination is None:
            languages.choose(tag)
            stage.reopen(on_change)
    except HostError:
        services.saves.notify(_("That language could not be downloaded. Try again later."))
