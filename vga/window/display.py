"""The window: its life, its size and its events."""

import time
from collections.abc import Iterator
from contextlib import ExitStack

import pygame

from vga import signals
from vga.buffer import WIDE, Buffer
from vga.events import Button, Close, Drop, Event, Key, Mouse, MouseAction, Visibility, WindowState
from vga.window.geometry import SMALLEST, letterboxed, narrow_size_in
from vga.window.keyboard import key_name, us_place
from vga.window.opening import open_window
from vga.window.painter import Painter, icon_of

_CURSOR_PHASE = 16 / 60
"""The text cursor stays lit for so many seconds, and then dark. Blinking text takes twice as long."""
_BUTTONS = {
    pygame.BUTTON_LEFT: Button.LEFT,
    pygame.BUTTON_MIDDLE: Button.MIDDLE,
    pygame.BUTTON_RIGHT: Button.RIGHT,
}
_REPEATING = ("Backspace", "Up", "Down", "Left", "Right", "PageUp", "PageDown")


class Window:
    first_row = 0

    def __init__(self, title: str, icon: str, last: WindowState, fullscreen: bool, narrow: bool) -> None:
        self._title, self._is_narrow = title, narrow
        with ExitStack() as cleanup:
            self._signals = signals.catch(signals.ENDING, cleanup)
            cleanup.callback(pygame.display.quit)
            self._window = open_window(title, last.size, narrow)
            cleanup.callback(self._window.destroy)
            self._cleanup = cleanup.pop_all()
        self._icon: str | None = icon
        """The icon is kept here until the first frame is up, and only then given to the window."""
        pygame.key.start_text_input()
        pygame.key.set_repeat(400, 35)
        self._held: set[int] = set()
        self._place = ""
        """The place of the last key pressed. Its text follows in another event."""
        self._buffer = Buffer()
        self._fullscreen = False
        self._windowed_size = self._window.size
        self._state = WindowState(self._window.size, last.fullscreen)
        """The window's state, as the program knows it."""
        if fullscreen:
            self._toggle_fullscreen()
        self._fit()

    def show(self, buffer: Buffer) -> None:
        self._buffer = buffer
        if buffer.size != self._painter.grid.size:
            self._fit()
        if pygame.mouse.get_visible() == bool(buffer.pointer):
            pygame.mouse.set_visible(not buffer.pointer)
        self._paint()

    def wait(self, timeout: float | None = None) -> list[Event]:
        from vga import sdl  # This is slow to import, and the first frame does without it.

        if self._icon is not None:
            self._window.set_icon(icon_of(self._icon))
            self._window.minimum_size, self._icon = SMALLEST, None
        deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
        size = self.size
        while True:
            events = [event for raw in pygame.event.get() for event in self._translate(raw)]
            events += self._change_of_state()
            if self._signals:
                self._signals.clear()
                events.append(Close())
            now = time.monotonic()
            if events or now >= deadline or self.size != size:
                return events
            self._paint()
            sdl.sleep_until_event(min(deadline - now, _CURSOR_PHASE - now % _CURSOR_PHASE))

    def retitle(self, title: str, icon: str) -> None:
        if title != self._title:
            self._window.title, self._title, self._icon = title, title, icon

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def close(self) -> None:
        self._cleanup.close()

    def _change_of_state(self) -> list[Event]:
        state = WindowState(self._windowed_size if self._fullscreen else self._window.size, self._fullscreen)
        changed, self._state = state != self._state, state
        # An upright window's size would not suit a later wide one.
        return [state] if changed and not self._is_narrow else []

    def _fit(self) -> None:
        """Take the window's surface anew. On a HiDPI screen it has more pixels than the window has points."""
        surface = self._window.get_surface()
        self._pixels_per_point = surface.get_width() / self._window.size[0]
        self.size = narrow_size_in(*surface.get_size()) if self._is_narrow else WIDE
        self._painter = Painter(surface, letterboxed(*surface.get_size(), self._buffer.size))
        self._is_blank = True

    def _paint(self) -> None:
        phase = int(time.monotonic() / _CURSOR_PHASE)
        changed = self._painter.paint(self._buffer, cursor_lit=phase % 2 == 0, blink_lit=phase % 4 < 2)
        if self._is_blank:
            self._is_blank = False
            self._window.flip()
        elif changed:
            from vga import sdl

            sdl.present(self._window, changed)

    def _toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            # A window that opened on the full screen knows no other size.
            self._window.size = self._windowed_size

    def _cell_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        return self._painter.grid.cell_at(*(value * self._pixels_per_point for value in point))

    def _key_down(self, event: pygame.event.Event) -> Iterator[Event]:
        name = key_name(event.key, event.mod, event.unicode)
        self._place = us_place(event.scancode, event.mod)
        if name not in _REPEATING:
            self._held.add(event.key)
        if name:
            yield Key(name, self._place)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and event.mod & pygame.KMOD_ALT:
            self._toggle_fullscreen()
            self._fit()

    def _translate(self, event: pygame.event.Event) -> Iterator[Event]:
        match event.type:
            case pygame.TEXTINPUT:
                yield from (Key(character, self._place) for character in event.text)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.KEYDOWN if event.key not in self._held:
                yield from self._key_down(event)
            case pygame.MOUSEMOTION:
                yield Mouse(MouseAction.MOVE, self._cell_at(event.pos))
            case pygame.WINDOWLEAVE:
                yield Mouse(MouseAction.MOVE, None)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                action = MouseAction.PRESS if event.type == pygame.MOUSEBUTTONDOWN else MouseAction.RELEASE
                yield Mouse(action, self._cell_at(event.pos), _BUTTONS[event.button])
            case pygame.DROPFILE:
                yield Drop(event.file)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                yield Visibility(False)
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                yield Visibility(True)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                yield Close()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED | pygame.WINDOWDISPLAYCHANGED:
                self._fit()
