from programs.games.eliminate import Eliminate
from tests.solver.samples import played_on, seeded, shuffled
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along

GAME = Eliminate()


def small_position(random):
    return played_on(random, GAME, GAME.deal(shuffled(random)), random.randint(0, 8))


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 100), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(GAME, 2, every=1)
