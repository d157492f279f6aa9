"""Florentine: make the best of each card in the first pass, and search the second with every card known."""

from collections.abc import Iterator

from programs.cards.game import Move
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import line_to_best_stop
from programs.solver.games.florentine.search import (
    TURN,
    State,
    Step,
    cost_of,
    moves_of,
    state_key,
    state_of,
    successors,
)
from programs.solver.search.packed import blockers

_MOST_STATES = 400
_STEPS = 300


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen:
        return known.winning_line(known.position, _STEPS) or []
    start = state_of(known.game, known.position)
    steps = line_to_best_stop(known, [start], _without_turning, cost_of, _MOST_STATES, key=state_key)
    return moves_of([*steps, TURN])


def _without_turning(state: State) -> Iterator[tuple[Step, State]]:
    return ((step, after) for step, after in successors(state) if step != TURN)


def features(known: Knowledge) -> list[float]:
    state = state_of(known.game, known.position)
    cross, (waste, _, _), _ = state
    passed = waste[:-1]  # The top card is the one that has yet to be seen.
    return [cost_of(state), len(passed), blockers(passed), any(map(blockers, cross)), sum(map(bool, cross))]


ADVISER = Adviser(plan, features=features)
