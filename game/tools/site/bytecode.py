"""The Python that goes into the page, compiled by the page's own interpreter."""

import ast
import gzip
import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from game.tools import node
from game.tools.cache import cached
from game.tools.project import PACKAGE, ROOT, WEB_TEMPLATE, ToolError

_SCRIPT = "compile_modules.py"
_NOT_IN_THE_PAGE = ("__main__", "_project", "artwork", "tools", "hosts/desktop", "hosts/headless")
# Imported by the library itself, only when first needed.
_IMPORTED_LATE = (
    "ast",  # tracebacks
    "encodings.ascii",
    "encodings.cp437",  # names in a zip
    *(
        f"encodings.utf_{form}"
        for form in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
    ),
    "pyodide.ffi",
)


def page_sources() -> dict[str, Path]:
    """Each source file of the page, by its path there."""
    files = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*.py"))}
    wanted = {name: path for name, path in files.items() if not name.startswith(_NOT_IN_THE_PAGE)}
    return {"main.py": ROOT / "main.py"} | {f"game/{name}": path for name, path in wanted.items()}


def standard_library() -> Path:
    """A folder with out.zip and its gzip: just the modules that Pyodide and the game import."""
    wanted = sorted({*_IMPORTED_LATE, *standard_imports(page_sources().values())})

    def make(folder: Path) -> None:
        packed = _compile({"library": wanted}, folder)
        (folder / "out.gz").write_bytes(gzip.compress(packed, mtime=0))

    recipe = [
        Path(__file__),
        *(WEB_TEMPLATE / "node" / name for name in (_SCRIPT, node.RUNNER)),
        *node.PACKAGE_FILES,
    ]
    return cached("stdlib", [*recipe, *wanted], make)


def compile_sources(sources: Mapping[str, Path], work: Path) -> bytes:
    """A zip of bytecode."""
    texts = {name: path.read_text(encoding="utf-8") for name, path in sources.items()}
    return _compile({"sources": texts}, work)


def _compile(job: Mapping[str, object], work: Path) -> bytes:
    (work / "job.json").write_text(json.dumps(job))
    node.run_in_pyodide(_SCRIPT, work)
    return (work / "out.zip").read_bytes()


def standard_imports(files: Iterable[Path]) -> Iterator[str]:
    for file in files:
        try:
            tree = ast.parse(file.read_bytes(), file)
        except SyntaxError as error:
            raise ToolError(f"{file}, line {error.lineno}: {error.msg}") from None
        for statement in ast.walk(tree):
            match statement:
                case ast.Import(names=aliases):
                    names = [alias.name for alias in aliases]
                case ast.ImportFrom(module=str(module)):
                    names = [module]
                case _:
                    continue
            yield from (name for name in names if name.split(".")[0] in sys.stdlib_module_names)
