"""Takes out of a module what only a type checker needs, so that the page imports it sooner."""

import ast

_IMPORT = "from game.hosts.plain_tuple import PlainTuple, new_tuple"


def lightened(source: str, path: str) -> ast.Module:
    module = ast.parse(source, path)
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    named_tuples = [node for node in classes if any(map(_is_named_tuple, node.bases))]
    for node in named_tuples:
        _make_plain(node)
    if named_tuples:
        place = module.body.index(named_tuples[0])
        module.body[place:place] = _statements(_IMPORT, named_tuples[0])
    scopes: list[ast.Module | ast.ClassDef] = [module, *classes]
    for scope in scopes:
        scope.body = [_without_hints(statement) for statement in scope.body]
    return module


def _is_named_tuple(base: ast.expr) -> bool:
    return isinstance(base, ast.Name) and base.id == "NamedTuple"


def _make_plain(node: ast.ClassDef) -> None:
    fields = [one for one in node.body if isinstance(one, ast.AnnAssign)]
    names = "".join(f"{ast.unparse(field.target)}," for field in fields)
    source = f"__slots__ = ()\ndef __new__(_cls, {names}): return new_tuple(_cls, ({names}))"
    slots, new = _statements(source, node)
    assert isinstance(new, ast.FunctionDef)
    new.args.defaults = [field.value for field in fields if field.value]
    node.body = [*(one for one in node.body if one not in fields), slots, new]
    for base in filter(_is_named_tuple, node.bases):
        assert isinstance(base, ast.Name)
        base.id = "PlainTuple"


def _without_hints(node: ast.stmt) -> ast.stmt:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        node.returns = None
        for argument in (*node.args.args, *node.args.kwonlyargs):
            argument.annotation = None
    elif isinstance(node, ast.AnnAssign):
        bare = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return ast.copy_location(bare, node)
    return node


def _statements(source: str, place: ast.stmt) -> list[ast.stmt]:
    return ast.increment_lineno(ast.parse(source), place.lineno - 1).body
