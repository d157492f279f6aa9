"""Holds a game's tuned search against untuned search."""

from collections import Counter
from itertools import count

from programs.cards.deal import numbered_deal
from programs.solver.registry import search_for
from programs.solver.search import untuned
from programs.solver.search.budget import Budget
from programs.solver.solvability import solve, wins

AMPLE = 600


def budget_of_checks(checks):
    """A budget whose clock ticks each time that it is read, so that a search ends alike on any machine."""
    return Budget(checks, clock=count().__next__)


def assert_agrees_with_untuned_search(game, positions, at_least=3):
    """Both searches must give one verdict for each position, and each verdict must occur `at_least` times."""
    verdicts = Counter()
    for position in positions:
        if game.is_won(position):
            continue
        winnable = untuned.search(game, position, Budget(AMPLE)) is not None
        line = search_for(game)(game, position, Budget(AMPLE))
        assert (line is not None) == winnable, position
        assert line is None or wins(game, position, line), position
        verdicts[winnable] += 1
    assert min(verdicts[True], verdicts[False]) >= at_least, verdicts


def line_for(game, position):
    return search_for(game)(game, position, Budget(AMPLE))


def assert_both_searches_find(game, position, winnable):
    for line in (untuned.search(game, position, Budget(AMPLE)), line_for(game, position)):
        assert wins(game, position, line) if winnable else line is None


def assert_wins_all_along(game, deal, every=15):
    """The deal is won, and so is each position at which a player who follows the line might ask again."""
    position = game.deal(numbered_deal(deal).deck)
    line = line_for(game, position)
    assert wins(game, position, line)
    for played, move in enumerate(line[:-1], 1):
        position = game.play(position, move)
        if not played % every:
            assert wins(game, position, line_for(game, position)), played


def assert_told_apart(game, winnable, lost, module, monkeypatch):
    """The search in `module` gives these positions different keys, or meeting one would hide the other."""
    assert_both_searches_find(game, winnable, winnable=True)
    assert_both_searches_find(game, lost, winnable=False)
    keys = []
    monkeypatch.setattr(
        module, "level_by_level", lambda starts, *_: keys.extend(map(module.state_key, starts))
    )
    line_for(game, winnable)
    line_for(game, lost)
    assert len(set(keys)) == 2


def verdict_on(game, position):
    return solve(game, position, Budget(AMPLE))
