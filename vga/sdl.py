"""Calls of SDL's that pygame-ce does not pass on, or makes while it keeps all other threads waiting."""

import ctypes
import sys

import pygame

# Either name finds the copy of SDL that pygame has already loaded.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p

_INIT_AUDIO = 0x10
_AUDIO_S16SYS = 0x8010 if sys.byteorder == "little" else 0x9010
_BUFFER_SAMPLES = 512


def sleep_until_event(seconds: float) -> None:
    """Block, and leave the event in the queue. `pygame.event.wait` would wake each millisecond to look."""
    _sdl.SDL_WaitEventTimeout(None, max(1, round(seconds * 1000)))


def present(window: pygame.Window, area: pygame.Rect) -> None:
    """Show part of the window's surface. `Window.flip` would send all of it for each blink of the cursor."""
    handle = ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
    _sdl.SDL_UpdateWindowSurfaceRects(handle, (ctypes.c_int * 4)(*area), 1)


def work_area() -> tuple[int, int, int, int]:
    """Return the left, top, width and height of the main display, less its taskbar or dock."""
    area = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    _sdl.SDL_GetDisplayUsableBounds(0, area)
    return area[0], area[1], area[2], area[3]


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        ("freq", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("silence", ctypes.c_uint8),
        ("samples", ctypes.c_uint16),
        ("padding", ctypes.c_uint16),
        ("size", ctypes.c_uint32),
        ("callback", ctypes.c_void_p),
        ("userdata", ctypes.c_void_p),
    )


def open_sound(rate: int) -> int:
    """Open a device for one channel of signed 16-bit samples. Return 0 if there is none.

    On Windows, SDL waits 8 s for a missing one to appear. `pygame.mixer.init` would freeze the screen.
    """
    if _sdl.SDL_InitSubSystem(_INIT_AUDIO):
        return 0
    spec = _AudioSpec(freq=rate, format=_AUDIO_S16SYS, channels=1, samples=_BUFFER_SAMPLES)
    return int(_sdl.SDL_OpenAudioDevice(None, False, ctypes.byref(spec), None, 0))


def play_sound(device: int, samples: bytes) -> None:
    """Play a sound, cutting off the last."""
    _sdl.SDL_ClearQueuedAudio(device)
    _sdl.SDL_QueueAudio(device, samples, len(samples))
    _sdl.SDL_PauseAudioDevice(device, False)


def close_sound(device: int) -> None:
    _sdl.SDL_CloseAudioDevice(device)
    _sdl.SDL_QuitSubSystem(_INIT_AUDIO)
