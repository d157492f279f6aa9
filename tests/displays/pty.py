"""A program in a real pseudo-terminal, read back through pyte."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time

import pyte

LONGEST_WAIT = 60


class Pty:
    def __init__(self, command, columns=80, rows=25, **environment):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(columns, rows)
        self.mode_before = self.mode
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=os.environ | {"TERM": "xterm-256color"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    @property
    def mode(self):
        return termios.tcgetattr(self.slave)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def send(self, text):
        os.write(self.master, text.encode())
        return self

    def until(self, wanted):
        """Read until the screen has this text, or this function says so."""
        deadline = time.monotonic() + LONGEST_WAIT
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert time.monotonic() < deadline, f"never saw {wanted!r} in\n{self.text}"
            self._read(0.05)
        return self

    def wait_for_bytes(self, wanted):
        """Without pyte, whose own work would be timed too."""
        while wanted not in self.output:
            assert select.select([self.master], [], [], LONGEST_WAIT)[0], f"never got {wanted!r}"
            self.output += os.read(self.master, 65536)

    def until_exit(self):
        self.until(lambda: self.process.poll() is not None)
        while self._read(0):
            pass
        return self.process.returncode

    def _read(self, seconds):
        data = os.read(self.master, 65536) if select.select([self.master], [], [], seconds)[0] else b""
        self.output += data
        self._stream.feed(data)
        return data
