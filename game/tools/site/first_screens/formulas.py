"""Numbers that remember how they were worked out, so that a drawing can be redone for other inputs.

Code that is handed formulas in place of numbers gives formulas back. Where it branches on one, it
goes the way of one sample of the inputs, and the condition is noted. What it gives then holds for
every input that meets those conditions. web_template/page/formulas.js works them out.
"""

import builtins
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial, reduce
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
# A constant, the name of an input, or a NumPy function's name and the places of its operands.
Term = float | str | tuple[Any, ...]
# A formula passes through a draw list as this less its place, which a 32-bit float holds exactly.
_FIRST_TAG = -(2.0**23)
_IDENTITIES = {"add": 0, "subtract": 0, "multiply": 1, "divide": 1}


class Formulas:
    """All those of one drawing. Each is kept once, and named by its place in `terms`."""

    def __init__(self, samples: Callable[[str], NDArray[Any]], count: int) -> None:
        """`samples` gives `count` values for the input of that name."""
        self.terms: list[Term] = []
        self._formulas: dict[Term, Formula] = {}
        self._values: dict[int, Any] = {}
        self._samples, self._count = samples, count
        self._sample = 0
        self._conditions: dict[int, None] = {}

    def input(self, name: str) -> Any:
        return self.formula(name)

    def cases(self, draw: Callable[[], T]) -> Iterator[tuple[list[int], T]]:
        """Draw once for each way through the code that any sample takes, with its conditions."""
        is_left = np.ones(self._count, bool)
        while is_left.any():
            self._sample, self._conditions = int(is_left.argmax()), {}
            with _min_and_max_of_formulas():
                drawn = draw()
            is_left &= ~reduce(np.logical_and, map(self._value, self._conditions), is_left)
            yield list(self._conditions), drawn

    def formula(self, term: Term) -> "Formula":
        if (formula := self._formulas.get(term)) is None:
            formula = self._formulas[term] = Formula(self, len(self.terms))
            self.terms.append(term)
        return formula

    def place_of(self, number: "float | Formula") -> int:
        return (number if isinstance(number, Formula) else self.formula(number)).place

    def place_of_packed(self, number: float) -> int:
        """That of a number which has been through `float`."""
        return int(_FIRST_TAG - number) if number <= _FIRST_TAG else self.place_of(number)

    def apply(self, function: str, *operands: Any) -> "Formula":
        return self.formula((function, *map(self.place_of, operands)))

    def fix(self, formula: "Formula") -> int:
        """Its value for this sample, on condition that it has that value."""
        value = int(self._value(formula.place)[self._sample])
        self._conditions[self.apply("equal", formula, value).place] = None
        return value

    def _value(self, place: int) -> Any:
        if place not in self._values:
            match self.terms[place]:
                case str(name):
                    self._values[place] = self._samples(name)
                case (function, *operands):
                    self._values[place] = 1.0 * getattr(np, function)(*map(self._value, operands))
                case constant:
                    return constant
        return self._values[place]


def _operator(function: str, is_reflected: bool = False) -> Callable[["Formula", Any], Any]:
    identity = None if is_reflected else _IDENTITIES.get(function)

    def operate(self: "Formula", other: Any) -> Any:
        if isinstance(other, Formula):
            place = other.place
        elif not isinstance(other, (float, int)):
            return NotImplemented
        elif other == identity:
            return self
        else:
            place = self.owner.formula(other).place
        term = (function, place, self.place) if is_reflected else (function, self.place, place)
        return self.owner.formula(term)

    return operate


class Formula:
    """A comparison is a formula too, of 0 or 1. It has no hash, so no cache can keep it."""

    def __init__(self, owner: Formulas, place: int) -> None:
        self.owner, self.place = owner, place

    __add__ = __radd__ = _operator("add")
    __mul__ = __rmul__ = _operator("multiply")
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", is_reflected=True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", is_reflected=True)
    __floordiv__, __mod__ = _operator("floor_divide"), _operator("remainder")
    __pow__, __eq__ = _operator("power"), _operator("equal")
    __lt__, __gt__ = _operator("less"), _operator("less", is_reflected=True)
    __le__, __ge__ = _operator("less_equal"), _operator("less_equal", is_reflected=True)

    def __neg__(self) -> Any:
        return self * -1

    def __floor__(self) -> "Formula":
        return self.owner.apply("floor", self)

    def __ceil__(self) -> "Formula":
        return self.owner.apply("ceil", self)

    def __round__(self) -> "Formula":
        return self.owner.apply("rint", self)

    def __bool__(self) -> bool:
        return not self.owner.fix(self == 0)

    def __index__(self) -> int:
        return self.owner.fix(self.owner.apply("trunc", self))

    def __float__(self) -> float:
        """Only for packing into a draw list: `math.sin` and its like make nonsense of this."""
        return _FIRST_TAG - self.place


@contextmanager
def _min_and_max_of_formulas() -> Iterator[None]:
    """Layouts are full of both, and as branches each would double the number of cases."""

    def extended(usual: Callable[..., Any], function: str) -> Callable[..., Any]:
        def pick(*values: Any, **options: Any) -> Any:
            for value in values:
                if isinstance(value, Formula):
                    return reduce(partial(value.owner.apply, function), values)
            return usual(*values, **options)

        return pick

    usual: Mapping[str, Any] = {"min": min, "max": max}
    vars(builtins).update(min=extended(min, "minimum"), max=extended(max, "maximum"))
    try:
        yield
    finally:
        vars(builtins).update(usual)
