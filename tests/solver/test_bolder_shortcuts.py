"""Positions that can be won, but that a slightly bolder shortcut would call lost.

They are too rare for the seeded samples. Each was found by trying that shortcut on thousands of positions.
"""

from programs.cards.card import ACE
from programs.games.canfield import Canfield
from programs.games.eliminate import Eliminate
from programs.games.families.building import FOUNDATION_OF
from programs.games.families.triangle import PLACES
from programs.games.great_wall import GreatWall
from programs.games.pyramid import Pyramid
from programs.games.russian_patience import RussianPatience
from programs.games.stacker import Stacker
from programs.solver.solvability import Outcome
from tests.player import cards, position_of
from tests.solver import test_great_wall
from tests.solver.samples import dealt, suits_without, written
from tests.solver.test_klondike import Narrow
from tests.solver.yardstick import verdict_on


def assert_winnable(game, position):
    assert verdict_on(game, position).outcome is Outcome.WINNABLE


def with_the_rest_home(game, piles, base_rank=ACE):
    position = position_of(game, piles)
    built = suits_without(position.piles, base_rank)
    return position.changed({FOUNDATION_OF[suit]: pile for suit, pile in enumerate(built)})


def test_klondike_keeps_the_hands_last_card_while_a_part_turned_pass_shows_others():
    piles = {"1": "qc 10c KD QS", "3": "8s 9s 9c kc 10s 10d KS QD", "4": "JS", "H": "JD", "Hand": "7s kh jc"}
    assert_winnable(Narrow(), with_the_rest_home(Narrow(), piles))


def test_klondike_tells_apart_states_that_differ_only_in_their_spaces():
    piles = {"1": "qh 9D", "2": "10s js jh QS", "3": "8s ks 10h qd 9s 10d kd KC", "H": "KH JD"}
    assert_winnable(Narrow(), with_the_rest_home(Narrow(), piles))


def test_canfield_fills_a_space_with_a_card_that_could_be_built_instead():
    piles = {"1": "9C", "2": "8C", "3": "9S", "4": "6H", "T": "5D 8S 6S 8D 9D 8H 6D 9H 7H 7S 7D", "H": "5S"}
    assert_winnable(Canfield(), with_the_rest_home(Canfield(), piles, base_rank=10))


def test_pyramid_leaves_a_free_pair_while_its_ranks_have_other_cards():
    assert_winnable(Pyramid(), dealt(Pyramid(), 720))


def test_pyramid_tries_every_partner_before_it_says_that_the_cards_cannot_pair_off():
    pyramid = zip(PLACES, cards("7D QC 6H 8D 5H 8C 7H KC 5S 7S"), strict=False)
    position = position_of(Pyramid(), {"Hand": "ac 6s 7c 6c kd 6d"})
    assert_winnable(Pyramid(), position.changed({place: (card,) for place, card in pyramid}))


def test_eliminate_minds_which_pile_it_takes_and_the_order_of_the_rest():
    piles = {"1": "7D QS", "2": "JD", "3": "4C", "4": "AH 4S", "Hand": "9s 8s ad 5h as"}
    assert_winnable(Eliminate(), position_of(Eliminate(), piles))


def test_stacker_minds_which_stack_it_takes_from_first():
    assert_winnable(Stacker(), position_of(Stacker(), {"1": "3S KH 5S AC 9C JC", "2": "5C 8C 2H JH 5D"}))


def test_great_wall_tells_apart_piles_of_one_height_and_one_top_card():
    assert_winnable(GreatWall(), test_great_wall.position_with(written("ACD", "8S JS | 10S QS | KS 9S 7S")))


def test_russian_patience_keeps_a_card_while_even_one_is_left_to_deal():
    piles = {"1": "AH", "2": "7D 7H QD AD 4C", "4": "AS 8H 10H 8D", "Hand": "ac"}
    assert_winnable(RussianPatience(), position_of(RussianPatience(), piles))
