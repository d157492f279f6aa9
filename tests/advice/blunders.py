"""Measures the marks: `python -m tests.advice.blunders 1-20 [GAME...]`.

Into each of advice's games it plants one clear blunder, at a random step that allows one. That is a move
after which the solver proves a won game lost, with every card seen. Or it is to use up a turn of a Hand that
comes only once, and so to pass up 3 or more points that advice would first have scored. It also times the
judging of a careless game.
"""

import math
import random
import sys
import time

from programs.cards.deal import numbered_deal
from programs.cards.playthrough import Playthrough
from programs.games.menus import GAMES
from programs.solver.advice.adviser import play_fairly
from programs.solver.advice.gains import progress
from programs.solver.chance.judging import Judge
from programs.solver.chance.stops import is_open
from programs.solver.search.budget import Budget
from programs.solver.search.untuned import honest_moves, standing
from programs.solver.verdict import Outcome, solve

_PROOF_SECONDS, _MOST_PROOFS = 0.2, 15


def judged(game, deal, plays):
    playing, judgements, prospect = Playthrough(game, deal), [], None
    while len(judgements) < len(plays):
        rest = plays[len(judgements) :]
        _, more, prospect = Judge(game, playing.position, playing.seen, rest, Budget(math.inf)).judged(
            prospect
        )
        for move in rest[: len(more)]:
            playing.play(move)
        judgements += more
    return judgements


def careless_plays(game, deal):
    """Up to 150, of which a third are at random and the others take the nearest gain."""
    playing, chance = Playthrough(game, deal), random.Random(deal.number)
    while (
        len(playing.trail) < 150
        and not playing.won
        and (options := list(honest_moves(game, playing.position)))
    ):
        chance.shuffle(options)
        playing.play(
            (options[0] if chance.random() < 1 / 3 else max(options, key=lambda o: progress(game, o[1])))[0]
        )
    return [step.move for step in playing.trail]


def careless_keys(name, number):
    return "".join(map(str, careless_plays(GAMES[name](), numbered_deal(number))))


def after_taking_all(game, position):
    """Return the standing once everything that scores at once has been taken."""
    moves = (after for move, after in honest_moves(game, position) if move.source not in game.turns)
    better = next((after for after in moves if standing(game, after) > standing(game, position)), None)
    return after_taking_all(game, better) if better else standing(game, position)


def planted(game, deal, advised):
    """Return advice's plays up to a blunder, or None if the game allows none."""
    playing, steps, chance = Playthrough(game, deal), [], random.Random(deal.number)
    for index, move in enumerate(advised.line):
        steps.append((index, playing.position, playing.seen))
        playing.play(move)
    positions, proofs = [*(position for _, position, _ in steps), playing.position], 0
    for index, position, seen in chance.sample(steps, len(steps)):
        options = [option for option in honest_moves(game, position) if option[0] != advised.line[index]]
        if options and is_open(position, seen) and advised.won and (proofs := proofs + 1) <= _MOST_PROOFS:
            move, after = chance.choice(options)
            if solve(game, after, Budget(_PROOF_SECONDS)).outcome is Outcome.LOST:
                return [*advised.line[:index], move]
        elif not (is_open(position, seen) or game.moves_without_end):
            turn = next((move for move, _ in options if move.source in game.turns), None)
            end = next(
                (n for n in range(index, len(steps)) if advised.line[n].source in game.turns), len(steps)
            )
            if (
                turn
                and standing(game, positions[end]) - after_taking_all(game, game.play(position, turn)) >= 3
            ):
                return [*advised.line[:index], turn]
    return None


def measure(game, numbers):
    marks, found, times = 0, [], []
    for deal in map(numbered_deal, numbers):
        advised = play_fairly(game, game.deal(deal.deck), Budget(math.inf))
        marks += sum(bool(each.mark) for each in judged(game, deal, advised.line))
        if plays := planted(game, deal, advised):
            found.append(bool(judged(game, deal, plays)[-1].mark))
        plays, start = careless_plays(game, deal), time.process_time()
        judged(game, deal, plays)
        times.append(time.process_time() - start)
    blunders = f"{sum(found)} of {len(found)} blunders found"
    return f"{game.name}: {marks} marks in advice's games; {blunders}; slowest {max(times):.1f} s"


if __name__ == "__main__":
    first, last = map(int, sys.argv[1].split("-"))
    for name in sys.argv[2:] or GAMES:
        print(measure(GAMES[name](), range(first, last + 1)), flush=True)
