"""Each way in which a result could be lost, or count twice."""

import json
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from programs.cards import playthrough
from programs.files.store import disk
from tests.player import DATA, ROOT, WINS, Player
from vga import Close

WIN = WINS["golf"]["keys"]


def record_of(folder):
    """The names in Golf's table, how many games ended and were won, and how many files of games are left."""
    player = Player("PATIENCE", folder=folder)
    names, files = [entry.name for entry in player.tables["golf"]], len(list(folder.glob("GOLF-*")))
    totals = player.totals["golf"]
    return names, totals.played + totals.replayed, totals.won, files


def test_resuming_takes_the_game_as_it_is_by_then(tmp_path):
    first = Player("golf", 2, folder=tmp_path).type(WIN[:3])
    second = Player("golf", folder=tmp_path)
    first.type(WIN[3:-1]).loop.handle(Close())
    assert second.type("R").round.moves == 34


def test_of_two_copies_of_a_game_only_the_one_that_is_ahead_is_offered(tmp_path):
    first = Player("golf", 2, folder=tmp_path).type(WIN[:3])
    second = Player("golf", folder=tmp_path).type("R")
    first.type(WIN[3:-1]).loop.handle(Close())
    second.loop.handle(Close())
    third = Player("golf", folder=tmp_path)
    assert ("Moves 34" in third.text, "1 more" in third.text) == (True, False)
    third.type(f"R {WIN[-1]} Ann<Enter>")
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def test_a_game_that_two_programs_finish_counts_once(tmp_path):
    Player("golf", 2, folder=tmp_path).type(WIN[:-1])
    first, second = (Player("golf", folder=tmp_path).type("R") for _ in range(2))
    first.type(WIN[-1])
    assert "already recorded" in second.type(WIN[-1]).text
    first.type("Ann<Enter>")
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def test_a_win_at_the_name_prompt_is_left_to_the_program_that_asks(tmp_path):
    first = Player("golf", 2, folder=tmp_path).type(WIN)
    script = "import sys, pathlib; from tests.player import *\n"
    script += "p = Player('golf', folder=pathlib.Path(sys.argv[1])); print('name?' in p.text); p.loop.close()"
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=ROOT).split() == [b"False"]
    first.type("Ann<Enter>")
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


@pytest.mark.parametrize(("before", "after"), [("", "Ann<Enter>"), ("Ann<Enter>", "")])
def test_a_game_that_has_just_been_won_cannot_be_discarded(before, after, tmp_path):
    first = Player("golf", 2, folder=tmp_path).type(WIN[:-1])
    second = Player("golf", folder=tmp_path).type("D")
    first.type(WIN[-1] + before)
    assert "not discarded" in second.type("Y").status
    first.type(after)
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


@pytest.mark.parametrize("next_time", [(), (7,)])
def test_a_win_waits_for_a_read_only_file(next_time, tmp_path):
    Player("PATIENCE", folder=tmp_path).type("BG")
    (tmp_path / "PATIENCE.BST").chmod(0o444)
    assert "The result is kept" in Player("golf", 2, folder=tmp_path).type(WIN + "Ann<Enter>").text
    assert "read-only" in Player("golf", folder=tmp_path).status
    (tmp_path / "PATIENCE.BST").chmod(0o644)
    assert "has now been entered" in Player("golf", *next_time, folder=tmp_path).status
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def test_a_win_waits_for_a_damaged_file_and_then_asks_for_its_name(tmp_path):
    (tmp_path / "PATIENCE.BST").write_bytes(b"rubbish")
    Player("golf", 2, folder=tmp_path).type(WIN + "Q BGR Q G Ann<Enter>")
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def test_a_win_waits_for_a_lock_file_that_cannot_be_opened(tmp_path):
    (tmp_path / ".lock").mkdir()
    assert "Cannot open .lock" in Player("golf", 2, folder=tmp_path).type(WIN + "Ann<Enter>").text
    (tmp_path / ".lock").rmdir()
    Player("golf", folder=tmp_path)
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def disk_full(*_):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize("then", ["Q G", "S", None])
def test_on_a_full_disk_a_win_is_kept_in_memory_until_there_is_room(then, tmp_path, monkeypatch):
    player = Player("golf", 2, folder=tmp_path).type(WIN[:9])
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", disk_full)
        assert "No space left" in player.type(WIN[9:] + "Ann<Enter>").text
    player.type(then) if then else player.loop.handle(Close())
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


@pytest.mark.parametrize(
    ("refusals", "message"), [(3, "Best Scores Table"), (99, "another program has it open")]
)
def test_windows_refusal_is_retried_briefly_and_then_named(refusals, message, tmp_path, monkeypatch):
    replace, left = os.replace, iter(range(refusals))

    def refusing(source, target):
        if str(target).endswith(".BST") and next(left, None) is not None:
            error = PermissionError(13, "Access is denied")
            error.winerror = 5
            raise error
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    monkeypatch.setattr(disk.time, "sleep", lambda seconds: None)
    assert message in Player("golf", 2, folder=tmp_path).type(WIN + "Ann<Enter>").text


_DYING = """
import os, pathlib, sqlite3, sys
from tests.player import Player, WINS
steps = iter(range(int(sys.argv[2])))
def step(*_):
    if next(steps, None) is None:
        os._exit(9)
def dying(change):
    return lambda *arguments, **options: (step(), change(*arguments, **options), step())[1]
def connect(*arguments, connect=sqlite3.connect, **options):
    database = connect(*arguments, **options)
    database.set_trace_callback(lambda text: text.startswith(("INSERT", "COMMIT")) and step())
    return database
player = Player("golf", folder=pathlib.Path(sys.argv[1])).type("R")
os.replace, os.unlink, sqlite3.connect = dying(os.replace), dying(os.unlink), connect
player.type(WINS["golf"]["keys"][-1] + "<Enter>")
"""


@pytest.mark.parametrize("step", range(29))
def test_a_kill_at_any_step_of_recording_a_win_leaves_it_in_once(step, tmp_path):
    Player("golf", 2, folder=tmp_path).type(WIN + "Ann<Enter>")  # This makes an entry just like the next.
    Player("golf", 2, folder=tmp_path).type(WIN[:-1])
    status = subprocess.call([sys.executable, "-c", _DYING, tmp_path, str(step)], cwd=ROOT)
    assert status == (9 if step < 27 else 0)
    later = Player("golf", folder=tmp_path)
    later.type(f"R{WIN[-1]}<Enter>" if "Resume" in later.text else "<Enter>")
    assert record_of(tmp_path) == (["Ann", "Ann"], 2, 1, 0)


def test_a_result_is_on_the_disk_and_in_its_folder_before_the_journal_is_written(tmp_path, monkeypatch):
    player, synced = Player("golf", 2, folder=tmp_path).type(WIN[:-1]), []

    def note(descriptor):
        is_folder = stat.S_ISDIR(os.fstat(descriptor).st_mode)
        synced.append((is_folder, len(list(tmp_path.glob("*.END"))), (tmp_path / "PATIENCE.JNL").exists()))

    monkeypatch.setattr(os, "fsync", note)
    player.type(WIN[-1])
    # Windows can't open a folder.
    assert synced == [(False, 0, False), (True, 1, False)][: 1 if os.name == "nt" else 2]


def test_a_move_costs_one_write_that_does_not_wait_for_the_disk(tmp_path, monkeypatch):
    player, written = Player("golf", 2, folder=tmp_path), []
    monkeypatch.setattr(os, "fsync", written.append)
    monkeypatch.setattr(
        os, "replace", lambda a, b, replace=os.replace: (written.append(b.suffix), replace(a, b))
    )
    player.type("H3")
    assert (written, len(list(tmp_path.iterdir()))) == ([".SAV", ".SAV"], 1)


def test_a_save_of_the_first_format_whose_position_cannot_arise_is_damaged(tmp_path):
    (path,) = (DATA / "format-1").glob("FOUR-KINGDOMS-*")
    saved = json.loads(path.read_text())
    first, second, rest = saved["position"].split(",", 2)
    edited = saved | {"position": f",{first}{second},{rest}", "helped": True, "undoable": 0}
    assert edited["position"] != saved["position"]
    (tmp_path / path.name).write_text(json.dumps(edited))
    assert "is damaged" in Player("four-kingdoms", folder=tmp_path).status


def test_options_of_a_later_format_are_reported_and_left_alone(tmp_path):
    (tmp_path / "PATIENCE.OPT").write_text('{"format": 9}')
    assert "from a newer release" in Player("golf", 1, folder=tmp_path).type("<Tab>N").status
    assert [path.read_text() for path in tmp_path.glob("*.OPT")] == ['{"format": 9}']


@pytest.mark.parametrize("failing", ["PATIENCE.001.BST", "PATIENCE.BST"])
def test_an_import_that_fails_leaves_no_copy(failing, tmp_path, monkeypatch):
    player = Player("PATIENCE", folder=tmp_path).type("BGC")
    before, replace = sorted(tmp_path.iterdir()), os.replace
    monkeypatch.setattr(os, "replace", lambda a, b: disk_full() if Path(b).name == failing else replace(a, b))
    assert "No space left" in player.type(f"I {DATA / 'format-1' / 'PATIENCE.BST'}<Enter>").text
    assert sorted(tmp_path.iterdir()) == before


def test_a_game_that_is_won_after_another_program_discarded_it_counts_as_won(tmp_path):
    first = Player("golf", 2, folder=tmp_path).type(WIN[:9])
    Player("golf", folder=tmp_path).type("DY")
    first.type(WIN[9:] + "Ann<Enter>")
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def test_a_win_is_recorded_though_its_saved_game_is_read_only(tmp_path):
    Player("golf", 2, folder=tmp_path).type(WIN[:-1])
    next(tmp_path.glob("*.SAV")).chmod(0o444)
    Player("golf", folder=tmp_path).type(f"R {WIN[-1]} Ann<Enter>")
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def test_two_copies_enter_the_table_once_even_while_the_journal_is_damaged(tmp_path):
    (tmp_path / "PATIENCE.JNL").write_text("x" * 999)
    first = Player("golf", 2, folder=tmp_path).type(WIN[:-1])
    second = Player("golf", folder=tmp_path).type("R")
    first.type(WIN[-1] + "Ann<Enter>")
    assert "already recorded" in second.type(WIN[-1]).text
    second.type("<F8>RY Q G")
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def test_a_better_ending_takes_the_place_of_a_worse_in_the_table_too(tmp_path):
    first = Player("golf", 2, folder=tmp_path).type(WIN[:9])
    Player("golf", folder=tmp_path).type("R HH QY Bob<Enter>")
    assert record_of(tmp_path) == (["Bob"], 1, 0, 0)
    first.type(WIN[9:] + "Ann<Enter>")
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def test_a_worse_ending_changes_nothing(tmp_path):
    first = Player("golf", 2, folder=tmp_path).type(WIN[:9])
    second = Player("golf", folder=tmp_path).type("R HH")
    first.type(WIN[9:] + "Ann<Enter>")
    assert "already recorded" in second.type("QY").text
    assert record_of(tmp_path) == (["Ann"], 1, 1, 0)


def test_the_money_of_a_discard_goes_when_the_game_is_won_after_all(tmp_path):
    keys = WINS["vegas"]["keys"]
    first = Player("vegas", 253, folder=tmp_path).type("B" + keys[:2])
    assert Player("vegas", folder=tmp_path).type("DY").totals["vegas"].money == -52
    assert first.type(keys[2:]).totals["vegas"].money == 208


def test_a_copy_whose_log_started_anew_is_not_taken_to_be_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(playthrough, "LONGEST_LOG", 30)
    first = Player("klondike", 1, folder=tmp_path).type("NN")
    Player("klondike", folder=tmp_path).type("R 5F" + "N" * 12)
    first.type("N")
    assert "and 1 more" in Player("klondike", folder=tmp_path).text
