"""--shortcuts: the programs in the desktop's own menu, for this user.

pyshortcuts is not used, since it neither quotes a path that has spaces nor follows XDG_DATA_HOME.
"""

import re
import sys
from pathlib import Path
from typing import NamedTuple

import platformdirs

from programs.dos.on_screen import PROMPT_ICON, PROMPT_TITLE
from programs.files.store.disk import FileError, reporting, write_file
from programs.screens.look import LOOKS
from vga.window.opening import app_id
from vga.window.pictures import icon_ico, icon_png

WINDOWED_IN_A_BUNDLE = "WINDOWED.EXE"
"""This starts the command that its first argument names, as pythonw would: with no console."""
_ICON_SIZE = 256


class Shortcut(NamedTuple):
    title: str
    comment: str
    emblem: str
    words: tuple[str, ...]


SHORTCUTS = (
    Shortcut(
        "PATIENCE 10", "Ten solitaire games of 1993", LOOKS["PATIENCE"].emblem, ("PATIENCE", "--window")
    ),
    Shortcut("PATIENCE ABROAD", "Nine more solitaire games", LOOKS["ABROAD"].emblem, ("ABROAD", "--window")),
    Shortcut(
        PROMPT_TITLE, "Both programs, at a DOS prompt", PROMPT_ICON, ("PATIENCE", "--window", "--prompt")
    ),
)


def add_shortcuts() -> str:
    for shortcut in SHORTCUTS:
        entry, icon = _files_of(shortcut)
        with reporting("write", str(entry)):
            for path in (entry, icon):
                path.parent.mkdir(parents=True, exist_ok=True)
            if sys.platform == "win32":
                write_file(icon, icon_ico(shortcut.emblem))
                _write_link(shortcut, entry, icon)
            else:
                write_file(icon, icon_png(shortcut.emblem, _ICON_SIZE))
                write_file(entry, _desktop_entry(shortcut, icon))
    return (
        f"{', '.join(each.title for each in SHORTCUTS[:-1])} and {PROMPT_TITLE} are in your desktop's menu."
    )


def remove_shortcuts() -> str:
    found = [path for shortcut in SHORTCUTS for path in _files_of(shortcut) if path.exists()]
    for path in found:
        with reporting("delete", str(path)):
            path.unlink()
    return (
        "The programs are out of your desktop's menu." if found else "They were not in your desktop's menu."
    )


def _files_of(shortcut: Shortcut) -> tuple[Path, Path]:
    """Return the paths of the entry and of its icon."""
    data, name = platformdirs.user_data_path(), app_id(shortcut.title)
    if sys.platform == "darwin":
        raise FileError("--shortcuts knows the menus of Linux and Windows, and not those of macOS")
    if sys.platform == "win32":
        return platformdirs.user_applications_path() / f"{shortcut.title}.lnk", data / "Icons" / f"{name}.ico"
    icons = data / "icons" / "hicolor" / f"{_ICON_SIZE}x{_ICON_SIZE}" / "apps"
    return data / "applications" / f"{name}.desktop", icons / f"{name}.png"


def _desktop_entry(shortcut: Shortcut, icon: Path) -> bytes:
    """The other commands lie beside the one that is running, in a venv, under pipx and in a bundle alike."""
    running = Path(sys.executable if hasattr(sys, "frozen") else sys.argv[0]).resolve()
    command = str(running.with_name(shortcut.words[0]))
    if not (command + str(icon)).isprintable():
        raise FileError(f"a desktop's menu cannot take a path with such characters: {command}")
    quoted = re.sub(r'(["`$\\])', r"\\\1", command).replace("%", "%%")
    fields = {
        "Type": "Application",
        "Name": shortcut.title,
        "GenericName": "Solitaire",
        "Comment": shortcut.comment,
        "Keywords": "cards;klondike;patience;",
        "Categories": "Game;CardGame;",
        "Icon": str(icon),
        "TryExec": command,  # The entry hides itself once the program has gone.
        "Exec": " ".join([f'"{quoted}"', *shortcut.words[1:]]),
        "Terminal": "false",
        "StartupWMClass": app_id(shortcut.title),
    }
    lines = (f"{key}={value}".replace("\\", "\\\\") for key, value in fields.items())
    return "\n".join(["[Desktop Entry]", *lines, ""]).encode()


def _write_link(shortcut: Shortcut, path: Path, icon: Path) -> None:
    from comtypes import CoCreateInstance, COMError
    from comtypes.persist import IPersistFile
    from comtypes.shelllink import IShellLinkW, ShellLink

    if bundle := getattr(sys, "_MEIPASS", None):
        target, words = Path(bundle, WINDOWED_IN_A_BUNDLE), shortcut.words
    else:
        target, words = (
            Path(sys.executable).with_name("pythonw.exe"),
            ("-P", "-m", "programs", *shortcut.words),
        )
    try:
        link = CoCreateInstance(ShellLink._reg_clsid_, IShellLinkW)
        link.SetPath(str(target))
        link.SetArguments(" ".join(words))
        link.SetDescription(shortcut.comment)
        link.SetIconLocation(str(icon), 0)
        link.SetWorkingDirectory(str(Path.home()))  # This is the prompt's drive A:.
        link.QueryInterface(IPersistFile).Save(str(path), True)
    except COMError as error:
        raise FileError(f"Cannot write {path}: {error.text}") from error
