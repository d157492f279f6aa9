"""Choosing SDL's driver, and opening a window with it."""

import os
import sys
from contextlib import suppress

import pygame

from vga.display import DisplayError
from vga.window.geometry import centred_in, size_on

_HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Otherwise a change of size with the pointer hidden locks the pointer in the window.
    "SDL_VIDEO_WAYLAND_EMULATE_MOUSE_WARP": "0",
}
_DRIVER, _ACCELERATION = "SDL_VIDEODRIVER", "SDL_FRAMEBUFFER_ACCELERATION"


def app_id(title: str) -> str:
    """Return the name by which a desktop matches the window to its entry in the menu."""
    return "-".join(title.lower().split())


def show_error(title: str, text: str) -> None:
    """Show a box of the system's own, if there is a desktop to show it on."""
    os.environ.pop(_DRIVER, None)  # The driver that was asked for may be what has failed.
    with suppress(pygame.error):
        pygame.display.message_box(title, text, message_type="error")


def open_window(title: str, wanted: tuple[int, int], narrow: bool) -> pygame.Window:
    """Raises DisplayError."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # pygame has already set X11's to the command's name.
    os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = os.environ["SDL_VIDEO_X11_WMCLASS"] = app_id(title)
    failures = []
    for choice in _driver_choices():
        hints = {name: value for name, value in choice.items() if name not in os.environ}
        os.environ.update(hints)
        try:
            return _window(title, wanted, narrow)
        except pygame.error as error:
            failures.append(" ".join(str(error).split()))
            pygame.display.quit()
            for name in hints:
                del os.environ[name]
    raise DisplayError(f"cannot open a window ({', '.join(failures)}); play in a terminal instead")


def _driver_choices() -> list[dict[str, str]]:
    """Unbidden, SDL would prefer XWayland, which blurs, and fall back on a driver that shows nothing."""
    # X11 can show plain memory, and loading OpenGL instead would quadruple ours. Wayland can't.
    x11 = {_DRIVER: "x11", _ACCELERATION: "0"}
    if sys.platform != "linux" or os.environ.get(_DRIVER, "x11") != "x11":
        return [{}]
    if os.environ.get("WAYLAND_DISPLAY") and _DRIVER not in os.environ:
        return [{_DRIVER: "wayland"}, x11]
    return [x11]


def _window(title: str, wanted: tuple[int, int], narrow: bool) -> pygame.Window:
    pygame.display.init()
    position: int | tuple[int, int]
    if sys.platform == "linux":  # X11's window managers keep windows clear of their panels.
        size, position = (
            size_on(pygame.display.get_desktop_sizes()[0], wanted, narrow),
            pygame.WINDOWPOS_CENTERED,
        )
    else:
        from vga import sdl

        area = sdl.work_area()
        size = size_on(area[2:], wanted, narrow)
        position = centred_in(area, size)
    window = pygame.Window(title, size, position, resizable=True, allow_high_dpi=True)
    try:
        window.get_surface()
    except pygame.error:
        window.destroy()
        raise
    return window
