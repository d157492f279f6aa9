"""Measurements from inside the program: the real loop and files, on a real window."""

import itertools
import statistics
import time
from contextlib import closing

import pygame

from programs.files.store.folder import DiskFolder
from programs.play.host import Host
from programs.play.sitting import Sitting
from programs.screens.start import begin, new_app
from programs.solver.running.runners import OnThread
from programs.tasks.arguments import parse_arguments, start_of
from tests.player import CASES, Player, program_of
from vga import Close, Speaker, parse_keys
from vga.cp437 import GLYPHS
from vga.terminal.palette import palette_for
from vga.terminal.writer import Writer


class Typist:
    """Wraps the window. Posts each key to SDL's queue, and times it until the next frame is on the screen."""

    first_row = 0

    def __init__(self, window, keys, linger=0):
        self._window, self._keys, self._linger = window, iter(parse_keys(keys)), linger
        self._typed_at = self._leave_at = None
        self.size, self.latencies, self.frames = window.size, [], []

    def show(self, buffer):
        self._window.show(buffer)
        self.frames.append(time.perf_counter())
        if self._typed_at:
            self.latencies.append(1000 * (self.frames[-1] - self._typed_at))
            self._typed_at = None

    def wait(self, timeout):
        if key := next(self._keys, None):
            self._typed_at = time.perf_counter()
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=key.name))
            self._leave_at = self._typed_at + self._linger
        elif time.perf_counter() >= self._leave_at:
            return [Close()]
        return self._window.wait(timeout)


def play(window, folder, game, deal, keys, linger=0, rate=16):
    program, typist = program_of(game), Typist(window, keys, linger)
    with closing(Speaker()) as speaker:
        app = new_app(Sitting(program, DiskFolder(folder), Host(OnThread)), speaker, animates=True)
        app.settings = app.settings._replace(float_rate=rate)
        begin(app, start_of(parse_arguments(program, [game, "--deal", str(deal)]))).run(typist)
    return typist


def key_latencies(window, folder):
    plays = (play(window, folder, case["game"], case["deal"], case["keys"]) for case in CASES)
    return [latency for typist in plays for latency in typist.latencies]


def floating_frame_rate(window, folder):
    """While most of Monte Carlo's cards are on the move, at the slowest rate."""
    frames = play(window, folder, "monte-carlo", 1, "GI", linger=2, rate=1).frames[2:]
    return (len(frames) - 1) / (frames[-1] - frames[0])


def latency_early_and_late(window, folder):
    """Median milliseconds for the key that makes a move: moves 10 to 59, and 10,000 to 10,049."""
    latencies = play(window, folder, "tower-of-hanoy", 1, "32 23" * 5025).latencies[1::2]
    return statistics.median(latencies[10:60]), statistics.median(latencies[10_000:])


def terminal_bytes_per_move():
    """In true colour, whose sequences are the longest. Dealing and turning count as moves here."""
    sent = changes = 0
    for case in CASES:
        player, writer = (
            Player(case["game"], case["deal"]),
            Writer(80, 25, palette_for({"TERM": "xterm-256color", "COLORTERM": "24bit"}), GLYPHS),
        )
        writer.update(player.frame)
        positions = [player.round.position]
        for key in case["keys"].replace(" ", ""):
            sent += len(writer.update(player.type(key).wait(0.5).frame).encode())
            positions.append(player.round.position)
        changes += sum(before != after for before, after in itertools.pairwise(positions))
    return sent / changes
