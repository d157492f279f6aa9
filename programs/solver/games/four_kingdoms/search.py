"""Four Kingdoms: a search by how far the Hand is turned, over every way to give each suit a kingdom.

Each start allots the kingdoms to the suits in advance. A card that lies in another suit's kingdom is a
stranger there, and its move to its own kingdom is a return.

Shortcuts:
- The piles of a kingdom are alike, so a state only says which cards each suit's kingdom holds.
- Nothing is built on a card, so one that can go to its Foundation goes at once.
- A stranger's return only trades a space in one kingdom for a space in another. So it can wait until the
  waste card needs a space in a full kingdom. Then one space is passed along by a chain of returns.
- The chain enters no kingdom twice. A round trip frees nothing, and can be made up for when one of its cards
  goes to the Foundation.
- Of the strangers of one suit in a kingdom, the lowest returns. It is the first to go to the Foundation, and
  another can then take its pile, which comes to the same as if that one had returned instead.
"""

from collections.abc import Iterator
from itertools import permutations

from programs.cards.card import SUIT_LETTERS
from programs.cards.game import Game, Keys, Move
from programs.cards.position import Position
from programs.games.families.turning import NEXT
from programs.games.four_kingdoms import FOUNDATIONS, KINGDOMS, UNCLAIMED
from programs.solver.registry import Search
from programs.solver.search.budget import Budget
from programs.solver.search.level_search import level_by_level
from programs.solver.search.limited_stock import (
    LimitedStock,
    Turning,
    after_turn,
    last_pass_blockers,
    stock_of,
)
from programs.solver.search.packed import (
    SEPARATOR,
    SUIT,
    SUITS,
    Piles,
    Wanted,
    after_taking,
    all_home,
    cards_home,
    replaced,
    wanted_cards,
)

Allotment = tuple[int, ...]
"""An allotment gives each suit the number of its kingdom."""
State = tuple[Piles, LimitedStock, Wanted, Allotment]
"""The cards in each suit's kingdom, lowest first; the stock; the cards wanted; and the allotment."""
Step = tuple[tuple[int, Keys], ...]
"""The cards to move, each with the places that will do for it. An empty step turns the Hand."""

_ROOM = len(KINGDOMS[0])
_STATE_WEIGHT = 2

# Each card on a Foundation costs -1. These costs are on the same scale.
_ON_A_PILE_COST = -0.7
_RANK_TO_WAIT_COST = 0.1
_LAST_PASS_BLOCKER_COST = 0.5
_STEP_COST = 0.01


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    progress = Turning(stock_of(game, position))

    def appraise(state: State, steps: int) -> tuple[int, float]:
        _, stock, _, _ = state
        return progress.of(stock), cost_of(state) + _STEP_COST * steps

    starts = states_of(game, position)
    steps = level_by_level(starts, successors, is_won, appraise, budget, state_key, _STATE_WEIGHT)
    return None if steps is None else list(moves_of(game, position, steps))


def states_of(game: Game, position: Position) -> list[State]:
    """Give one state for each allotment that is still possible."""
    stock = stock_of(game, position)
    return [_start(position, stock, allotment) for allotment in _allotments(position)]


def _allotments(position: Position) -> Iterator[Allotment]:
    """Yield the allotments that keep to the kingdoms already established."""
    for allotment in permutations(range(len(KINGDOMS))):
        marks = (position.marks[number] for number in allotment)
        if all(mark in (UNCLAIMED, letter) for mark, letter in zip(marks, SUIT_LETTERS, strict=True)):
            yield allotment


def _start(position: Position, stock: LimitedStock, allotment: Allotment) -> State:
    held = [bytes(sorted(card for key in piles for card in position[key])) for piles in KINGDOMS]
    wanted = wanted_cards(position, tuple(FOUNDATIONS[number] for number in allotment))
    return tuple(held[number] for number in allotment), stock, wanted, allotment


def is_won(state: State) -> bool:
    _, _, wanted, _ = state
    return all_home(wanted)


def state_key(state: State) -> bytes:
    # The allotment only names the piles, so it is left out: states that hold the same cards are one.
    kingdoms, (waste, hand, redeals), _, _ = state
    return SEPARATOR.join((*kingdoms, waste, hand, bytes([redeals])))


def successors(state: State) -> Iterator[tuple[Step, State]]:
    kingdoms, stock, wanted, allotment = state
    waste, hand, redeals = stock
    within_reach = b"".join(kingdoms) + waste[-1:]
    for suit, card in enumerate(wanted):
        if card in within_reach:
            gone = bytes([card])
            kingdoms = tuple([cards.replace(gone, b"") for cards in kingdoms])
            stock = waste.removesuffix(gone), hand, redeals
            step: Step = ((card, (FOUNDATIONS[allotment[suit]],)),)
            yield step, (kingdoms, stock, after_taking(wanted, card), allotment)
            return
    if later := after_turn(stock):
        yield (), (kingdoms, later, wanted, allotment)
    if waste:
        card, rest = waste[-1], (waste[:-1], hand, redeals)
        for returns, after in _ways_to_make_room(kingdoms, SUIT[card]):
            step = tuple([(moved, KINGDOMS[allotment[SUIT[moved]]]) for moved in (*returns, card)])
            yield step, (_admitted(after, card), rest, wanted, allotment)


def _ways_to_make_room(
    kingdoms: Piles, suit: int, passed: tuple[int, ...] = ()
) -> Iterator[tuple[tuple[int, ...], Piles]]:
    """Yield each chain of returns that leaves a space in this suit's kingdom, with the result."""
    if len(kingdoms[suit]) < _ROOM:
        yield (), kingdoms
        return
    passed = (*passed, suit)
    lowest_of_each_suit = {SUIT[card]: card for card in reversed(kingdoms[suit])}
    for own_suit, stranger in lowest_of_each_suit.items():
        if own_suit not in passed:
            for returns, after in _ways_to_make_room(kingdoms, own_suit, passed):
                left = replaced(after, suit, after[suit].replace(bytes([stranger]), b""))
                yield (*returns, stranger), _admitted(left, stranger)


def _admitted(kingdoms: Piles, card: int) -> Piles:
    suit = SUIT[card]
    return replaced(kingdoms, suit, bytes(sorted((*kingdoms[suit], card))))


def cost_of(state: State, rank_to_wait_cost: float = _RANK_TO_WAIT_COST) -> float:
    kingdoms, stock, wanted, _ = state
    held = b"".join(kingdoms)
    ranks_to_wait = sum([card - wanted[SUIT[card]] for card in held]) // SUITS
    on_piles = _ON_A_PILE_COST * len(held) + rank_to_wait_cost * ranks_to_wait
    return on_piles + _LAST_PASS_BLOCKER_COST * last_pass_blockers(stock) - cards_home(wanted)


def moves_of(game: Game, position: Position, steps: list[Step]) -> Iterator[Move]:
    for step in steps:
        if not step:
            position = game.play(position, Move(NEXT))
            yield Move(NEXT)
        for card, places in step:
            source = next(key for key in game.sources if card in position[key][-1:])
            move = Move(source, next(key for key in places if key in FOUNDATIONS or not position[key]))
            position = game.play(position, move)
            yield move


SEARCH: Search = search
