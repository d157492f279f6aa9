"""Four Kingdoms: make the best of each card in the first pass, and search the second with all cards known."""

from collections.abc import Iterator
from functools import partial

from programs.cards.game import Move
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import line_to_best_stop
from programs.solver.games.four_kingdoms.search import (
    State,
    Step,
    cost_of,
    moves_of,
    state_key,
    states_of,
    successors,
)
from programs.solver.search.packed import blockers

_MOST_STATES = 400
_STEPS = 300
_TURN: Step = ()
_cost = partial(cost_of, rank_to_wait_cost=0.25)
"""Without knowing the Hand, a high card is far more likely to block its pile than the search assumes."""


def plan(known: Knowledge) -> list[Move]:
    game, position = known.game, known.position
    if not known.unseen:
        return known.winning_line(position, _STEPS) or []
    starts = states_of(game, position)
    steps = line_to_best_stop(known, starts, _without_turning, _cost, _MOST_STATES, key=state_key)
    return list(moves_of(game, position, [*steps, _TURN]))


def _without_turning(state: State) -> Iterator[tuple[Step, State]]:
    return ((step, after) for step, after in successors(state) if step != _TURN)


def features(known: Knowledge) -> list[float]:
    state = min(states_of(known.game, known.position), key=_cost)
    kingdoms, (waste, _, _), _, _ = state
    passed = waste[:-1]  # The top card is the one that has yet to be seen.
    return [_cost(state), sum(map(len, kingdoms)), len(passed), blockers(passed), max(map(len, kingdoms))]


ADVISER = Adviser(plan, features=features)
