"""Calls of SDL's that pygame-ce does not pass on."""

import ctypes
import sys

import pygame

# Either name finds the copy of SDL that pygame has already loaded.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p


def sleep_until_event(seconds: float) -> None:
    """Block, and leave the event in the queue. `pygame.event.wait` would wake each millisecond to look."""
    _sdl.SDL_WaitEventTimeout(None, max(1, round(seconds * 1000)))


def present(window: pygame.Window, area: pygame.Rect) -> None:
    """Show part of the window's surface. `Window.flip` would send all of it for each blink of the cursor."""
    handle = ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
    _sdl.SDL_UpdateWindowSurfaceRects(handle, (ctypes.c_int * 4)(*area), 1)


def work_area() -> tuple[int, int, int, int]:
    """Left, top, width and height of the main display, less its taskbar or dock."""
    area = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    _sdl.SDL_GetDisplayUsableBounds(0, area)
    return area[0], area[1], area[2], area[3]
