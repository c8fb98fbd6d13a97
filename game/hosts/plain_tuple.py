"""What the build puts in place of `typing.NamedTuple`: see web_template/node/lightening.py.

The real one compiles source text for each class, which was a third of the page's imports.
"""

from collections import _tuplegetter  # type: ignore[attr-defined]
from typing import Any, Self

new_tuple = tuple.__new__


class PlainTuple(tuple[Any, ...]):
    """A subclass's fields are the parameters of its `__new__`."""

    __slots__ = ()
    _fields: tuple[str, ...]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "__new__" in vars(cls):
            code = cls.__new__.__code__
            cls._fields = cls.__match_args__ = code.co_varnames[1 : code.co_argcount]  # type: ignore[attr-defined, misc]
            for index, name in enumerate(cls._fields):
                setattr(cls, name, _tuplegetter(index, None))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def _replace(self, /, **changes: Any) -> Self:
        changed = new_tuple(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)}")
        return changed
