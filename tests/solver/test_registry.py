import subprocess
import sys

import pytest

from programs.cards.game import Options
from programs.games.menus import GAMES
from programs.solver.registry import search_for
from programs.solver.search import untuned
from tests.player import ROOT


@pytest.mark.parametrize("name", GAMES)
def test_each_game_finds_its_own_search_unless_the_rules_are_off(name):
    folder = (GAMES[name].variant_of or GAMES[name]).name.replace("-", "_")
    assert search_for(GAMES[name]()).__module__ == f"programs.solver.games.{folder}.search"
    assert search_for(GAMES[name](Options(rules=False))) is untuned.search


def test_a_search_is_imported_only_when_its_game_asks_for_it():
    script = """
import sys, programs.patience, programs.abroad, programs.cli.main, programs.cli.playing
from programs.games.golf import Golf
from programs.solver.registry import search_for
search_for(Golf())
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {name.split(".")[3] for name in loaded if name.startswith("programs.solver.games.")} == {"golf"}
