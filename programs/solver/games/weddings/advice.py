"""Weddings in Paris: try each set of matches on guesses at the Hand, playing on by one match to a deal.

Hardly any deal can be won without knowing the Hand, so this plays for the score.
"""

from collections.abc import Iterable, Iterator

from programs.cards.game import Move
from programs.cards.position import HAND, Position
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import every_stop
from programs.solver.advice.sampling import best_option
from programs.solver.games.weddings.search import Grid, State
from programs.solver.search.packed import ranks

_TRIALS = 1200
_MOST_OPTIONS = 32
_STEPS = 2_000
_WIN_WORTH = 10


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen:
        return known.winning_line(known.position, _STEPS) or []
    grid = Grid(known.game, known.position)
    lines = every_stop(grid.start, grid.matches)
    options = [state for state in lines if grid.dealt(state) != state]
    if not options:
        return []

    def worth(option: State, hand: list[int]) -> float:
        state = option[: -len(hand)] + bytes(hand)
        while (dealt := grid.dealt(state)) != state:
            state = _after_last_match(grid, dealt)
        return -sum(map(bool, state)) or _WIN_WORTH

    best = best_option(known, options[:_MOST_OPTIONS], ranks(known.unseen), worth, _TRIALS)
    return [*lines[best], Move(known.game.turns[0])]


def _after_last_match(grid: Grid, state: State) -> State:
    """The lowest match slides the fewest cards, so it parts the fewest other couples."""
    matched = [after for _, after in grid.matches(state)]
    return matched[-1] if matched else state


def quick_games(known: Knowledge, samples: Iterable[Position]) -> Iterator[float]:
    grid = Grid(known.game, known.position)
    for sample in samples:
        cards = b"".join(ranks(sample[key]) or bytes(1) for key in known.game.sources)
        state = _after_last_match(grid, cards + ranks(reversed(sample[HAND])))
        while (dealt := grid.dealt(state)) != state:
            state = _after_last_match(grid, dealt)
        yield sum(map(bool, state))


ADVISER = Adviser(plan, quick_games)
