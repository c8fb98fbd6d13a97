"""Which of the game's modules import which, for the page's bundles and the keys of the cache."""

from collections.abc import Iterable
from pathlib import Path

import grimp
from grimp.exceptions import SourceSyntaxError

from game.tools.project import PACKAGE, ToolError


class Imports:
    """As the files are when it is made."""

    def __init__(self) -> None:
        try:
            self._graph = grimp.build_graph(PACKAGE.name, cache_dir=None)
        except SourceSyntaxError as error:
            raise ToolError(f"{error.filename}, line {error.lineno}: invalid syntax") from None
        # Importing a module imports its package first.
        for module in self._graph.modules - {PACKAGE.name}:
            self._graph.add_import(importer=module, imported=module.rpartition(".")[0])

    def reachable_from(self, modules: Iterable[str]) -> dict[str, Path]:
        """These modules and all that importing them runs, each with its file."""
        upstream = self._graph.find_upstream_modules
        found = {needed for module in modules for needed in (module, *upstream(module))}
        return {module: _file_of(module) for module in sorted(found)}


def _file_of(module: str) -> Path:
    path = PACKAGE.parent.joinpath(*module.split("."))
    file = path.with_suffix(".py")
    return file if file.is_file() else path / "__init__.py"
