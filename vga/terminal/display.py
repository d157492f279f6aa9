"""The terminal: taking it over, listening to it, and handing it back as it was found."""

import os
import select
import signal
import termios
import time
from contextlib import ExitStack, suppress

from vga import signals
from vga.buffer import WIDE, Buffer, narrow_size
from vga.cp437 import GLYPHS
from vga.events import Close, Event, Mouse, Visibility
from vga.terminal.charset import ascii_glyphs, encoding_named_by
from vga.terminal.palette import monochrome, palette_for
from vga.terminal.parser import Parser
from vga.terminal.writer import Writer

_INPUT, _OUTPUT = 0, 1
# The alternate screen; no wrapping, so that the last cell can be written; and every mouse event, in SGR form.
_TAKE_OVER = "\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h"
_PLAIN_KEYPAD = "\x1b>"
"""An earlier program may have left the keypad sending sequences in place of digits."""
_HAND_BACK = "\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l"
_BRACKET_PASTES, _PLAIN_PASTES = "\x1b[?2004h", "\x1b[?2004l"


class Terminal:
    def __init__(self, ascii_only: bool, colour: bool, narrow: bool) -> None:
        self._is_always_narrow = narrow
        self._shown_size = WIDE
        encoding = encoding_named_by(os.environ)
        self._glyphs = ascii_glyphs() if ascii_only or encoding != "utf-8" else GLYPHS
        self._palette = palette_for(os.environ) if colour else monochrome
        self.has_colour = self._palette is not monochrome
        self._visible = True
        """Whether the screen can be seen, as far as the program has been told."""
        self._parser = Parser(encoding)
        self._gone = self._taken = self._is_suspending = False
        self._found = termios.tcgetattr(_INPUT)
        with ExitStack() as cleanup:
            watched = {*signals.ENDING, signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT}
            self._signals = signals.catch(watched, cleanup)
            self._wakeup, alarm = os.pipe()
            cleanup.callback(os.close, self._wakeup)
            cleanup.callback(os.close, alarm)
            os.set_blocking(alarm, False)
            cleanup.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(alarm))
            cleanup.callback(self._hand_back)
            self._take_over()
            self._cleanup = cleanup.pop_all()

    @property
    def first_row(self) -> int:
        return int(self.size.rows > self._room[1] and self.size == WIDE)

    def show(self, buffer: Buffer) -> None:
        if buffer.size != self._shown_size:
            self._shown_size = buffer.size
            self._start_afresh()
        self._send(self._writer.update(buffer))

    def wait(self, timeout: float | None = None) -> list[Event]:
        if not self._is_suspending and (notice := self._now_visible(self._writer.fits)):
            return notice
        deadline = None if timeout is None else time.monotonic() + timeout
        while not self._gone:
            grace = self._parser.grace
            left = None if deadline is None else max(0.0, deadline - time.monotonic())
            ready, _, _ = select.select([_INPUT, self._wakeup], [], [], grace or left)
            events = self._read() if _INPUT in ready else [] if ready else self._parser.flush()
            if self._wakeup in ready:
                return events + self._obey_signals()
            if events or (deadline is not None and time.monotonic() >= deadline and not self._parser.grace):
                return events
        return [Close()]

    def copy(self, text: str) -> bool:
        from base64 import b64encode  # The first frame does without this.

        # The Linux console has no clipboard, and older ones print the sequence.
        if os.environ.get("TERM") != "linux":
            self._send(f"\x1b]52;c;{b64encode(text.encode()).decode()}\x07")
        return False

    def close(self) -> None:
        self._cleanup.close()

    def _take_over(self) -> None:
        mode = termios.tcgetattr(_INPUT)
        mode[0] &= ~(termios.IXON | termios.ICRNL | termios.INLCR | termios.ISTRIP)
        mode[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)  # Ctrl+C and Ctrl+Z stay signals
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
        termios.tcsetattr(_INPUT, termios.TCSANOW, mode)
        self._taken = True
        self._send(_TAKE_OVER + _PLAIN_KEYPAD + _BRACKET_PASTES)
        self._fit()

    def _hand_back(self) -> None:
        if not self._taken:
            return
        self._taken = False
        self._send(_PLAIN_PASTES + _HAND_BACK)
        with suppress(termios.error):  # After a hang-up there is nothing to restore.
            termios.tcsetattr(_INPUT, termios.TCSAFLUSH, self._found)

    def _fit(self) -> None:
        columns, rows = os.get_terminal_size(_OUTPUT)
        # A serial line reports a size of 0.
        self._room = columns or 80, rows or 24
        is_narrow = self._is_always_narrow or self._room[0] < WIDE.columns
        self.size = narrow_size(rows) if is_narrow else WIDE
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._writer = Writer(
            *self._room, self._palette, self._glyphs, self._shown_size, not self._is_always_narrow
        )

    def _send(self, text: str) -> None:
        data = text.encode()
        try:
            while data:
                data = data[os.write(_OUTPUT, data) :]
        except OSError:
            self._gone = True

    def _read(self) -> list[Event]:
        try:
            data = os.read(_INPUT, 4096)
        except OSError:
            data = b""
        self._gone = not data
        events = self._parser.feed(data)
        if not self._writer.fits:
            return []  # Keys must not act on a screen that can't be seen.
        return [
            Mouse(event.action, self._writer.cell_at(*event.cell), event.button)
            if isinstance(event, Mouse) and event.cell
            else event
            for event in events
        ]

    def _obey_signals(self) -> list[Event]:
        os.read(self._wakeup, 4096)
        while self._signals:
            number = self._signals.pop()
            if number == signal.SIGTSTP:
                if notice := self._now_visible(False):
                    # This is left for the next wait, once the program has had the notice.
                    signal.raise_signal(number)
                    self._is_suspending = True
                    return notice
                self._suspend()
            if endings := {number, *self._signals} & signals.ENDING:
                # We may be in the background, where touching the terminal would stop us again.
                self._signals -= endings
                return [Close(is_ctrl_c=endings == {signal.SIGINT})]
            try:
                if number == signal.SIGWINCH:
                    self._fit()
                else:
                    self._take_over()
            except (OSError, termios.error):
                return [Close()]
        return []

    def _now_visible(self, visible: bool) -> list[Event]:
        changed, self._visible = visible != self._visible, visible
        return [Visibility(visible)] if changed else []

    def _suspend(self) -> None:
        self._is_suspending = False
        self._hand_back()
        ours = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, ours)
        self._signals.discard(signal.SIGCONT)
