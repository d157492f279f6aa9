"""A search that runs short of memory says "unknown", and harms nothing else."""

import subprocess
import sys
import weakref

import pytest

from programs.games.golf import Golf
from programs.solver import solvability
from programs.solver.search import budget
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.solvability import Outcome
from tests.player import ROOT
from tests.solver.samples import dealt
from tests.solver.yardstick import AMPLE, verdict_on


def test_after_a_memory_error_the_states_are_freed_before_the_answer_is_given(monkeypatch):
    class States:
        pass

    remembered = []

    def greedy(*_):
        states = States()
        states.cache = states
        remembered.append(weakref.ref(states))
        raise MemoryError

    monkeypatch.setattr(solvability, "search_for", lambda game: greedy)
    assert verdict_on(Golf(), dealt(Golf(), 1)).outcome is Outcome.UNKNOWN
    assert [states() for states in remembered] == [None]


def test_all_stages_of_a_search_leave_a_quarter_of_the_memory_that_the_first_found(monkeypatch):
    monkeypatch.setattr(budget, "bytes_left", iter([100, 25, 24]).__next__)
    whole = Budget(AMPLE)
    first = whole.share(0.5)
    first.check(1000)
    first.check(2000)
    with pytest.raises(Exhausted):
        whole.share(0.5).check(1000)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a process how near its cap it is")
@pytest.mark.parametrize("limit", ["RLIMIT_AS", "RLIMIT_DATA"])
def test_under_a_cap_a_search_stops_while_other_threads_can_still_allocate(limit):
    script = f"""
import resource
from programs.games.golf import Golf
from programs.solver import solvability
from programs.solver.search.budget import Budget
from tests.solver.samples import dealt

def greedy(game, position, budget):
    states = []
    try:
        while True:
            states.append(bytes(1000))
            budget.check(len(states))
    finally:
        print(len(states) > 30_000, len(bytes(10_000_000)))

resource.setrlimit(resource.{limit}, (120_000_000, 120_000_000))
solvability.search_for = lambda game: greedy
print(solvability.solve(Golf(), dealt(Golf(), 1), Budget({AMPLE})).outcome)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True, timeout=120)
    assert printed.split() == ["True", "10000000", "unknown"]
