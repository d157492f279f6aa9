"""A complete search that finds wins as a beam search does.

Best-first search needs a cost that compares early states with late ones, and drowns in the first dead end
that looks good. Here states compete only within their level, such as the number of cards dealt. Each sweep
goes through the levels in order and expands the best few of each. The rest wait for a later, wider sweep.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from math import inf

from programs.solver.budget import Budget
from programs.solver.search import State, Step, last_route

LOST = inf
"""The cost of a state that is proven to lead to no goal. The search drops it."""

_START = -1
_FIRST_WIDTH = 8
_CHECK_EVERY = 8


def level_by_level(
    starts: Iterable[State],
    successors: Callable[[State], Iterable[tuple[Step, State]]],
    is_goal: Callable[[State], bool],
    appraise: Callable[[State, int], tuple[int, float]],
    budget: Budget,
    key: Callable[[State], Hashable] | None = None,
    weight: float = 1,
) -> list[Step] | None:
    """The steps from one of `starts` to a goal, or None if there is none.

    `appraise(state, steps taken)` gives a state's level, 0 or more, and its cost within that level, or LOST.
    States with one `key` count as one. Each state counts `weight` times against the budget's memory.
    """
    seen = set()
    parents: list[int] = []  # for each state reached: its parent's index here, and the step from there
    steps: list[Step] = []
    waiting: defaultdict[int, list[tuple[float, int, int, State]]] = defaultdict(list)
    for order, state in enumerate(starts):
        if is_goal(state):
            return []
        seen.add(key(state) if key else state)
        level, cost = appraise(state, 0)
        if cost != LOST:
            heappush(waiting[level], (cost, _START - order, 0, state))

    width = _FIRST_WIDTH
    while any(waiting.values()):
        turn = 0
        while turn <= max(waiting):
            rivals = waiting[turn]
            for expanded in range(width):
                if not rivals:
                    break
                if not expanded % _CHECK_EVERY:
                    budget.check(int(len(seen) * weight))
                _, parent, depth, current = heappop(rivals)
                depth += 1
                for step, state in successors(current):
                    identity = key(state) if key else state
                    if identity in seen:
                        continue
                    seen.add(identity)
                    parents.append(parent)
                    steps.append(step)
                    if is_goal(state):
                        return last_route(parents, steps)
                    level, cost = appraise(state, depth)
                    if cost != LOST:
                        heappush(waiting[level], (cost, len(steps) - 1, depth, state))
            turn += 1
        width += width // 4
    return None
