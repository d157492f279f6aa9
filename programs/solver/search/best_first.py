"""Two complete searches over any kind of state. Each gives the steps to a goal, or None if there is none."""

import heapq
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from programs.solver.search.budget import Budget

State = TypeVar("State")
"""A position in whatever form a search keeps it."""
Step = TypeVar("Step")
"""What leads from one state to the next. It may stand for several moves."""

NO_PARENT = -1
_CHECK_EVERY = 32


def depth_first(
    start: State,
    successors: Callable[[State], Iterable[tuple[Step, State]]],
    is_goal: Callable[[State], bool],
    budget: Budget,
    key: Callable[[State], Hashable] | None = None,
) -> list[Step] | None:
    """Try successors in the order given. States with the same `key` count as one."""
    if is_goal(start):
        return []
    seen = {key(start) if key else start}
    steps: list[Step] = []
    untried = [iter(successors(start))]
    while untried:
        for step, state in untried[-1]:
            identity = key(state) if key else state
            if identity in seen:
                continue
            steps.append(step)
            if is_goal(state):
                return steps
            seen.add(identity)
            if not len(seen) % _CHECK_EVERY:
                budget.check(len(seen))
            untried.append(iter(successors(state)))
            break
        else:
            untried.pop()
            del steps[-1:]
    return None


def best_first(
    start: State,
    successors: Callable[[State], Iterable[tuple[Step, State]]],
    is_goal: Callable[[State], bool],
    cost: Callable[[State, int], float],
    budget: Budget,
    key: Callable[[State], Hashable] | None = None,
) -> list[Step] | None:
    """Always go on from the state of lowest `cost(state, steps taken)`, the newest among equals."""
    if is_goal(start):
        return []
    seen = {key(start) if key else start}
    parents: list[int] = []
    steps: list[Step] = []
    # An entry is a cost, the state's index in `steps`, its depth and the state. The index is negated so that
    # the newest state comes first.
    frontier = [(0.0, -NO_PARENT, 0, start)]
    while frontier:
        budget.check(len(seen))
        _, negated_index, depth, current = heapq.heappop(frontier)
        for step, state in successors(current):
            identity = key(state) if key else state
            if identity in seen:
                continue
            seen.add(identity)
            parents.append(-negated_index)
            steps.append(step)
            if is_goal(state):
                return steps_to_newest(parents, steps)
            heapq.heappush(frontier, (cost(state, depth + 1), 1 - len(steps), depth + 1, state))
    return None


def steps_to_newest(parents: list[int], steps: list[Step]) -> list[Step]:
    """Return the steps to the state that was reached last.

    The lists have one item for each state reached: its parent's index, and the step from that parent. A start
    has no items, and its index is NO_PARENT or lower.
    """
    route = []
    index = len(steps) - 1
    while index > NO_PARENT:
        route.append(steps[index])
        index = parents[index]
    return route[::-1]
