"""The easier games of Klondike's engine, and the hunt for one that is lost."""

from contextlib import suppress
from random import Random

import pytest

from programs.games.canfield import Canfield
from programs.games.klondike import Klondike
from programs.games.vegas import Vegas
from programs.solver.advice.lookahead import every_stop
from programs.solver.games.canfield import search as canfield
from programs.solver.games.klondike import search as klondike
from programs.solver.games.klondike_engine.deadlock import has_deadlock
from programs.solver.games.klondike_engine.easier_game import EasierGame, Limits, TooManyStates
from programs.solver.games.klondike_engine.runs import ALL, with_twins
from programs.solver.games.klondike_engine.search import winning_line
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.solvability import Outcome, solve
from tests.solver import test_canfield, test_klondike, test_vegas
from tests.solver.samples import dealt, seeded
from tests.solver.yardstick import AMPLE, budget_of_checks, line_for


def moves_from(game, position):
    return (canfield if isinstance(game, Canfield) else klondike).moves_from(game, position)


def every_limit(moves):
    return Limits(ALL, True, len(moves.stock.row))


def some_limits(random, moves):
    return Limits(with_twins(random.getrandbits(52)), random.random() < 0.7, random.randint(0, 8))


def is_lost(moves, limits):
    return EasierGame(moves, limits).winning_plays(moves.start, Budget(AMPLE)) is None


def small_starts(tests, count):
    """Each with whether the real game is lost."""
    for position in seeded(tests.small_position, count):
        if not tests.GAME.is_won(position):
            moves = moves_from(tests.GAME, position)
            yield moves, winning_line(moves, Budget(AMPLE), lambda _: False) is None


in_each_game = pytest.mark.parametrize("tests", [test_klondike, test_vegas, test_canfield])


@in_each_game
def test_with_every_limit_kept_it_is_the_real_game(tests):
    losses = 0
    for moves, lost in small_starts(tests, 600):
        assert is_lost(moves, every_limit(moves)) == lost, moves.position
        losses += lost
    assert 10 <= losses <= 590


@in_each_game
def test_with_some_limits_lifted_it_proves_some_losses_and_only_losses(tests):
    random, proven, missed = Random(1), 0, 0
    for moves, lost in small_starts(tests, 600):
        for _ in range(4):
            limits = some_limits(random, moves)
            found = is_lost(moves, limits)
            assert lost or not found, (limits, moves.position)
            proven, missed = proven + found, missed + (lost and not found)
    assert min(proven, missed) >= 10


@pytest.mark.parametrize(
    ("game", "numbers"),
    [(Klondike(), (1, 2, 3, 6, 7, 11)), (Vegas(), (15, 18, 114)), (Canfield(), (1, 2, 4))],
)
def test_no_position_on_a_winning_line_has_a_deadlock(game, numbers):
    random, decided = Random(3), 0
    for number in numbers:
        position = dealt(game, number)
        for move in line_for(game, position):
            moves = moves_from(game, position)
            assert not has_deadlock(moves, budget_of_checks(40)), position
            with suppress(TooManyStates):
                easier = EasierGame(moves, some_limits(random, moves))
                assert easier.winning_plays(moves.start, Budget(AMPLE), 500) is not None, position
                decided += 1
            position = game.play(position, move)
    assert decided >= 100


@pytest.mark.parametrize(("game", "number"), [(Klondike(), 200286), (Vegas(), 200046), (Canfield(), 200242)])
def test_a_loss_that_outlasts_the_real_search_is_proved(game, number):
    position = dealt(game, number)
    with pytest.raises(Exhausted):
        winning_line(moves_from(game, position), budget_of_checks(3000), lambda _: False)
    assert solve(game, position, budget_of_checks(3000)).outcome is Outcome.LOST


@in_each_game
def test_the_easier_game_of_a_start_rules_out_only_lost_states_later_on(tests):
    random, proven = Random(2), 0
    for moves, _ in small_starts(tests, 40):
        game = EasierGame(moves, some_limits(random, moves)._replace(hosts=ALL))
        for later in list(every_stop(moves.start, moves.steps))[:100]:
            if game.is_soon_lost(later, Budget(AMPLE)):
                assert all(home != ALL for _, _, home, _, _ in every_stop(later, moves.steps)), moves.position
                proven += game.winning_plays(moves.start, Budget(AMPLE)) is not None
    assert proven >= 3


def test_a_game_that_is_only_hard_to_win_still_shortens_the_proof():
    game = Klondike()
    position = dealt(game, 200663)
    moves = moves_from(game, position)
    assert not has_deadlock(moves, budget_of_checks(1500))
    assert solve(game, position, budget_of_checks(5000)).outcome is Outcome.LOST


def test_a_search_stops_at_its_allowance_unless_a_hunch_leads_it_straight():
    moves = moves_from(Klondike(), dealt(Klondike(), 3))
    limits = every_limit(moves)
    plays = EasierGame(moves, limits).winning_plays(moves.start, Budget(AMPLE))
    with pytest.raises(TooManyStates):
        EasierGame(moves, limits).winning_plays(moves.start, Budget(AMPLE), most_states=1)
    assert EasierGame(moves, limits, plays).winning_plays(moves.start, Budget(AMPLE), most_states=1) == plays
