from random import Random

import pytest

from programs.cards.card import ACE, FULL_DECK, face_down, next_rank, parse_cards
from programs.cards.position import SHOWN
from programs.games.klondike import PILES, Klondike, builds_on
from programs.solver.advice.lookahead import every_stop
from programs.solver.games.canfield import search as canfield
from programs.solver.games.klondike.search import RUNS, moves_from
from programs.solver.games.klondike_engine.foundations import Foundations
from programs.solver.games.klondike_engine.moves import MoveGenerator
from programs.solver.games.klondike_engine.open_hand import OpenHand
from programs.solver.games.klondike_engine.placements import HOME
from programs.solver.games.klondike_engine.runs import ALL, next_in_suit
from programs.solver.games.klondike_engine.search import winning_line
from programs.solver.search.budget import Budget
from programs.solver.solvability import Outcome
from tests.solver.samples import RECORDED, dealt, mostly_home, part_turned, played_on, scattered, seeded
from tests.solver.yardstick import AMPLE, assert_agrees_with_untuned_search, assert_wins_all_along, verdict_on


class Narrow(Klondike):
    """With four piles, a few cards are enough to make spaces scarce."""

    sources = (*PILES[:4], SHOWN)
    targets = ("F", *PILES[:4])


GAME = Narrow()


def small_position(random, game=GAME):
    foundations, cards = mostly_home(random, random.randint(13, 17))
    stock = random.sample(cards, random.randint(2, 7))
    piles = scattered(random, [card for card in cards if card not in stock], PILES[: random.randint(3, 4)])
    piles = dict.fromkeys(PILES, ()) | {key: face_down(pile[:-1]) + pile[-1:] for key, pile in piles.items()}
    position = dealt(game, 1).changed({**foundations, **piles, **part_turned(random, tuple(stock))})
    return played_on(random, game, position, random.randint(0, 4))


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 100), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(Klondike(), 2, every=7)


@pytest.mark.parametrize("outcome", [Outcome.WINNABLE, Outcome.LOST])
def test_gives_the_recorded_verdicts(outcome):
    for number in RECORDED["klondike"][outcome][:20]:
        assert verdict_on(Klondike(), dealt(GAME, number)).outcome is outcome, number


def test_the_open_hand_proves_some_losses_and_only_losses():
    proven = 0
    for position in seeded(small_position, 100):
        moves = MoveGenerator(GAME, position, RUNS, lambda card: builds_on(card, None))
        if OpenHand(moves, Budget(AMPLE)).is_lost(moves.start):
            assert winning_line(moves, Budget(AMPLE), lambda _: False) is None, position
            proven += 1
    assert proven >= 10


@pytest.mark.parametrize(
    ("home", "safe"),
    [
        ("", "AC AD AH AS"),
        ("AC", "2C AD AH AS"),
        ("AC 2C AD AH", "3C 2D 2H AS"),
        ("AC 2C AD", "2D AH AS"),
    ],
)
def test_a_card_is_safe_once_none_could_need_it(home, safe):
    _, found = Foundations(RUNS, ACE).wants(RUNS.set_of(parse_cards(home)))
    assert found == RUNS.set_of(parse_cards(safe))


@pytest.mark.parametrize("seed", [2415, 2561])
def test_a_later_way_to_a_layout_counts_if_it_reaches_other_hand_cards(seed):
    # Few small positions can be won in no other way; these two are among them.
    assert verdict_on(GAME, small_position(Random(seed))).outcome is Outcome.WINNABLE


def test_the_open_hand_of_a_start_rules_out_only_lost_states_later_on():
    proven = 0
    for position in seeded(small_position, 60):
        moves = moves_from(GAME, position)
        open_hand = OpenHand(moves, Budget(AMPLE))
        for later in filter(open_hand.is_lost, every_stop(moves.start, moves.steps)):
            assert all(home != ALL for _, _, home, _, _ in every_stop(later, moves.steps)), position
            proven += not open_hand.is_lost(moves.start)
    assert proven >= 10


def test_a_card_that_fits_the_tableau_is_not_also_drawn_home():
    left_out = 0
    for position in seeded(small_position, 40):
        moves = moves_from(GAME, position)
        _, _, home, _, _ = moves.start
        draws = [plan[0] for plan, _ in moves.steps(moves.start) if len(plan) == 1]
        built = {card for card, destination in draws if destination is not HOME}
        assert not built & {card for card, destination in draws if destination is HOME}, position
        left_out += sum(bool(card & moves.foundations.wants(home)[0]) for card in built)
    assert left_out >= 3


@pytest.mark.parametrize("runs", [RUNS, canfield.RUNS])
def test_one_shift_finds_the_next_card_of_each_suit(runs):
    for card in FULL_DECK:
        following = runs.card[next_in_suit(runs.bit[card])]
        assert (following.rank, following.suit) == (next_rank(card.rank), card.suit)
