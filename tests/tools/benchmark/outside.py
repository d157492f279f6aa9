"""Measurements of whole processes: launch, idle CPU and memory."""

import mmap
import statistics
import struct
import subprocess
import sys
import time
from contextlib import ExitStack

import psutil

from tests.displays.desktop import eventually, running
from tests.displays.pty import Pty

RUNS = 31
IDLE_SECONDS = 20
BARE_PYGAME = [
    sys.executable,
    "-c",
    "import pygame, time; pygame.display.init(); pygame.display.set_mode((1440, 1080)).fill((0, 0, 170)); "
    "pygame.event.pump(); pygame.display.flip(); time.sleep(99)",
]
DOSBOX = ["dosbox", "-machine", "vgaonly"]
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Framebuffer:
    """Xvfb's screen. Our first frame, the bare program's and DOSBox's prompt all have VGA blue in them."""

    def __init__(self, path):
        with path.open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._memory[:100])
        start, width, height = header[0] + 12 * header[19], header[4], header[5]
        self._middle_column = [start + 4 * (y * width + width // 2) for y in range(0, height, 8)]

    def has_blue(self):
        pixels = (self._memory[at : at + 3] for at in self._middle_column)
        return any(160 <= blue <= 176 and green == red == 0 for blue, green, red in pixels)


def window_launches(commands, screen, framebuffer):
    """Median milliseconds for each command. They take turns, so that a busy spell hits all alike."""
    times = [[] for _ in commands]
    for _ in range(RUNS):
        for command, samples in zip(commands, times, strict=True):
            eventually(lambda: not framebuffer.has_blue())
            start = time.perf_counter()
            with running(command, env=screen.environment, **QUIET) as process:
                while not framebuffer.has_blue():
                    assert process.poll() is None, command
                    time.sleep(0.001)
                samples.append(1000 * (time.perf_counter() - start))
                process.kill()
    return [statistics.median(samples) for samples in times]


def terminal_launches(commands, last_words):
    """Median milliseconds until each command has sent the `last_words` of its first frame, or has ended."""
    times = [[] for _ in commands]
    for _ in range(RUNS):
        for command, samples in zip(commands, times, strict=True):
            start = time.perf_counter()
            with Pty(command) as pty:
                pty.process.wait() if "pass" in command else pty.wait_for_bytes(last_words)
                samples.append(1000 * (time.perf_counter() - start))
    return [statistics.median(samples) for samples in times]


def idling(windowed, in_terminal, screen):
    """(percent of a core, resident MB) for each windowed command, and then for the one in a terminal."""
    with ExitStack() as stack:
        started = [
            stack.enter_context(running(command, env=screen.environment, **QUIET)) for command in windowed
        ]
        pty = stack.enter_context(Pty(in_terminal)).until("Time 0:03")
        processes = [psutil.Process(process.pid) for process in (*started, pty.process)]
        for process in processes:
            process.cpu_percent()
        pty.until(f"Time 0:{3 + IDLE_SECONDS}")
        return [(process.cpu_percent(), process.memory_info().rss / 1e6) for process in processes]
