import subprocess
import sys

from programs.games.menus import GAMES
from programs.solver.registry import SEARCH_MODULES
from tests.player import ROOT


def test_every_game_is_listed():
    assert set(SEARCH_MODULES) == set(GAMES)


def test_every_tuned_search_is_listed():
    modules = {f"programs.solver.games.{path.stem}" for path in ROOT.glob("programs/solver/games/[a-z]*.py")}
    assert modules == set(SEARCH_MODULES.values()) - {"programs.solver.plain"}


def test_a_search_is_imported_only_when_its_game_asks_for_it():
    script = """
import sys, programs.patience, programs.abroad, programs.cli.main, programs.cli.playing
from programs.games.golf import Golf
from programs.solver.registry import search_for
search_for(Golf())
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert set(loaded) & set(SEARCH_MODULES.values()) == {"programs.solver.games.golf"}
