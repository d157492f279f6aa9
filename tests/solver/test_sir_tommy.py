from random import Random

from programs.cards.card import face_down
from programs.cards.deal import as_hand, numbered_deal
from programs.cards.position import SHOWN, Position
from programs.games.sir_tommy import PILES, SirTommy
from programs.solver.games.sir_tommy import search as sir_tommy
from programs.solver.games.sir_tommy.backwards import WAITING_COSTS, find_win
from programs.solver.search.budget import Budget
from programs.solver.solvability import wins
from tests.solver.samples import scattered, suits_cut_short, suits_without, written
from tests.solver.yardstick import (
    AMPLE,
    assert_agrees_with_untuned_search,
    assert_both_searches_find,
    assert_wins_all_along,
    line_for,
)

GAME = SirTommy()


def small_positions(rng, count):
    for _ in range(count):
        built, cards = suits_cut_short(rng, [rng.randint(1, 5) for _ in GAME.foundations])
        in_hand = rng.randrange(4)
        piles = scattered(rng, cards[in_hand:], PILES) | dict(zip(GAME.foundations, built, strict=True))
        yield Position({**piles, SHOWN: as_hand(tuple(cards[:in_hand]))}).uncovered(SHOWN)


def from_the_end(position):
    return find_win(GAME, position, Budget(AMPLE), WAITING_COSTS[0])


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, small_positions(Random(1), 80))


def test_the_search_from_the_end_wins_most_winnable_positions_in_mid_game():
    winnable = [position for position in small_positions(Random(2), 200) if line_for(GAME, position)]
    lines = {position: from_the_end(position) for position in winnable}
    won = [position for position in winnable if lines[position]]
    assert all(wins(GAME, position, lines[position]) for position in won)
    assert len(won) > 0.8 * len(winnable) > 50


def test_a_win_that_the_search_from_the_end_misses_is_still_found(monkeypatch):
    winnable = [position for position in small_positions(Random(2), 200) if line_for(GAME, position)]
    missed = [position for position in winnable if not from_the_end(position)]
    assert missed
    monkeypatch.setattr(sir_tommy, "_FIRST_TRY_SHARE", 0)
    assert all(line_for(GAME, position) for position in missed)


def test_the_search_from_the_end_wins_a_deal_whose_last_aces_come_late():
    position = GAME.deal(numbered_deal(106).deck)
    assert wins(GAME, position, from_the_end(position))


def test_wins_where_a_card_that_could_go_home_has_to_be_parked():
    piles = written((*PILES, SHOWN), "9D | QC KD JD | QS KH KC 10D JS 9S | | 10S QD KS")
    piles[SHOWN] = face_down(piles[SHOWN])
    position = Position(piles | dict(zip(GAME.foundations, suits_without(piles), strict=True)))
    assert_both_searches_find(GAME, position.uncovered(SHOWN), winnable=True)


def test_wins_a_whole_deal():
    assert_wins_all_along(GAME, deal=1)
