"""What a game in play can ask of the solver. Requests and answers are plain data, fit to send to a worker."""

from contextlib import suppress
from typing import NamedTuple

from programs.cards.game import Game, Move, Options
from programs.cards.position import Position
from programs.cards.sight import Seen
from programs.games.menus import GAMES
from programs.solver.advice.adviser import advise
from programs.solver.coach.dead_end import DeadEnd, dead_end
from programs.solver.coach.endgame import finishing_line
from programs.solver.coach.hints import natural_line
from programs.solver.coach.post_mortem import Findings, judge_from_end, post_mortem
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.verdict import Outcome, Verdict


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


class PostMortem(NamedTuple):
    positions: tuple[Position, ...]
    seen: tuple[Seen, ...]


class Prospects(NamedTuple):
    """Going by the seen cards: can Finish take over and, if `or_stuck`, is this a dead end?"""

    position: Position
    seen: Seen
    or_stuck: bool


Question = LastWinnable | NaturalLine | Advice | PostMortem | Prospects


class Request(NamedTuple):
    game: str
    options: Options
    question: Question
    seconds: float


class Answer(NamedTuple):
    """By default, nothing was found out."""

    verdicts: tuple[tuple[Position, Verdict], ...] = ()
    advice: tuple[Move, ...] | None = None
    findings: Findings = Findings()
    can_finish: bool = False
    dead_end: DeadEnd | None = None


def answer(request: Request, budget: Budget) -> Answer:
    game = GAMES[request.game](request.options)
    match request.question:
        case LastWinnable(positions):
            verdicts = judge_from_end(game, positions, budget)
            return Answer(verdicts=tuple((positions[index], verdicts[index]) for index in verdicts))
        case NaturalLine(position, line):
            verdict = Verdict(Outcome.WINNABLE, natural_line(game, position, line, budget))
            return Answer(verdicts=((position, verdict),))
        case Advice(position, seen):
            with suppress(Exhausted):
                return Answer(advice=advise(game, position, seen, budget))
            return Answer()
        case PostMortem(positions, seen_at_each):
            return Answer(findings=post_mortem(game, positions, seen_at_each, budget))
        case Prospects() as prospects:
            return _prospects(game, prospects, budget)


def _prospects(game: Game, question: Prospects, budget: Budget) -> Answer:
    position, seen, or_stuck = question
    with suppress(Exhausted):
        if or_stuck and (found := dead_end(game, position, seen, budget)):
            return Answer(dead_end=found)
    return Answer(can_finish=bool(finishing_line(game, position, seen)))
