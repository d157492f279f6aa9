from random import Random

from programs.cards.card import ACE, FULL_DECK, face_down
from programs.cards.deal import as_hand
from programs.cards.position import HAND, TALON, Position
from programs.games.russian_patience import PILES, RussianPatience
from tests.solver.samples import scattered, without_talon, written
from tests.solver.yardstick import (
    assert_agrees_with_untuned_search,
    assert_both_searches_find,
    assert_wins_all_along,
)

GAME = without_talon(RussianPatience)()
ACES = [card for card in FULL_DECK if card.rank == ACE]
OTHERS = [card for card in FULL_DECK if card.rank != ACE]


def small_positions(rng, count):
    for _ in range(count):
        cards = ACES + rng.sample(OTHERS, rng.randint(5, 9))
        rng.shuffle(cards)
        in_hand = rng.randrange(6)
        hand = as_hand(tuple(cards[:in_hand]))
        yield Position({**scattered(rng, cards[in_hand:], PILES), HAND: hand, TALON: ()})


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, small_positions(Random(1), 150))


def test_wins_where_a_card_that_could_be_discarded_has_to_be_kept():
    piles = written((*PILES, HAND, TALON), "AH | AD | | AS 7D | 8D AC KS 3H 10C |")
    assert_both_searches_find(GAME, Position(piles | {HAND: face_down(piles[HAND])}), winnable=True)


def test_wins_a_whole_deal():
    assert_wins_all_along(RussianPatience(), deal=1)
