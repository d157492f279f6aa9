"""Whatever a release stored must open whole in every later one. Never regenerate these samples."""

import shutil

import pytest

from programs.files.preferences import Preferences
from programs.files.scores import Entry
from programs.files.settings import Paint, Switch
from programs.files.statistics import Totals
from tests.player import DATA, Player


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA / "format-1", tmp_path / "files")


def test_format_1_of_patiences_files(folder):
    player = Player("klondike", folder=folder).type("R")
    app = player.app
    assert app.scores.tables()["klondike"] == (Entry("Zoë", "", 0, 52, 87, 17, 200),)
    assert app.settings == app.factory_settings.toggled(Switch.SOUND).painted(Paint.RED_SUITS, 5)
    assert app.preferences == Preferences(False, True, "Ann")
    assert app.statistics.totals()["klondike"] == Totals(1, 1, 0, 1, 1, 200, 0)
    assert "Cheat 1  Score 1  Moves 3  Errors 1  Time 0:12" in player.status
    assert player.type("<F6>").round.position == Player("klondike", 1).type("5F C 53 N 13").round.position


def test_format_1_of_abroads_files(folder):
    player = Player("four-kingdoms", folder=folder).type("R")
    app = player.app
    assert app.scores.tables()["tower-of-hanoy"] == (Entry("Björn", "12/25/26", 0, 1, 46, 10, 75),)
    assert app.settings == app.factory_settings._replace(float_rate=18, right_button="N")
    assert "Undo 04" in player.lines[24]
    assert (
        player.type("UU").round.position
        == Player("four-kingdoms", 1).type("P2 B2 LB GL MP UUU").round.position
    )
