import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from programs.files.scores.score_file import ScoreFile
from programs.files.store.folder import DiskFolder
from programs.records.scores import Entry
from tests.player import ROOT, Player

PRELUDE = """
import os, pathlib, sys
from programs.files.store.folder import DiskFolder
from programs.files.scores.score_file import ScoreFile
from programs.records.scores import Entry
scores = ScoreFile(DiskFolder(pathlib.Path(sys.argv[1])), "PATIENCE")
"""


def start(script, *arguments, **options):
    return subprocess.Popen(
        [sys.executable, "-c", PRELUDE + script, *map(str, arguments)], cwd=ROOT, **options
    )


def tables(folder):
    return ScoreFile(DiskFolder(folder), "PATIENCE").tables()


def test_eight_processes_recording_at_once_lose_nothing(tmp_path):
    script = "games = list(scores.tables()); print(flush=True); input()\n"
    script += "for game in games: scores.record(game, Entry(sys.argv[2]))"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [start(script, tmp_path, name, **pipes) for name in "abcdefgh"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    assert [writer.wait(120) for writer in writers] == [0] * 8
    assert {"".join(sorted(entry.name for entry in table)) for table in tables(tmp_path).values()} == {
        "abcdefgh"
    }


@pytest.mark.parametrize(
    ("death", "names"),
    [
        ("os.fsync = lambda file: (os.ftruncate(file, 100), os._exit(9))", ["old"]),
        ("os.replace = lambda *paths: os._exit(9)", ["old"]),
        ("swap = os.replace; os.replace = lambda *paths: (swap(*paths), os._exit(9))", ["old", "new"]),
    ],
)
def test_a_process_that_dies_in_a_write_leaves_the_old_table_or_the_new(death, names, tmp_path):
    scores = ScoreFile(DiskFolder(tmp_path), "PATIENCE")
    scores.record("golf", Entry("old"))
    assert start(death + "\nscores.record('golf', Entry('new'))", tmp_path).wait(120) == 9
    scores.record("golf", Entry("later"))
    assert [entry.name for entry in tables(tmp_path)["golf"]] == [*names, "later"]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gives_a_message_and_play_goes_on(code, tmp_path, monkeypatch):
    Player("golf", 1, folder=tmp_path).type("HQYAnn<Enter>")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    real_open = Path.open

    def failing_open(path, mode="r", *arguments, **options):
        if "w" in mode:
            raise OSError(code, os.strerror(code))
        return real_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", failing_open)
    player = Player("golf", 1, folder=tmp_path).type("H")
    assert os.strerror(code) in player.status
    assert "Score 35" in player.type("H").status
    assert f"Cannot write the result: {os.strerror(code)}" in player.type("QY<Enter>").text
    assert os.strerror(code) in player.type("Q US").status
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_data_folder_that_is_a_file_gives_a_message_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    player = Player("golf", 1, folder=tmp_path / "file").type("H")
    assert "Not saved" in player.status
    assert "Cannot write in the data folder" in player.type("QY<Enter>").text


def test_file_names_match_in_any_letter_case(tmp_path):
    Player("golf", 1, folder=tmp_path).type("HQYAnn<Enter>")
    (tmp_path / "PATIENCE.BST").rename(tmp_path / "Patience.bst")
    Player("golf", 1, folder=tmp_path).type("HQYBob<Enter>")
    assert [path for path in tmp_path.iterdir() if path.suffix.upper() == ".BST"] == [
        tmp_path / "Patience.bst"
    ]
    assert len(tables(tmp_path)["golf"]) == 2


def test_damaged_options_are_left_alone_until_one_is_changed_and_then_kept(tmp_path):
    path = tmp_path / "PATIENCE.OPT"
    path.write_text("[1, 2")
    player = Player("golf", 1, folder=tmp_path).type("HQYAnn<Enter>")
    assert f"{path.name} is damaged" in player.status
    assert path.read_text() == "[1, 2"
    player.type("P<Tab>N")
    assert (tmp_path / "PATIENCE.001.OPT").read_text() == "[1, 2" != path.read_text()


@pytest.mark.parametrize("seconds", [1, 2, 5000])
def test_odd_results_of_our_own_never_put_the_layout_in_doubt(seconds, tmp_path):
    scores = ScoreFile(DiskFolder(tmp_path), "PATIENCE")
    entries = [Entry(name, "", 0, 0, 35, 13, seconds) for name in ("Ann", "Bob", "Cy", "Di")]
    for entry in entries:
        scores.record("golf", entry)
    assert scores.tables()["golf"] == tuple(entries)
