"""No position along a known winning line, in any game, is ever called lost."""

from contextlib import suppress
from itertools import accumulate

import pytest

from programs.cards.game import Move, Refusal
from programs.games.menus import GAMES
from programs.play.table.key_reader import KeyReader
from programs.solver.solvability import Outcome, solve
from programs.solver.winnable import daily_deals
from tests.player import WINS
from tests.solver.samples import dealt
from tests.solver.yardstick import budget_of_checks

CHECKS = 25
"""For each position. A shortcut that throws a win away tends to end the search early, so a few will do."""


def assert_never_lost(game, positions):
    *unfinished, last = positions
    assert game.is_won(last)
    outcomes = [solve(game, position, budget_of_checks(CHECKS)).outcome for position in unfinished]
    assert [index for index, outcome in enumerate(outcomes) if outcome is Outcome.LOST] == []
    assert Outcome.WINNABLE in outcomes


def positions_after(keys, game, position):
    """Each position that these keys pass through. Refused commands are skipped."""
    reader = KeyReader(game)
    yield position
    for key in keys.replace(" ", ""):
        with suppress(Refusal):
            if isinstance(move := reader.enter(position, key), Move):
                position = game.play(position, move)
                yield position


@pytest.mark.parametrize("name", GAMES)
def test_along_a_win_by_a_separate_implementation(name):
    game, case = GAMES[name](), WINS[name]
    assert_never_lost(game, positions_after(case["keys"], game, dealt(game, case["deal"])))


@pytest.mark.parametrize("name", GAMES)
def test_at_intervals_along_the_solvers_own_win_of_a_listed_deal(name):
    game = GAMES[name]()
    start = dealt(game, daily_deals(game)[-1])
    line = solve(game, start, budget_of_checks(1_000_000)).line
    *unfinished, last = accumulate(line, game.play, initial=start)
    assert_never_lost(game, [*unfinished[:: 1 + len(line) // 25], last])
