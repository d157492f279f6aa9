"""Answers a request, wherever the runner has taken it."""

from contextlib import suppress

from programs.cards.game import Game
from programs.games.menus import GAMES
from programs.solver.advice.adviser import advise, advised_plays
from programs.solver.chance.judging import can_be_judged, judge
from programs.solver.coach.dead_end import dead_end
from programs.solver.coach.endgame import finishing_line
from programs.solver.coach.hints import natural_line
from programs.solver.coach.last_winnable import judge_from_end
from programs.solver.running.requests import (
    Advice,
    Answer,
    FinishOrDeadEnd,
    JudgePlays,
    LastWinnable,
    NaturalLine,
    PlayByAdvice,
    Request,
)
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.solvability import Outcome, Solvability


def answer(request: Request, budget: Budget) -> Answer:
    game = GAMES[request.game](request.options)
    match request.question:
        case LastWinnable(positions):
            verdicts = judge_from_end(game, positions, budget)
            return Answer(verdicts=tuple((positions[index], verdicts[index]) for index in verdicts))
        case NaturalLine(position, line):
            verdict = Solvability(Outcome.WINNABLE, natural_line(game, position, line, budget))
            return Answer(verdicts=((position, verdict),))
        case Advice(position, seen):
            with suppress(Exhausted):
                return Answer(advice=advise(game, position, seen, budget))
            return Answer()
        case JudgePlays(position, seen, plays, by_score):
            with suppress(Exhausted):
                if can_be_judged(game):
                    return Answer(judged=judge(game, position, seen, plays, by_score, budget))
            return Answer()
        case PlayByAdvice(position):
            with suppress(Exhausted):
                return Answer(
                    advised_end=[position, *(at for _, at in advised_plays(game, position, budget))][-1]
                )
            return Answer()
        case FinishOrDeadEnd() as question:
            return _finish_or_dead_end(game, question, budget)


def _finish_or_dead_end(game: Game, question: FinishOrDeadEnd, budget: Budget) -> Answer:
    position, seen, or_stuck = question
    with suppress(Exhausted):
        if or_stuck and (found := dead_end(game, position, seen, budget)):
            return Answer(dead_end=found)
    return Answer(can_finish=bool(finishing_line(game, position, seen)))
