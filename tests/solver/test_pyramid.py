from programs.cards.card import FULL_DECK, face_down, parse_cards
from programs.cards.position import HAND
from programs.games.families.triangle import PLACES
from programs.games.pyramid import WASTE, Pyramid
from tests.solver.samples import dealt, seeded, shuffled
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along

GAME = Pyramid()


def small_position(random):
    # Sixes and Sevens have a choice of partners, Fives and Eights less, the Ace and Queen none.
    cards = shuffled(random, FULL_DECK[18:30] + parse_cards("AC QC KC KD"))
    size, turned = random.randint(6, 10), random.randint(10, 14)
    places = dict.fromkeys(PLACES, ()) | {
        place: (card,) for place, card in zip(PLACES, cards[:size], strict=False)
    }
    return dealt(GAME, 1).changed({**places, WASTE: cards[size:turned], HAND: face_down(cards[turned:])})


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 40), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(GAME, 3, every=7)
