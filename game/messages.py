"""Words for the player, marked for gettext.

A message is a whole sentence or label, with named places for whatever varies. A whole number in
a place is written with its thousands apart, so pass a seed or a year as text.
"""

from collections.abc import Iterable, Mapping, Sequence
from gettext import NullTranslations

# The contexts of a level's words, and of what the build adds to a catalogue from Unicode's CLDR.
LEVEL, CONVENTION = "level", "convention"
_WIDE_STOPS = ("\u3002", "\uff01", "\uff1f")
_STOPS = (".", "!", "?", "…", "।", *_WIDE_STOPS)

_catalogue = NullTranslations()
# The separator, the digits in the last group and in each other, and the fewest that are grouped.
_ENGLISH_GROUPING = _grouping = ",", 3, 3, 4


class Message(str):
    """The words in the player's language, which remember what they were made from."""

    source: str
    places: Mapping[str, object]

    @property
    def english(self) -> str:
        places = self.places.items()
        return self.source.format_map(
            {name: f"{one:,}" if type(one) is int else english_of(one) for name, one in places}
        )


class _List(str):
    parts: Sequence[str]

    @property
    def english(self) -> str:
        return ", ".join(str(english_of(part)) for part in self.parts)


class _InContext(str):
    context: str


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue, _grouping
    _catalogue = catalogue
    separator, last, other, fewest = convention("grouping", ",|3|3|4").split("|")
    _grouping = separator, int(last), int(other), int(fewest)


def _(source: str, /, **places: object) -> Message:
    if type(source) is _InContext:
        return pgettext(source.context, source, **places)
    return _message(_catalogue.gettext(source), source, places)


def pgettext(context: str, source: str, /, **places: object) -> Message:
    """For English that means something else in another place."""
    return _message(_catalogue.pgettext(context, source), source, places)


def ngettext(one: str, many: str, count: int, /, **places: object) -> Message:
    """The number is in the place named "count"."""
    translation = _catalogue.ngettext(one, many, count)
    return _message(translation, one if count == 1 else many, places | {"count": count})


def N_(source: str) -> str:  # noqa: N802 - gettext's own name
    """Marks a constant, which goes through `_` when it is shown."""
    return source


def NP_(context: str, source: str) -> str:  # noqa: N802 - gettext's own name
    """Like `N_`, for a constant that needs a context."""
    marked = _InContext(source)
    marked.context = context
    return marked


def translated(text: str) -> str:
    """For words from a level, which have no places and may have come from anyone."""
    return text and _catalogue.pgettext(LEVEL, text)


def convention(name: str, english: str) -> str:
    """How the language writes a number or a date. See `tools/languages/conventions.py`."""
    found = _catalogue.pgettext(CONVENTION, name)
    return english if found == name else found


def format_number(number: int) -> str:
    if _grouping == _ENGLISH_GROUPING:
        return f"{number:,}"
    separator, last, other, fewest = _grouping
    digits = str(abs(number))
    if len(digits) < fewest:
        return str(number)
    head = digits[:-last]
    groups = [head[max(0, end - other) : end] for end in range(len(head), 0, -other)]
    return "-" * (number < 0) + separator.join([*reversed(groups), digits[-last:]])


def format_percent(percent: int) -> str:
    return convention("percent", "{}%").format(percent)


def english_of(words: object) -> object:
    return words.english if isinstance(words, Message | _List) else words


def listed(parts: Sequence[str]) -> str:
    """As in "a, b and c"."""
    if len(parts) < 2:
        return parts[0] if parts else ""
    # Translators: The end of a list of goals.
    return _("{others} and {last}", others=with_commas(parts[:-1]), last=parts[-1])


def with_commas(parts: Sequence[str]) -> str:
    given = [part for part in parts if part]
    # Translators: What goes between the parts of a list, with its space if it has one.
    joined = _List(_catalogue.gettext(N_(", ")).join(given))
    joined.parts = given
    return joined


def as_sentence(phrase: str) -> str:
    phrase = phrase.strip()
    # Translators: Ends any phrase with a full stop.
    return phrase if phrase.endswith(_STOPS) else _("{phrase}.", phrase=phrase)


def in_turn(sentences: Iterable[str]) -> str:
    """One after another. A Japanese stop has its own space."""
    spaced = (one if one.endswith(_WIDE_STOPS) else f"{one} " for one in sentences if one)
    return "".join(spaced).removesuffix(" ")


def as_sentences(phrases: Iterable[str]) -> str:
    """With a stop after each but the last."""
    given = [phrase for phrase in phrases if phrase]
    return in_turn([*map(as_sentence, given[:-1]), *given[-1:]])


def sentence_case(words: str) -> str:
    return words[:1].upper() + words[1:]


def _message(translation: str, source: str, places: Mapping[str, object]) -> Message:
    written = {
        name: format_number(one) if type(one) is int else one for name, one in places.items()
    }
    message = Message(translation.format_map(written))
    message.source, message.places = source, places
    return message
