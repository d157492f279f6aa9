"""A bundle, moved to a read-only folder with a space in its name, and run with nothing on the PATH."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from array import array
from importlib.util import find_spec

import pytest

from tests.desktop.test_shortcuts import fields_of, link_at, on_linux
from tests.displays.desktop import eventually, running
from tests.files.old_files import old_file
from tests.player import WINS, Player, command, run

ENDING = ".EXE" if sys.platform == "win32" else ""
LICENSED = {
    r"libpython|python3|.*\.cpython-|.*\.pyd": "CPython",
    r"(lib)?SDL2": "SDL",
    r"(lib)?sqlite": "SQLite",
    r"liblzma": "liblzma",
    r"(lib)?ffi": "libffi",
    r"libz\.|zlib": "zlib",
    r"vcruntime": "Visual C++",
}


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    if not (find_spec("PyInstaller") or os.environ.get("CI")):
        pytest.skip("needs the extra bundle")
    scratch = tmp_path_factory.mktemp("bundle")
    environment = os.environ | {"PYINSTALLER_CONFIG_DIR": str(scratch / "cache")}
    done = subprocess.run(
        command("PATIENCE", "--bundle", scratch / "built"), env=environment, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    moved = (scratch / "built").rename(scratch / "my games")
    paths = [moved, *moved.rglob("*")]
    for path in paths:
        path.chmod(path.stat().st_mode & ~0o222)
    yield moved
    assert sorted(paths) == sorted([moved, *moved.rglob("*")])
    for path in paths:
        path.chmod(path.stat().st_mode | 0o200)


def without_python(environment=os.environ):
    return {
        name: value for name, value in environment.items() if not re.match("PYTHON|PATH$|WINEPATH", name)
    } | {"PATH": ""}


def start(bundle, name, *words, **options):
    words = [bundle / (name + ENDING), *map(str, words)]
    return subprocess.run(
        words,
        env=without_python(),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **{"input": "", **options},
    )


def test_it_is_small_has_no_links_and_carries_a_licence_for_each_library_and_package(bundle, tmp_path):
    assert sorted(path.name for path in bundle.iterdir()) == sorted(
        ["LICENCES.TXT", "_internal", *(name + ENDING for name in ("PATIENCE", "ABROAD", "PATSETUP"))]
    )
    assert not any(path.is_symlink() for path in bundle.rglob("*"))
    assert os.path.getsize(shutil.make_archive(tmp_path / "bundle", "zip", bundle)) < 20e6  # noqa: PTH202
    licences = (bundle / "LICENCES.TXT").read_text(encoding="utf-8")
    for path in bundle.rglob("*"):
        if re.search(r"\.(so|dll|pyd)\b", path.name, re.IGNORECASE):
            owner = next(
                (name for start, name in LICENSED.items() if re.match(start, path.name, re.IGNORECASE)),
                path.name,
            )
            assert owner in licences
    modules = {
        re.split("[.-]", path.name)[0]
        for path in (bundle / "_internal").iterdir()
        if path.is_dir() or path.suffix == ".pyc"
    }
    others = {
        name
        for name in modules - sys.stdlib_module_names
        if not re.match("_sysconfig|python3|pygame_ce|programs|vga", name)
    }
    assert {name for name in others if name not in licences} == set()


def test_each_command_is_itself(bundle):
    for name, words in (("PATIENCE", "Klondike"), ("ABROAD", "Sir Tommy"), ("PATSETUP", "SYSTEM SETUP")):
        assert words in start(bundle, name, "--dump", "text").stdout
    wrong = start(bundle, "PATIENCE", "--nonsense")
    assert (wrong.returncode, len(wrong.stderr.splitlines())) == (2, 1)
    assert "a bundle does not have" in start(bundle, "PATIENCE", "--site", "site").stderr


def test_words_the_journal_and_backups_work_in_the_same_data_folder_as_an_install(bundle, home):
    said = start(
        bundle, "PATIENCE", "golf", "--deal", 2, "--plain", input="H\nquit\nyes\nAnn\nreview\nexit\n"
    )
    assert "Review of Golf" in said.stdout, said.stderr
    assert json.loads(run("PATIENCE", "--statistics").stdout)["games"]["golf"]["played"] == 1
    start(bundle, "PATIENCE", "--backup", home / "all.zip", check=True)
    assert "PATIENCE.JNL" in zipfile.ZipFile(home / "all.zip").namelist()
    start(bundle, "ABROAD", "--dir", home / "new", "--import", home / "all.zip", check=True)
    assert "Ann" in start(bundle, "PATIENCE", "--dir", home / "new", "--scores").stdout


def test_the_parts_that_are_loaded_late_are_there(bundle, home):
    (home / "OLD.BST").write_bytes(old_file(7, "ABROAD", 30)[1])
    assert "Sir Tommy" in start(bundle, "ABROAD", "--inspect", home / "OLD.BST").stdout
    keys = f"?Q <Tab>L<Esc> <Tab>YQ {WINS['golf']['keys']} Łu<Enter>"
    assert "Lu" in start(bundle, "PATIENCE", "golf", "--deal", 2, "--keys", keys, "--dump", "text").stdout
    assert (
        "PATIENCE" in start(bundle, "PATIENCE", "--prompt", "--keys", "DIR<Enter>", "--dump", "text").stdout
    )
    picture = subprocess.run(
        [bundle / f"ABROAD{ENDING}", "--dump", "png"], env=without_python(), capture_output=True
    )
    assert picture.stdout.startswith(b"\x89PNG")


def test_the_solver_starts_its_processes(bundle):
    words = "klondike", "--deal", "1-3", "--solve", "--fair"
    done = start(bundle, "PATIENCE", *words)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (
        0,
        run("PATIENCE", *words).stdout,
        1,
    )


@on_linux
def test_it_plays_in_a_window_with_sound(bundle, screen, home):
    sound = home / "sound"
    environment = without_python(screen.environment) | {
        "SDL_AUDIODRIVER": "disk",
        "SDL_DISKAUDIOFILE": str(sound),
    }
    with running([bundle / "PATIENCE", "klondike", "--deal", "1"], env=environment):
        screen.window("PATIENCE 10")
        screen.do("key", "5", "f", "1", "f")
        eventually(
            lambda: sound.exists() and 2500 in array("h", sound.read_bytes()[: sound.stat().st_size // 2 * 2])
        )
    assert Player("klondike", folder=home / "patience-1993").type("R").round.moves == 1


@on_linux
def test_it_plays_in_a_terminal(bundle):
    from tests.displays.pty import Pty

    with Pty([bundle / "ABROAD"], PATH="") as pty:
        pty.until("MAIN MENU")
        pty.send("s")
        assert "SIR TOMMY" in pty.until("Foundation").text


def test_its_shortcuts_start_the_bundle(bundle, home, monkeypatch):
    monkeypatch.setenv("WIN_PD_OVERRIDE_PROGRAMS", str(home))
    start(bundle, "PATIENCE", "--shortcuts", "add", check=True)
    if sys.platform == "win32":
        target, words = link_at(home / "PATIENCE ABROAD.lnk")
        assert (
            target.read_bytes()[int.from_bytes(target.read_bytes()[60:64], "little") + 92] == 2
        )  # It has no console.
        done = subprocess.run([target, *words, "--version"], env=without_python(), capture_output=True)
        assert done.stdout.startswith(b"ABROAD 2")
    else:
        assert (
            fields_of(home / "applications" / "patience-abroad.desktop")["Exec"]
            == f'"{bundle}/ABROAD" --window'
        )


def test_an_old_dos_folder_is_not_written_over(bundle, tmp_path):
    (tmp_path / f"patience{ENDING}").write_bytes(b"MZ")
    done = run("PATIENCE", "--bundle", tmp_path)
    assert (done.returncode, "is not ours" in done.stderr, len(list(tmp_path.iterdir()))) == (1, True, 1)
