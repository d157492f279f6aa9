"""Holds a game's tuned search against plain search."""

from collections import Counter

from programs.solver import plain
from programs.solver.budget import Budget
from programs.solver.verdict import search_for, wins

AMPLE = 600


def assert_agrees_with_plain_search(game, positions, at_least=3):
    """Both searches must give one verdict for each position, and each verdict must occur `at_least` times."""
    verdicts = Counter()
    for position in positions:
        if game.is_won(position):
            continue
        winnable = plain.search(game, position, Budget(AMPLE)) is not None
        line = search_for(game)(game, position, Budget(AMPLE))
        assert (line is not None) == winnable, position
        assert line is None or wins(game, position, line), position
        verdicts[winnable] += 1
    assert min(verdicts[True], verdicts[False]) >= at_least, verdicts
