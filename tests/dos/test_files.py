"""DIR, TYPE, COPY, DEL and UNDELETE."""

import os
import re
import sys
import time

import pytest

from programs.dos.names import matches, renamed
from programs.help.pages import pages_of
from tests.dos.prompt import Prompt
from tests.player import WINS, Player, run

LISTED_IN_THE_MANUALS = [
    "PATSETUP.EXE",
    *(
        f"{program}.{end}"
        for program in ("PATIENCE", "ABROAD")
        for end in ("EXE", "HLP", "DAT", "BST", "DOC")
    ),
]


@pytest.fixture
def prompt(tmp_path):
    """Ann has a score in Golf, and an unfinished Klondike."""
    (tmp_path / "a").mkdir()
    (tmp_path / "SECRET.TXT").write_text("secret")
    Player("golf", 1, folder=tmp_path / "c").type("H QY Ann<Enter> Q K N")
    return Prompt(tmp_path / "c", tmp_path / "a")


def contents(path):
    return {file: file.read_bytes() for file in path.rglob("[!.]*") if file.is_file()}


def scores(prompt):
    return prompt.output("PATIENCE --scores")


def test_dir_has_dos_columns_and_the_files_that_the_manuals_list(prompt):
    os.utime(prompt.c.path / "PATIENCE.BST", (0, time.mktime((1993, 6, 19, 0, 5, 0, 0, 0, -1))))
    listing = prompt.output("dir")
    assert " Directory of C:\\\n" in listing
    assert "\nPATIENCE BST      3800 06-19-93  12:05a\n" in listing
    assert re.search(r"\nKLONDI~1 SAV +\d+ \d\d-\d\d-\d\d  [ 1]\d:\d\d[ap] KLONDIKE-", listing)
    assert "       14 file(s)" in listing
    assert max(map(len, listing.splitlines())) < 80
    assert set(LISTED_IN_THE_MANUALS) == set(re.findall(r"\w+\.\w+", Prompt().output("DIR/P/w")))
    assert "        2 file(s)" in prompt.output("DIR .doc")
    assert "        5 file(s)" in prompt.output("DIR abroad")
    assert prompt.output("DIR A:").endswith("File not found")


@pytest.mark.parametrize(
    ("pattern", "fits"),
    [("*", 1), ("*.*", 1), ("p*.b?t", 1), ("?????????.???", 1), ("*.", 0), ("P*", 0), ("[P]*.*", 0)],
)
def test_wildcards(pattern, fits):
    assert matches("Patience.bst", pattern) == fits


def test_dir_sorts_and_shortens_as_dos_5_does(prompt):
    assert prompt.output("DIR *.DOC /B /O:-N").split() == ["PATIENCE.DOC", "ABROAD.DOC"]
    assert prompt.output("dir,abroad/b/l/oe").split() == [
        f"abroad.{end}" for end in ("bst", "dat", "doc", "exe", "hlp")
    ]
    sizes = [
        int(line[12:22]) for line in prompt.output("DIR /OS").splitlines() if re.search(r"\d:\d\d", line)
    ]
    assert sizes == sorted(sizes) != sizes[::-1]
    assert re.search(r" bytes\n +\d+ bytes free$", prompt.output("DIR"))


def test_a_copy_keeps_its_files_date(prompt):
    os.utime(prompt.c.path / "PATIENCE.BST", (0, time.mktime((1993, 6, 19, 0, 5, 0, 0, 0, -1))))
    prompt.output("COPY PATIENCE.BST A:")
    assert "06-19-93  12:05a" in prompt.output("DIR A:")


@pytest.mark.parametrize("pattern", ["*.*", "????????.???", "*.???", "C:"])
def test_any_way_of_naming_every_file_is_asked_about(prompt, tmp_path, pattern):
    before = contents(tmp_path)
    assert "All files in directory" in prompt.output(f"DEL {pattern}", "N")
    assert contents(tmp_path) == before


def test_del_can_ask_about_each_file(prompt):
    prompt.output("DEL *.BST /P", "YN")
    assert prompt.output("DIR *.BST /B") == "PATIENCE.BST"


def test_wildcards_in_a_new_name():
    assert [renamed("GOLF.BST", new) for new in ("*.BAK", "OLD.*", "W???.*")] == [
        "GOLF.BAK",
        "OLD.BST",
        "WOLF.BST",
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("TYPE", "Required parameter missing"),
        ("TYPE NONE", "File not found - NONE"),
        ("DEL A B", "Too many parameters - B"),
        ("DIR /X", "Invalid switch - /X"),
        ("DIR /A:H", "No file here has attributes"),
        ("DIR /O:X", "Sort by N, E, S or D"),
        ("BACKUP C: A: /M", "always holds all your records"),
        ("COPY PATIENCE.DOC+ABROAD.DOC BOTH.DOC", "cannot be joined"),
        ("COPY PATIENCE.DOC + ABROAD.DOC BOTH.DOC", "cannot be joined"),
        ("DIR B:", "Invalid drive specification"),
        ("D:", "Invalid drive specification"),
        ("DEL PATIENCE.EXE", "Access denied"),
        ("COPY ABROAD.DOC PATIENCE.DOC", "Access denied"),
        ("COPY PATIENCE.BST", "File cannot be copied onto itself"),
        ("COPY *.DOC ALL.TXT", "cannot be copied to one name"),
        ("COPY PATIENCE.DOC PRN", "COPY it to A:"),
        ("COPY PATIENCE.DOC PATIENCE.JNL-journal", "Access denied"),
        ("DIR > X", "no redirection"),
        ('TYPE "X', "no partner"),
    ],
)
def test_a_command_that_cannot_be_done_says_why_and_changes_nothing(prompt, tmp_path, line, message):
    before = contents(tmp_path)
    assert message in prompt.output(line)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("program", ["PATIENCE", "ABROAD"])
def test_the_manual_has_every_help_page_and_can_be_taken_out(prompt, program):
    manual = prompt.output(f"type {program}.doc")
    assert all(f"\n{page.title}\n~~" in manual for page in pages_of(program))
    assert max(map(len, manual.splitlines())) < 80
    assert "1 file(s) copied" in prompt.output(f"copy {program}.doc a:")
    assert (prompt.a.path / f"{program}.DOC").read_bytes().decode("ascii").splitlines() == manual.splitlines()


def test_type_shows_control_characters_as_dos_glyphs(prompt):
    prompt.a.write("X", b"a\x1b[2J\tb\r\n\x1anot this")
    assert prompt.output("TYPE A:X") == "a←[2J   b"


def test_the_manuals_cure_for_a_damaged_table(prompt):
    prompt.c.write("PATIENCE.BST", b"damaged")
    assert prompt.output("DEL PATIENCE.BST") == ""
    assert "PATIENCE BST" not in prompt.output("DIR")
    assert "9999" in prompt.enter("PATIENCE").type("BL").text
    assert len(prompt.c.read("PATIENCE.BST")) == 3800


def test_everything_that_is_deleted_comes_back(prompt, tmp_path):
    before = contents(tmp_path)
    prompt.output("DEL *.*", "Y")
    assert "        7 file(s)" in prompt.output("DIR")
    assert "PATIENCE.001.JNL" in prompt.output("UNDELETE")
    assert "Delete it for good" in prompt.output("DEL PATIENCE.001.JNL", "N")
    prompt.output("undelete *.*")
    assert before.items() <= contents(tmp_path).items()
    assert prompt.output("UNDELETE") == "No file has been deleted or replaced"


def test_a_kept_copy_can_be_deleted_for_good(prompt):
    prompt.output("DEL PATIENCE.JNL")
    prompt.output("DEL PATIENCE.001.JNL", "Y")
    assert prompt.output("UNDELETE") == "No file has been deleted or replaced"


def test_deleting_and_undeleting_many_files_lists_the_folder_no_more_often(tmp_path, monkeypatch):
    listings, list_folder = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda path: (listings.append(path), list_folder(path))[1])
    counts = []
    for count in (5, 50):
        (folder := tmp_path / str(count)).mkdir()
        for number in range(count):
            (folder / f"GOLF-{number:012X}-{number:016X}.SAV").write_text("{}")
        before, prompt = len(listings), Prompt(folder)
        assert f"{count} files deleted" in prompt.output("DEL *.SAV")
        assert prompt.output("UNDELETE *.SAV").count("undeleted") == count
        counts.append(len(listings) - before)
    assert counts[0] == counts[1]


def test_a_copy_over_a_file_and_an_undelete_over_a_file_are_both_undone(prompt):
    prompt.output("COPY ABROAD.DOC PATIENCE.BST")
    assert "is kept as PATIENCE.002.BST" in prompt.output("UNDELETE patience.bst")
    assert "is damaged, and PATIENCE.BST is sound" in prompt.output("UNDELETE PATIENCE.002.BST", "N")
    assert "Ann" in scores(prompt)
    prompt.output("UNDELETE PATIENCE.002.BST", "Y")
    assert prompt.output("TYPE PATIENCE.BST") == prompt.output("TYPE ABROAD.DOC")


@pytest.mark.parametrize(("answer", "is_back"), [("N", False), ("Y", True)])
def test_undelete_with_a_wildcard_replaces_a_file_only_after_a_yes(prompt, answer, is_back):
    prompt.output("COPY ABROAD.DOC PATIENCE.BST")
    assert "PATIENCE.BST exists" in prompt.enter("UNDELETE *.BST").text
    prompt.type(answer)
    assert (prompt.output("TYPE PATIENCE.BST") != prompt.output("TYPE ABROAD.DOC")) == is_back


def test_a_reset_is_undone(prompt):
    prompt.enter("PATIENCE").type("BG RY QQ")
    assert "Ann" not in scores(prompt)
    assert "PATIENCE.001.BST  (1 score)" in prompt.output("UNDELETE")
    prompt.output("UNDELETE PATIENCE.BST")
    assert "Ann" in scores(prompt)


def test_a_short_name_stays_with_its_file(prompt):
    for name in ("LONG NAME A.TXT", "LONG NAME B.TXT", "LONG NAME C.TXT"):
        prompt.c.write(name, b"")
    for line in ("DIR", "DEL LONGNA~1.TXT", "DEL LONGNA~2.TXT", "UNDELETE LONGNA~1.TXT"):
        prompt.output(line)
    assert re.findall("NAME (.)", prompt.output("DIR *.TXT")) == ["A", "C"]


def test_nothing_on_a_is_deleted_or_replaced_unasked(prompt):
    (file := prompt.a.path / "patience.doc").write_text("mine")
    assert "Access denied" in prompt.output("DEL A:*.*")
    assert "0 file(s) copied" in prompt.output("COPY PATIENCE.DOC A:", "N")
    prompt.a.write("old.zip", b"mine")
    assert "Nothing was changed" in prompt.output("BACKUP OLD", "N")
    assert file.read_bytes() == prompt.a.read("old.zip") == b"mine"
    prompt.output("COPY PATIENCE.DOC A:", "Y")
    assert "THE MANUAL" in file.read_text()
    prompt.output("A:")
    prompt.output("UNDELETE PATIENCE.DOC")
    assert (prompt.shell.prompt, file.read_text()) == ("A:\\>", "mine")


@pytest.mark.parametrize(
    "name", ["..\\SECRET.TXT", "../SECRET.TXT", "A:..\\SECRET.TXT", "A:\\..", "{}", "A:LINK.TXT"]
)
def test_no_name_reaches_outside_the_drives(prompt, tmp_path, name):
    if sys.platform != "win32":
        (prompt.a.path / "LINK.TXT").symlink_to(tmp_path / "SECRET.TXT")
    elif "LINK" in name:
        pytest.skip("links need a privilege there")
    name = name.format(tmp_path / "SECRET.TXT")
    for line in ("TYPE {}", "COPY {} C:X", "COPY ABROAD.DOC {} /Y", "DEL {}", "PATIENCE --inspect {}"):
        assert not re.search("secret|CRC", prompt.output(line.format(name)))
    for line in ("BACKUP {}", "PATIENCE --export {} --force"):
        prompt.output(line.format(name), "Y")
    assert {file.name: file.read_text() for file in tmp_path.glob("*.*")} == {"SECRET.TXT": "secret"}
    assert not prompt.c.has("X")


def test_a_game_that_is_open_elsewhere_loses_nothing(prompt):
    keys = WINS["golf"]["keys"]
    elsewhere = Player("golf", 2, folder=prompt.c.path).type(keys[:3])
    prompt.output("DEL *.*", "Y")
    elsewhere.type(keys[3:])
    said = run(
        "PATIENCE", "--prompt", "--plain", "--dir", prompt.c.path, input="DEL *.END", stdin=None
    ).stdout
    assert "Sharing violation" in said
    elsewhere.type("Bob<Enter>")
    prompt.output("UNDELETE PATIENCE.JNL")
    prompt.output("RESTORE C:PATIENCE.001.BST")
    assert [entry.name for entry in elsewhere.tables["golf"]] == ["Bob", "Ann"]
    assert elsewhere.totals["golf"][:2] == (2, 1)


def test_backup_and_restore_as_dos_spelled_them(prompt):
    assert "A:PATIENCE.ZIP" in prompt.output("BACKUP C: A:")
    other = Prompt(a=prompt.a.path)
    assert "1 game played, 1 unfinished game, 1 best score" in other.output("RESTORE A: C:")
    assert "Nothing was added" in other.output("restore patience.zip")
    prompt.output("BACKUP second")
    assert "RESTORE second.ZIP" in other.output("RESTORE")


def test_restore_takes_the_name_that_backup_took_and_those_that_it_lists(prompt):
    prompt.output("BACKUP one")
    prompt.output('BACKUP "Mes Données"')
    for line in ("RESTORE one", *prompt.output("RESTORE").splitlines()[1:]):
        assert "Nothing was added" in prompt.output(line)
    assert prompt.type("restore<Space>o<Tab>").text.endswith("restore one.ZIP")
