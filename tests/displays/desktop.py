"""A real X11 desktop of our own, for the window's tests and the benchmark."""

import contextlib
import os
import struct
import subprocess
import time

import pygame

TOOLS = ("Xvfb", "openbox", "xdotool", "xwd", "xprop", "setxkbmap")


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


class Desktop:
    def __init__(self, name):
        self.name = name

    @property
    def environment(self):
        return os.environ | {"DISPLAY": self.name}

    def ask(self, *command):
        return subprocess.run(list(map(str, command)), env=self.environment, capture_output=True).stdout

    def do(self, *words):
        return self.ask("xdotool", *words).decode().strip()

    def window(self, title):
        eventually(lambda: self.do("getactivewindow", "getwindowname") == title)
        return self.do("getactivewindow")

    def size(self, window):
        return tuple(map(int, self.do("getwindowgeometry", window).split()[-1].split("x")))

    def picture(self, window):
        data = self.ask("xwd", "-silent", "-nobdrs", "-id", window)
        if not data:  # it is being resized
            return pygame.Surface((1, 1))
        header = struct.unpack(">25I", data[:100])
        width, height, colours = header[4], header[5], header[19]
        return pygame.image.frombuffer(data[header[0] + 12 * colours :], (width, height), "BGRA")


@contextlib.contextmanager
def desktop(size="1280x800", *options):
    quiet = {"stderr": subprocess.DEVNULL}
    server = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{size}x24",
        *options,
    ]
    with running(server, stdout=subprocess.PIPE, text=True, **quiet) as xvfb:
        screen = Desktop(":" + xvfb.stdout.readline().strip())
        # Openbox announces itself before it is ready, and may miss a window that opens in between.
        manager = ["openbox", "--startup", "xprop -root -f READY 8s -set READY yes"]
        with running(manager, env=screen.environment, stdout=subprocess.DEVNULL, **quiet):
            eventually(lambda: b"yes" in screen.ask("xprop", "-root", "READY"))
            yield screen
