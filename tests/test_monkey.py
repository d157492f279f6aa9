import pytest

from programs.games.menus import GAMES, MENUS
from programs.records.settings import Switch
from tests import monkey


@pytest.mark.parametrize("name", GAMES)
def test_random_play_keeps_every_promise(name):
    tally = sum((monkey.play_one_game(name, seed, 170) for seed in (1, 2, 3)), start=monkey.Counter())
    assert all(tally[kind] for kind in ("clicks", "refusals", "undos", "changes")), tally


@pytest.mark.parametrize("name", [game.name for game in MENUS["ABROAD"]])
def test_random_play_with_the_rules_off(name):
    assert monkey.play_one_game(name, 4, 300, off=[Switch.RULES])["changes"] > 20


@pytest.mark.parametrize("name", ["monte-carlo", "weddings"])
def test_random_play_with_five_rows(name):
    assert monkey.play_one_game(name, 5, 150, "--rows", "5")["changes"]


@pytest.mark.parametrize("program", MENUS)
def test_roaming_over_all_screens(program):
    assert {"MainMenu", "Table", "HelpScreen", "Box"} <= set(monkey.roam(program, 1, 2500))
