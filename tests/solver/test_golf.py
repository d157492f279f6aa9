import pytest

from programs.cards.card import FULL_DECK, face_down
from programs.cards.position import HAND, TALON
from programs.games.golf import PILES, Golf
from programs.solver.solvability import Outcome
from tests.solver.samples import RECORDED, dealt, scattered, seeded, shuffled
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along, verdict_on

GAME = Golf()


def small_position(random):
    cards = shuffled(random, [card for card in FULL_DECK if card.rank not in range(4, 11)])
    hand, talon = face_down(cards[7:14]), cards[14 : random.randint(14, 15)]
    return dealt(GAME, 1).changed({**scattered(random, cards[:7], PILES), HAND: hand, TALON: talon})


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 80), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(GAME, 2, every=7)


@pytest.mark.parametrize("outcome", [Outcome.WINNABLE, Outcome.LOST])
def test_gives_the_recorded_verdicts(outcome):
    for number in RECORDED["golf"][outcome]:
        assert verdict_on(GAME, dealt(GAME, number)).outcome is outcome, number
