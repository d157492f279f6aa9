from random import Random

import pytest

from programs.cards.card import parse_cards
from programs.cards.deal import numbered_deal
from programs.cards.position import Position
from programs.games.tower_of_hanoy import PILES, TowerOfHanoy
from programs.solver.solvability import wins
from tests.solver.samples import scattered
from tests.solver.yardstick import line_for

GAME = TowerOfHanoy()
CARDS = parse_cards("10S 9S 8S 7S 6S 5S 4S 3S 2S")


def fewest_moves(position):
    """By plain breadth-first search."""
    layer, seen, moves = {position}, {position}, 0
    while not any(map(GAME.is_won, layer)):
        assert layer
        layer = {after for before in layer for _, after in GAME.legal_moves(before)} - seen
        seen |= layer
        moves += 1
    return moves


def assert_shortest(position):
    line = line_for(GAME, position)
    assert wins(GAME, position, line)
    assert len(line) == fewest_moves(position)


def test_small_positions_take_the_fewest_moves():
    rng = Random(1)
    for _ in range(60):
        assert_shortest(Position(scattered(rng, rng.sample(CARDS, 6), PILES)))


@pytest.mark.parametrize("deal", [1, 2])
def test_deals_take_the_fewest_moves(deal):
    assert_shortest(GAME.deal(numbered_deal(deal).deck))


def test_a_tower_beside_its_base_takes_the_classic_number_of_moves():
    position = Position({"1": CARDS[1:], "2": CARDS[:1], "3": ()})
    assert len(line_for(GAME, position)) == 2**8 - 1
