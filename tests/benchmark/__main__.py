"""Runs every measurement, or with `site` only the site's, and prints a Markdown table."""

import compileall
import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.benchmark import inside, outside, site
from tests.benchmark.times import percentile_99, summary
from tests.displays.desktop import desktop
from tests.player import ROOT, command
from vga import open_display

DESKTOP = "1680x1200"  # on which the window opens at 1440x1080


def row(what, ours, baseline, goal, met):
    print(f"| {what} | {ours} | {baseline} | {goal} | {'yes' if met else '**no**'} |", flush=True)


def launching(screen, scratch):
    ours = command("PATIENCE", "--dir", scratch / "empty")
    framebuffer = outside.Framebuffer(scratch / "Xvfb_screen0")
    lean = ["env", "SDL_FRAMEBUFFER_ACCELERATION=0", *outside.BARE_PYGAME]
    commands = [ours, outside.BARE_PYGAME, lean, outside.DOSBOX]
    window, bare, lean_bare, dosbox = outside.window_launches(commands, screen, framebuffer)
    what, took = "Launch to the first frame in a window", f"{window:.0f} ms"
    row(what, took, f"bare pygame-ce: {bare:.0f} ms", "at most 1.5 ×", window <= 1.5 * bare)
    row(
        "",
        took,
        f"the same, told to skip OpenGL: {lean_bare:.0f} ms",
        "at most 1.3 ×",
        window <= 1.3 * lean_bare,
    )
    row("", took, f"DOSBox to its prompt: {dosbox:.0f} ms", "under half", window < dosbox / 2)
    terminal, python = outside.terminal_launches([ours, [sys.executable, "-c", "pass"]], b"is SetUp")
    what = "Launch to the first frame in a terminal"
    row(
        what,
        f"{terminal:.0f} ms",
        f"`python -c pass`: {python:.0f} ms",
        "at most 100 ms more",
        terminal <= python + 100,
    )


def idling(screen, scratch):
    game = command("PATIENCE", "klondike", "--deal", 1, "--keys", "5F N", "--dir", scratch / "idle")
    (cpu, memory), (dosbox_cpu, dosbox_memory), (terminal_cpu, _) = outside.idling(
        [game, outside.DOSBOX], game, screen
    )
    row(
        "Idle in a game, in a window",
        f"{cpu:.2f} % CPU",
        f"DOSBox: {dosbox_cpu:.1f} %",
        "at most 1/6",
        cpu <= dosbox_cpu / 6,
    )
    row(
        "Idle in a game, in a terminal",
        f"{terminal_cpu:.2f} % CPU",
        "",
        "about nothing (under 0.5 %)",
        terminal_cpu < 0.5,
    )
    row(
        "Memory in play",
        f"{memory:.0f} MB",
        f"DOSBox: {dosbox_memory:.0f} MB",
        "at most 0.7 ×",
        memory <= 0.7 * dosbox_memory,
    )


def playing(screen, scratch):
    os.environ["DISPLAY"] = screen.name
    with closing(open_display("benchmark", "window")) as window:
        latencies = inside.key_latencies(window, scratch / "keys")
        frame_rate = inside.floating_frame_rate(window, scratch / "floating")
        early, late = inside.latency_early_and_late(window, scratch / "long")
    del os.environ["DISPLAY"]
    what = f"Key to finished frame, 99th percentile of {len(latencies)} keys"
    row(what, summary(latencies), "", "under 8 ms", percentile_99(latencies) < 8)
    row("Floating", f"{frame_rate:.1f} frames a second", "", "60", round(frame_rate) >= 60)
    row(
        "A move after 10,000 moves",
        f"{late:.1f} ms",
        f"after 10: {early:.1f} ms",
        "the same (within 1 ms)",
        late < early + 1,
    )
    sent = inside.terminal_bytes_per_move()
    row("Terminal output for a move", f"{sent:.0f} bytes", "", "under 2 KB", sent < 2000)


def ageing(scratch):
    folders = {count: scratch / f"after-{count}" for count in (10, 10_000)}
    for count, folder in folders.items():
        inside.well_used(folder, count)
    young, old = outside.terminal_launches(
        [command("ABROAD", "tower", "--dir", path) for path in folders.values()], b"Help"
    )
    what = "Launch to the offer to resume, after 10,000 moves and 10,000 games"
    row(what, f"{old:.0f} ms", f"after 10: {young:.0f} ms", "the same (within 10 %)", old < 1.1 * young)


def on_the_desktop(scratch):
    os.environ |= {"HOME": str(scratch), "SDL_AUDIODRIVER": "dummy"}
    for variable in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(variable, None)
    with desktop(DESKTOP, "-fbdir", str(scratch)) as screen:
        for measure in (launching, idling, playing):
            measure(screen, scratch)
    ageing(scratch)


def main():
    for package in ("vga", "programs"):
        compileall.compile_dir(ROOT / package, quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as name:
        print("| What | Ours | Baseline | Goal | Met |\n|---|---|---|---|---|")
        for figures in site.measure(Path(name)):
            row(*figures)
        if sys.argv[1:] != ["site"]:
            on_the_desktop(Path(name))


if __name__ == "__main__":
    main()
