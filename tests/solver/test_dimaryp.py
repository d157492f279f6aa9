from programs.cards.card import FULL_DECK, face_down
from programs.cards.position import HAND, SHOWN, TALON
from programs.games.dimaryp import Dimaryp
from programs.games.families.triangle import PLACES
from tests.solver.samples import dealt, seeded, shuffled
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along

GAME = Dimaryp()


def small_position(random):
    cards = shuffled(random, FULL_DECK[3:28])
    # Three rows are missing, and at times a card of the fourth.
    filled = PLACES[random.randint(6, 7) : 15]
    places = {place: (card,) for place, card in zip(filled, cards[10:], strict=False)}
    turned = random.randint(0, 6)
    row = {TALON: cards[:turned], SHOWN: cards[turned : turned + 1], HAND: face_down(cards[turned + 1 : 10])}
    return dealt(GAME, 1).changed({**dict.fromkeys(PLACES[15:], FULL_DECK[-1:]), **places, **row})


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 60), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(GAME, 1, every=7)
