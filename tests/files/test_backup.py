"""Backups and data folders, out and in."""

import io
import json
import random
import shutil
import sqlite3
import zipfile
from contextlib import closing
from itertools import permutations

import pytest

from programs.files.store.disk import LARGEST_BACKUP
from programs.files.store.folder import DiskFolder
from programs.play import events
from programs.play.commands import AfterImport, Agreed, BackUp, Import, StatisticsAction
from tests.files.old_files import old_file
from tests.player import DATA, WINS, Player, run

GOLF = WINS["golf"]["keys"]
RELEASED = sorted(path.parent for path in DATA.glob("*/PATIENCE.STA"))


def send(folder, command):
    return Player("PATIENCE", folder=folder).sitting.command(command)


def carry(source, target):
    send(source, Agreed(BackUp(str(file := source.parent / "b.zip"))))
    return send(target, Import(str(file)))


def record(folder):
    players = [Player(program, folder=folder) for program in ("PATIENCE", "ABROAD")]
    return [(player.totals, player.tables, player.sitting.menu.unfinished_games()) for player in players]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


@pytest.fixture
def home_pc(tmp_path):
    folder = tmp_path / "home"
    Player("golf", 2, folder=folder).type(GOLF + "Ann<Enter>")
    Player("klondike", 1, folder=folder).type("5F N").loop.close()
    Player("golf", 5, folder=folder).type("<F2>Y").loop.close()
    Player("sir-tommy", 1, folder=folder).type("H1 QQY Ann<Enter>")
    return folder


@pytest.fixture
def laptop(tmp_path):
    Player("golf", 1, folder=tmp_path / "laptop").type("H QY Bob<Enter>")
    return tmp_path / "laptop"


def test_all_that_both_programs_keep_arrives(home_pc, tmp_path):
    Player("ABROAD", folder=home_pc).type("U PH S")
    report = carry(home_pc, new := tmp_path / "new")[0].lines
    assert report == (
        "Added to PATIENCE: 1 game played, 1 unfinished game, 1 best score, 1 mark of help.",
        "Added to ABROAD: 1 game played, 1 best score, its settings.",
    )
    assert record(new) == record(home_pc)
    assert files(new)["ABROAD.DAT"] == files(home_pc)["ABROAD.DAT"]
    assert Player("golf", 5, folder=new).type("H QY").round.helped
    assert Player("klondike", folder=new).type("R").round.tally.score == 1


def test_nothing_counts_twice_however_often_or_whichever_way(home_pc, laptop):
    carry(home_pc, laptop), carry(laptop, home_pc)
    united = record(home_pc)
    assert united[0][0]["golf"][:2] == (2, 1)
    assert [entry.name for entry in united[0][1]["golf"]] == ["Ann", "Bob"]
    for source, target in ((home_pc, laptop), (laptop, home_pc), (laptop, laptop)):
        assert carry(source, target)[0].lines == ("Nothing was added: you have all of it already.",)
        assert record(target) == united


@pytest.mark.parametrize("home_first", [True, False])
def test_a_game_that_was_finished_elsewhere_is_finished_on_both(tmp_path, home_first):
    here, there = tmp_path / "here", tmp_path / "there"
    Player("golf", 2, folder=here).type(GOLF[:3]).loop.close()
    carry(here, there)
    Player("golf", folder=there).type(f"R {GOLF[3:]} Ann<Enter>")
    for source, target in ((here, there), (there, here))[:: 1 if home_first else -1]:
        carry(source, target)
    assert record(here) == record(there)
    totals, _, unfinished = record(here)[0]
    assert (totals["golf"].played, totals["golf"].won, totals["golf"].replayed, unfinished) == (
        1,
        1,
        0,
        set(),
    )


def test_of_two_copies_of_a_game_the_one_that_went_further_stays(home_pc, laptop):
    carry(home_pc, laptop)
    Player("klondike", folder=laptop).type("R C 53").loop.close()
    carry(laptop, home_pc)
    assert [path.read_bytes() for path in home_pc.glob("KLONDIKE*")] == [
        path.read_bytes() for path in laptop.glob("KLONDIKE*")
    ]


def test_a_deal_that_was_played_on_both_is_played_once_and_replayed_once(home_pc, laptop):
    Player("golf", 2, folder=laptop).type("H QY<Esc>")
    carry(laptop, home_pc)
    totals = record(home_pc)[0][0]["golf"]
    assert (totals.played, totals.won, totals.replayed) == (2, 1, 1)


def test_settings_are_taken_only_where_there_are_none_or_the_player_says_so(home_pc, laptop):
    Player("PATIENCE", folder=home_pc).type("U PH S")
    Player("PATIENCE", folder=laptop).type("U PM S")
    own = files(laptop)["PATIENCE.DAT"]
    assert carry(home_pc, laptop)[-1].on_yes is AfterImport.TAKE_SETTINGS
    assert "add --force" in run("PATIENCE", "--import", home_pc, "--dir", laptop).stdout
    assert files(laptop)["PATIENCE.DAT"] == own
    run("PATIENCE", "--import", home_pc, "--dir", laptop, "--force")
    assert files(laptop)["PATIENCE.DAT"] == files(home_pc)["PATIENCE.DAT"]
    assert files(laptop)["PATIENCE.001.DAT"] == own


@pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.name)
def test_a_folder_of_a_release_imports_whole_and_once_and_is_left_alone(released, tmp_path):
    source, opened = (shutil.copytree(released, tmp_path / name) for name in ("source", "opened"))
    send(new := tmp_path / "new", Import(str(source)))
    assert record(new) == record(opened)
    assert record(new)[0][0]
    carry(opened, new), carry(new, opened), send(opened, Import(str(source)))
    assert record(new) == record(opened) == record(shutil.copytree(released, tmp_path / "again"))
    assert files(source) == files(released)


def test_there_is_a_sample_of_both_releases():
    assert len(RELEASED) >= 2


@pytest.mark.parametrize("pattern", ["PATIENCE.STA", "*.SAV", "PATIENCE.OPT", "PATIENCE.DAT"])
def test_one_sound_file_of_a_data_folder_is_taken(pattern, tmp_path):
    for file in DATA.glob(f"format-1/{pattern}"):
        assert send(tmp_path, Import(str(file)))[0].lines[0].startswith("Added to")
    assert files(tmp_path)


def zipped(members):
    stored = io.BytesIO()
    with zipfile.ZipFile(stored, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return stored.getvalue()


def claiming_too_much(data):
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + (LARGEST_BACKUP + 1).to_bytes(4, "little") + data[at + 4 :]


def later_journal(members):
    journal = members["ABROAD.JNL"]
    return zipped(members | {"ABROAD.JNL": journal[:63] + b"\x63" + journal[64:]})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda members: zipped(members)[:-40], "is cut short"),
        (lambda members: b"", "is cut short"),
        (lambda members: zipped(members | {"BACKUP.INF": json.dumps({"format": 2})}), "newer release"),
        (lambda members: zipped(members | {"BACKUP.INF": '{"format": 1, "files": 99}'}), "of its 99 files"),
        (later_journal, "ABROAD.JNL is from a newer release"),
        (lambda members: zipped(members | {"../PATIENCE.OPT": b""}), "outside its folder"),
        (lambda members: zipped(members | {"/x": b""}), "outside its folder"),
        (lambda members: zipped(members | {"C:\\x": b""}), "outside its folder"),
        (lambda members: claiming_too_much(zipped(members)), f"the limit is {LARGEST_BACKUP}"),
        (lambda members: zipped({"README": b""}), "is no backup"),
    ],
)
def test_a_bad_backup_changes_nothing_and_its_cause_is_named(home_pc, laptop, tmp_path, spoil, cause):
    (file := tmp_path / "b.zip").write_bytes(spoil(files(home_pc)))
    before = files(laptop)
    (failure,) = send(laptop, Import(str(file)))
    assert cause in failure.reason
    assert files(laptop) == before


def test_a_folder_that_someone_zipped_by_hand_is_taken(home_pc, tmp_path):
    members = {f"My Games/{name.lower()}": data for name, data in files(home_pc).items()}
    (file := tmp_path / "games.zip").write_bytes(zipped(members | {"__MACOSX/._x": b""}))
    send(tmp_path / "new", Import(str(file)))
    assert record(tmp_path / "new") == record(home_pc)


def test_the_sample_of_the_first_backup_format_opens(tmp_path):
    send(tmp_path / "new", Import(str(DATA / "backup-1.zip")))
    assert record(tmp_path / "new") == record(shutil.copytree(DATA / "format-3", tmp_path / "opened"))


def test_a_damaged_journal_of_our_own_is_not_written_over(home_pc, laptop):
    DiskFolder(laptop).write("PATIENCE.JNL", b"damaged" * 100)
    before = files(laptop)
    assert "Nothing was changed" in carry(home_pc, laptop)[0].reason
    assert files(laptop) == before


def test_a_classic_table_in_a_folder_is_shown_before_it_is_merged(laptop, tmp_path):
    DiskFolder(old := tmp_path / "old").write("PATIENCE.BST", old_file(1, "PATIENCE", 30)[1])
    before = files(laptop)
    assert isinstance(send(laptop, Import(str(old)))[-1], events.ReadingsOffered)
    assert files(laptop)["PATIENCE.BST"] == before["PATIENCE.BST"]


def test_backup_replaces_a_file_only_with_force(home_pc, tmp_path):
    (file := tmp_path / "b.zip").write_text("mine")
    refused = run("ABROAD", "--backup", file, "--dir", home_pc)
    assert (refused.returncode, file.read_text()) == (1, "mine")
    assert "add --force" in refused.stderr
    run("ABROAD", "--backup", file, "--dir", home_pc, "--force")
    with zipfile.ZipFile(file) as archive:
        assert set(archive.namelist()) == {"BACKUP.INF", *files(home_pc)}


def test_a_result_that_waits_for_its_name_outlasts_an_import_of_its_journal(tmp_path):
    Player("golf", 2, folder=(here := tmp_path / "here")).type(GOLF).be_killed()
    journal = shutil.copy(here / "PATIENCE.JNL", tmp_path)
    for folder in (here, there := tmp_path / "there"):
        send(folder, Import(str(journal)))
    carry(here, there), carry(there, here)
    Player("golf", folder=there).type("Ann<Enter>")
    assert "Your name?" in (waiting := Player("golf", folder=shutil.copytree(here, tmp_path / "x"))).text
    assert waiting.totals["golf"].won == 1
    carry(there, here)
    assert "Your name?" not in Player("golf", folder=here).text
    assert [entry.name for entry in record(here)[0][1]["golf"]] == ["Ann"]


@pytest.mark.parametrize(
    "damage",
    ["game = 'golg'", "seconds = 'x'", "deal = 'x'", "entries = '[[1]]'", "helped = 'x'", "rows = 9"],
)
def test_a_damaged_row_of_theirs_never_reaches_our_journal(home_pc, laptop, damage):
    with closing(sqlite3.connect(home_pc / "PATIENCE.JNL")) as database, database:
        database.execute(f"UPDATE games SET {damage}")
    assert "PATIENCE.JNL is damaged, so it was left out." in carry(home_pc, laptop)[0].lines
    assert record(laptop)[0][0]["golf"].played == 1


def test_three_endings_of_one_game_leave_its_best_entry_in_any_order(tmp_path):
    Player("golf", 2, folder=tmp_path / "start").type(GOLF[:3]).loop.close()
    folders = [shutil.copytree(tmp_path / "start", tmp_path / name) for name in "abc"]
    Player("golf", folder=folders[0]).type("R").wait(9).type(f"{GOLF[3:]} Won<Enter>")
    Player("golf", folder=folders[1]).type("R QY Quit<Enter>")
    Player("golf", folder=folders[2]).type(f"R {GOLF[3:]}").be_killed()
    for number, order in enumerate(permutations(folders)):
        for folder in order:
            send(tmp_path / str(number), Import(str(folder)))
        totals, tables, _ = record(tmp_path / str(number))[0]
        assert (totals["golf"][:2], [entry.name for entry in tables["golf"]]) == ((1, 1), ["Won"])


def test_a_score_that_turns_out_to_have_had_help_goes_and_is_reported(home_pc, laptop):
    Player("golf", 5, folder=laptop).type("H QY Cy<Enter>")
    assert "Took out 1 best score" in " ".join(carry(home_pc, laptop)[0].lines)
    assert [entry.name for entry in record(laptop)[0][1]["golf"]] == ["Ann", "Bob"]


def test_a_reset_travels_with_its_games_and_our_own_is_the_first_to_be_undone(home_pc, laptop):
    send(home_pc, Agreed(StatisticsAction.RESET))
    Player("golf", 3, folder=home_pc).type("H QY<Esc>")
    for folder in (home_pc, laptop):
        send(folder, Agreed(StatisticsAction.RESET))
    carry(home_pc, laptop)
    assert "golf" not in record(laptop)[0][0]
    assert "Bob" in [entry.name for entry in record(laptop)[0][1]["golf"]]
    send(laptop, StatisticsAction.UNDO_RESET)
    assert record(laptop)[0][0]["golf"][:2] == (1, 0)


def test_two_old_folders_that_grew_apart_keep_each_games_larger_total(tmp_path):
    for name, game in (("a", "golf"), ("b", "vegas")):
        file = shutil.copytree(DATA / "before-the-journal", tmp_path / name) / "PATIENCE.STA"
        document = json.loads(file.read_text())
        document["games"][game]["played"] += 3
        file.write_text(json.dumps(document))
    wanted = record(tmp_path / "a")[0][0]["golf"], record(tmp_path / "b")[0][0]["vegas"]
    carry(tmp_path / "a", tmp_path / "b")
    totals = record(tmp_path / "b")[0][0]
    assert (totals["golf"], totals["vegas"]) == wanted


def test_a_large_backup_is_known_under_any_name(home_pc, tmp_path):
    (home_pc / "PATIENCE.001.JNL").write_bytes(random.Random(1).randbytes(400_000))
    send(home_pc, BackUp(file := str(tmp_path / "my.bak")))
    assert send(tmp_path / "new", Import(file))[0].lines[0].startswith("Added to")


def test_a_folder_of_the_first_release_that_was_played_on_is_not_added_to_itself(tmp_path):
    old = shutil.copytree(DATA / "format-1", tmp_path / "old")
    send(tmp_path / "new", Import(str(old)))
    document = json.loads((old / "PATIENCE.STA").read_text())
    document["games"]["klondike"]["played"] += 1
    (old / "PATIENCE.STA").write_text(json.dumps(document))
    send(tmp_path / "new", Import(str(old)))
    assert record(tmp_path / "new") == record(old)


def test_a_backup_warns_of_a_damaged_file(home_pc, tmp_path):
    (home_pc / "ABROAD.JNL").write_bytes(b"damaged" * 100)
    assert "ABROAD.JNL is damaged" in send(home_pc, BackUp(str(tmp_path / "b.zip")))[0].lines[1]
