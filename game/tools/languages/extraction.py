"""Finds every message: in the game's Python, the page's JavaScript and the campaign's levels."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from game.levels.campaign import file_of, level_numbered
from game.levels.chapters import LEVEL_COUNT
from game.messages import LEVEL
from game.tools.project import PACKAGE, ROOT, WEB_TEMPLATE, ToolError

# Which arguments of each hold words, in Babel's notation.
KEYWORDS: dict[str, Any] = {
    "_": (1,),
    "N_": (1,),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "NP_": ((1, "c"), 2),
}
_TAG = "Translators:"
_NOT_FOR_PLAYERS = ("artwork", "server", "tools", "_project")
_CAUSE = f"{_TAG} Why something failed. Another message shows it as {{cause}}."


def python_files() -> list[Path]:
    files = sorted(PACKAGE.rglob("*.py"), key=Path.as_posix)
    return [file for file in files if file.relative_to(PACKAGE).parts[0] not in _NOT_FOR_PLAYERS]


@cache
def source_messages() -> Catalog:
    found = Catalog()
    scripts = sorted((WEB_TEMPLATE / "page").glob("*.js"))
    kinds: Any = (_python, python_files(), PACKAGE.parent), ("javascript", scripts, ROOT)
    for method, files, root in kinds:
        for file in files:
            place = [(file.relative_to(root).as_posix(), 0)]
            for _line, words, notes, context in extract_from_file(method, file, KEYWORDS, [_TAG]):
                if (known := found.get(words, context)) and known.id != words:
                    raise ToolError(f"{known.id!r} and {words!r} share a key: give one a context")
                found.add(words, None, place, auto_comments=notes, context=context)
    for number in range(1, LEVEL_COUNT + 1):
        level, place = level_numbered(number), [(f"game/levels/{file_of(number)}", 0)]
        notes_on = {
            level.name: f"{_TAG} A level's name, in up to 20 letters. Its idea: {level.idea}",
            level.lesson: f"{_TAG} A tip as the level starts.",
        }
        for text in filter(None, notes_on):
            found.add(text, None, place, auto_comments=[notes_on[text]], context=LEVEL)
    return found


def marked_calls(tree: ast.AST) -> Iterator[tuple[str, ast.Call]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in KEYWORDS:
            yield name, node


def _python(file: Any, *_given: Any, options: Any) -> Iterator[Any]:
    """Babel's own reader takes the key in `_(NAMES["key"])` for a message."""
    source = file.read().decode()
    if "game.messages" not in source and "gettext" not in source:
        return
    tree = ast.parse(source)
    notes = list(_notes(source, tree))
    calls = sorted(marked_calls(tree), key=lambda one: (one[1].lineno, one[1].col_offset))
    for name, call in calls:
        words = [one.value if isinstance(one, ast.Constant) else None for one in call.args]
        if all(words[: len(KEYWORDS[name])]):
            own = [note for lines, note in notes if call.lineno in lines]
            yield call.lineno, name, tuple(words), own


def _notes(source: str, tree: ast.AST) -> Iterator[tuple[range, str]]:
    """A comment covers all that starts on the line below it, such as a whole table."""
    ends: dict[int, int] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.expr) and node.end_lineno:
            ends[node.lineno] = max(ends.get(node.lineno, 0), node.end_lineno)
            if isinstance(node, ast.Raise):
                yield range(node.lineno, node.end_lineno + 1), _CAUSE
    note = ""
    for number, line in enumerate(map(str.strip, source.split("\n")), 1):
        if line.startswith("# " if note else f"# {_TAG}"):
            note += line[1:]
        elif note:
            yield range(number, ends.get(number, number) + 1), note.strip()
            note = ""
