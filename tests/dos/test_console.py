"""The prompt's screen: starting programs, editing the line, and pausing."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from programs.games.menus import GAMES
from tests.dos.prompt import Prompt
from tests.player import run
from vga import Close, Drop


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("patience", "P A T I E N C E   1 0"),
        (" Abroad.exe ", "A B R O A D"),
        ("C:\\PATIENCE.EXE", "MAIN MENU"),
    ],
)
def test_a_program_runs_and_the_prompt_comes_back_as_it_was(line, title):
    prompt = Prompt().enter("VER", line)
    assert title in prompt.text
    assert "Version" in prompt.type("Q").text
    assert prompt.text.endswith(f"C:\\>{line.strip()}\n\nC:\\>")


@pytest.mark.parametrize("game", GAMES.values())
def test_a_games_name_or_title_starts_it(game):
    for name in (game.name.upper(), game.title):
        session = Prompt().enter(f"{name} --deal 7").dos.loop.app.sitting.game
        assert (type(session.round.game), session.round.deal.number) == (game, 7)


@pytest.mark.parametrize(
    "line", ["klon", "ls", "rm -rf /", "$(touch x)", "`id`", "../PATIENCE", "DIR.EXE;ls"]
)
def test_anything_else_is_a_bad_command(line, home):
    assert Prompt(a=home).output(line) == "Bad command or file name\nHELP lists the commands"
    assert list(home.iterdir()) == []


def test_patsetup_opens_the_setup_and_ends_with_it():
    prompt = Prompt().enter("patsetup")
    assert "SYSTEM SETUP" in prompt.text
    assert prompt.type("Q").text.endswith("C:\\>")


def test_patsetup_is_an_installed_command(tmp_path):
    assert "SYSTEM SETUP" in run("PATSETUP", "--dump", "text").stdout
    assert "MAIN MENU" not in run("PATSETUP", "--keys", "SQ", "--dump", "text", "--dir", tmp_path).stdout
    assert (tmp_path / "PATIENCE.DAT").exists()
    assert "--export" not in run("PATSETUP", "/?").stdout
    assert run("PATSETUP", "--scores").returncode == run("PATSETUP", "golf").returncode == 2


def test_help_lists_only_what_works():
    prompt = Prompt()
    for command in [line.split()[0] for line in prompt.output("HELP").partition("\n\n")[0].splitlines()]:
        assert command in prompt.output(f"{command} /?") == prompt.output(f"help {command.lower()}")
    usage = prompt.output("PATIENCE /?")
    assert "--import" in usage
    assert prompt.output("GOLF /?") == usage
    assert "GOLF starts it" in prompt.output("HELP golf")
    for flag in ("--solve", "--dump", "--dir", "--site", "--prompt", "--plain"):
        assert flag not in usage
        assert "does not work at the prompt" in prompt.output(f"PATIENCE {flag} x")


def test_a_line_is_edited_and_recalled():
    prompt = Prompt().type("VXR <Left><Backspace>E <Home><Delete>v <End>")
    assert prompt.text.endswith("C:\\>vER")
    assert prompt.type("<Left>").frame.cursor[0] == 6
    prompt.type("<Enter> CLS<Enter>")
    assert prompt.text == "\nC:\\>"
    assert [prompt.type(key).text[5:] for key in ("<Up>", "<Up>", "<Up>", "<Down>", "<Esc>")] == [
        *("CLS", "vER", "vER", "CLS", "")
    ]


def test_tab_goes_round_the_names_that_fit():
    prompt = Prompt().enter("CLS")
    prompt.a.write("OLD SCORES.BST", b"")
    assert prompt.type("und<Tab>").text.endswith(">UNDELETE")
    assert prompt.type("<Esc>TYPE<Space>patience.d<Tab>").text.endswith("TYPE PATIENCE.DAT")
    assert prompt.type("<Tab>").text.endswith("TYPE PATIENCE.DOC")
    assert prompt.type("<Esc>COPY<Space>a:o<Tab>").text.endswith("COPY a:OLDSCO~1.BST")


def test_long_output_pauses_and_no_line_goes_by_unseen():
    prompt = Prompt()
    prompt.a.write("LONG.TXT", b"".join(b"line %d.\r\n" % n for n in range(100)))
    seen = prompt.enter("TYPE A:LONG.TXT").text
    while "Press any key" in prompt.text:
        seen += prompt.type("<Space>").text
    assert all(f"line {n}." in seen for n in range(100))
    assert "line 50." not in prompt.enter("CLS", "TYPE A:LONG.TXT | more").type("<Esc>").text
    assert prompt.text.endswith("C:\\>")


def test_esc_at_a_pause_does_not_stop_a_copy_half_way():
    prompt = Prompt()
    for number in range(60):
        prompt.a.write(f"F{number}.TXT", b"x")
    assert len(prompt.enter("COPY A:*.TXT").type("<Esc>").c.names()) == 60


def test_a_question_is_answered_by_key_or_by_a_click():
    for answer, is_deleted in (
        ("xn", False),
        ("y", True),
        ("<Click 9,9><Click 4,5>", True),
        ("<Click 9,9><Click 15,5>", False),
    ):
        prompt = Prompt().enter("CLS", "DEL *.*")
        assert prompt.text.endswith("Are you sure (Y/N)?")
        assert ("PATIENCE BST" not in prompt.type(answer).output("DIR")) == is_deleted
        assert prompt.text.endswith("C:\\>")


def test_exit_and_closing_the_window_end_it():
    assert not Prompt().enter("exit").dos.running
    prompt = Prompt().enter("GOLF").type("H")
    prompt.dos.handle(Close())
    assert not prompt.dos.running
    assert len(prompt.shell.drives.c.find("GOLF*.SAV")) == 1


def test_a_file_dropped_on_the_prompt_is_asked_about(tmp_path):
    Prompt(tmp_path).enter("GOLF").type("H QY Ann<Enter>")
    prompt = Prompt()
    prompt.dos.handle(Drop(str(tmp_path / "PATIENCE.BST")))
    assert "Added 1 entry" in prompt.type("Y").text


def test_the_prompt_takes_keys_and_dumps(tmp_path):
    keys = "golf<Space>--deal<Space>1<Enter> H"
    assert '"game": "golf"' in run("ABROAD", "--prompt", "--keys", keys, "--dump", "json").stdout
    dumped = run("PATIENCE", "--prompt", "--keys", "dir/w<Enter>", "--dump", "text", "--dir", tmp_path).stdout
    assert "PATSETUP.EXE" in dumped
    assert list(tmp_path.iterdir()) == []


def test_the_prompt_in_words(tmp_path):
    lines = "golf --deal 1\nh\nexit\ndir *.sav\ndel *.*\nperhaps\nno\npatsetup\nexit\nver\n"
    said = run("PATIENCE", "--prompt", "--plain", "--dir", tmp_path, input=lines, stdin=None).stdout
    assert said.count("DOS prompt.") == said.count("Are you sure (Y/N)?") == 2
    assert "Golf, deal 1" in said
    assert "1 file(s)" in said
    assert "say options" in said
    assert "Version" not in said


COMMANDS = ("DIR", "TYPE", "COPY", "DEL", "UNDELETE", "BACKUP", "RESTORE", "HELP", "PATIENCE")
WORDS = "PATIENCE --import --export /W /Y /? A: C: * ? . \\ ' \" é ß"
PIECES = st.sampled_from(
    [*WORDS.split(), *"     ", "PATIENCE.BST", "PATIENCE.JNL", ".001", ".ZIP", "~1", "\0"]
)


@settings(max_examples=200)
@given(st.lists(st.tuples(st.sampled_from(COMMANDS), st.lists(PIECES, max_size=6)), max_size=6))
def test_no_line_crashes_the_prompt_or_loses_a_file(lines):
    prompt = Prompt()
    prompt.c.write("MINE.TXT", b"mine")
    for command, pieces in lines:
        prompt.output(f"{command} {''.join(pieces)}", "Y" * 50)
    assert b"mine" in map(prompt.c.read, prompt.c.names())
