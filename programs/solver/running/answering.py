"""Answers a request, wherever the runner has taken it."""

from contextlib import suppress

from programs.cards.game import Game
from programs.games.menus import GAMES
from programs.solver.advice.adviser import advise
from programs.solver.coach.dead_end import dead_end
from programs.solver.coach.endgame import finishing_line
from programs.solver.coach.hints import natural_line
from programs.solver.coach.post_mortem import judge_from_end, post_mortem
from programs.solver.running.requests import (
    Advice,
    Answer,
    FinishOrDeadEnd,
    LastWinnable,
    NaturalLine,
    PostMortem,
    Request,
)
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.verdict import Outcome, Verdict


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
        case FinishOrDeadEnd() as question:
            return _finish_or_dead_end(game, question, budget)


def _finish_or_dead_end(game: Game, question: FinishOrDeadEnd, budget: Budget) -> Answer:
    position, seen, or_stuck = question
    with suppress(Exhausted):
        if or_stuck and (found := dead_end(game, position, seen, budget)):
            return Answer(dead_end=found)
    return Answer(can_finish=bool(finishing_line(game, position, seen)))
