from random import Random

import pytest

from programs.cards.card import FULL_DECK, KING, face_down
from programs.cards.deal import numbered_deal
from programs.cards.position import Position
from programs.games.great_wall import CAPACITY, PILES, GreatWall
from tests.solver.samples import scattered, written
from tests.solver.yardstick import (
    assert_agrees_with_untuned_search,
    assert_both_searches_find,
    assert_wins_all_along,
    line_for,
)

GAME = GreatWall()
IN_ORDER = tuple(sorted(FULL_DECK, key=lambda card: (card.suit, card.rank)))


def position_with(piles):
    left = sum(map(len, piles.values()))
    covered = {key: face_down(pile[:-1]) + pile[-1:] for key, pile in piles.items()}
    return Position(dict.fromkeys(PILES, ()) | covered | {"F": IN_ORDER[:-left]})


def small_positions(rng, count):
    """Nearly in order, or next to none could be won. Some have more than one round of ranks left."""
    for _ in range(count):
        cards = list(reversed(IN_ORDER[-rng.randint(6, 16) :]))
        for _ in range(rng.randint(1, 4)):
            cards.insert(rng.randrange(len(cards)), cards.pop(rng.randrange(len(cards))))
        piles = scattered(rng, cards, PILES[: rng.randint(2, 4)])
        if max(map(len, piles.values())) <= CAPACITY:
            yield position_with(piles)


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, small_positions(Random(1), 80))


def test_a_deal_with_no_king_at_the_bottom_is_lost():
    deck = numbered_deal(101).deck
    assert KING not in [card.rank for card in deck[: len(PILES)]]
    assert line_for(GAME, GAME.deal(deck)) is None


@pytest.mark.parametrize(
    ("text", "winnable"),
    [
        pytest.param("9S QS 5S 3S | KS JS 10S KH | 8S 7S 6S 4S 2S AS", True, id="needs a pile of ten"),
        pytest.param(
            "KS 7S QH JH | 9S 8S 4S 2S AS KH | QS 10S JS 6S 5S 3S", False, id="needs a pile of eleven"
        ),
    ],
)
def test_keeps_exactly_to_the_capacity(text, winnable):
    assert_both_searches_find(GAME, position_with(written(PILES[:3], text)), winnable)


def test_wins_a_whole_deal():
    assert_wins_all_along(GAME, deal=1, every=25)
