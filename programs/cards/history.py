"""How a game came to its position."""

from typing import NamedTuple

from programs.cards.game import Move
from programs.cards.position import Position
from programs.cards.sight import Seen


class Step(NamedTuple):
    before: Position
    move: Move


class Origin(NamedTuple):
    """Where a log starts. That is the deal, unless the game was saved without a log or outgrew it."""

    position: Position
    trail: tuple[Step, ...] = ()
    """Steps from the deal to there. Old ones may be missing."""
    undoable: int = 0
    undone: tuple[Move, ...] = ()


class History(NamedTuple):
    origin: Origin
    log: str
    """All that was played since, each with a space after it: a move's keys, U for an undo, or <n for going
    back to the position after n plays."""
    seen: Seen
