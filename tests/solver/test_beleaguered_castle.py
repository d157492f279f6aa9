from random import Random

import pytest

from programs.cards.position import Position
from programs.games.beleaguered_castle import PILES, BeleagueredCastle
from programs.games.families.building import FOUNDATION_OF
from tests.solver.samples import scattered, suits_cut_short, suits_without, written
from tests.solver.yardstick import (
    assert_agrees_with_untuned_search,
    assert_both_searches_find,
    assert_wins_all_along,
)


def castle_with(piles):
    """With all eight piles, the Kings alone give untuned search thousands of positions for each real one."""
    game = BeleagueredCastle()
    game.sources = PILES[:piles]
    game.targets = ("F", *game.sources)
    return game


def small_positions(game, rng, count):
    for _ in range(count):
        built, cards = suits_cut_short(rng, rng.sample((0, 1, 2, 3, 4, 5, 6, 7), 4))
        foundations = {FOUNDATION_OF[suit]: pile for suit, pile in enumerate(built)}
        yield Position(scattered(rng, cards, game.sources) | foundations)


def test_agrees_with_untuned_search():
    game = castle_with(3)
    assert_agrees_with_untuned_search(game, small_positions(game, Random(1), 150))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(
            "JH QS KS JC 9C KC QH | 10H KD QC JS | KH 10C", id="a card must stay out to be built on"
        ),
        pytest.param("KD JC JS 10C KC KS QD QS QC | 8S | 9S 10S", id="a pile of two is split over a space"),
    ],
)
def test_wins_where_a_bolder_shortcut_would_not(text):
    game = castle_with(3)
    piles = written(game.sources, text)
    foundations = {FOUNDATION_OF[suit]: pile for suit, pile in enumerate(suits_without(piles))}
    assert_both_searches_find(game, Position(piles | foundations), winnable=True)


@pytest.mark.parametrize("deal", [2, 3])
def test_wins_a_whole_deal(deal):
    assert_wins_all_along(BeleagueredCastle(), deal)
