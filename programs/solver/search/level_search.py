"""A complete search that finds wins as a beam search does.

Best-first search needs a cost that compares early states with late ones, and can spend all its time on one
line that looks good but loses. Here states compete only within their level, such as the number of cards
dealt. Each sweep goes through the levels in order and expands the best few states of each. The other states
wait for a later, wider sweep.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from math import inf

from programs.solver.search.best_first import NO_PARENT, State, Step, steps_to_newest
from programs.solver.search.budget import Budget

DEAD_END = inf
"""The cost of a state that is proven to lead to no goal. The search drops it."""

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
    """Return the steps from one of `starts` to a goal, or None if there is none.

    `appraise(state, steps taken)` gives a state's level, 0 or more, and its cost within that level. The
    cost may be DEAD_END. States with the same `key` count as one. Each state counts `weight` times against
    the budget's limit on states, since some take more memory than others.
    """
    seen = set()
    parents: list[int] = []
    steps: list[Step] = []
    # Each level has a heap. An entry is a cost, the state's index in `steps`, its depth and the state.
    waiting: defaultdict[int, list[tuple[float, int, int, State]]] = defaultdict(list)
    for order, state in enumerate(starts):
        if is_goal(state):
            return []
        seen.add(key(state) if key else state)
        level, cost = appraise(state, 0)
        if cost != DEAD_END:
            heappush(waiting[level], (cost, NO_PARENT - order, 0, state))

    width = _FIRST_WIDTH
    while any(waiting.values()):
        swept_level = 0
        while swept_level <= max(waiting):
            rivals = waiting[swept_level]
            for expanded in range(width):
                if not rivals:
                    break
                if not expanded % _CHECK_EVERY:
                    budget.check(int(len(seen) * weight))
                _, index, depth, current = heappop(rivals)
                depth += 1
                for step, state in successors(current):
                    identity = key(state) if key else state
                    if identity in seen:
                        continue
                    seen.add(identity)
                    parents.append(index)
                    steps.append(step)
                    if is_goal(state):
                        return steps_to_newest(parents, steps)
                    level, cost = appraise(state, depth)
                    if cost != DEAD_END:
                        heappush(waiting[level], (cost, len(steps) - 1, depth, state))
            swept_level += 1
        width += width // 4
    return None
