"""A real window on a real X server, worked by xdotool and read back as pixels."""

import os
import shutil
import subprocess
import sys

import pygame
import pytest

from tests.displays.desktop import TOOLS, desktop, eventually, running
from tests.player import Player, command
from vga.window.geometry import letterboxed
from vga.window.painter import Painter

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, TOOLS)) and not os.environ.get("CI"), reason=f"needs {', '.join(TOOLS)}"
)


def shows(screen, window, player):
    """Whether the window has the player's screen, pixel for pixel, leaving out the row with the clock."""
    seen = screen.picture(window)
    grid = letterboxed(*seen.get_size())
    wanted = pygame.Surface(seen.get_size(), depth=32)
    Painter(wanted, grid).paint(player.frame)
    ours, theirs = (pygame.image.tobytes(surface, "RGB") for surface in (wanted, seen))
    above, below = (3 * seen.get_width() * grid.ys[row] for row in (23, 24))
    return seen.get_width() > 1 and (ours[:above], ours[below:]) == (theirs[:above], theirs[below:])


def test_a_game_in_a_real_window(tmp_path):
    twin = Player("klondike", 1)
    start = command("PATIENCE", "klondike", "--deal", 1, "--dir", tmp_path)
    with desktop() as screen:
        screen.do("mousemove", 0, 0)
        screen.ask("setxkbmap", "fr")
        environment = screen.environment | {"SDL_AUDIODRIVER": "no-such-driver"}
        with running(start, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as program:
            window = screen.window("PATIENCE 10")
            assert screen.size(window) == (960, 720)
            eventually(lambda: b"Icon (64 x 64)" in screen.ask("xprop", "-id", window, "_NET_WM_ICON"))
            eventually(lambda: shows(screen, window, twin))

            screen.do("type", "5f")  # on AZERTY, a digit takes Shift
            screen.do("key", "n", "KP_5")
            twin.type("5F N 5")
            eventually(lambda: shows(screen, window, twin))

            screen.do("windowsize", window, 1000, 600)
            eventually(lambda: screen.size(window) == (1000, 600) and shows(screen, window, twin))
            screen.do(
                "mousemove", "--window", window, 899, 599, "click", 1
            )  # the last pixel of the last cell
            twin.click((79, 24))
            assert "Objective" in twin.text
            eventually(lambda: shows(screen, window, twin))

            screen.do("mousemove", 0, 0, "key", "Escape", "keydown", "alt+Return", "sleep", 0.7)
            screen.do("keyup", "Return", "keyup", "alt")  # held, it must not switch to and fro
            eventually(lambda: screen.size(window) == (1280, 800))
            twin.type("<Esc>").frame.pointer = None
            eventually(lambda: shows(screen, window, twin))
            screen.do("key", "alt+Return")
            eventually(lambda: screen.size(window) == (1000, 600))

            screen.do("key", "alt+F4")
            assert (program.communicate(timeout=60)[0], program.returncode) == (b"", 0)
    assert Player("klondike", folder=tmp_path).type("R").round.position == twin.round.position


def test_the_window_reopens_as_it_was_left(tmp_path):
    start = command("PATIENCE", "golf", "--deal", 1, "--dir", tmp_path)
    twin = Player("golf", 1)
    with desktop() as screen:
        screen.do("mousemove", 0, 0)
        with running(start, env=screen.environment) as program:
            window = screen.window("PATIENCE 10")
            eventually(lambda: shows(screen, window, twin))
            screen.do("windowsize", window, 700, 500)
            eventually(lambda: screen.size(window) == (700, 500) and shows(screen, window, twin))
            screen.do("key", "alt+Return")
            eventually(lambda: screen.size(window) == (1280, 800))
            screen.do("key", "alt+F4")
            assert program.wait(60) == 0
        screen.do("mousemove", 0, 0)
        with running(start, env=screen.environment) as program:
            window = screen.window("PATIENCE 10")
            eventually(lambda: screen.size(window) == (1280, 800) and shows(screen, window, twin))
            screen.do("key", "alt+Return")
            eventually(lambda: screen.size(window) == (700, 500))
            screen.do("key", "alt+F4")
            assert program.wait(60) == 0
    assert not Player("PATIENCE", folder=tmp_path).sitting.preferences.fullscreen


def test_minimising_and_restoring_are_reported():
    script = "import vga\ndisplay = vga.open_display('Seen', 'window')\nwhile True:\n"
    script += "    [print(e.visible, flush=True) for e in display.wait() if isinstance(e, vga.Visibility)]"
    with (
        desktop() as screen,
        running([sys.executable, "-c", script], env=screen.environment, stdout=subprocess.PIPE) as program,
    ):
        window = screen.window("Seen")
        for order, report in (("windowminimize", b"False\n"), ("windowactivate", b"True\n")):
            screen.do(order, window)
            assert report in iter(program.stdout.readline, b"")


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_commands_go_by_the_place_of_the_key_and_the_keypad_needs_no_num_lock(layout, tmp_path):
    five, f, n, keypad_5, keypad_4 = 14, 41, 57, 84, 83  # X11's numbers for those places
    twin = Player("klondike", 1)
    with desktop() as screen:
        screen.do("mousemove", 0, 0)
        screen.ask("setxkbmap", layout)
        with running(command("PATIENCE", "klondike", "--deal", 1, "--dir", tmp_path), env=screen.environment):
            window = screen.window("PATIENCE 10")
            eventually(lambda: shows(screen, window, twin))
            screen.do("key", five, f, n, keypad_5, "Escape", keypad_4)
            twin.type("5F N 5 <Esc> 4")
            eventually(lambda: shows(screen, window, twin))


def test_when_no_driver_opens_a_window_one_line_says_so(tmp_path):
    nowhere = {
        "DISPLAY": f"{tmp_path}/x",
        "WAYLAND_DISPLAY": f"{tmp_path}/w",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    done = subprocess.run(
        command("PATIENCE", "--window"), env=os.environ | nowhere, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot open a window" in done.stderr
