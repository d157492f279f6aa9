from programs.cards.card import FULL_DECK, face_down
from programs.cards.position import HAND
from programs.games.stacker import PILES, Stacker
from tests.solver.samples import dealt, scattered, seeded, shuffled
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along

GAME = Stacker()


def small_position(random):
    cards = shuffled(random, FULL_DECK[16:20] + FULL_DECK[-6:])[: random.randint(6, 7)]
    stacks = scattered(random, cards[:4], random.sample(PILES, 2))
    return dealt(GAME, 1).changed({**dict.fromkeys(PILES, ()), **stacks, HAND: face_down(cards[4:])})


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 80), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(GAME, 1, every=20)
