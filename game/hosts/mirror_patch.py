"""What changed in the mirror, in the form that web_template/page/mirror.js applies."""

from collections.abc import Sequence

from game.rules.fields import Json
from game.ui.core.geometry import Rect
from game.ui.core.mirror import Node

_SCREEN = Rect()


def mirror_patch(
    before: Sequence[Node], after: Sequence[Node], was_in: Rect = _SCREEN, is_in: Rect = _SCREEN
) -> list[str | Json]:
    """Every node in order: its id alone if it is unchanged, or else its id and what is new.

    Boxes are relative to the parent, which has gone from `was_in` to `is_in`.
    """
    old_nodes, has_moved = {node.id: node for node in before}, was_in != is_in
    patch: list[str | Json] = []
    for node in after:
        old = old_nodes.get(node.id)
        if old == node and not has_moved:
            patch.append(node.id)
            continue
        entry: Json = {"id": node.id, "role": node.role, "name": node.name, "value": node.value}
        if not old or (old.name != node.name and node.role != "gridcell"):
            entry["key"] = node.key
        if not old or old.states != node.states:
            entry["states"] = node.states
        if not old or old.rect != node.rect or has_moved:
            entry["box"] = node.rect.moved(-is_in.x, -is_in.y)
        if node.children:
            old_children, old_rect = (old.children, old.rect) if old else ((), _SCREEN)
            entry["children"] = mirror_patch(old_children, node.children, old_rect, node.rect)
        patch.append(entry)
    return patch
