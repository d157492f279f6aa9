"""Choosing a file by sight."""

import pytest

from tests.files.old_files import old_file
from tests.player import Player


@pytest.fixture(autouse=True)
def disk(home, tmp_path, monkeypatch):
    """The current folder has a data folder, a classic file, and many that are empty."""
    monkeypatch.chdir(tmp_path)
    Player("golf", 1, folder=tmp_path / "Games").type("H QY Ann<Enter>")
    (tmp_path / "old.bst").write_bytes(old_file(1, "PATIENCE", 30)[1])
    (tmp_path / "notes.txt").touch()
    for number in range(12):
        (tmp_path / f"Zed {number:02}").mkdir()


def test_it_lists_folders_tables_and_backups_only(tmp_path):
    player = Player("PATIENCE").type("BI")
    assert all(text in player.text for text in (tmp_path.name[-20:], "old.bst", "Games", "<DIR>"))
    assert "notes.txt" not in player.text
    assert "Zed 11" not in player.text
    assert "Zed 11" in player.click("▼").text


@pytest.mark.parametrize(
    "choose",
    [
        lambda player: player.type("<Down><Down><Down><Enter> <Down><Down><Down><Enter>"),
        lambda player: player.click("Games").click("PATIENCE.BST"),
        lambda player: player.type("games<Enter> patience.bst<Enter>"),
        lambda player: player.click("Zed 00").click("<UP>").type("Games/PATIENCE.BST<Enter>"),
    ],
)
def test_a_file_is_chosen_by_keys_by_mouse_or_by_name(choose):
    player = choose(Player("PATIENCE").type("BI"))
    assert [entry.name for entry in player.tables["golf"]] == ["Ann"]
    assert not player.type("U").tables["golf"]


def test_a_whole_data_folder_can_be_chosen():
    player = Player("PATIENCE").type("BI").click("Games").click("<ALL THE")
    assert player.totals["golf"].played == 1


def test_export_and_backup_propose_the_current_folder(tmp_path):
    Player("PATIENCE").type("BX<Enter><Enter> Z").click("Zed 00").type("<Enter>")
    assert (tmp_path / "PATIENCE.BST").exists()
    assert (tmp_path / "Zed 00" / "PATIENCE.ZIP").exists()


def test_a_click_writes_over_nothing(tmp_path):
    before = (tmp_path / "old.bst").read_bytes()
    player = Player("PATIENCE").type("BX").click("old.bst")
    assert "Are You Sure" in player.type("<Enter>").text
    assert (tmp_path / "old.bst").read_bytes() == before


def test_an_import_is_undone_and_done_again_with_another_reading(tmp_path):
    (tmp_path / "few.bst").write_bytes(old_file(7, "ABROAD", 3)[1])
    player = Player("ABROAD").type("BI few.bst<Enter>")
    assert not any(player.tables.values())
    first = player.type("Y").tables
    assert not any(player.type("U").tables.values())
    second = player.type("I few.bst<Enter> NY").tables
    assert first != second
    assert sum(map(len, second.values())) == 3
