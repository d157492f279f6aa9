"""Four Kingdoms: make the best of each card in the first pass, and search the second with all cards known."""

from collections.abc import Iterator

from programs.cards.game import Move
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

_MOST_STATES = 400
_STEPS = 300
_TURN: Step = ()


def plan(known: Knowledge) -> list[Move]:
    game, position = known.game, known.position
    if not known.unseen:
        return known.winning_line(position, _STEPS) or []
    starts = states_of(game, position)
    steps = line_to_best_stop(known, starts, _without_turning, cost_of, _MOST_STATES, key=state_key)
    return list(moves_of(game, position, [*steps, _TURN]))


def _without_turning(state: State) -> Iterator[tuple[Step, State]]:
    return ((step, after) for step, after in successors(state) if step != _TURN)
