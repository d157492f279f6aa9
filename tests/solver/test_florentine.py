from random import Random

import pytest

from programs.cards.card import ACE, KING, face_down, parse_cards
from programs.cards.deal import as_hand
from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.building import FOUNDATION_OF
from programs.games.florentine import ARMS, CENTRE, Florentine, builds_on
from programs.solver.games.florentine import search as florentine
from programs.solver.search.packed import blockers, numbers
from tests.solver.samples import suits_cut_short, suits_without, written
from tests.solver.yardstick import (
    assert_agrees_with_untuned_search,
    assert_both_searches_find,
    assert_told_apart,
    assert_wins_all_along,
)


def cross_of(arms, monkeypatch):
    """The game with fewer arms, so that a few cards crowd it."""
    cross = (*ARMS[:arms], CENTRE)
    monkeypatch.setattr(florentine, "_CROSS", cross)
    monkeypatch.setattr(florentine, "_CENTRE_INDEX", arms)
    game = Florentine()
    game.sources, game.targets = (*cross, SHOWN), ("F", *cross)
    return game


def small_positions(game, rng, count):
    """A crowded cross and a deep waste pile of few suits, for cards to be in each other's way."""
    *arms, _, _ = game.sources
    for _ in range(count):
        missing = rng.choice(([13, 0, 0, 0], [13, 2, 0, 0], [7, 5, 0, 0], [9, 3, 0, 0], [5, 5, 3, 0]))
        built, cards = suits_cut_short(rng, rng.sample(missing, 4), base_rank=rng.randint(ACE, KING))
        piles = {key: (cards.pop(),) if rng.random() < 0.9 else () for key in (*arms, CENTRE)}
        for key in arms:
            if piles[key] and rng.random() < 0.3:
                piles[key] += tuple(card for card in cards if builds_on(card, piles[key][0]))[:1]
                cards = [card for card in cards if card not in piles[key]]
        in_hand = rng.randrange(4)
        piles |= {HAND: as_hand(tuple(cards[:in_hand])), SHOWN: tuple(cards[in_hand:])}
        piles |= {FOUNDATION_OF[suit]: pile for suit, pile in enumerate(built)}
        yield Position(piles, redeals=int(rng.random() < 0.9))


@pytest.mark.parametrize(("arms", "count"), [(1, 100), (2, 50)])
def test_agrees_with_untuned_search(arms, count, monkeypatch):
    game = cross_of(arms, monkeypatch)
    assert_agrees_with_untuned_search(game, small_positions(game, Random(1), count))


@pytest.mark.parametrize(
    ("text", "base_rank"),
    [
        pytest.param(
            "5C | 4C | 10C | JC 9C 6C 10H 7C 3C JH 8C | 9H", 12, id="a card must stay out to be built on"
        ),
        pytest.param("5S | 5D | 8S | 6D 4D 6S 7D 8D 7S 2S 3S 4S |", 9, id="an arm's card goes to the Center"),
    ],
)
def test_wins_where_a_bolder_shortcut_would_not(text, base_rank, monkeypatch):
    game = cross_of(2, monkeypatch)
    piles = written((*game.sources, HAND), text)
    foundations = {FOUNDATION_OF[suit]: pile for suit, pile in enumerate(suits_without(piles, base_rank))}
    position = Position(piles | foundations | {HAND: face_down(piles[HAND])}, redeals=1)
    assert_both_searches_find(game, position, winnable=True)


def test_a_state_with_a_redeal_left_is_not_taken_for_one_without(monkeypatch):
    game = cross_of(1, monkeypatch)
    piles = written((*game.sources, HAND), "| | 8C 10C QC KC JC 9C |")
    piles |= {FOUNDATION_OF[suit]: pile for suit, pile in enumerate(suits_without(piles))}
    first_pass, last_pass = Position(piles, redeals=0), Position(piles, redeals=1)
    assert_told_apart(game, first_pass, last_pass, florentine, monkeypatch)


@pytest.mark.parametrize(("pile", "count"), [("2C AC KC", 1), ("2C AC KD", 0)])
def test_a_pile_that_goes_round_the_corner_is_blocked_only_within_one_suit(pile, count):
    assert blockers(numbers(parse_cards(pile))) == count


def test_wins_a_whole_deal():
    assert_wins_all_along(Florentine(), deal=1, every=25)
