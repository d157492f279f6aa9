"""What a game can give the adviser and the judge. Its advice.py declares this as `ADVISER`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, cast

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.playout import Playout
from programs.solver.advice.weights import Weights
from programs.solver.registry import declared_by


class Tunable(NamedTuple):
    """The weights of an adviser's rule of thumb, and its quick games by any other weights."""

    weights: Weights
    quick_games: Callable[[Knowledge, Iterable[Position], Weights], Iterator[float]]


class Adviser(NamedTuple):
    plan: Callable[[Knowledge], Sequence[Move]]
    """Given a game that is not yet won, this returns moves that are legal in `known.position`, without Cheat.

    They are followed to their end, or until one shows a new card. So they must end in a gain, or at least
    never lead back. If there are none, the nearest gain is advised.
    """
    quick_games: Callable[[Knowledge, Iterable[Position]], Iterator[float]] | None = None
    """This plays each guess at the unseen cards by a rule of thumb, and yields the cards that are left."""
    features: Callable[[Knowledge], list[float]] | None = None
    """This returns figures of the position. A fitted model turns them, or quick games, into a chance."""
    playout: Callable[[Knowledge, Position], Playout[Any]] | None = None
    """This makes a playout on one guess. It must be quick, and nearly as strong as advice."""
    tunable: Tunable | None = None
    care_in_playouts: float = 1
    """Advice that is too slow to play a choice out looks at only this share of its usual states."""
    score_slip: float = 1
    """The least loss of score that is marked, where the game is judged by its score."""


def adviser_of(game: Game) -> Adviser | None:
    return cast(Adviser | None, declared_by(game, "advice", "ADVISER"))
