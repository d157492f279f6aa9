from random import Random

import pytest

from programs.cards.card import KING, SUIT_LETTERS
from programs.cards.deal import as_hand, numbered_deal
from programs.cards.position import HAND, SHOWN, Position
from programs.games.four_kingdoms import FOUNDATIONS, KINGDOMS, PILES, UNCLAIMED, FourKingdoms
from programs.solver.games.four_kingdoms import search as four_kingdoms
from programs.solver.solvability import wins
from tests.solver.samples import suits_cut_short, suits_without, written
from tests.solver.yardstick import (
    assert_agrees_with_untuned_search,
    assert_both_searches_find,
    assert_told_apart,
    assert_wins_all_along,
    line_for,
)


def kingdoms_of(room, monkeypatch):
    """The game with fewer piles a kingdom, so that a few cards fill them."""
    kingdoms = tuple(piles[:room] for piles in KINGDOMS)
    monkeypatch.setattr(four_kingdoms, "KINGDOMS", kingdoms)
    monkeypatch.setattr(four_kingdoms, "_ROOM", room)
    game = FourKingdoms()
    piles = sum(kingdoms, ())
    game.sources, game.targets = (*piles, SHOWN), (*FOUNDATIONS, *piles)
    return game


def small_positions(game, rng, count, waste=7):
    """Nearly full kingdoms, mostly of strangers. A suit with no card home may have no kingdom yet."""
    keys = [key for key in game.sources if key != SHOWN]
    for _ in range(count):
        missing = [0] * 4
        while sum(missing) < len(keys) + waste:
            missing[rng.choice([suit for suit in (0, 0, 1, 1, 2, 3) if missing[suit] < 13])] += 1
        built, cards = suits_cut_short(rng, missing)
        piles = dict.fromkeys(PILES, ())
        piles |= {key: (cards.pop(),) for key in rng.sample(keys, len(keys) - rng.randrange(2))}
        suits = rng.sample(range(4), 4)
        piles |= {key: built[suit] for key, suit in zip(FOUNDATIONS, suits, strict=True)}
        in_hand = rng.randrange(3)
        piles |= {HAND: as_hand(tuple(cards[:in_hand])), SHOWN: tuple(cards[in_hand:])}
        marks = "".join(SUIT_LETTERS[suit] if built[suit] else UNCLAIMED for suit in suits)
        yield Position(piles, int(rng.random() < 0.8), marks)


def unestablished_positions(game, rng, count):
    """Two whole suits, nearly in order, which may have the first two kingdoms either way round."""
    keys = [key for key in game.sources if key != SHOWN]
    for _ in range(count):
        built, cards = suits_cut_short(rng, [KING, KING, 0, 0])
        cards.sort(key=lambda card: rng.gauss(-card.rank, 1.5))
        piles = dict.fromkeys((*PILES, HAND), ()) | dict(zip(FOUNDATIONS, built, strict=True))
        piles |= {key: (cards.pop(rng.randrange(len(cards))),) for key in rng.sample(keys, 2)}
        yield Position(piles | {SHOWN: tuple(cards)}, 1, UNCLAIMED * 2 + SUIT_LETTERS[2:])


def test_agrees_with_untuned_search_on_which_suit_gets_which_kingdom(monkeypatch):
    game = kingdoms_of(2, monkeypatch)
    assert_agrees_with_untuned_search(game, unestablished_positions(game, Random(1), 40))


@pytest.mark.parametrize(("room", "count"), [(1, 80), (2, 20)])
def test_agrees_with_untuned_search(room, count, monkeypatch):
    game = kingdoms_of(room, monkeypatch)
    assert_agrees_with_untuned_search(game, small_positions(game, Random(1), count))


@pytest.mark.parametrize("marks", ["S---", "-S-C", "HDCS"])
def test_keeps_to_kingdoms_that_an_undo_left_established(marks):
    game = FourKingdoms()
    position = game.deal(numbered_deal(1).deck).marked(marks)
    assert wins(game, position, line_for(game, position))


@pytest.mark.parametrize(
    ("room", "text", "marks"),
    [
        pytest.param(1, "JH | 10D | QD | KC | QC KD JD QH JC KH 10C", "DSCH", id="a chain of two returns"),
        pytest.param(2, "9D | JD | KD | | | | | | QC 10D QD 8D KC", "CDHS", id="the lower stranger returns"),
        pytest.param(
            1, "| 10S | QC | QH | KC KH QS JH KS JS JC 9S 10C QD KD", "SCHD", id="a chain of three returns"
        ),
        pytest.param(
            2,
            "KD | QS | 6D | 8D | JC | 10D | KS | KH | 9D 7D QD JS QC JD KC 10S",
            "CHSD",
            id="the second of two chains",
        ),
    ],
)
def test_wins_where_a_bolder_shortcut_would_not(room, text, marks, monkeypatch):
    game = kingdoms_of(room, monkeypatch)
    piles = written(game.sources, text)
    built = dict(zip(SUIT_LETTERS, suits_without(piles), strict=True))
    piles |= {key: built[letter] for key, letter in zip(FOUNDATIONS, marks, strict=True)}
    position = Position(dict.fromkeys((*PILES, HAND), ()) | piles, 1, marks)
    assert_both_searches_find(game, position, winnable=True)


def test_a_state_with_a_redeal_left_is_not_taken_for_one_without(monkeypatch):
    game = kingdoms_of(1, monkeypatch)
    piles = written(game.sources, "| | | | 10C JC QC KC")
    piles |= dict(zip(FOUNDATIONS, suits_without(piles), strict=True))
    first_pass, last_pass = (
        Position(dict.fromkeys((*PILES, HAND), ()) | piles, redeals, SUIT_LETTERS) for redeals in (0, 1)
    )
    assert_told_apart(game, first_pass, last_pass, four_kingdoms, monkeypatch)


def test_wins_a_whole_deal():
    assert_wins_all_along(FourKingdoms(), deal=1)
