"""Opens the Workshop's list, or one level in the editor."""

from game.ui.screens.workshop.editor.scene import EditorScene
from game.ui.screens.workshop.list_scene import ListScene
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services


def open_scene(services: Services, link: Link) -> Scene:
    return EditorScene(services, link.edit) if link.edit else ListScene(services)
