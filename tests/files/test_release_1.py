"""The running totals of release 1.0, when two folders of them meet."""

import json

import pytest

from programs.files.store.folder import DiskFolder
from programs.play.commands import Import
from tests.plain.listener import Listener
from tests.player import Player, run


def statistics_of_release_1(games, names_them=True):
    """Return the .STA and .REV after these games of Golf. Each id gives a deal, and whether it was won."""
    totals = {"played": len(games), "won": sum(won for _, won in games.values()), "helped": 0, "streak": 0}
    totals |= {"best_streak": 0, "best_seconds": None, "money": 0}
    statistics = {"format": 1, "games": {"golf": totals}}
    if not names_them:
        return {"PATIENCE.STA": json.dumps(statistics).encode()}
    statistics["counted"] = {key: key.lower() for key in list(games)[-200:]}
    usual = {"game": "golf", "keys": "H", "date": "01/02/26", "helped": False, "score": 0, "moves": 0}
    past = [
        usual | {"game_id": key, "deal": deal, "won": won, "rules": True, "rows": 4}
        for key, (deal, won) in list(games.items())[:-101:-1]
    ]
    documents = {"PATIENCE.STA": statistics, "PATIENCE.REV": {"format": 1, "games": past}}
    return {name: json.dumps(document).encode() for name, document in documents.items()}


def old_folder(path, lost=(), won=(), names_them=True):
    games = {f"GOLF-{deal:08X}": (deal, deal in won) for deal in (*lost, *won)}
    for name, data in statistics_of_release_1(games, names_them).items():
        DiskFolder(path).write(name, data)
    return path


def golf_in(folder):
    return Player("PATIENCE", folder=folder).totals["golf"][:2]


@pytest.mark.parametrize("games_before", [1, 500])
def test_two_copies_that_grew_apart_count_each_game_once_in_either_order(tmp_path, games_before):
    shared = range(1000, 1000 + games_before)
    desktop, laptop = (
        old_folder(tmp_path / "d", [*shared, 3, 4, 6]),
        old_folder(tmp_path / "l", shared, [2, 5]),
    )
    for source, target in ((desktop, laptop), (laptop, desktop), (desktop, laptop)):
        assert run("PATIENCE", "--import", source, "--dir", target).returncode == 0
        assert golf_in(target) == (games_before + 5, 2)


def test_two_records_that_name_all_their_games_are_added_up_unasked(tmp_path):
    run(
        "PATIENCE",
        "--import",
        old_folder(tmp_path / "a", [1], [2]),
        "--dir",
        old_folder(tmp_path / "b", [3], [4]),
    )
    assert golf_in(tmp_path / "b") == (4, 2)


DOUBTFUL = {
    "the first release names no game": (
        {"lost": range(1, 31), "names_them": False},
        {"won": range(1, 51), "names_them": False},
    ),
    "one is 201 games behind": ({"lost": [1]}, {"lost": range(1, 203)}),
}


@pytest.mark.parametrize("case", DOUBTFUL)
@pytest.mark.parametrize("answers", [("yes",), ("no", "yes"), ("no", "no")])
def test_totals_that_cannot_be_told_apart_are_asked_about_once(tmp_path, case, answers):
    source, target = (
        old_folder(tmp_path / name, **games) for name, games in zip("ab", DOUBTFUL[case], strict=True)
    )
    ours, theirs = golf_in(target)[0], len(DOUBTFUL[case][0]["lost"])
    refused = run("PATIENCE", "--import", source, "--dir", target, "--force")
    assert (refused.returncode, "may count the same games" in refused.stderr) == (1, True)
    listener = Listener("PATIENCE", folder=target)
    assert "Are they of separate games?" in listener.say(f"import {source}")
    listener.say(*answers)
    assert golf_in(target)[0] == (ours + theirs if answers == ("yes",) else ours)
    again = listener.sitting.command(Import(str(source)))
    assert (type(again[0]).__name__ == "Asked") == (answers == ("no", "no"))


def test_the_old_files_are_read_once_a_run(tmp_path, monkeypatch):
    player, read, names = Player("PATIENCE", folder=old_folder(tmp_path, [1])), DiskFolder.read, []
    monkeypatch.setattr(
        DiskFolder, "read", lambda self, name, *more: (names.append(name), read(self, name, *more))[1]
    )
    player.type("<F8>C G H QY<Esc> <F8>")
    assert names.count("PATIENCE.STA") == 1
