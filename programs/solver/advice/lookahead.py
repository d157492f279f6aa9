"""Looks through what can be done with the cards in sight, for the best place to stop and see a new one."""

from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush
from math import inf

from programs.solver.advice.knowledge import Knowledge
from programs.solver.search.best_first import NO_PARENT, State, Step, steps_to_newest

_STEP_COST = 0.001
"""A step costs just enough to prefer the shorter of two lines that are equally good."""
_EFFORT_WITHOUT_A_STOP = 10
"""While the search has found no stop at all, it goes on for this many times its usual length."""


def line_to_best_stop(
    known: Knowledge,
    starts: Iterable[State],
    successors: Callable[[State], Iterable[tuple[Step, State]]],
    cost: Callable[[State], float],
    most_states: int,
    is_end: Callable[[State], bool] | None = None,
    key: Callable[[State], Hashable] | None = None,
) -> list[Step]:
    """Return the steps to the best stop. The search is shorter if the player takes less care."""
    most_states = int(most_states * known.care)
    return best_stop(starts, successors, cost, most_states, known.check, is_end, key)[0]


def best_stop(
    starts: Iterable[State],
    successors: Callable[[State], Iterable[tuple[Step, State]]],
    cost: Callable[[State], float],
    most_states: int,
    check: Callable[[], None],
    is_end: Callable[[State], bool] | None = None,
    key: Callable[[State], Hashable] | None = None,
    step_cost: float = _STEP_COST,
) -> tuple[list[Step], State]:
    """Find the cheapest stop among about `most_states` states, following cheap states first.

    Return the steps to it, and the stop. With `is_end`, a line stops at the first state that meets it, and
    there are no steps if none does. Without it, a line may stop anywhere, even at its start.
    """
    # An entry is a cost, the state's index in `steps`, its depth and the state.
    frontier = sorted((cost(state), NO_PARENT - order, 0, state) for order, state in enumerate(starts))
    seen = {key(state) if key else state for *_, state in frontier}
    parents: list[int] = []
    steps: list[Step] = []
    least, best, stop = inf if is_end else frontier[0][0], NO_PARENT, frontier[0][-1]
    while frontier and len(seen) < most_states * (_EFFORT_WITHOUT_A_STOP if least == inf else 1):
        check()
        _, index, depth, current = heappop(frontier)
        for step, state in successors(current):
            identity = key(state) if key else state
            if identity in seen:
                continue
            seen.add(identity)
            parents.append(index)
            steps.append(step)
            total = cost(state) + step_cost * (depth + 1)
            has_ended = is_end and is_end(state)
            if total < least and (has_ended or not is_end):
                least, best, stop = total, len(steps) - 1, state
            if not has_ended:
                heappush(frontier, (total, len(steps) - 1, depth + 1, state))
    return steps_to_newest(parents, steps[: best + 1]), stop


def every_stop(
    start: State, successors: Callable[[State], Iterable[tuple[Step, State]]]
) -> dict[State, list[Step]]:
    """Find each state that can be reached, nearest first, with the steps to it. There must be few."""
    lines: dict[State, list[Step]] = {start: []}
    waiting = [start]
    for current in waiting:
        for step, state in successors(current):
            if state not in lines:
                lines[state] = [*lines[current], step]
                waiting.append(state)
    return lines
