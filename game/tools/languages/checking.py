"""Finds what is wrong with a language's file."""

from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message

from game.tools.languages.catalogues import forms_of, read_translations, scripts_of

_UPDATE = "run `gem-cascade languages update`"


def faults_in(file: Path, source: Catalog) -> list[str]:
    """A line for each, which names the file and the message."""
    catalogue = read_translations(file)
    found = [
        (message, fault)
        for message in source
        if message.id
        for fault in _faults(message, catalogue)
    ]
    unused = [one for one in catalogue if one.id and not source.get(one.id, one.context)]
    found += [(one, f"is stale: {_UPDATE}") for one in (*unused, *catalogue.obsolete.values())]
    return [f"{file.name}: {_name_of(message)} {fault}" for message, fault in found]


def _faults(message: Message, catalogue: Catalog) -> Iterator[str]:
    entry = catalogue.get(message.id, message.context)
    if entry is None:
        yield f"is missing: {_UPDATE}"
        return
    forms, wanted = forms_of(entry.string), catalogue.num_plurals if message.pluralizable else 1
    # The build finds the page's messages by their locations.
    if entry.id != message.id or scripts_of(entry) != scripts_of(message):
        yield f"is stale: {_UPDATE}"
    elif len(forms) != wanted or (any(forms) and not all(forms)):
        yield f"has the wrong number of plural forms: it needs {wanted}"
    elif not any(form.strip() for form in forms):
        yield "is empty"
    elif entry.fuzzy:
        yield "is fuzzy"
    else:
        yield from _wrong_places(message, forms)


def _wrong_places(message: Message, forms: tuple[str, ...]) -> Iterator[str]:
    wanted = _places_in(forms_of(message.id)[-1])
    for number, form in enumerate(forms, 1):
        try:
            places = _places_in(form)
        except ValueError:
            yield "has a brace with no partner"
            continue
        # Any form may give the number, and all but the last may spell it out instead.
        is_free = message.pluralizable and (number < len(forms) or "{count}" not in wanted)
        if (places ^ wanted) - ({"{count}"} if is_free else set()):
            yield f"has the places {_listed(places)}, but should have {_listed(wanted)}"


def _places_in(text: str) -> set[str]:
    return {
        "{" + name + f"!{conversion}" * bool(conversion) + f":{style}" * bool(style) + "}"
        for _text, name, style, conversion in Formatter().parse(text)
        if name is not None
    }


def _listed(places: set[str]) -> str:
    return " ".join(sorted(places)) or "none"


def _name_of(message: Message) -> str:
    return f'"{forms_of(message.id)[0]}"' + f" ({message.context})" * bool(message.context)
