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
    routes: list[tuple[int, Step]] = []  # for each state reached: its parent's index, and the step from there
    frontier = [(0.0, 1, 0, start)]  # the second item is minus the state's index in `routes`
    while frontier:
        budget.check(len(seen))
        _, parent, depth, current = heapq.heappop(frontier)
        for step, state in successors(current):
            identity = key(state) if key else state
            if identity in seen:
                continue
            seen.add(identity)
            routes.append((-parent, step))
            if is_goal(state):
                return _last_route(routes)
            heapq.heappush(frontier, (cost(state, depth + 1), 1 - len(routes), depth + 1, state))
    return None


def _last_route(routes: list[tuple[int, Step]]) -> list[Step]:
    steps = []
    index = len(routes) - 1
    while index >= 0:
        index, step = routes[index]
        steps.append(step)
    return steps[::-1]
