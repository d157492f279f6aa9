"""Two complete searches over any kind of state. Each gives the steps to a goal, or None if there is none."""

import heapq
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from programs.solver.budget import Budget

State = TypeVar("State")
Step = TypeVar("Step")

_CHECK_EVERY = 32


def depth_first(
    start: State,
    successors: Callable[[State], Iterable[tuple[Step, State]]],
    is_goal: Callable[[State], bool],
    budget: Budget,
    key: Callable[[State], Hashable] | None = None,
) -> list[Step] | None:
    """Try successors in the order given. States with one `key`, if there is one, count as one."""
    if is_goal(start):
        return []
    seen = {key(start) if key else start}
    steps: list[Step] = []
    choices = [iter(successors(start))]
    while choices:
        for step, state in choices[-1]:
            identity = key(state) if key else state
            if identity in seen:
                continue
            steps.append(step)
            if is_goal(state):
                return steps
            seen.add(identity)
            if not len(seen) % _CHECK_EVERY:
                budget.check(len(seen))
            choices.append(iter(successors(state)))
            break
        else:
            choices.pop()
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
    frontier = [(0.0, 1, 0, start)]  # the second item is minus the state's index in those two
    while frontier:
        budget.check(len(seen))
        _, parent, depth, current = heapq.heappop(frontier)
        for step, state in successors(current):
            identity = key(state) if key else state
            if identity in seen:
                continue
            seen.add(identity)
            parents.append(-parent)
            steps.append(step)
            if is_goal(state):
                return last_route(parents, steps)
            heapq.heappush(frontier, (cost(state, depth + 1), 1 - len(steps), depth + 1, state))
    return None


def last_route(parents: list[int], steps: list[Step]) -> list[Step]:
    """The steps to the state reached last. Each state has its parent's index, below 0 for a start."""
    route = []
    index = len(steps) - 1
    while index >= 0:
        route.append(steps[index])
        index = parents[index]
    return route[::-1]
