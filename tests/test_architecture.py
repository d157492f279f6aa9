"""Who may import whom, and which names are public."""

import ast
import re
import subprocess
import sys

import pytest

import vga
from tests.player import ROOT


def imports_in(folder):
    """(file, module) for every import, wherever in the file it stands."""
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                modules = [package + name.name for name in node.names]
                yield from ((path.relative_to(ROOT).as_posix(), module) for module in modules)


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("vga", r"programs"),
        ("programs", r"pygame|vga\.\w+\."),
        ("programs/cards", r"vga|programs\.(?!cards)|os|io|pathlib|time|datetime|random"),
        ("programs/games", r"vga|programs\.(?!cards|games)|os|io|pathlib|time|datetime|random"),
        ("programs/solver", r"vga|programs\.(?!cards|games|solver)"),
        ("programs/files", r"programs\.(screens|cli|solver)"),
        ("programs/screens", r"programs\.(cli|patience|abroad)"),
    ],
)
def test_a_layer_keeps_to_itself(folder, forbidden):
    assert [(path, module) for path, module in imports_in(folder) if re.match(forbidden, module)] == []


def test_only_the_window_and_the_speaker_import_pygame():
    users = {path.split("/")[1] for path, module in imports_in("vga") if module.startswith("pygame")}
    assert users == {"window", "speaker.py"}


def test_starting_loads_neither_pygame_nor_the_terminals_posix_modules():
    script = "import sys, programs.patience, programs.abroad, programs.cli.playing; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "programs.screens.loop" in loaded
    assert not {"pygame", "termios", "tty", "pty"} & set(loaded)


def test_the_public_names_stay():
    released = "COLUMNS ROWS Buffer Button Close Colour Display DisplayError Drop Event Headless Key Mouse"
    released += " MouseAction Speaker attribute from_cp437 open_display parse_keys to_cp437 to_png"
    assert set(released.split()) <= {name for name in vga.__all__ if hasattr(vga, name)}
