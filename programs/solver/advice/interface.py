"""What a game can give the adviser and the judge. Its advice.py declares this as `ADVISER`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.weights import Weights
from programs.solver.registry import declared_by

Playouts = Callable[[Knowledge, Iterable[Position]], Iterator[float]]


class Tunable(NamedTuple):
    """The weights of an adviser's rule of thumb, and its playouts by any other weights."""

    weights: Weights
    playouts: Callable[[Knowledge, Iterable[Position], Weights], Iterator[float]]


class Adviser(NamedTuple):
    plan: Callable[[Knowledge], Sequence[Move]]
    """Given a game that is not yet won, this returns moves that are legal in `known.position`, without Cheat.

    They are followed to their end, or until one shows a new card. So they must end in a gain, or at least
    never lead back. If there are none, the nearest gain is advised.
    """
    playouts: Playouts | None = None
    """This plays each guess at the unseen cards to its end by a rule of thumb, and yields the cards left."""
    features: Callable[[Knowledge], list[float]] | None = None
    """A game with no playouts returns figures of the position itself."""
    tunable: Tunable | None = None


def adviser_of(game: Game) -> Adviser | None:
    return cast(Adviser | None, declared_by(game, "advice", "ADVISER"))
