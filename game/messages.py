"""Words for the player, marked for gettext.

A message is a whole sentence or label, with named places for whatever varies. A whole number in
a place is written with its thousands apart, so pass a seed or a year as text.
"""

from collections.abc import Mapping, Sequence
from gettext import NullTranslations

_catalogue = NullTranslations()


class Message(str):
    """The words in the player's language, which remember what they were made from."""

    source: str
    places: Mapping[str, object]

    @property
    def english(self) -> str:
        places = {name: english_of(value) for name, value in self.places.items()}
        return self.source.format_map(places)


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(source: str, /, **places: object) -> Message:
    return _message(_catalogue.gettext(source), source, places)


def ngettext(one: str, many: str, count: int, /, **places: object) -> Message:
    """The number is in the place named "count"."""
    translation = _catalogue.ngettext(one, many, count)
    return _message(translation, one if count == 1 else many, places | {"count": count})


def N_(source: str) -> str:  # noqa: N802 - gettext's own name
    """Marks a constant, which goes through `_` when it is shown."""
    return source


def translated(text: str) -> str:
    """For words from a level, which have no places and may have come from anyone."""
    return text and _catalogue.gettext(text)


def english_of(words: object) -> object:
    return words.english if isinstance(words, Message) else words


def listed(parts: Sequence[str]) -> str:
    """As in "a, b and c"."""
    if len(parts) < 2:
        return "".join(parts)
    return _("{others} and {last}", others=with_commas(parts[:-1]), last=parts[-1])


def with_commas(parts: Sequence[str]) -> str:
    return _(", ").join(filter(None, parts))


def sentence_case(words: str) -> str:
    return words[:1].upper() + words[1:]


def _message(translation: str, source: str, places: Mapping[str, object]) -> Message:
    written = {name: f"{one:,}" if type(one) is int else one for name, one in places.items()}
    message = Message(translation.format_map(written))
    message.source, message.places = source, written
    return message
