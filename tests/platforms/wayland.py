"""The window under Weston at scale 2: `pytest tests/platforms/wayland.py`. Needs weston and the X11 tools.

What the window asks of the compositor is read from libwayland's own trace.
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.displays.desktop import desktop, eventually, running
from tests.player import Player, command

WESTON = ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0"]


@pytest.fixture
def wayland():
    """The X11 desktop that Weston's window is on, and the environment of a program inside Weston."""
    # A socket's path must be short.
    with desktop("1920x1080") as screen, tempfile.TemporaryDirectory() as sockets:
        environment = screen.environment | {"XDG_RUNTIME_DIR": sockets}
        output = ["--socket=weston", "--scale=2", "--width=900", "--height=500"]
        with running([*WESTON, *output], env=environment, stderr=subprocess.DEVNULL):
            eventually(lambda: Path(sockets, "weston").exists() and screen.do("getactivewindow"))
            yield screen, environment | {"WAYLAND_DISPLAY": "weston", "WAYLAND_DEBUG": "1"}


@pytest.mark.parametrize("x11", ["live", "dead", "none"])
def test_it_plays_natively_and_sharp_and_never_traps_the_pointer(wayland, x11, tmp_path):
    screen, environment = wayland
    if x11 != "live":
        del environment["DISPLAY"]
        environment |= {"DISPLAY": os.fspath(tmp_path / "gone")} if x11 == "dead" else {}
    trace, folder = tmp_path / "trace", tmp_path / "data"
    start = command("PATIENCE", "klondike", "--deal", 1, "--dir", folder)
    with trace.open("w") as file, running(start, env=environment, stderr=file):
        eventually(lambda: "wl_keyboard" in trace.read_text() and ".attach(" in trace.read_text())
        time.sleep(1)
        screen.do("mousemove", 900, 700, "sleep", 0.3, "mousemove", 905, 705, "key", "5", "f")
        eventually(lambda: list(folder.glob("*.SAV")))
        for request in ("set_fullscreen", "unset_fullscreen"):
            screen.do("key", "alt+Return", "sleep", 2)
            assert f".{request}(" in trace.read_text()
    requests = trace.read_text()
    assert 'set_app_id("patience-10")' in requests
    assert "set_buffer_scale(2)" in requests
    assert "lock_pointer" not in requests
    resumed = Player("klondike", folder=folder).type("R")
    assert resumed.round.position == Player("klondike", 1).type("5F").round.position
