import pytest

from web_template.node.lightening import lightened

SOURCE = """
from typing import Generic, NamedTuple, TypeVar
T = TypeVar("T")
LIMIT: int = 3

class Held(NamedTuple, Generic[T]):
    thing: T
    count: int = LIMIT
    twice = 2

    @property
    def doubled(self) -> int:
        return self.count * self.twice

class Child(Held[int]): ...

class Nothing(NamedTuple): ...

def matched(held):
    match held:
        case Held(thing, count):
            return thing, count

held = Held("a")
"""
USES = [
    "held, repr(held), hash(held), held == ('a', 3), held._fields, held._asdict()",
    "held.thing, held.count, held.doubled, matched(held), hasattr(held, '__dict__')",
    "repr(held._replace(count=4)), repr(Child(count=1, thing=2)._replace(thing=5))",
    "repr(Nothing()), repr(Held[int](1, 2))",
]


def namespace_of(code):
    names = {"__name__": "sample"}
    exec(compile(code, "sample", "exec"), names)
    return names


REAL, LIGHT = namespace_of(SOURCE), namespace_of(lightened(SOURCE, "sample"))


@pytest.mark.parametrize("use", USES)
def test_a_plain_tuple_behaves_as_a_named_one(use):
    assert eval(use, LIGHT) == eval(use, REAL)


@pytest.mark.parametrize(
    "misuse", ["Held()", "held._replace(other=1)", "setattr(held, 'count', 1)"]
)
def test_and_refuses_what_a_named_one_does(misuse):
    with pytest.raises((TypeError, AttributeError)):
        eval(misuse, LIGHT)


def test_no_hint_is_left_to_evaluate():
    source = "a: Unknown = 1\nclass B:\n    c: Unknown\n    def d(self, e: Unknown) -> Unknown: ..."
    assert namespace_of(lightened(source, "sample"))["a"] == 1
    assert LIGHT["Held"].__mro__[1].__name__ == "PlainTuple"
