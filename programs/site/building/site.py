"""--site: puts the page, the scripts and Python together in a folder."""

import gzip
import hashlib
import json
import re
import shutil
import tempfile
from base64 import b64encode
from pathlib import Path
from string import Template

import anyascii

import programs
import vga
from programs import licences
from programs.dos.console import Console
from programs.dos.drives import Drive
from programs.dos.shell import Shell
from programs.files.options.settings import encode, factory_settings
from programs.files.store.disk import LARGEST_BACKUP, FileError, reporting, write_file
from programs.files.store.folder import MemoryFolder
from programs.games.menus import MENUS
from programs.play.host import Host
from programs.screens.look import LOOKS
from programs.site.building import pyodide
from vga.browser.display import video_card
from vga.window.pictures import icon_png

_PROGRAMS, _VGA = Path(programs.__file__).parent, Path(vga.__file__).parent
_ROOT_FILES = _PROGRAMS / "site" / "root"
_SCRIPT_FOLDERS = (_VGA / "browser", _PROGRAMS / "site" / "page", _PROGRAMS / "site" / "workers")
_NOT_IN_A_BROWSER = (
    *(
        "__pycache__",
        "*.js",
        "*.mjs",
        "root",
        "licences",
        "cli",
        "desktop",
        "launch.py",
        "__main__.py",
        "batch.py",
    ),
    *("window", "terminal", "sdl.py", "site.py", "pyodide.py"),
)
_LARGE_FILES = ("pyodide.asm.bin", "stdlib.bin", "programs.bin", "anyascii.bin")
_ICON_SIZES = (192, 512)
_RELEASE_FOLDER = re.compile(r"release-[0-9a-f]{12}")
_OUR_MARK = b"patience-1993"
"""Each file that we put at the root has this in it."""


def build_site(folder: Path) -> None:
    """An earlier site there is replaced, and nothing else is touched. Raises FileError."""
    with reporting("write the site in", str(folder)), tempfile.TemporaryDirectory() as scratch:
        _check_room(folder)
        release = Path(scratch, "release")
        _gather_release(release, Path(scratch))
        # Named by its content, so that no cache can mix the files of two releases.
        name = f"release-{_digest(release)[:12]}"
        shutil.copytree(release, folder / name, copy_function=shutil.copyfile, dirs_exist_ok=True)
        values = _template_values(release, name)
        for template in _ROOT_FILES.iterdir():
            write_file(folder / template.name, _filled(template, values))
        for other in folder.iterdir():
            if _RELEASE_FOLDER.fullmatch(other.name) and other.name != name:
                shutil.rmtree(other)


def _filled(template: Path, values: dict[str, str]) -> bytes:
    return Template(template.read_text(encoding="utf-8")).safe_substitute(values).encode()


def _check_room(folder: Path) -> None:
    if folder.is_file():
        raise FileError(f"{folder} is a file, and --site needs a folder")
    for template in _ROOT_FILES.iterdir():
        if (path := folder / template.name).exists() and _OUR_MARK not in path.read_bytes():
            raise FileError(f"{path} is not ours, and would be replaced; choose another folder")


def _gather_release(release: Path, scratch: Path) -> None:
    python, sources = release / "python", scratch / "sources"
    python.mkdir(parents=True)
    pyodide.fetch(python)
    for package in (_PROGRAMS, _VGA, Path(anyascii.__file__).parent):
        shutil.copytree(package, sources / package.name, ignore=shutil.ignore_patterns(*_NOT_IN_A_BROWSER))
    for name in MENUS:
        (sources / "programs" / f"{name}.DAT").write_bytes(encode(name, factory_settings(name)))
    (release / "licences.txt").write_text(licences.of_the_site(), encoding="utf-8-sig")
    pyodide.compile_programs(python, sources, python)
    for name in ("python_stdlib.zip", "pyodide-lock.json"):
        (python / name).unlink()
    # Not every server knows .wasm, or compresses it.
    wasm = python / "pyodide.asm.wasm"
    wasm.with_suffix(".bin").write_bytes(gzip.compress(wasm.read_bytes(), mtime=0))
    wasm.unlink()
    for script in python.glob("*.mjs"):  # Some servers give .mjs a type that browsers refuse to run.
        script.rename(script.with_suffix(".js"))
    for scripts in _SCRIPT_FOLDERS:
        copy = release / scripts.relative_to(_VGA.parent)
        copy.mkdir(parents=True)
        for script in scripts.glob("*.js"):
            (copy / script.name).write_bytes(_without_comments(script.read_text(encoding="utf-8")).encode())
    for size in _ICON_SIZES:
        (release / f"icon-{size}.png").write_bytes(icon_png(LOOKS["PATIENCE"].emblem, size))


def _without_comments(script: str) -> str:
    """Whole lines of comment and the indents are a quarter of what the prompt would wait for."""
    lines = (line.strip() for line in script.splitlines())
    return "\n".join(
        line for line in lines if not re.fullmatch(r"(//|\* |\*/).*|/\*\*((?!\*/).)*(\*/)?", line)
    )


def _files(release: Path) -> list[str]:
    return sorted(path.relative_to(release).as_posix() for path in release.rglob("*") if path.is_file())


def _digest(release: Path) -> str:
    digest = hashlib.sha256()
    for path in (*(release / name for name in _files(release)), *sorted(_ROOT_FILES.iterdir())):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _integrity(data: bytes) -> str:
    return "sha256-" + b64encode(hashlib.sha256(data).digest()).decode()


def _first_prompt(size: vga.Size) -> dict[str, object]:
    console = Console(Shell(MemoryFolder(), Drive(MemoryFolder()), Host(), is_on_desktop=False))
    console.size = size
    prompt = console.frame()
    assert prompt.cursor
    used = 2 * size.columns * (prompt.cursor[1] + 1)
    return {"cells": b64encode(prompt.memory[:used]).decode(), "cursor": prompt.cursor}


def _template_values(release: Path, name: str) -> dict[str, str]:
    setup = {
        "card": video_card(),
        "prompts": {size.columns: _first_prompt(size) for size in (vga.WIDE, vga.NARROW)},
        "pythonBytes": sum((release / "python" / file).stat().st_size for file in _LARGE_FILES),
        "largestFile": LARGEST_BACKUP,
    }
    cached = {f"{name}/{file}": (release / file).read_bytes() for file in _files(release)}
    cached["manifest.json"] = _filled(_ROOT_FILES / "manifest.json", {"RELEASE": name})
    first_scripts = (file for file in _files(release) if "/browser/" in file or "/page/" in file)
    return {
        "RELEASE": name,
        "FILES": " ".join(f"{path},{_integrity(data)}" for path, data in cached.items()),
        "SETUP": json.dumps(setup, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        "PRELOADS": "".join(f'<link rel="modulepreload" href="{name}/{file}">' for file in first_scripts),
    }
