"""The field for the player's name, which Settings and Ranks share."""

from game.progress.names import name_in
from game.ui.services import Services
from game.ui.widgets.text_field import TextField


def name_field(services: Services) -> TextField:
    saves = services.saves

    def rename(typed: str) -> None:
        saves.rename(typed)
        services.stage.refresh()

    return TextField(services.kit, "Name", lambda: name_in(saves.profile), rename)
