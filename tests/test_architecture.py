"""Who may import whom, and which names are public."""

import ast
import graphlib
import re
import subprocess
import sys

import pytest

import vga
from programs.play.host import Host
from tests.player import ROOT

FOR_FRONT_ENDS = (
    r"cards|games|help|records|play\.(sitting|program|commands|events|wording|links|days|activities"
    r"|records\.wording|table\.input|coach\.(judged_game|narration|par))"
)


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
        ("programs", r"pygame"),
        ("programs/cards", r"vga|programs\.(?!cards)|os|io|pathlib|time|datetime|random"),
        ("programs/games", r"vga|programs\.(?!cards|games)|os|io|pathlib|time|datetime|random"),
        ("programs/solver", r"vga|programs\.(?!cards|games|solver)"),
        ("programs/records", r"vga|programs\.(?!cards|games|records)|os|io|pathlib|time"),
        ("programs/files", r"programs\.(?!cards|games|records|files|__version__)"),
        ("programs/help", r"vga|programs\.(?!cards|games|help)"),
        ("programs/play", r"vga|programs\.(?!cards|games|help|records|files|solver|play)"),
        ("programs/plain", rf"vga|programs\.(?!{FOR_FRONT_ENDS}|plain)"),
        ("programs/screens", rf"programs\.(?!{FOR_FRONT_ENDS}|screens)"),
        ("programs/dos", r"programs\.site|os\b|subprocess|shutil"),
    ],
)
def test_a_layer_keeps_to_itself(folder, forbidden):
    assert [(path, module) for path, module in imports_in(folder) if re.match(forbidden, module)] == []


def test_only_the_ways_in_reach_inside_vga():
    assert {
        path.split("/")[1] for path, module in imports_in("programs") if re.match(r"vga\.\w+\.", module)
    } == {"site", "cli", "desktop"}


def module_of(dotted):
    """The file that an import of this dotted name leads to, if it is ours."""
    parts = dotted.split(".")
    paths = ("/".join(parts[:n]) + end for n in range(len(parts), 0, -1) for end in (".py", "/__init__.py"))
    return next((path for path in paths if (ROOT / path).exists()), None)


def test_no_modules_import_each_other_in_a_circle():
    graph = {}
    for path, module in (*imports_in("programs"), *imports_in("vga")):
        graph.setdefault(path, set()).add(module_of(module))
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order.index("programs/play/activities/game.py") < order.index("programs/screens/table/screen.py")


def test_no_packages_import_each_other_in_a_circle():
    graph = {}
    for path, module in imports_in("programs"):
        package, other = path.split("/")[1], (module_of(module) or "").partition("programs/")[2].split("/")[0]
        graph.setdefault(package, set()).update({other} - {package, ""})
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order.index("play") < order.index("tasks") < order.index("dos") < order.index("cli")


def repeated_by_a_condition(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            is_text = re.match(r"""f?['"[]""", ast.unparse(node.left))
            is_condition = isinstance(node.right, ast.Compare | ast.BoolOp) or re.search(
                r"^(bool\(|not )|\b(is|can|has)_\w+$", ast.unparse(node.right)
            )
            if is_text and is_condition:
                yield ast.unparse(node)


def test_no_text_is_multiplied_by_a_condition():
    assert len(list(repeated_by_a_condition("'s' * (n > 1); [x] * game.is_over; '-' * width"))) == 2
    for path in (ROOT / "programs").rglob("*.py"):
        assert list(repeated_by_a_condition(path.read_text(encoding="utf-8"))) == [], path


def changes_to_a_round(source):
    """Each assignment to a counter or a mark, and each call that would move one."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            if re.fullmatch("moves|errors|cheats|helped|started|undoable|undone|seen|log|trail", node.attr):
                yield ast.unparse(node)
        elif isinstance(node, ast.Call) and re.search(
            r"(round|playing)\.(play|undo|go_back)$|stopwatch\.\w+$|^setattr$",
            ast.unparse(node.func),
        ):
            yield ast.unparse(node.func)


def test_nothing_outside_play_sets_a_games_counters_or_marks():
    assert (
        len(list(changes_to_a_round("self.round.errors += 1; table.round.undo(); r.stopwatch.stop()"))) == 3
    )
    for folder in ("screens", "plain", "cli", "files"):
        for path in (ROOT / "programs" / folder).rglob("*.py"):
            assert list(changes_to_a_round(path.read_text(encoding="utf-8"))) == [], path


def callers_of(name):
    return {
        path.relative_to(ROOT / "programs").as_posix()
        for path in (ROOT / "programs").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == name
    }


def test_one_place_makes_a_game_and_one_turns_input_into_moves():
    assert callers_of("Round") == callers_of("GameInPlay") == {"play/starter.py"}
    assert callers_of("InputReader") == {"play/activities/at_table.py"}
    assert callers_of("Scene") == {"screens/table/board.py"}


def attributes_used_in(*folders):
    for path in (path for folder in folders for path in (ROOT / "programs" / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute):
                yield ast.unparse(node)


def test_a_front_end_only_reads_the_activities():
    changes = "obey|begin|tick|pause|close|put_away|try_move|take_signal"
    activities = "top|activity|in_play|table|review|lesson|puzzle"
    reaching = rf"({activities})\.({changes})$|sitting\._|reader\.(clear|enter|read)$|notices\.(look|stop)$"
    used = set(attributes_used_in("screens", "plain", "cli", "site", "dos", "tasks"))
    assert "in_play.is_over" in used
    assert [text for text in used if re.search(reaching, text)] == [
        "table.obey"
    ]  # That table is the words' own.


def test_play_never_asks_which_front_end_it_serves():
    names = {name for text in attributes_used_in("play") for name in re.split(r"[\W_]+", text.lower())}
    assert "runner" in names
    assert not names & {"site", "browser", "screen", "screens", "plain", "terminal", "window", "animates"}
    assert Host._fields == ("runner", "now", "outside", "share", "seed")


def test_the_first_frame_of_a_game_loads_neither_sqlite_nor_a_search(tmp_path):
    script = (
        "import sys, pathlib; from programs.cli.playing import *; from programs.patience import PATIENCE\n"
    )
    script += "from programs.files.store.folder import DiskFolder; from programs.play.commands import Start\n"
    script += "sitting = Sitting(PATIENCE, DiskFolder(pathlib.Path(sys.argv[1])), Host())\n"
    script += (
        "loop = begin(new_app(sitting, animates=True), Start(PATIENCE.games[0])); loop.tick(); loop.frame()\n"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-c", script + "print(*sys.modules)", tmp_path], cwd=ROOT
    )
    assert b"programs.screens.table.screen" in loaded
    assert not {b"sqlite3", b"programs.solver.solvability"} & set(loaded.split())


def test_only_the_window_and_our_calls_of_sdl_import_pygame():
    users = {path.split("/")[1] for path, module in imports_in("vga") if module.startswith("pygame")}
    assert users == {"window", "sdl.py"}


def test_starting_loads_neither_pygame_nor_the_terminals_posix_modules():
    script = "import sys, programs.patience, programs.abroad, programs.cli.main, programs.cli.playing"
    script += "; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "programs.screens.loop" in loaded
    assert not {"pygame", "termios", "tty", "pty"} & set(loaded)


def test_the_public_names_stay():
    released = "COLUMNS ROWS Buffer Button Close Colour Display DisplayError Drop Event Headless Key Mouse"
    released += " MouseAction Speaker attribute from_cp437 open_display parse_keys to_cp437 to_png"
    released += " Clipboard Monitor Paste Visibility WindowState"
    assert set(released.split()) <= {name for name in vga.__all__ if hasattr(vga, name)}
