"""--bundle: a folder with the three commands, which runs with no Python. bundle.spec says what is in it."""

import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from programs import licences
from programs.desktop.shortcuts import WINDOWED_IN_A_BUNDLE
from programs.files.store.disk import FileError, reporting

_COMMANDS = "PATIENCE", "ABROAD", "PATSETUP"
_LICENCES, _PARTS = "LICENCES.TXT", "_internal"
_ENDING = ".EXE" if sys.platform == "win32" else ""
_NAMES = (_LICENCES, _PARTS, *(command + _ENDING for command in _COMMANDS))


def build_bundle(folder: Path) -> str:
    """An earlier bundle there is replaced, and nothing else is touched. Raises FileError."""
    if not find_spec("PyInstaller"):
        raise FileError('--bundle needs PyInstaller. In the clone, add it with pip install ".[bundle]"')
    with reporting("write the bundle in", str(folder)), tempfile.TemporaryDirectory() as scratch:
        _check_room(folder)
        folder.mkdir(parents=True, exist_ok=True)
        built = _built(Path(scratch))
        # The licences go first, so that a copy that was cut off is still known for ours.
        (folder / _LICENCES).write_text(licences.of_a_bundle(), encoding="utf-8-sig")
        if (folder / _PARTS).exists():
            shutil.rmtree(folder / _PARTS)
        shutil.copytree(built / _PARTS, folder / _PARTS)
        for command in _COMMANDS:
            shutil.copy(built / (command + _ENDING), folder / (command + _ENDING))
        if sys.platform == "win32":
            shutil.copy(Path(scratch, WINDOWED_IN_A_BUNDLE), folder / _PARTS)
    return f"The programs are in {folder}. That folder runs on this kind of system, with no Python."


def _check_room(folder: Path) -> None:
    """An old DOS folder has files of the very same names."""
    if folder.is_file():
        raise FileError(f"{folder} is a file, and --bundle needs a folder")
    notice = folder / _LICENCES
    if folder.is_dir() and not (notice.is_file() and licences.OUR_HEADING.encode() in notice.read_bytes()):
        for path in folder.iterdir():
            if path.name.upper() in map(str.upper, _NAMES):
                raise FileError(f"{path} is not ours, and would be replaced; choose another folder")


def _built(scratch: Path) -> Path:
    recipe = Path(__file__).with_name("bundle.spec")
    done = subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", recipe],
        cwd=scratch,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"it ended with status {done.returncode}"]
        raise FileError(
            f"PyInstaller failed: {next((line for line in lines if 'ERROR' in line), lines[-1])[:300]}"
        )
    return scratch / "dist" / "bundle"
