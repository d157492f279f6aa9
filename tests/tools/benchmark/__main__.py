"""Runs every measurement, or with `site` or `desktop` only those, and prints a Markdown table."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.displays.desktop import desktop
from tests.player import ROOT, command
from tests.tools.benchmark import inside, old_folder, outside, review, site
from tests.tools.benchmark.times import percentile_99, summary
from vga import open_display

DESKTOP = "1680x1200"  # on which the window opens at 1440x1080


def row(what, ours, baseline, goal, met):
    print(f"| {what} | {ours} | {baseline} | {goal} | {'yes' if met else '**no**'} |", flush=True)


def launching(screen, scratch):
    ours = command("PATIENCE", "--dir", scratch / "empty")
    framebuffer = outside.Framebuffer(scratch / "Xvfb_screen0")
    lean = ["env", "SDL_FRAMEBUFFER_ACCELERATION=0", *outside.BARE_PYGAME]
    keen = command("PATIENCE", "--dir", scratch / "keen")
    in_game = command("PATIENCE", "klondike", "--deal", 1, "--dir", scratch / "empty")
    commands = [ours, in_game, keen, outside.BARE_PYGAME, lean, outside.DOSBOX]
    window, game, old, bare, lean_bare, dosbox = outside.window_launches(commands, screen, framebuffer)
    what, took = "Launch to the menu in a window", f"{window:.0f} ms"
    row(what, took, f"bare pygame-ce: {bare:.0f} ms", "at most 1.5 ×", window <= 1.5 * bare)
    baseline = f"the same, told to skip OpenGL: {lean_bare:.0f} ms"
    row("", took, baseline, "at most 1.2 ×", window <= 1.2 * lean_bare)
    row("", took, f"DOSBox to its prompt: {dosbox:.0f} ms", "under half", window < dosbox / 2)
    row("Launch straight into a game", f"{game:.0f} ms", baseline, "at most 1.3 ×", game <= 1.3 * lean_bare)
    same("Keen player: launch to the menu", old, window)
    terminal, python = outside.terminal_launches([ours, [sys.executable, "-c", "pass"]], b"Options")
    what = "Launch to the first frame in a terminal"
    row(
        what,
        f"{terminal:.0f} ms",
        f"`python -c pass`: {python:.0f} ms",
        "at most 100 ms more",
        terminal <= python + 100,
    )


def bundled(screen, scratch):
    folder = scratch / "bundle"
    subprocess.run(command("PATIENCE", "--bundle", folder), check=True, **outside.QUIET)
    size = Path(shutil.make_archive(folder, "zip", folder)).stat().st_size / 1e6
    row("A bundle of all three commands, zipped", f"{size:.1f} MB", "", "at most 20 MB", size <= 20)
    arguments = "klondike", "--deal", "1", "--dir", scratch / "empty"
    commands = [[folder / "PATIENCE", *arguments], command("PATIENCE", *arguments)]
    ours, installed = outside.window_launches(commands, screen, outside.Framebuffer(scratch / "Xvfb_screen0"))
    baseline = f"an install: {installed:.0f} ms"
    row("Launch into a game from it", f"{ours:.0f} ms", baseline, "at most 1.15 ×", ours <= 1.15 * installed)


def idling(screen, scratch):
    keys = "N <F8>C <F10>Y N"  # A game has ended and the statistics were open, so SQLite is loaded.
    game = command("PATIENCE", "klondike", "--deal", 99, "--keys", keys, "--dir", scratch / "keen")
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
        "Keen player: memory in play",
        f"{memory:.0f} MB",
        f"DOSBox: {dosbox_memory:.0f} MB",
        "under 45 MB",
        memory < 45,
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


def same(what, keen, new):
    row(what, f"{keen:.1f} ms", f"new player: {new:.1f} ms", "within a tenth", keen <= 1.1 * new)


def ageing(scratch):
    folders = scratch / "keen", scratch / "new"
    launches = [command("PATIENCE", "klondike", "--dir", path) for path in folders]
    same("Keen player: launch to the offer to resume", *outside.terminal_launches(launches, b"for later"))
    keen, new = old_folder.steps(folders)
    same("Keen player: a key", keen["key"], new["key"])
    same("Keen player: a new deal", keen["deal"], new["deal"])
    steps = {
        "end": "a game's end is recorded",
        "statistics": "the statistics open",
        "page": "a game's page opens",
    }
    for step, what in steps.items():
        baseline = f"new player: {new[step]:.0f} ms"
        row(f"Keen player: {what}", f"{keen[step]:.0f} ms", baseline, "under 100 ms", keen[step] < 100)
    for way, took in zip(
        ("goes out", "comes in", "comes in again"), old_folder.backups(scratch), strict=True
    ):
        row(f"Keen player: a backup {way}", f"{took:.1f} s", "", "under 3 s", took < 3)
    for what, times in zip(("keys in `--keys`", "unfinished games"), old_folder.growth(scratch), strict=True):
        row(f"Ten times as many {what}", f"{times:.1f} times as long", "", "about 10 (under 11)", times < 11)


def on_the_desktop(scratch):
    os.environ |= {"HOME": str(scratch), "SDL_AUDIODRIVER": "dummy"}
    for variable in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(variable, None)
    with desktop(DESKTOP, "-fbdir", str(scratch)) as screen:
        for measure in (launching, bundled, idling, playing):
            measure(screen, scratch)
    ageing(scratch)
    for figures in review.on_the_desktop():
        row(*figures)


def main():
    for package in ("vga", "programs"):
        compileall.compile_dir(ROOT / package, quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as name:
        print("| What | Ours | Baseline | Goal | Met |\n|---|---|---|---|---|")
        for folder, sizes in (("new", old_folder.NEW), ("keen", old_folder.KEEN)):
            old_folder.make(Path(name, folder), *sizes)
        for figures in site.measure(Path(name)) if sys.argv[1:] != ["desktop"] else ():
            row(*figures)
        if sys.argv[1:] != ["site"]:
            on_the_desktop(Path(name))


if __name__ == "__main__":
    main()
