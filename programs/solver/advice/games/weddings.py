"""Weddings in Paris: try each set of matches on guesses at the Hand, playing on by the cheapest match."""

from programs.cards.game import Move
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import every_stop
from programs.solver.advice.sampling import best_option
from programs.solver.games.weddings import Grid, State
from programs.solver.level_search import DEAD_END
from programs.solver.parts.packed import ranks

_TRIALS = 700
_MOST_OPTIONS = 16
_STEPS = 2_000
_WIN_WORTH = 10


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen:
        return known.winning_line(known.position, _STEPS) or []
    grid = Grid(known.game, known.position)
    lines = every_stop(grid.start, grid.matches)
    options = sorted((state for state in lines if grid.dealt(state) != state), key=grid.cost)
    if not options:
        return []

    def worth(option: State, hand: list[int]) -> float:
        state = option[: -len(hand)] + bytes(hand)
        while (dealt := grid.dealt(state)) != state:
            state = _matched(grid, dealt)
        return -sum(map(bool, state)) or _WIN_WORTH

    best = best_option(known, options[:_MOST_OPTIONS], ranks(known.unseen), worth, _TRIALS)
    return [*lines[best], Move(known.game.turns[0])]


def _matched(grid: Grid, state: State) -> State:
    """The state after all the matches that leave no card without a partner."""
    while choices := [(grid.cost(after), after) for _, after in grid.matches(state)]:
        cost, cheapest = min(choices)
        if cost >= DEAD_END:
            break
        state = cheapest
    return state
