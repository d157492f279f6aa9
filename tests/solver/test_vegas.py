from programs.games.vegas import Vegas
from programs.solver.games.klondike.search import moves_from
from programs.solver.games.klondike_engine.harmless_moves import HarmlessMoves
from programs.solver.search import untuned
from programs.solver.search.budget import Budget
from tests.solver import test_klondike
from tests.solver.samples import seeded
from tests.solver.yardstick import AMPLE, assert_agrees_with_untuned_search, assert_wins_all_along


class NarrowVegas(test_klondike.Narrow, Vegas):
    pass


GAME = NarrowVegas()


def small_position(random):
    return test_klondike.small_position(random, GAME)


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 100), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(Vegas(), 114, every=15)


def test_harmless_moves_prove_some_losses_and_only_losses():
    proven = 0
    for position in seeded(small_position, 150):
        moves = moves_from(GAME, position)
        if HarmlessMoves(moves).is_lost(moves.start):
            assert untuned.search(GAME, position, Budget(AMPLE)) is None, position
            proven += 1
    assert proven >= 10
