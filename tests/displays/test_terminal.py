import contextlib
import os
import shlex
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.files.old_files import old_file
from tests.player import DATA, WINS, Player, command
from vga import NARROW, WIDE, Buffer, Colour, Size

pytest.importorskip("termios")
from tests.displays.pty import Pty

GOLF = command("PATIENCE", "golf", "--deal", 2)
ANSI = ["black", "blue", "green", "cyan", "red", "magenta", "brown", "white"]
OF_256 = (
    "000000 0000af 00af00 00afaf af0000 af00af af5f00 a8a8a8 585858 5f5fff 5fff5f 5fffff ff5f5f ff5fff ffff5f"
)
SHOW = """
import sys, vga
display = vga.open_display("", "terminal")
buffer = vga.Buffer(open(sys.argv[1], "rb").read())
buffer.cursor = (3, 4)
display.show(buffer)
try:
    display.wait()
    assert "pygame" not in sys.modules
    raise RuntimeError("on purpose")
finally:
    display.close()
"""


def is_handed_back(pty):
    taken = max(pty.output.rfind(b"\x1b[?1049h"), pty.output.rfind(b"\x1b[?25l"))
    modes = (b"?1049l", b"?1003l", b"?1006l", b"?1000l", b"?25h", b"?7h", b"[0m")
    return pty.mode == pty.mode_before and all(pty.output.rfind(mode) > taken for mode in modes)


@pytest.mark.parametrize(
    ("environment", "names"),
    [
        ({"COLORTERM": "truecolor"}, [bytes(colour.rgb).hex() for colour in Colour]),
        ({}, [*OF_256.split(), "ffffff"]),
        ({"TERM": "xterm"}, ANSI + ["bright" + name for name in ANSI]),
    ],
    ids=["true", "256", "16"],
)
def test_every_character_and_colour_arrives(environment, names):
    path = DATA / "vga" / "dense_ice.bin"
    buffer = Buffer(path.read_bytes())
    with Pty([sys.executable, "-c", SHOW, path], **environment) as pty:
        pty.until(lambda: pty.output.endswith(b"\x1b[5;4H\x1b[?25h"))
        assert pty.screen.display == buffer.lines()
        for y in range(25):
            for x in range(80):
                shown, (character, colours) = pty.screen.buffer[y][x], buffer.cell(x, y)
                assert shown.bg.replace("bfight", "bright") == names[colours >> 4]  # pyte's own slip
                is_one_hue = "TERM" in environment and colours >> 4 ^ colours & 0xF == 8
                assert character == " " or is_one_hue or shown.fg == names[colours & 0xF]


def test_after_an_exception_the_terminal_is_handed_back_and_pygame_was_never_loaded():
    with Pty([sys.executable, "-c", SHOW, DATA / "vga" / "chars.bin"]) as pty:
        assert pty.until("☺").send("x").until_exit() == 1
        assert is_handed_back(pty)
        assert b"on purpose" in pty.output.rpartition(b"\x1b[?1049l")[2].splitlines()[-1]


def test_a_whole_game_typed_at_once_loses_no_key():
    with Pty(GOLF) as pty:
        pty.until("GOLF").send(WINS["golf"]["keys"] + "Zoë\r").until("Shuffle")
        assert "Zoë 0 35 13" in " ".join(pty.text.split())


def test_a_move_sends_only_the_cells_that_changed():
    with Pty(GOLF) as pty:
        start = len(pty.until(lambda: pty.output.endswith(b"?25h")).output)
        pty.send("h").until("φ").until(lambda: pty.output.endswith(b"?25h"))
        assert len(pty.output) - start < 600 < start
        assert pty.screen.display[:23] == Player("golf", 2).type("H").lines[:23]


def test_24_rows_drop_the_title_bar_and_the_mouse_still_aims_true():
    with Pty(command("ABROAD", "sir-tommy", "--deal", 1), rows=24) as pty:
        pty.until("│Tab")
        twin = Player("sir-tommy", 1)
        twin.app.title_bar_shows = False
        assert pty.screen.display[:22] == twin.wait(0).lines[1:23]
        x = pty.screen.display[23].index("Hand")
        plain = pty.screen.buffer[23][x].bg
        pty.send(f"\x1b[<35;{x + 2};24M").until(lambda: pty.screen.buffer[23][x].bg != plain)
        pty.send(f"\x1b[<0;{x + 2};24M\x1b[<0;{x + 2};24m").until("From:H")
        pty.send("\x1b").until(lambda: "From:H" not in pty.text)


def test_it_centres_itself_follows_resizing_and_says_what_it_needs():
    with Pty(GOLF, 100, 31) as pty:
        pty.until("Quit")
        assert pty.screen.display[3].index("PATIENCE 10") == 11
        pty.resize(60, 20)
        pty.until("Needs 80x24").until("60x20")
        pty.resize(80, 25)
        pty.until(lambda: pty.screen.display == Player("golf", 2).lines)


def test_under_eighty_columns_it_takes_forty_and_every_row_and_the_game_goes_on():
    twin = Player("golf", 2, size=Size(40, 44))
    with Pty(GOLF, 40, 44) as pty:
        pty.until(lambda: pty.screen.display == twin.lines).send("h")
        twin.type("H")
        for size in (WIDE, NARROW):
            pty.resize(*size)
            pty.until(lambda size=size: pty.screen.display[:22] == twin.resize(size).lines[:22])
        pty.send("\x1b[<0;39;35M\x1b[<0;39;35m").until("Moves 1")


def test_narrow_keeps_forty_columns_in_a_wide_terminal():
    with Pty([*GOLF, "--narrow"], 100, 30) as pty:
        pty.until("Needs 40x36.").resize(100, 36)
        pty.until(lambda: [row[30:70] for row in pty.screen.display] == Player("golf", 2, size=NARROW).lines)


@pytest.mark.parametrize("ending", ["qy\rqq", "\x03", signal.SIGTERM], ids=["quit", "ctrl-c", "sigterm"])
def test_the_terminal_is_handed_back_as_it_was_found(ending):
    with Pty(GOLF) as pty:
        assert pty.until("GOLF").mode != pty.mode_before
        pty.send(ending) if isinstance(ending, str) else pty.process.send_signal(ending)
        assert pty.until_exit() == 0
        assert is_handed_back(pty)
        assert pty.output.endswith(b"\x1b[?1049l")


def test_ctrl_z_hands_the_terminal_back_and_fg_takes_it_again():
    with Pty(["sh", "-mc", f"{shlex.join(GOLF)}; echo asleep; read line; fg"]) as pty:
        pty.until("GOLF").send("\x1a").until("asleep")
        assert is_handed_back(pty)
        pty.send("\n").until("GOLF").send("h").until("φ").send("\x03")
        assert pty.until_exit() == 0


def test_a_suspended_game_can_be_killed():
    script = f"{shlex.join(GOLF)}; kill %1; kill -CONT %1; while kill -0 %1; do sleep 0.1; done; echo gone"
    with Pty(["bash", "-mc", script]) as pty:
        assert is_handed_back(pty.until("GOLF").send("\x1a").until("gone"))


@pytest.mark.parametrize("ending", ["ctrl-c", "hang-up", "kill"])
def test_however_it_ends_the_game_can_be_resumed(ending, tmp_path):
    with Pty([*GOLF, "--dir", tmp_path]) as pty:
        pty.until("GOLF").send("h5").until("Score 34")
        {"ctrl-c": lambda: pty.send("\x03"), "hang-up": pty.hang_up, "kill": pty.process.kill}[ending]()
        assert pty.process.wait(60) == (-signal.SIGKILL if ending == "kill" else 0)
    assert (
        Player("golf", folder=tmp_path).type("R").round.position
        == Player("golf", 2).type("H5").round.position
    )


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_solving_a_range_shows_a_bar_and_no_worker_outlives_it(ending):
    def parents():
        """Of each living process."""
        found = {}
        for path in Path("/proc").glob("[0-9]*/stat"):
            with contextlib.suppress(OSError):
                state, parent = path.read_text().rpartition(") ")[2].split()[:2]
                found |= {int(path.parent.name): int(parent)} if state != "Z" else {}
        return found

    def children_of(pid):
        return {child for child, parent in parents().items() if parent == pid}

    # Under a shell, or its death would hang up the terminal and end the workers that way.
    solving = shlex.join(command("PATIENCE", "golf", "--deal", "1-2000000000", "--solve"))
    with Pty(["sh", "-c", f"{solving}; read line"]) as pty:
        (solver,) = children_of(
            pty.until(lambda: b"2 winnable" in pty.output and "deal/s" in pty.text).process.pid
        )
        workers = children_of(solver)
        assert workers
        os.kill(solver, ending)
        pty.until(lambda: not workers & set(parents()))
        assert b"Traceback" not in pty.output


def test_keys_do_nothing_while_the_terminal_is_too_small(tmp_path):
    with Pty([*GOLF, "--dir", tmp_path], 60, 20) as pty:
        pty.until("Needs 80x24").send("h")
        time.sleep(0.3)  # were it too short, the test could only miss a fault
        assert pty.send("\x03").until_exit() == 0
    assert list(tmp_path.iterdir()) == []


def test_a_paste_is_never_played_and_goes_only_into_a_text_prompt():
    with Pty(GOLF) as pty:
        pty.until("Score 35")
        assert b"\x1b[?2004h" in pty.output
        pty.send("\x1b[200~" + "Have 1 or 2 quiet days. Y\r" * 100 + "\x1b[201~HQY")
        pty.until("Your name?").until("Score 35  Moves 0  Errors 0")
        pty.send("\x1b[200~Ann Lee\rQ\x1b[201~")
        pty.until("Ann Lee").until("Your name?")
        pty.process.terminate()
        pty.until(lambda: b"\x1b[?2004l" in pty.output)


def test_being_suspended_is_reported_before_it_happens_and_so_is_coming_back():
    script = """import vga
display = vga.open_display("", "terminal")
buffer, told = vga.Buffer(), ["told"]
while True:
    buffer.write(0, 1, " ".join(told), 7)
    display.show(buffer)
    for event in display.wait():
        told.append(str(event.visible))
"""
    with Pty(
        ["sh", "-mc", f"{shlex.join([sys.executable, '-c', script])}; echo asleep; read line; fg; exit"]
    ) as pty:
        pty.until("told").send("\x1a").until("asleep")
        assert b"False" in pty.output
        pty.send("\n").until("told False True").send("\x03").until_exit()


@pytest.mark.parametrize(("answers", "is_merged"), [("n\nn\n", False), ("what\nyes\n", True)])
def test_at_a_terminal_a_layout_that_was_worked_out_needs_a_yes(home, tmp_path, answers, is_merged):
    (home / "OLD.BST").write_bytes(old_file(1, "PATIENCE", 100)[1])
    with Pty(command("PATIENCE", "--dir", tmp_path, "--import", "OLD.BST")) as pty:
        pty.until("Is that right (Y/N)?")
        assert (b"Klondike" in pty.output, list(tmp_path.iterdir())) == (True, [])
        assert (pty.send(answers).until_exit(), (tmp_path / "PATIENCE.BST").exists()) == (0, is_merged)


def test_the_prompt_runs_a_game_comes_back_and_exits_in_24_rows(tmp_path):
    with Pty(command("PATIENCE", "--prompt", "--dir", tmp_path), rows=24) as pty:
        pty.until("Nineteen solitaire games").send("gol\t --deal 1\r").until("Score 35")
        pty.send("HQYAnn\rQQdir *.jnl\r").until("PATIENCE JNL")
        assert pty.send("exit\r").until_exit() == 0


def test_ctrl_c_ends_a_program_then_drops_a_line_and_then_leaves_the_prompt(tmp_path):
    with Pty(command("PATIENCE", "--prompt", "--dir", tmp_path)) as pty:
        pty.until("HELP").send("golf\r").until("Score 35").send("\x03").until("HELP")
        pty.send("half").until(">half").send("\x03").until(lambda: "half" not in pty.text)
        assert pty.send("ver\r").until("Version").send("\x03").until_exit() == 0
