from programs.games.vegas import Vegas
from tests.solver import test_klondike
from tests.solver.samples import seeded
from tests.solver.yardstick import assert_agrees_with_plain_search, assert_wins_all_along


class NarrowVegas(test_klondike.Narrow, Vegas):
    pass


GAME = NarrowVegas()


def small_position(random):
    return test_klondike.small_position(random, GAME)


def test_agrees_with_plain_search():
    assert_agrees_with_plain_search(GAME, seeded(small_position, 100), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(Vegas(), 114, every=15)
