"""The journal: taking in the files of older releases, and what happens when it can't be used."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from programs.play.commands import ShowPastGames
from programs.records.statistics import Totals
from tests.plain.listener import Listener
from tests.player import DATA, ROOT, WINS, Player, command, run
from tests.site.tab import Tab

WIN = WINS["golf"]["keys"]
OLD = DATA / "before-the-journal"
OLD_TOTALS = {
    "golf": Totals(3, 2, 0, 2, 2, 61, unfinished=1),
    "klondike": Totals(unfinished=1),
    "nestor": Totals(1, helped=1),
    "pyramid": Totals(1, 1, 0, 1, 1, 0),
    "vegas": Totals(1, money=-37),
}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(OLD, tmp_path / "files")


def totals_in(folder):
    return Player("PATIENCE", folder=folder).totals


def past_games(folder):
    return Player("PATIENCE", folder=folder).sitting.command(ShowPastGames(0, 99))[0].games


def test_the_old_files_are_taken_in_whole_and_once_and_are_left_as_they_were(folder):
    assert totals_in(folder) == totals_in(folder) == OLD_TOTALS
    old_games = json.loads((OLD / "PATIENCE.REV").read_text())["games"]
    assert [(g.game_id, g.game.name, g.deal.number, *g[3:]) for g in past_games(folder)] == [
        tuple(game.values())[:9] for game in old_games
    ]
    for name in ("PATIENCE.STA", "PATIENCE.REV"):
        assert (folder / name).read_bytes() == (OLD / name).read_bytes()


def test_a_browser_that_has_the_old_storage_shows_the_same(folder, tmp_path):
    files = {path.name: path.read_bytes() for path in OLD.iterdir()}
    for _ in range(2):
        tab = Tab(files=files).enter("PATIENCE").type("<F8>")
        assert tab.text == Player("PATIENCE", folder=folder).type("<F8>").text
    assert "1 to 6 of 6" in tab.type("G").text


def test_play_goes_on_from_the_old_totals(folder):
    assert "Your name?" in Player("pyramid", folder=folder).text
    Player("golf", 2, folder=folder).type(WIN + "<Esc>")
    Player("golf", 5, folder=folder).type("<F4>Y")
    assert totals_in(folder) == OLD_TOTALS | {
        "golf": OLD_TOTALS["golf"]._replace(played=4, helped=1, replayed=1)
    }
    Player("golf", folder=folder).type("R QY<Esc>")
    assert totals_in(folder)["golf"] == Totals(5, 2, 1, 0, 2, 61, replayed=1)


@pytest.mark.parametrize(("game", "keys"), [("nestor", "23 QQY"), ("klondike", "N QQY")])
def test_help_that_an_old_past_game_or_save_had_stays_with_its_deal(game, keys, folder):
    assert "the solver helped" in Player(game, 1, folder=folder).type(keys).text


def test_an_old_discard_that_is_won_after_all_is_taken_back_with_its_money(folder):
    Player("vegas", folder=folder).type("R" + "".join(WINS["vegas"]["keys"].split()[20:]))
    assert totals_in(folder)["vegas"] == Totals(1, 1, 0, 1, 1, 0, 208)


def test_an_old_result_that_was_counted_and_has_no_past_game_is_not_counted_again(folder):
    (folder / "PATIENCE.REV").unlink()
    player = Player("pyramid", folder=folder).type("Eve<Enter>")
    assert (player.totals["pyramid"], player.tables["pyramid"][0].name) == (OLD_TOTALS["pyramid"], "Eve")
    assert [past.game.name for past in past_games(folder)] == ["pyramid"]


def test_what_an_old_release_adds_afterwards_counts_and_the_rest_does_not_count_again(folder):
    totals_in(folder)
    document = json.loads((folder / "PATIENCE.STA").read_text())
    document["games"]["nestor"]["played"] += 1
    (folder / "PATIENCE.STA").write_text(json.dumps(document))
    assert totals_in(folder) == OLD_TOTALS | {"nestor": Totals(2, helped=1)}


_DYING = """
import os, pathlib, sqlite3, sys
from tests.player import Player
steps = iter(range(int(sys.argv[2])))
def connect(*arguments, connect=sqlite3.connect, **options):
    database = connect(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")  # So pages reach the file before the commit.
    database.set_trace_callback(lambda text: next(steps, None) is None and os._exit(9))
    return database
sqlite3.connect = connect
Player("PATIENCE", folder=pathlib.Path(sys.argv[1])).type("<F8>")
"""


@pytest.mark.parametrize("statement", range(1, 101, 9))
def test_a_kill_half_way_through_taking_them_in_loses_nothing(statement, folder):
    assert subprocess.call([sys.executable, "-c", _DYING, folder, str(statement)], cwd=ROOT) == 9
    assert (totals_in(folder), len(past_games(folder))) == (OLD_TOTALS, 6)


def test_programs_that_start_at_once_take_them_in_once(folder):
    words = command("PATIENCE", "--statistics", "--dir", folder)
    programs = [subprocess.Popen(words, stdout=subprocess.PIPE) for _ in range(6)]
    printed = [json.loads(program.communicate(timeout=120)[0])["games"] for program in programs]
    assert [games["golf"]["played"] for games in printed] == [3] * 6
    assert totals_in(folder) == OLD_TOTALS


@pytest.mark.parametrize("value", [[], "1", 1.5, -1, 10**99, {}])
def test_old_statistics_with_a_count_that_is_none_are_reported_and_hold_up_nothing(value, tmp_path):
    document = json.loads((DATA / "format-1" / "PATIENCE.STA").read_text())
    document["games"]["klondike"]["best_seconds"] = value
    (tmp_path / "PATIENCE.STA").write_text(json.dumps(document))
    player = Player("golf", 1, folder=tmp_path).type("B HQY <F8>")
    assert ("PATIENCE.STA is damaged" in player.status, player.totals) == (True, {"golf": Totals(played=1)})


def test_a_damaged_old_file_is_taken_in_once_it_is_mended_or_is_set_aside_by_a_reset(folder):
    (folder / "PATIENCE.STA").write_text("{")
    (folder / "PATIENCE.REV").write_text("{")
    done = run("PATIENCE", "--statistics", "--dir", folder)
    assert (done.returncode, done.stderr.count("\n"), "PATIENCE.REV is damaged" in done.stderr) == (
        1,
        1,
        True,
    )
    shutil.copy(OLD / "PATIENCE.STA", folder)
    assert totals_in(folder)["golf"] == OLD_TOTALS["golf"]
    assert "PATIENCE.001.REV" in Player("PATIENCE", folder=folder).type("<F8>RY").status
    assert (folder / "PATIENCE.001.REV").read_text() == "{"


def changed(statement):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute(statement)

    return change


def page_wiped(path):
    """The page of the past games' index, which neither a count nor a mark of help would read."""
    with closing(sqlite3.connect(path)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'past_games'").fetchone()
    data = bytearray(path.read_bytes())
    data[(page - 1) * 4096 : page * 4096] = b"\xff" * 4096
    path.write_bytes(data)


SPOILERS = {
    "rubbish": (lambda path: path.write_bytes(b"rubbish" * 999), "is damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
    "a page wiped": (page_wiped, "is damaged"),
    "another program's": (changed("PRAGMA application_id = 7"), "is damaged"),
    "later": (changed("PRAGMA user_version = 99"), "is from a newer release"),
    "read-only": (lambda path: path.chmod(0o444), "read-only"),
}


@pytest.mark.parametrize("how", SPOILERS)
def test_a_journal_that_cannot_be_used_is_reported_and_left_alone_while_results_and_help_wait(how, tmp_path):
    (spoil, cause), path = SPOILERS[how], tmp_path / "PATIENCE.JNL"
    Player("golf", 1, folder=tmp_path).type("B HQY")
    sound = path.read_bytes()
    spoil(path)
    spoilt = path.read_bytes()
    player = Player("golf", 2, folder=tmp_path).type(WIN + "Ann<Enter>")
    assert (cause in player.status, player.tables["golf"][0].name) == (True, "Ann")
    player.type("<F7>5<Enter> <F2>Y")
    assert "the solver helped" in Player("golf", 5, folder=tmp_path).type("HQY").text
    assert cause in Player("PATIENCE", folder=tmp_path).type("<F8>").text
    assert run("PATIENCE", "--statistics", "--dir", tmp_path).returncode == 1
    assert path.read_bytes() == spoilt
    path.chmod(0o644)
    path.write_bytes(sound)
    assert totals_in(tmp_path) == {"golf": Totals(3, 1, 0, 0, 1, 0)}
    assert (list(tmp_path.glob("GOLF-*")), len(player.tables["golf"])) == ([], 1)
    assert "the solver helped" in Player("golf", 5, folder=tmp_path).type("HQY").text


def test_a_reset_keeps_a_damaged_journal_and_lets_the_results_in(tmp_path):
    (tmp_path / "PATIENCE.JNL").write_bytes(b"rubbish" * 999)
    listener = Listener("golf", 1, folder=tmp_path)
    listener.say("h", "quit", "yes", "no")
    assert "PATIENCE.JNL is damaged. Say reset statistics" in listener.say("statistics")
    assert "kept as PATIENCE.001.JNL" in listener.say("reset statistics", "yes")
    assert (tmp_path / "PATIENCE.001.JNL").read_bytes() == b"rubbish" * 999
    assert totals_in(tmp_path) == {"golf": Totals(played=1)}


def test_a_journal_of_a_later_format_cannot_be_reset(tmp_path):
    Player("golf", 1, folder=tmp_path).type("B HQY")
    changed("PRAGMA user_version = 99")(tmp_path / "PATIENCE.JNL")
    assert "Reset" not in Player("PATIENCE", folder=tmp_path).type("<F8>").text
    assert "newer release" in Listener("PATIENCE", folder=tmp_path).say("reset statistics", "yes")
    assert [path.name for path in tmp_path.glob("*.JNL")] == ["PATIENCE.JNL"]


def test_a_result_waits_while_the_journal_has_no_room_to_grow(tmp_path, monkeypatch):
    Player("golf", 1, folder=tmp_path).type("B HQY")

    def connect(*arguments, connect=sqlite3.connect, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 1")
        return database

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        player = Player("klondike", 1, "--keys", "B" + "N" * 5000 + "QQY", folder=tmp_path)
        assert "No space left" in player.text
    assert totals_in(tmp_path)["klondike"].played == 1
