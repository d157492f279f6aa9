"""The two commands, run as a script would run them."""

import csv
import json
import os
import re
import shlex
import struct
import subprocess
import sys

import pytest

from programs import __version__
from programs.cards.deal import numbered_deal
from programs.files.scores.bst import codec
from programs.files.scores.bst.layout_file import own_layout
from programs.games.menus import find_game
from programs.records.scores import Entry
from tests.player import DATA, Player, command, run

SAMPLE = DATA / "format-1" / "PATIENCE.BST"
LAYOUT = DATA / "binary-layout.toml"
DECK = ",".join(str(card) for card in numbered_deal(2).deck)


def output(*arguments):
    done = run(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def failure(status, *arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    return done.stderr


@pytest.mark.parametrize(
    ("program", "text", "name"),
    [
        ("PATIENCE", "KLON", "klondike"),
        ("PATIENCE", "s", "stacker"),
        ("ABROAD", "t", "tower-of-hanoy"),
        ("ABROAD", " Monte Carlo ", "monte-carlo"),
        ("ABROAD", "The_Great_Wall", "great-wall"),
        ("ABROAD", "castle", "beleaguered-castle"),
    ],
)
def test_a_game_is_found_in_any_case_by_a_prefix(program, text, name):
    assert find_game(program, text).name == name


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("PATIENCE weddings", "weddings is in ABROAD"),
        ("ABROAD golf", "golf is in PATIENCE"),
        ("ABROAD f", "florentine, four-kingdoms"),
        ("PATIENCE chess\x1b[2J", "no game is called"),
        ("PATIENCE golf --deal 0", "from 1 to 2147483647"),
        ("PATIENCE golf --deal 1-5", "only with --solve"),
        ("PATIENCE golf --deck QD QC", "52 cards, not 1; put them all inside one pair of quotes"),
        ("PATIENCE golf --keys <Entre>", "no key is named 'Entre'"),
        ("PATIENCE golf --keys <Click,80,0>", "off the screen"),
        ("PATIENCE golf --rows 5", "monte-carlo and weddings"),
        ("PATIENCE --dump gif", "invalid choice"),
        ("PATIENCE --window --terminal", "not allowed with"),
        ("PATIENCE --force", "only with --export"),
        ("PATIENCE golf --solve", "--solve needs"),
        ("PATIENCE golf --deal 1 --solve --seconds nan", "seconds above 0"),
        ("PATIENCE --fly", "--fly"),
    ],
)
def test_a_wrong_argument_gets_one_line_and_status_2(words, cause):
    complaint = failure(2, *words.split())
    assert cause in complaint
    assert "\x1b" not in complaint


def test_help_and_version():
    assert "--deal N" in output("PATIENCE", "/?") == output("PATIENCE", "--HELP")
    assert output("ABROAD", "--version") == f"ABROAD {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a desktop")
def test_with_no_desktop_and_no_terminal_one_line_says_what_to_do():
    assert "no desktop and no terminal; start it" in failure(1, "PATIENCE")
    assert "cannot open a window" in failure(1, "PATIENCE", "--window")


def test_dump_as_text_bin_and_png_and_without_dir_it_touches_no_file(home):
    arguments = ("PATIENCE", "golf", "--deal", 1, "--keys", "h q y Ann <enter>", "--dump")
    frame = Player("golf", 1).type("HQYAnn<Enter>").frame
    assert output(*arguments, "text").splitlines() == frame.lines()
    assert run(*arguments, "bin", encoding=None).stdout == frame.memory
    png = run(*arguments, "png", encoding=None).stdout
    assert (png[:4], struct.unpack(">II", png[16:24])) == (b"\x89PNG", (720, 400))
    assert list(home.iterdir()) == []


def test_dump_as_json():
    state = json.loads(output("PATIENCE", "klondike", "--deal", 1, "--keys", "5F C 1F", "--dump", "json"))
    piles = state.pop("piles")
    assert state == {
        "game": "klondike",
        "deal": 1,
        "score": 1,
        "moves": 1,
        "errors": 1,
        "cheats": 1,
        "won": False,
    }
    assert (piles["2"], piles["F1"], piles["H"], piles["Hand"]) == (["??", "5H"], ["AH"], ["4H"], ["??"] * 23)
    assert json.loads(output("ABROAD", "--dump", "json"))["game"] is None


def test_a_deck_deals_as_its_number_does():
    by_deck, by_number = (
        json.loads(output("PATIENCE", "golf", *cards, "--dump", "json"))
        for cards in (("--deck", DECK), ("--deal", 2))
    )
    assert by_deck == by_number | {"deal": None}


def test_files_go_to_the_users_data_folder_or_to_dir(home, tmp_path):
    output("PATIENCE", "--import", SAMPLE)
    assert len(list(home.rglob("patience-1993/PATIENCE.BST"))) == 1
    output("PATIENCE", "golf", "--dir", tmp_path / "new", "--keys", "HQYAnn", "--dump", "text")
    assert re.search(r"Golf\n.*\n 1  Ann +35 ", output("PATIENCE", "--scores", "--dir", tmp_path / "new"))


def test_import_says_what_came_and_went_keeps_the_old_file_and_adds_nothing_twice(tmp_path):
    old = codec.encode(
        own_layout("PATIENCE"), {"klondike": tuple(Entry(f"P{n}", score=20 - n) for n in range(10))}
    )
    (tmp_path / "PATIENCE.BST").write_bytes(old)
    report = output("PATIENCE", "--dir", tmp_path, "--import", SAMPLE).splitlines()
    assert report[0] == "Added 2 entries, which pushed out 1."
    assert report[2:4] == ["Klondike: added Zoë, score 52", "Klondike: pushed out P9, score 11"]
    assert (tmp_path / "PATIENCE.001.BST").read_bytes() == old
    assert "Nothing was added" in output("PATIENCE", "--dir", tmp_path, "--import", SAMPLE)
    assert not (tmp_path / "PATIENCE.002.BST").exists()


def test_a_file_that_cannot_be_used_gets_one_line_and_status_1(home, tmp_path):
    with (home / "huge").open("wb") as huge:
        huge.truncate(10**8)
    causes = {"huge": "too large", ".": "is a folder", "nothing": "Cannot read nothing"}
    causes[SAMPLE.with_name("ABROAD.BST")] = "give it to ABROAD. Nothing was changed\n"
    (home / "mine.csv").touch()
    causes["mine.csv"] = "use a .BST or a backup"
    assert "needs a folder" in failure(1, "PATIENCE", "--dir", "huge", "--scores")
    assert "no folder nowhere" in failure(1, "PATIENCE", "--export", "nowhere/out.bst")
    for name, cause in causes.items():
        assert cause in failure(1, "PATIENCE", "--dir", tmp_path, "--import", name)
    assert list(tmp_path.iterdir()) == []


def test_export_and_import_through_another_layout(home, tmp_path):
    output("PATIENCE", "--import", SAMPLE)
    output("PATIENCE", "--export", "theirs.bst", "--layout", LAYOUT)
    assert len((home / "theirs.bst").read_bytes()) == 3400
    output("PATIENCE", "--dir", tmp_path, "--import", "THEIRS.BST", "--layout", LAYOUT)
    assert (tmp_path / "PATIENCE.BST").read_bytes() == SAMPLE.read_bytes()


def test_export_replaces_a_file_only_by_force_and_never_the_tables_themselves(home):
    (home / "out.bst").write_text("mine")
    assert "add --force" in failure(1, "ABROAD", "--export", "out.bst")
    assert "add --force" in failure(1, "ABROAD", "--export", "nowhere/../out.bst")
    assert "is a folder" in failure(1, "ABROAD", "--export", "nowhere/..")
    assert (home / "out.bst").read_text() == "mine"
    output("ABROAD", "--export", "out.bst", "--force")
    assert len((home / "out.bst").read_bytes()) == 3510
    assert "where your tables are kept" in failure(
        1, "ABROAD", "--dir", ".", "--export", "ABROAD.BST", "--force"
    )


def test_a_name_stays_text_in_a_terminal_a_spreadsheet_and_json(home):
    data = SAMPLE.read_bytes().replace(b"Zo\x89".ljust(20), b"=1+1\x1b[2J\x07\r\n\x9b".ljust(20))
    (home / "in.bst").write_bytes(data)
    printed = output("PATIENCE", "--import", "in.bst") + output("PATIENCE", "--scores")
    printed += output("PATIENCE", "--inspect", "in.bst")
    assert printed.replace("\n", "").isprintable()
    output("PATIENCE", "--export", "out.CSV")
    output("PATIENCE", "--export", "out.json")
    row = next(csv.DictReader((home / "out.CSV").read_text(encoding="utf-8-sig").splitlines()))
    assert (row["game"], row["name"], row["cheats"], row["score"]) == ("klondike", "'=1+1←[2J•♪◙¢", "0", "52")
    assert json.loads((home / "out.json").read_text())["entries"][0]["name"] == "=1+1←[2J•♪◙¢"


def test_inspect_identifies_a_file_and_lists_its_records_under_a_ruler(home):
    listing = output("PATIENCE", "--inspect", SAMPLE)
    assert re.match(r"PATIENCE.BST: 3800 bytes, CRC-32 [0-9a-f]{8}\n.*v4.00.*\nIt fits the layout", listing)
    assert "offset  01234567890123456789012345678901234567\n   hex  00 01 02" in listing
    assert "  1900 |Zoë                  0 52  87  17  200|\n    +0  5a 6f 89 20" in listing
    assert "= name 'Zoë', cheats_or_piles 0, score 52, moves 87, errors 17,\n        seconds 200" in listing
    (home / "old").write_bytes(b"9" * 3400)
    assert re.search(r"v3\.3(.|\n)*\|9{34}\|", output("PATIENCE", "--inspect", "old"))


def test_solve_gives_keys_that_win():
    number, outcome, keys = output("PATIENCE", "accordion", "--deal", 1, "--solve", "--seconds", 100).split(
        " ", 2
    )
    assert (number, outcome) == ("1", "winnable")
    assert re.fullmatch(r"((H|\d{4})\s)+", keys)
    assert json.loads(output("PATIENCE", "accordion", "--deal", 1, "--keys", keys, "--dump", "json"))["won"]
    assert output("PATIENCE", "golf", "--deck", DECK, "--solve", "--seconds", 100).startswith(
        "deck winnable H "
    )


def test_solve_takes_a_range_in_order_and_ends_with_a_summary():
    done = run("PATIENCE", "golf", "--deal", "1-5", "--solve", "--seconds", 100)
    verdicts = [" ".join(line.split()[:2]) for line in done.stdout.splitlines()]
    assert verdicts == ["1 lost", "2 winnable", "3 lost", "4 lost", "5 winnable"]
    summary = (
        "golf: 5 deals, 2 winnable, 3 lost, 0 unknown; 95% interval for the winnable share 11.8% to 76.9%\n"
    )
    assert done.stderr == summary


def test_solve_says_unknown_when_the_time_is_up():
    assert output("PATIENCE", "klondike", "--deal", 1, "--solve", "--seconds", "1e-9") == "1 unknown\n"


def test_quotes_are_stripped_only_as_a_matching_pair(home):
    for name in ("'93 scores.csv", '"quoted.csv"', "odd'"):
        output("PATIENCE", "--export", name)
    output("PATIENCE", "--dir", "Players'", "--import", SAMPLE)
    assert {path.name for path in home.iterdir()} == {"'93 scores.csv", "quoted.csv", "odd'", "Players'"}


def test_export_says_when_a_name_hides_the_form_and_refuses_a_folders_name(home):
    assert "in .BST form; for a spreadsheet" in output("PATIENCE", "--export", "s.xlsx")
    assert output("PATIENCE", "--export", "s.bst") == "Wrote 0 entries to s.bst\n"
    assert "name a file in it" in failure(1, "PATIENCE", "--export", "newfolder/")
    assert "folder's" in Player("PATIENCE").type("BX newfolder/<Enter>").text
    assert not (home / "newfolder").exists()


@pytest.mark.parametrize(
    ("data", "next_step"),
    [
        (b"", "look for another copy"),
        (SAMPLE.read_bytes()[:2000], "look for a whole copy"),
        (b"x" * 128, "look for PATIENCE.BST beside it"),
        (b"x" * 3800, "check that it is a score file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_import_gives_the_next_step_for_its_cause(data, next_step, home):
    (home / "old").write_bytes(data)
    assert failure(1, "PATIENCE", "--import", "old").endswith(f"Nothing was changed; {next_step}\n")


@pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell")
def test_a_closed_stream_gives_neither_a_traceback_nor_silence():
    def shell(arguments):
        line = f"{shlex.join(command('PATIENCE'))} {arguments}"
        return subprocess.run(line, shell=True, capture_output=True, text=True, timeout=120)

    done = shell("--dump text >&-")
    assert (done.returncode, done.stderr.count("\n"), "output is closed" in done.stderr) == (1, 1, True)
    done = shell("golf --solve --deal 3-4 --seconds 100 2>&-")
    assert (done.returncode, done.stdout) == (0, "3 lost\n4 lost\n")


def test_ctrl_c_while_the_program_is_still_being_imported_ends_it_quietly(home):
    (home / "argparse.py").write_text("raise KeyboardInterrupt")
    done = run("PATIENCE", env=os.environ | {"PYTHONPATH": str(home)})
    assert (done.returncode, done.stderr) == (130, "")


def test_a_reader_that_leaves_after_one_line_causes_no_complaint():
    solving = command("PATIENCE", "golf", "--deal", "1-5000", "--solve")
    with subprocess.Popen(solving, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().split() == [b"1", b"lost"]
        process.stdout.close()
        assert process.stderr.read() == b""
