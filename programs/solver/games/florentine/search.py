"""Florentine: a search by how far the Hand is turned, which prefers many cards home and free piles.

Shortcuts:
- The arms are alike, so their order makes no difference.
- A move within the cross only frees a place, or brings the Center's card to where it can be built on. A card
  goes to a Foundation just as well without it. So such moves wait until the waste card needs what they give.
- A pile is never split, so one with a card above an earlier card of its suit can never be cleared.
- A card goes to its Foundation at once if all that could be built on it are home. That never holds for the
  first rank, which takes the last.

Cards are renumbered here so that the Foundations start from the lowest. Building goes round the corner, so
it is the same either way.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from programs.cards.card import ACE, FULL_DECK
from programs.cards.game import Game, Move
from programs.cards.position import SHOWN, Position
from programs.games.families.building import FOUNDATION_OF, DealtBaseGame
from programs.games.families.turning import NEXT
from programs.games.florentine import ARMS, CENTRE, builds_on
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
    RANK,
    SEPARATOR,
    SUIT,
    SUITS,
    Piles,
    Wanted,
    after_taking,
    all_home,
    blockers,
    cards_home,
    in_any_order,
    numbers,
    replaced,
    wanted_cards,
)

State = tuple[Piles, LimitedStock, Wanted]
"""The cross, with the Center last; the stock; and the cards that the Foundations want."""
Step = tuple[tuple[str, str], ...]
"""Each move's source and target. They are plain tuples because the garbage collector skips those, while
visiting as many Moves would stall the screen."""

_CROSS = (*ARMS, CENTRE)
_CENTRE_INDEX = _CROSS.index(CENTRE)
_GOES_ON = [frozenset(under for under in FULL_DECK if builds_on(card, under)) for card in FULL_DECK]
_TAKES = [[card for card in FULL_DECK if builds_on(card, under)] for under in FULL_DECK]
TURN = ((NEXT, ""),)
_WASTE_HOME = ((SHOWN, "F"),)

_STATE_WEIGHT = 2

# Each card on a Foundation costs -1. These costs are on the same scale.
_IN_STOCK_COST = 0.5
_LAST_PASS_BLOCKER_COST = 0.3
_PLACE_TAKEN_COST = 1.0
_BOTTOM_RANK_COST = 0.05
_UNDER_LAST_RANK_COST = 1.0
_STEP_COST = 0.01


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    start = state_of(game, position)
    _, first_stock, _ = start
    progress = Turning(first_stock)

    def appraise(state: State, steps: int) -> tuple[int, float]:
        _, stock, _ = state
        return progress.of(stock), cost_of(state) + _STEP_COST * steps

    steps = level_by_level([start], successors, is_won, appraise, budget, state_key, _STATE_WEIGHT)
    return None if steps is None else moves_of(steps)


def state_of(game: Game, position: Position) -> State:
    assert isinstance(game, DealtBaseGame)
    shift = (game.base_rank(position) - ACE) * SUITS

    def renumbered(cards: bytes) -> bytes:
        return bytes((card - shift) % len(FULL_DECK) for card in cards)

    waste, hand, redeals = stock_of(game, position)
    stock = renumbered(waste), renumbered(hand), redeals
    cross = tuple(renumbered(numbers(position[key])) for key in _CROSS)
    return cross, stock, wanted_cards(position, tuple(FOUNDATION_OF[suit] for suit in range(SUITS)))


def moves_of(steps: list[Step]) -> list[Move]:
    return [Move(*keys) for step in steps for keys in step]


def is_won(state: State) -> bool:
    _, _, wanted = state
    return all_home(wanted)


def state_key(state: State) -> bytes:
    cross, (waste, hand, redeals), _ = state
    arms, centre = cross[:_CENTRE_INDEX], cross[_CENTRE_INDEX]
    return SEPARATOR.join((in_any_order(arms), centre, waste, hand, bytes([redeals])))


def successors(state: State) -> Iterator[tuple[Step, State]]:
    cross, stock, wanted = state
    foundation_moves = list(_foundation_moves(state))
    for card, step, after in foundation_moves:
        if all(other < wanted[SUIT[other]] for other in _TAKES[card]):
            yield step, after
            return
    for _, step, after in foundation_moves:
        yield step, after
    if later := after_turn(stock):
        yield TURN, (cross, later, wanted)
    waste, hand, redeals = stock
    if waste:
        rest, fits = (waste[:-1], hand, redeals), _GOES_ON[waste[-1]]
        for moves, arranged, places in _arrangements(cross):
            for place in places:
                pile = arranged[place]
                grown = pile + waste[-1:]
                if not pile or (place != _CENTRE_INDEX and pile[-1] in fits and not blockers(grown)):
                    yield (*moves, (SHOWN, _CROSS[place])), (replaced(arranged, place, grown), rest, wanted)


def _foundation_moves(state: State) -> Iterator[tuple[int, Step, State]]:
    """Yield each card that can go to its Foundation, with the step and the state after it."""
    cross, stock, wanted = state
    for index, pile in enumerate(cross):
        if pile and (card := pile[-1]) in wanted:
            yield (
                card,
                ((_CROSS[index], "F"),),
                (replaced(cross, index, pile[:-1]), stock, after_taking(wanted, card)),
            )
    waste, hand, redeals = stock
    if waste and (card := waste[-1]) in wanted:
        yield card, _WASTE_HOME, (cross, (waste[:-1], hand, redeals), after_taking(wanted, card))


@lru_cache(1 << 12)
def _arrangements(cross: Piles) -> list[tuple[Step, Piles, Sequence[int]]]:
    """Return each arrangement that moves within the cross can reach.

    It comes as the moves, the cross after them, and the places that the last move opened for the waste card.
    """
    found: list[tuple[Step, Piles, Sequence[int]]] = [((), cross, range(len(cross)))]
    seen = set()
    for moves, before, _ in found:  # The list grows as it is read, so the fewest moves come first.
        for source, target in _useful_shifts(before):
            after = replaced(replaced(before, source, b""), target, before[target] + before[source])
            if (after, source) not in seen and not blockers(after[target]):
                seen.add((after, source))
                opened = (source, target) if source == _CENTRE_INDEX else (source,)
                found.append(((*moves, (_CROSS[source], _CROSS[target])), after, opened))
    return found


def _useful_shifts(cross: Piles) -> Iterator[tuple[int, int]]:
    """Return the moves within the cross that are worth trying. No arm is cleared while another is empty."""
    arms, centre = cross[:_CENTRE_INDEX], cross[_CENTRE_INDEX]
    crowded = all(arms)
    if centre and not crowded:
        yield _CENTRE_INDEX, arms.index(b"")
    for source, pile in enumerate(cross):
        if pile and (crowded or source == _CENTRE_INDEX):
            for target, arm in enumerate(arms):
                if arm and target != source and arm[-1] in _GOES_ON[pile[0]]:
                    yield source, target
            if len(pile) == 1 and not centre:
                yield source, _CENTRE_INDEX


def cost_of(state: State) -> float:
    cross, stock, wanted = state
    waste, hand, _ = stock
    cost = sum(map(_pile_cost, cross)) + _IN_STOCK_COST * (len(waste) + len(hand)) - cards_home(wanted)
    return cost + _LAST_PASS_BLOCKER_COST * last_pass_blockers(stock)


@lru_cache(1 << 14)
def _pile_cost(pile: bytes) -> float:
    if not pile:
        return 0
    bottom = RANK[pile[0]]
    # In a pile that goes round the corner, the first ranks wait for the last.
    waiting = sum(RANK[card] <= bottom for card in pile) if RANK[pile[-1]] > bottom else 0
    return _PLACE_TAKEN_COST + _BOTTOM_RANK_COST * bottom + _UNDER_LAST_RANK_COST * waiting


SEARCH: Search = search
