"""--shortcuts, and what a start from the desktop's menu needs."""

import configparser
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.displays.desktop import eventually, running
from tests.player import command, run

NAMES = ["patience-10", "patience-abroad", "patience-prompt"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="these are the entries of Linux")


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def fields_of(entry):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(entry, encoding="utf-8")
    return parser["Desktop Entry"]


@on_linux
def test_remove_takes_away_exactly_what_add_has_put_there(home):
    (home / "applications").mkdir()
    (home / "applications" / "other.desktop").write_text("[Desktop Entry]")
    for _ in range(2):
        run("ABROAD", "--shortcuts", "add", check=True)
    assert files_in(home) == [
        "applications/other.desktop",
        *(f"applications/{name}.desktop" for name in NAMES),
        *(f"icons/hicolor/256x256/apps/{name}.png" for name in NAMES),
    ]
    assert "out of your desktop's menu" in run("PATIENCE", "--shortcuts", "remove").stdout
    assert files_in(home) == ["applications/other.desktop"]
    assert "were not in" in run("PATIENCE", "--shortcuts", "remove", check=True).stdout


@on_linux
@pytest.mark.parametrize("name", NAMES)
def test_an_entry_is_valid_and_opens_a_window_that_matches_it_from_an_awkward_path(name, home, screen):
    folder = home / "my games $1 & 'more'"
    folder.mkdir()
    for each in ("PATIENCE", "ABROAD"):
        shutil.copy(command(each)[0], folder)
    (home / "link").symlink_to(folder / "ABROAD")  # This is how pipx puts a command on the PATH.
    subprocess.run([home / "link", "--shortcuts", "add"], check=True, capture_output=True)
    entry = home / "applications" / f"{name}.desktop"
    checked = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
    fields = fields_of(entry)
    assert Path(fields["Icon"]).read_bytes().startswith(b"\x89PNG")
    subprocess.run(["gio", "launch", entry], env=screen.environment, check=True)
    window = screen.window(fields["Name"])
    try:
        assert f'"{name}", "{name}"' in screen.ask("xprop", "-id", window, "WM_CLASS").decode()
        assert fields["StartupWMClass"] == name
    finally:
        os.kill(int(screen.do("getwindowpid", window)), signal.SIGKILL)


@on_linux
def test_an_error_is_shown_in_a_box_after_a_start_from_an_icon_and_not_to_a_script(screen):
    broken = screen.environment | {"SDL_VIDEODRIVER": "no-such-driver"}
    script = run("PATIENCE", "golf", "--window", env=broken)
    assert (script.returncode, "cannot open a window" in script.stderr) == (1, True)
    with running(command("PATIENCE", "--window"), env=broken, stderr=subprocess.DEVNULL) as process:
        screen.window("PATIENCE 10")
        eventually(lambda: screen.do("key", "Return") or process.poll() is not None)
    assert process.returncode == 1


@pytest.mark.skipif(sys.platform != "win32", reason="this is the Start menu")
def test_the_start_menu_gets_links_that_open_no_console(home, monkeypatch):
    monkeypatch.setenv("WIN_PD_OVERRIDE_PROGRAMS", str(home / "Programs"))
    run("PATIENCE", "--shortcuts", "add", check=True)
    target, words = link_at(home / "Programs" / "PATIENCE ABROAD.lnk")
    assert target.name == "pythonw.exe"
    assert subprocess.run([target, *words, "--version"], capture_output=True).stdout.startswith(b"ABROAD 2")
    assert len(files_in(home)) == 6
    run("PATIENCE", "--shortcuts", "remove", check=True)
    assert files_in(home) == []


def link_at(path):
    from comtypes import CoCreateInstance
    from comtypes.persist import IPersistFile
    from comtypes.shelllink import IShellLinkW, ShellLink

    link = CoCreateInstance(ShellLink._reg_clsid_, IShellLinkW)
    link.QueryInterface(IPersistFile).Load(str(path), 0)
    return Path(link.GetPath(0)), link.GetArguments().split()
