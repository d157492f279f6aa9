import pytest

from programs.solver.search.budget import MOST_STATES, Budget, Exhausted
from programs.solver.search.level_search import DEAD_END, level_by_level
from tests.solver.yardstick import AMPLE


def longer_words(word):
    return [(letter, word + letter) for letter in "ab" if len(word) < 10]


def by_length_preferring_a(word, steps):
    return len(word), word.count("b")


def spell(goal, starts=("",), appraise=by_length_preferring_a, budget=None, weight=1):
    return level_by_level(starts, longer_words, goal.__eq__, appraise, budget or Budget(AMPLE), weight=weight)


def test_finds_the_goal_that_looks_worst_at_every_level():
    assert spell("b" * 10) == ["b"] * 10


def test_gives_none_when_there_is_no_goal():
    assert spell("c") is None


def test_gives_the_steps_from_whichever_start_leads_to_the_goal():
    assert spell("xab", starts=("w", "x", "y")) == ["a", "b"]
    assert spell("y", starts=("x", "y")) == []


def test_returns_to_a_level_that_it_has_passed():
    assert spell("abba", appraise=lambda word, steps: (10 - steps, 0)) == list("abba")


@pytest.mark.parametrize("lost", ["", "ab"])
def test_drops_a_lost_state(lost):
    assert spell("abba", appraise=lambda word, steps: (steps, DEAD_END if word == lost else 0)) is None


def test_a_stopped_search_is_not_a_loss():
    budget = Budget(AMPLE)
    budget.stop()
    with pytest.raises(Exhausted):
        spell("c", budget=budget)


def test_heavy_states_use_up_the_memory_sooner():
    with pytest.raises(Exhausted):
        spell("c", weight=MOST_STATES / 1000)
