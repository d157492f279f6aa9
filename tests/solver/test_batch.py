"""When --solve cannot give a verdict, it says why in one line."""

import os
import subprocess
import sys

import pytest

from tests.player import ROOT

# Each worker imports this script too, and so gets the same faulty search.
SCRIPT = """
import os, sys
from programs import launch
from programs.cards.deal import numbered_deal
from programs.solver import solvability

def faulty(game, position, budget):
    if position == game.deal(numbered_deal(3).deck):
        {fault}

solvability.search_for = lambda game: faulty
if __name__ == "__main__":
    sys.exit(launch.{program}())
"""


def solve_with_a_fault_in_deal_3(folder, fault, program, game, deals):
    """The deals that got a verdict, and the complaint."""
    script = folder / "faulty.py"
    script.write_text(SCRIPT.format(program=program.lower(), fault=fault))
    done = subprocess.run(
        [sys.executable, script, game, "--deal", deals, "--solve"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 1
    return [int(line.split()[0]) for line in done.stdout.splitlines()], done.stderr


@pytest.mark.parametrize(("program", "game"), [("PATIENCE", "golf"), ("ABROAD", "weddings")])
def test_a_killed_worker_ends_the_range(program, game, tmp_path):
    assert solve_with_a_fault_in_deal_3(tmp_path, "os.kill(os.getpid(), 9)", program, game, "1-9999999") == (
        [1, 2],
        f"{program}: the process that was solving deal 3 was killed, or crashed\n",
    )


@pytest.mark.parametrize(("deals", "answered"), [("3", []), ("1-9999999", [1, 2])])
def test_a_false_win_is_reported_as_a_bug(deals, answered, tmp_path):
    assert solve_with_a_fault_in_deal_3(tmp_path, "return []", "PATIENCE", "golf", deals) == (
        answered,
        "PATIENCE: a bug in the solver: on deal 3, the search for golf gave a line that does not win\n",
    )
