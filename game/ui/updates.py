"""When the host may restart the game as a newer build."""

from game.ui.links import HOME
from game.ui.scenes.crash import CrashScene
from game.ui.services import Services


def is_between_games(services: Services) -> bool:
    """On the home screen with nothing open or still to be read, and with everything saved."""
    stage = services.stage
    is_idle = stage.location == (HOME.query, 0) and not stage.notices.text
    return is_idle and not services.saves.trouble and not isinstance(stage.scene, CrashScene)
