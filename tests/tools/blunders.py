"""Measures the marks: `python -m tests.tools.blunders 1-20 [GAME...]`.

Into each of advice's games it tries to plant one clear blunder: a random move at a random step, which a test
that shares nothing with the marks shows to be one. With every card seen, the solver must prove a won game
lost. Otherwise advice plays on from that move and from its own, on the same guesses at the unseen cards, and
must do far worse after the one. It also counts the marks in advice's games, and times a careless game's.
"""

import math
import random
import sys
import time
from functools import partial
from itertools import islice
from statistics import fmean, stdev

from programs.cards.deal import numbered_deal
from programs.cards.playthrough import Playthrough
from programs.cards.sight import is_open, seen_after
from programs.games.menus import GAMES
from programs.play.coach.par import is_rarely_won
from programs.solver.advice.adviser import advise, play_fairly
from programs.solver.advice.gains import progress
from programs.solver.advice.knowledge import Knowledge
from programs.solver.chance.judging import Judge
from programs.solver.running.batch import on_all_cores
from programs.solver.search.budget import Budget
from programs.solver.search.untuned import honest_moves, standing
from programs.solver.solvability import Outcome, solve

PROOF_SECONDS, MOST_TRIES = 0.2, 8
GUESSES = 2, 6, 16
"""A move is dropped as soon as so many guesses leave it short of a clear loss."""
CLEAR_CHANCE, CLEAR_SCORE = 0.4, 3
"""What a clear blunder costs: in wins or, where those are rare, in score."""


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


def result_of(game, position, seen, move):
    """Return what advice makes of the game after this move."""
    plan = [move]
    while plan:
        for each in plan:
            before, position = position, game.play(position, each)
            seen = seen_after(game, seen, before, position)
        plan = not game.is_won(position) and advise(game, position, seen, Budget(math.inf))
    return standing(game, position) if is_rarely_won(game.name) else game.is_won(position)


def is_clear_blunder(game, position, seen, advised, move):
    if is_open(position, seen):
        is_lost = solve(game, game.play(position, move), Budget(PROOF_SECONDS)).outcome is Outcome.LOST
        return is_lost and solve(game, position, Budget(PROOF_SECONDS)).outcome is Outcome.WINNABLE
    least, losses = CLEAR_SCORE if is_rarely_won(game.name) else CLEAR_CHANCE, []
    # The marks use the first guesses, so those are passed over.
    guesses = islice(Knowledge(game, position, seen, Budget(math.inf)).samples(), 1000, None)
    for count in GUESSES:
        for guess in islice(guesses, count - len(losses)):
            losses.append(result_of(game, guess, seen, advised) - result_of(game, guess, seen, move))
        if fmean(losses) < least:
            return False
    return fmean(losses) > 3 * stdev(losses) / math.sqrt(len(losses))


def planted(game, deal, line):
    """Return advice's plays up to a blunder, or None if none was found."""
    playing, steps, chance = Playthrough(game, deal), [], random.Random(deal.number)
    for index, advised in enumerate(line):
        position = playing.position
        forms = {game.canonical(position), game.canonical(game.play(position, advised))}
        others = [move for move, after in honest_moves(game, position) if game.canonical(after) not in forms]
        steps += [(index, position, playing.seen, chance.choice(others))] if others else []
        playing.play(advised)
    for index, position, seen, move in chance.sample(steps, len(steps))[:MOST_TRIES]:
        if is_clear_blunder(game, position, seen, line[index], move):
            return [*line[:index], move]
    return None


def trial(game, deal):
    """Return the marks in advice's game, a blunder's plays, its mark, and a careless game's seconds."""
    line = play_fairly(game, game.deal(deal.deck), Budget(math.inf)).line
    marks, plays = sum(bool(each.mark) for each in judged(game, deal, line)), planted(game, deal, line)
    is_found = bool(plays and judged(game, deal, plays)[-1].mark)
    careless, start = careless_plays(game, deal), time.process_time()
    judged(game, deal, careless)
    return marks, plays, is_found, time.process_time() - start


def measure(game, numbers):
    trials = dict(on_all_cores(partial(trial, game), map(numbered_deal, numbers)))
    for deal, (_, plays, is_found, _) in trials.items():
        if plays:
            print(" ", game.name, deal.number, *plays, "found" if is_found else "MISSED")
    marks, plays, found, seconds = zip(*trials.values(), strict=True)
    blunders = f"{sum(found)} of {sum(map(bool, plays))} blunders found"
    return f"{game.name}: {sum(marks)} marks in advice's games; {blunders}; slowest {max(seconds):.1f} s"


if __name__ == "__main__":
    first, last = map(int, sys.argv[1].split("-"))
    for name in sys.argv[2:] or GAMES:
        print(measure(GAMES[name](), range(first, last + 1)), flush=True)
