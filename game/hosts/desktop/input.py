"""Translates pygame's events into the game's."""

import unicodedata
from string import ascii_lowercase

import pygame

from game.ui.core.host_events import Event, Key, Pointer, Signal, Typed, Wheel

_WHEEL_STEP = 60
_KEY_NAMES = {
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: " ",
    pygame.K_ESCAPE: "Escape",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
}
_QWERTY_LETTERS = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_SIMPLE: dict[int, Event] = {
    pygame.WINDOWLEAVE: Pointer("cancel"),
    pygame.WINDOWMINIMIZED: Signal("hidden"),
    pygame.WINDOWRESTORED: Signal("shown"),
    pygame.WINDOWEXPOSED: Signal("shown"),
    # Another window may have saved meanwhile.
    pygame.WINDOWFOCUSGAINED: Signal("storage"),
}


def translate(event: pygame.Event) -> Event | None:
    match event.type:
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Pointer("down", *event.pos)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Pointer("up", *event.pos)
        case pygame.MOUSEMOTION:
            return Pointer("move", *event.pos)
        case pygame.MOUSEWHEEL:
            return Wheel(*pygame.mouse.get_pos(), -event.precise_y * _WHEEL_STEP)
        case pygame.TEXTINPUT:
            return Typed(event.text)
        case pygame.KEYDOWN if not event.mod & (
            pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
        ):
            name = _KEY_NAMES.get(event.key) or _letter(event)
            return Key(name, shift=bool(event.mod & pygame.KMOD_SHIFT))
    return _SIMPLE.get(event.type)


def _letter(event: pygame.Event) -> str:
    typed: str = event.unicode.lower()
    is_letter = bool(typed) and unicodedata.category(typed[0])[0] in "LM"
    if is_letter and not unicodedata.name(typed[0], "").startswith("LATIN"):
        return _QWERTY_LETTERS.get(event.scancode, typed)
    return typed
