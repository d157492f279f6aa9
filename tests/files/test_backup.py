"""Backups and data folders, out and in."""

import errno
import io
import json
import random
import shutil
import sqlite3
import sys
import zipfile
from contextlib import closing
from functools import partial
from itertools import permutations

import pytest

from programs.files.store.disk import LARGEST_BACKUP
from programs.files.store.folder import DiskFolder
from programs.play import events
from programs.play.commands import AfterImport, Agreed, BackUp, Import, StatisticsAction
from tests.files.old_files import old_file
from tests.player import DATA, WINS, Player, run
from tests.records import at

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
        "Added to PATIENCE: 1 game played, 1 unfinished game, 1 best score, 1 deal that has had help.",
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
    assert "so your replays go up by 1" in " ".join(carry(home_pc, laptop)[0].lines)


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


def zipped(members, method=zipfile.ZIP_DEFLATED):
    stored = io.BytesIO()
    with zipfile.ZipFile(stored, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return stored.getvalue()


def spoilt_inside(data):
    return data[:60] + bytes(40) + data[100:]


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
        (lambda members: zipped(members | {"PATIENCE.OPT": bytes(300_000)}), "PATIENCE.OPT is too large"),
        (lambda members: spoilt_inside(zipped(members, zipfile.ZIP_LZMA)), "is cut short or damaged"),
        (lambda members: zipped(members, zipfile.ZIP_BZIP2), "packed in an unknown way"),
        (later_journal, "ABROAD.JNL is from a newer release"),
        (lambda members: zipped(members | {"../PATIENCE.OPT": b""}), "outside its folder"),
        (lambda members: zipped(members | {"/x": b""}), "outside its folder"),
        (lambda members: zipped(members | {"C:\\x": b""}), "outside its folder"),
        (lambda members: claiming_too_much(zipped(members)), "is too large"),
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
    [
        "game = 'golg'",
        "begun = 9e999",
        "place = -1",
        "zone = 999999",
        "seconds = 'x'",
        "deal = 'x'",
        "entries = '[[1]]'",
        "helped = 'x'",
        "rows = 9",
    ],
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


def test_help_that_another_computer_had_takes_nothing_from_a_game_that_has_ended_here(home_pc, laptop):
    Player("golf", 5, folder=laptop).type("H QY Cy<Enter>")
    carry(home_pc, laptop)
    assert {entry.name for entry in record(laptop)[0][1]["golf"]} == {"Ann", "Bob", "Cy"}
    assert Player("golf", 5, folder=laptop).type("H QY").round.helped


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
    (home_pc / "ABROAD.JNL").write_bytes(random.Random(1).randbytes(400_000))
    send(home_pc, BackUp(file := str(tmp_path / "my.bak")))
    assert send(tmp_path / "new", Import(file))[0].lines[0].startswith("Added to")


def test_a_backup_warns_of_a_damaged_file(home_pc, tmp_path):
    (home_pc / "ABROAD.JNL").write_bytes(b"damaged" * 100)
    assert "ABROAD.JNL is damaged" in send(home_pc, BackUp(str(tmp_path / "b.zip")))[0].lines[1]


def test_a_save_of_ours_that_took_another_way_outlasts_an_import(home_pc, laptop):
    carry(home_pc, laptop)
    Player("klondike", folder=laptop).type("R C 53").loop.close()
    Player("klondike", folder=home_pc).type("R N").loop.close()
    logs = {
        json.loads(path.read_bytes())["log"] for folder in (home_pc, laptop) for path in folder.glob("KLO*")
    }
    carry(laptop, home_pc)
    assert {json.loads(path.read_bytes())["log"] for path in home_pc.glob("KLO*")} == logs
    assert len(logs) == 2


NEEDS_LINKS = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")


@NEEDS_LINKS
def test_a_backup_follows_links(home_pc, tmp_path):
    wanted = record(home_pc)
    for name in ("PATIENCE.JNL", "PATIENCE.BST"):
        (home_pc / name).symlink_to((home_pc / name).rename(tmp_path / name))
    carry(home_pc, tmp_path / "new")
    assert record(tmp_path / "new") == wanted


@NEEDS_LINKS
def test_a_backup_says_what_it_lacks(home_pc, tmp_path):
    (home_pc / "ABROAD.OPT").unlink()
    (home_pc / "ABROAD.OPT").symlink_to(tmp_path / "gone")
    (home_pc / "ABROAD.JNL").write_bytes(b"")
    for name in ("MINE.BST", "PATIENCE.001.BST", "PATIENCE.002.BST"):
        shutil.copy(home_pc / "PATIENCE.BST", home_pc / name)
    assert send(home_pc, BackUp(str(tmp_path / "b.zip")))[0].lines[1:] == (
        "ABROAD.OPT is a link to a file that is not there, so the backup lacks it",
        "ABROAD.JNL is empty, so an import will leave it out",
        "It holds your records only, so it leaves out MINE.BST and the 2 kept copies that UNDELETE lists",
    )


@pytest.mark.parametrize(
    "mark", [" (conflicted copy)", ".sync-conflict-20260101-120000-ABCDEFG", "-LAPTOP", " 2"]
)
def test_a_sync_services_second_copies_are_taken_in_here_and_through_a_backup(
    home_pc, laptop, tmp_path, mark
):
    for ending in ("JNL", "BST"):
        shutil.copy(laptop / f"PATIENCE.{ending}", home_pc / f"PATIENCE{mark}.{ending}")
    carry(home_pc, tmp_path / "new")
    assert "has been taken in" in Player("PATIENCE", folder=home_pc).type("<F8>").status
    for folder in (home_pc, tmp_path / "new"):
        totals, tables, _ = record(folder)[0]
        assert (totals["golf"].played, [entry.name for entry in tables["golf"]]) == (2, ["Ann", "Bob"])
    assert "taken in" not in Player("PATIENCE", folder=home_pc).type("<F8>").status


def test_a_backup_that_was_unzipped_played_in_and_zipped_again_is_taken(home_pc, tmp_path):
    send(home_pc, BackUp(str(tmp_path / "b.zip")))
    shutil.unpack_archive(tmp_path / "b.zip", unzipped := tmp_path / "outer" / "Games 12.30")
    Player("golf", 9, folder=unzipped).type("H").loop.close()
    with closing(sqlite3.connect(unzipped / "PATIENCE.JNL")) as database:
        database.execute("PRAGMA journal_mode = WAL")
    (file := tmp_path / "again.zip").write_bytes(
        zipped({f"Games 12:30/{n}": d for n, d in files(unzipped).items()})
    )
    for index, source in enumerate((file, unzipped.parent)):
        send(tmp_path / str(index), Import(str(source)))
        assert record(tmp_path / str(index)) == record(unzipped)


@pytest.mark.parametrize("sample", ["before-the-journal", "release-2.0"])
def test_a_read_only_disk_gives_its_statistics_and_a_backup(sample, tmp_path, monkeypatch):
    wanted = record(shutil.copytree(DATA / sample, tmp_path / "opened"))[0][0]
    folder = shutil.copytree(DATA / sample, tmp_path / "disc")

    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    def connect(path, *arguments, connect=sqlite3.connect, **options):
        is_on_disc = str(path).startswith(str(folder))
        return connect(f"{path.as_uri()}?mode=ro" if is_on_disc else path, *arguments, **options, uri=True)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        patch.setattr("fasteners.InterProcessLock.acquire", refuse)
        totals = Player("PATIENCE", folder=folder).totals
        send(folder, BackUp(str(tmp_path / "b.zip")))
    assert totals["golf"][:3] == wanted["golf"][:3]
    send(tmp_path / "new", Import(str(tmp_path / "b.zip")))
    assert record(tmp_path / "new")[0][0] == wanted


def test_a_spoilt_schema_gets_one_line_from_each_command(home_pc, laptop, tmp_path):
    journal = home_pc / "PATIENCE.JNL"
    journal.write_bytes(journal.read_bytes().replace(b"CREATE TABLE", b"CREATE TA\xffLE"))
    assert "PATIENCE.JNL is damaged" in send(home_pc, BackUp(str(tmp_path / "b.zip")))[0].lines[1]
    assert send(laptop, Import(str(journal)))[0].reason == "PATIENCE.JNL is damaged"
    assert (
        run(
            "PATIENCE", "--prompt", "--plain", "--dir", home_pc, stdin=None, input="DEL PATIENCE.JNL\n"
        ).stderr
        == ""
    )
    assert not journal.exists()


def test_a_clock_before_1980_makes_a_backup(home_pc, tmp_path):
    with at("1975-06-01T12:00"):
        carry(home_pc, tmp_path / "new")
    assert record(tmp_path / "new") == record(home_pc)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_large_input_is_refused_before_it_is_read(tmp_path):
    with zipfile.ZipFile(
        liar := tmp_path / "liar.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        with archive.open("PATIENCE.JNL", "w") as member:
            member.writelines([bytes(2**20)] * 300)
        archive.infolist()[0].file_size = 4096
    (large := tmp_path / "large").mkdir()
    with (large / "PATIENCE.JNL").open("wb") as journal:
        journal.truncate(400 * 2**20)

    def cap():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (250 * 2**20,) * 2)

    for source, cause in ((liar, "cut short or damaged"), (large, "too large")):
        done = run("PATIENCE", "--import", source, "--dir", tmp_path / "new", preexec_fn=cap)
        assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (1, 1, True), done.stderr
    typed = run(
        "PATIENCE",
        "--prompt",
        "--plain",
        "--dir",
        large,
        stdin=None,
        input="TYPE PATIENCE.JNL\n",
        preexec_fn=cap,
    )
    assert "too large" in typed.stdout


def test_nothing_needs_sqlite_to_serialize(home_pc, tmp_path, monkeypatch):
    class Bare(sqlite3.Connection):
        serialize = deserialize = None

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Bare))
    carry(home_pc, tmp_path / "new")
    assert record(tmp_path / "new") == record(home_pc)
    assert Player("golf", 1).type("H QY<Esc>").totals["golf"].played == 1


def test_a_result_that_is_copied_back_after_it_was_named_is_not_entered_again(tmp_path):
    Player("golf", 2, folder=tmp_path).type(GOLF).be_killed()
    waiting = {path: path.read_bytes() for path in tmp_path.glob("*.END")}
    Player("golf", folder=tmp_path).type("Ann<Enter>")
    for path, data in waiting.items():
        path.write_bytes(data)
    player = Player("golf", folder=tmp_path)
    assert ("Your name?" in player.text, len(player.tables["golf"]), len(waiting)) == (False, 1, 1)
