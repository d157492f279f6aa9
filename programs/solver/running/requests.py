"""What a game in play can ask of the solver. Requests and answers are plain data, fit to send to a worker."""

from typing import TYPE_CHECKING, NamedTuple

from programs.cards.game import Move, Options
from programs.cards.position import Position
from programs.cards.sight import Seen

if TYPE_CHECKING:  # Asking a question must not load the searches.
    from programs.solver.chance.judgement import Judgements
    from programs.solver.coach.dead_end import DeadEnd
    from programs.solver.solvability import Solvability


class LastWinnable(NamedTuple):
    """Find the last of these that can be won, looking at every card. Each follows from the one before."""

    positions: tuple[Position, ...]


class NaturalLine(NamedTuple):
    """Make a winning line start with the most natural move that wins."""

    position: Position
    line: tuple[Move, ...]


class Advice(NamedTuple):
    position: Position
    seen: Seen


class JudgePlays(NamedTuple):
    """Judge the first of these plays, and after the last of them, the position that they lead to."""

    position: Position
    seen: Seen
    plays: tuple[Move, ...]
    by_score: bool


class PlayByAdvice(NamedTuple):
    position: Position


class FinishOrDeadEnd(NamedTuple):
    """Say by the seen cards whether Finish can take over and, if `or_stuck`, whether this is a dead end."""

    position: Position
    seen: Seen
    or_stuck: bool


Question = LastWinnable | NaturalLine | Advice | JudgePlays | PlayByAdvice | FinishOrDeadEnd


class Request(NamedTuple):
    game: str
    options: Options
    question: Question
    seconds: float


class Answer(NamedTuple):
    """By default, nothing was found out."""

    verdicts: "tuple[tuple[Position, Solvability], ...]" = ()
    advice: tuple[Move, ...] | None = None
    judged: "Judgements | None" = None
    advised_end: Position | None = None
    can_finish: bool = False
    dead_end: "DeadEnd | None" = None
