"""Finds the few limits that lose a deal, or come nearest to it.

A lost deal may have a million states, and yet be lost for one small reason, such as two red 8s that both need
the same black 9. An easier game that keeps only the limits of that deadlock is lost in a few dozen states.
One that is only hard to win helps too: it is lost in many states of the real search, which can drop them.

To find such limits, take them all in a random order, and keep more and more until the game is no longer easy
to win. The last one is a suspect. Keep it, and look for the next among those before it. A wrong guess costs
only time, since nothing but a complete search of an easier game counts as a proof.
"""

from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress
from math import inf, log1p
from random import Random

from programs.solver.games.klondike_engine.easier_game import (
    EasierGame,
    Limits,
    Play,
    TooManyStates,
    needs_spaces,
)
from programs.solver.games.klondike_engine.moves import MoveGenerator
from programs.solver.games.klondike_engine.runs import hosts_of, one_twin_each, with_twins
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.search.card_sets import members

_EASY_STATES = 200
"""A game is easy if it is won within this many states. The limit grows with each new order."""
_GROWTH = 1.1
_SUSPECTS_EFFORT = 15
"""A game that keeps only the suspects is searched this many times as long, since it may well be the proof."""

# A limit's place in the order is a random number from 0 to 1, and these are on the same scale.
_RARE_LIMIT_DELAY = 0.5
"""Deadlocks seldom lie in the spaces, or in the ranks that go home first."""
_RULED_CARDS_APART = 0.13, 1.2
"""The ruled cards grow by a turn at a time, at a pace between these."""

_LIMIT_COST = 0.25
_RULED_CARD_COST = 0.125
"""A game's merit is the logarithm of the states that its win took, less these for the limits it keeps."""


class _Proved(Exception):
    """An easier game is lost."""


def has_deadlock(moves: MoveGenerator, budget: Budget) -> bool:
    """Return whether a deadlock was found. False may also mean that the time ran out."""
    return _finished_hunt(moves, budget).has_proof


def tightest_game(moves: MoveGenerator, budget: Budget) -> EasierGame:
    """Return an easier game that is lost, or else the best that the budget could find.

    Stop early at an easy real win.
    """
    return _finished_hunt(moves, budget).tightest


def _finished_hunt(moves: MoveGenerator, budget: Budget) -> "_DeadlockSearch":
    random, hunt = Random(0), _DeadlockSearch(moves, budget)
    with suppress(_Proved, Exhausted):
        while not hunt.is_easy(limits := _in_random_order(moves, random)):
            hunt.narrow_down(limits)
    return hunt


class _DeadlockSearch:
    """Each trial raises _Proved if its game is lost."""

    def __init__(self, moves: MoveGenerator, budget: Budget) -> None:
        self._moves, self._budget = moves, budget
        self._easy_states: float = _EASY_STATES
        self._last_win: list[Play] = []
        self._always_kept = _always_kept(moves)
        self.tightest, self._its_merit = EasierGame(moves, self._always_kept), -inf
        self.has_proof = False

    def is_easy(self, limits: Iterable[Limits]) -> bool:
        return self._is_won(limits, self._easy_states)

    def narrow_down(self, limits: list[Limits]) -> None:
        """Gather suspects until they are hard to win by themselves."""
        suspects: list[Limits] = []

        def is_hard_up_to(index: int) -> bool:
            return not self.is_easy([*suspects, *limits[: index + 1]])

        while self._is_won(suspects, self._easy_states * _SUSPECTS_EFFORT) and limits:
            first_hard = bisect_left(range(len(limits) - 1), True, key=is_hard_up_to)
            suspects.append(limits[first_hard])
            del limits[first_hard:]
        self._easy_states *= _GROWTH

    def _is_won(self, limits: Iterable[Limits], most_states: float) -> bool:
        self._budget.check()
        hosts, spaces, ruled = zip(self._always_kept, *limits, strict=True)
        kept = Limits(sum(hosts), any(spaces), sum(ruled))
        game = EasierGame(self._moves, kept, first_tries=self._last_win)
        try:
            plays = game.winning_plays(self._moves.start, self._budget, most_states)
        except TooManyStates:
            return False
        if plays is None:
            self.tightest, self.has_proof = game, True
            raise _Proved
        self._last_win = plays
        merit = log1p(game.states_searched) - _RULED_CARD_COST * kept.ruled
        merit -= _LIMIT_COST * (one_twin_each(kept.hosts).bit_count() + kept.spaces)
        if merit > self._its_merit:
            self.tightest, self._its_merit = game, merit
        return True


def _always_kept(moves: MoveGenerator) -> Limits:
    """Return the limits that are never lifted. Without the order of its Hand, Vegas would be another game."""
    is_endless = moves.game.redeals is None
    return Limits(spaces=needs_spaces(moves), ruled=0 if is_endless else len(moves.stock.row))


def _in_random_order(moves: MoveGenerator, random: Random) -> list[Limits]:
    """Yield the other limits one at a time."""
    _, _, home, _, _ = moves.start
    kept, per_turn = _always_kept(moves), moves.game.cards_per_turn
    places = [] if kept.spaces else [(random.random() + _RARE_LIMIT_DELAY, Limits(spaces=True))]
    for host in members(one_twin_each(hosts_of(moves.runs.builders & ~home))):
        delay = _RARE_LIMIT_DELAY if host & moves.foundations.early_ranks else 0
        places.append((random.random() + delay, Limits(hosts=with_twins(host))))
    apart = random.triangular(*_RULED_CARDS_APART, mode=_RULED_CARDS_APART[0])
    for turn, _ in enumerate(moves.stock.row[kept.ruled :: per_turn]):
        places.append(((turn + random.random() / 2) * apart, Limits(ruled=per_turn)))
    return [limits for _, limits in sorted(places)]
