"""Names and places of keys. Text comes from SDL's text input, which knows the layout."""

import pygame

_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_INSERT: "Insert",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
} | {getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)}

_WITHOUT_NUM_LOCK = {
    pygame.K_KP_8: "Up",
    pygame.K_KP_2: "Down",
    pygame.K_KP_4: "Left",
    pygame.K_KP_6: "Right",
    pygame.K_KP_7: "Home",
    pygame.K_KP_1: "End",
    pygame.K_KP_9: "PageUp",
    pygame.K_KP_3: "PageDown",
    pygame.K_KP_5: "5",
    pygame.K_KP_0: "0",
}

# SDL numbers the keys by their place, as USB does.
_LETTERS, _DIGITS = "abcdefghijklmnopqrstuvwxyz", "1234567890"
_US_PLACES = {
    **dict(enumerate(zip(_LETTERS, _LETTERS.upper(), strict=True), pygame.KSCAN_A)),
    **dict(enumerate(zip(_DIGITS, "!@#$%^&*()", strict=True), pygame.KSCAN_1)),
    **dict(enumerate(zip(_DIGITS, _DIGITS, strict=True), pygame.KSCAN_KP_1)),
    pygame.KSCAN_SLASH: ("/", "?"),
}


def us_place(scancode: int, modifiers: int) -> str:
    if scancode not in _US_PLACES or modifiers & (pygame.KMOD_MODE | pygame.KMOD_ALT):
        return ""
    return _US_PLACES[scancode][bool(modifiers & pygame.KMOD_SHIFT)]


def key_name(key: int, modifiers: int, text: str) -> str | None:
    if modifiers & (pygame.KMOD_ALT | pygame.KMOD_GUI):  # Alt+Tab and Alt+F4 are the desktop's
        return None
    if key in _WITHOUT_NUM_LOCK and not modifiers & pygame.KMOD_NUM and not text:
        return _WITHOUT_NUM_LOCK[key]
    return _NAMES.get(key)
