"""What import-linter cannot hold."""

import ast
import pkgutil
from importlib import import_module

import game.ui
from game.tools.project import PACKAGE
from game.ui.widgets.widget import Widget


def descendants(kind):
    return [one for child in kind.__subclasses__() for one in (child, *descendants(child))]


def test_no_widget_is_more_than_four_classes_deep():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    depths = {
        kind.__name__: sum(issubclass(base, Widget) for base in kind.__mro__)
        for kind in descendants(Widget)
    }
    assert depths["PlayScene"] == 4
    assert [name for name, depth in depths.items() if depth > 4] == []


def test_no_function_both_translates_and_throws_away_with_an_underscore():
    clashes = []
    for file in PACKAGE.rglob("*.py"):
        for scope in ast.walk(ast.parse(file.read_bytes())):
            names = ast.walk(scope) if isinstance(scope, ast.FunctionDef) else ()
            uses = {type(one.ctx) for one in names if isinstance(one, ast.Name) and one.id == "_"}
            clashes += [f"{file.name}: {scope.name}"] if len(uses) > 1 else []
    assert clashes == []
