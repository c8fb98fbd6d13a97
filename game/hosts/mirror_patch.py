"""What changed in the mirror, in the form that web_template/page/mirror.js applies."""

from collections.abc import Sequence

from game.rules.fields import Json
from game.ui.core.geometry import Rect
from game.ui.core.mirror import Node

_SCREEN = Rect()


def mirror_patch(
    before: Sequence[Node], after: Sequence[Node], was_in: Rect = _SCREEN, is_in: Rect = _SCREEN
) -> list[str | Json]:
    """Every node in order: its id alone if it is unchanged, or else all of it.

    Boxes are relative to the parent, which has gone from `was_in` to `is_in`.
    """
    old_nodes = {node.id: node for node in before}
    patch: list[str | Json] = []
    for node in after:
        old = old_nodes.get(node.id)
        if old == node and was_in == is_in:
            patch.append(node.id)
            continue
        old_children, old_rect = (old.children, old.rect) if old else ((), _SCREEN)
        patch.append(
            {
                "id": node.id,
                "key": node.key,
                "role": node.role,
                "name": node.name,
                "value": node.value,
                "states": node.states,
                "box": node.rect.moved(-is_in.x, -is_in.y),
                "children": mirror_patch(old_children, node.children, old_rect, node.rect),
            }
        )
    return patch
