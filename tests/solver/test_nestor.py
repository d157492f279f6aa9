from programs.cards.card import FULL_DECK
from programs.cards.position import SHOWN
from programs.games.nestor import PILES, Nestor
from tests.solver.samples import dealt, scattered, seeded, shuffled
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along

GAME = Nestor()


def small_position(random):
    cards = shuffled(random, FULL_DECK[:22])
    piles = scattered(random, cards[4:], PILES[:5])
    return dealt(GAME, 1).changed({**dict.fromkeys(PILES, ()), **piles, SHOWN: cards[:4]})


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 100), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(GAME, 1, every=1)
