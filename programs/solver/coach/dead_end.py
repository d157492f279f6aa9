"""Whether a player is stuck: nothing within reach scores, turns up a card or frees one from the Hand.

Any card that has not been seen is worth turning up, whatever it is, so the answer never depends on one.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from functools import cache, partial
from itertools import permutations
from typing import NamedTuple, TypeVar

from programs.cards.card import Pile
from programs.cards.game import Game, Move, Refusal
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.cards.sight import Seen
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.search.untuned import standing

MOST_STATES = 5000

State = TypeVar("State", bound=Hashable)
Successors = Iterator[tuple[bool, State]]
"""This yields each play's result, with True for a move and False for a turn of the Hand.

It may raise _Gain.
"""


class DeadEnd(NamedTuple):
    can_shuffle: bool
    """Some moves are legal, and lead nowhere."""
    without_cheat: bool
    """The game is stuck only if the player does not use Cheat."""


class _Gain(Exception):
    """A play that makes progress is within reach."""


def dead_end(
    game: Game, position: Position, seen: Seen, budget: Budget, most: int = MOST_STATES
) -> DeadEnd | None:
    """Raises Exhausted if the budget is stopped, or shuffling leads to over `most` states."""
    if game.is_won(position) or game.is_always_winnable:
        return None
    try:
        if game.interchangeable == (game.sources,) and not game.turns:
            piles = tuple(sorted(position[name] for name in game.interchangeable[0]))
            can_shuffle = _explore(piles, _pile_successors(game, position, seen), budget, most)
        else:
            can_shuffle = _explore(
                game.canonical(position), partial(_successors, game, seen, False), budget, most
            )
    except _Gain:
        return None
    try:
        if game.cheat_key:
            _explore(game.canonical(position), partial(_successors, game, seen, True), budget, most)
    except (_Gain, Exhausted):
        return DeadEnd(can_shuffle, without_cheat=True)
    return DeadEnd(can_shuffle, without_cheat=False)


def _explore(
    start: State, successors: Callable[[State], Successors[State]], budget: Budget, most: int
) -> bool:
    """Go through every state within reach. Return whether any has a move."""
    reached = {start}
    waiting = deque([start])
    has_move = False
    while waiting:
        budget.check()
        if len(reached) > most:
            raise Exhausted
        for is_move, state in successors(waiting.popleft()):
            has_move |= is_move
            if state not in reached:
                reached.add(state)
                waiting.append(state)
    return has_move


def _successors(game: Game, seen: Seen, cheating: bool, before: Position) -> Successors[Position]:
    for move, after in game.legal_moves(before):
        if cheating or move.source != game.cheat_key:
            if is_progress(game, before, move, after, seen):
                raise _Gain
            yield move.source not in game.turns, game.canonical(after)


def _pile_successors(
    game: Game, position: Position, seen: Seen
) -> Callable[[tuple[Pile, ...]], Successors[tuple[Pile, ...]]]:
    """With no Hand, and until a card scores, a move depends on its two piles alone, so it is judged once."""
    first, second, *_ = game.interchangeable[0]

    @cache
    def moved(source: Pile, target: Pile | None) -> tuple[Pile, Pile] | None:
        before = position.changed({first: source, second: target or ()})
        move = Move(first, "F" if target is None else second)
        try:
            after = game.play(before, move)
        except Refusal:
            return None
        if is_progress(game, before, move, after, seen):
            raise _Gain
        return after[first], after[second]

    def successors(piles: tuple[Pile, ...]) -> Successors[tuple[Pile, ...]]:
        for pile in piles:
            moved(pile, None)
        for source, target in permutations(range(len(piles)), 2):
            if pair := moved(piles[source], piles[target]):
                after = list(piles)
                after[source], after[target] = pair
                yield True, tuple(sorted(after))

    return successors


def is_progress(game: Game, before: Position, move: Move, after: Position, seen: Seen) -> bool:
    if move.source in game.turns:
        return any(card.up not in seen for card in before[HAND][len(after[HAND]) :])
    return (
        move.source in (SHOWN, TALON)
        or standing(game, after) > standing(game, before)
        or after.face_down() < before.face_down()
    )
