"""Choosing SDL's driver, and opening a window with it."""

import os
import sys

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


def open_window(title: str, wanted: tuple[int, int], narrow: bool) -> pygame.Window:
    """Raises DisplayError."""
    app_id = "-".join(title.lower().split())
    for name, value in {
        **_HINTS,
        "SDL_VIDEO_WAYLAND_WMCLASS": app_id,
        "SDL_VIDEO_X11_WMCLASS": app_id,
    }.items():
        os.environ.setdefault(name, value)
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
