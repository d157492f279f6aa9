"""Checks the marks against the real adviser: `python -m tests.tools.check_marks SECONDS [GAME...]`.

Ordinary games on fresh deals are judged, for about so many seconds a game. Then advice plays on from the
player's move and from its own, on guesses that the judge has not used. Every mark is measured, and so is
every other departure from advice that a first look does not clear. In a slow game only some of each are
measured, and each stands for the others of its deal.
"""

import json
import math
import random
import sys
import time
from contextlib import closing
from functools import partial
from itertools import count
from statistics import fmean
from typing import NamedTuple
from unittest import mock

from programs.cards.deal import numbered_deal
from programs.cards.playthrough import Playthrough
from programs.games.menus import GAMES
from programs.play.coach.par import is_rarely_won
from programs.solver.advice.interface import adviser_of
from programs.solver.advice.knowledge import Knowledge
from programs.solver.chance.judgement import SLIP_CHANCE
from programs.solver.chance.judging import scale_of
from programs.solver.chance.playouts import AdvicePlayout, Effort, Playouts
from programs.solver.chance.stops import next_stop
from programs.solver.games.klondike_engine import lookahead, playout
from programs.solver.running.batch import on_all_cores
from programs.solver.search.budget import Budget
from tests.tools.ordinary import judged, ordinary_plays

FIRST_DEAL = 600_001
HIDE_NO_CARD = ("nestor", "beleaguered-castle", "tower-of-hanoy")
REAL, LARGE = 0.04 / SLIP_CHANCE, 0.15 / SLIP_CHANCE
"""A cost of 4 points, and one of 15, in units of the least cost that is marked."""


class Plan(NamedTuple):
    first_look: int
    pairs: int
    most_of_a_deal: int


QUICK, SLOW = Plan(40, 160, 99), Plan(6, 24, 2)


class Checked(NamedTuple):
    deal: int
    play: int
    is_marked: bool
    was_last_chance: bool
    stated: float
    true: float
    stands_for: float


def mean_loss(known, move, scale, new_playout, pairs, seed):
    playouts = Playouts(known, new_playout, scale, Effort(0, (pairs,)), seed)
    losses = playouts.losses(next_stop(known).position, known.game.play(known.position, move), 0, pairs)
    return fmean(map(scale.worth, losses)) / scale.slip


def true_cost(known, move, scale, plan, is_marked):
    if not is_marked:
        # At advice's own number of states, the engine's playout differs from advice only in the endgame.
        with mock.patch.object(playout, "_MOST_STATES", lookahead.MOST_STATES):
            first = adviser_of(known.game).playout or AdvicePlayout
            if (cost := mean_loss(known, move, scale, first, plan.first_look, "first look")) < 1.2:
                return cost
    return mean_loss(known, move, scale, AdvicePlayout, plan.pairs, "check")


def check(name, deal):
    """Return the plays that were checked, the seconds that judging took, and the number of plays."""
    game, by_score, chance = GAMES[name](), is_rarely_won(name), random.Random(deal.number)
    plays, scale, plan = (
        ordinary_plays(game, deal),
        scale_of(game, by_score),
        QUICK if adviser_of(game).playout else SLOW,
    )
    start, playing, departures = time.process_time(), Playthrough(game, deal), {True: [], False: []}
    judgements = judged(game, deal, plays, by_score)
    seconds, checked = time.process_time() - start, []
    for index, (move, judgement) in enumerate(zip(plays, judgements, strict=False)):
        known = Knowledge(game, playing.position, playing.seen, Budget(math.inf))
        # With no card hidden, a search judges, and there is nothing to guess.
        if len(known.unseen) > 1 and judgement.advised and judgement.advised[0] != move:
            departures[bool(judgement.severity)].append((index, known, judgement))
        playing.play(move)
    for is_marked, found in departures.items():
        chosen = chance.sample(found, min(len(found), plan.most_of_a_deal))
        for index, known, judgement in chosen:
            costs = (
                scale.worth(judgement.cost) / scale.slip,
                true_cost(known, plays[index], scale, plan, is_marked),
            )
            weight = len(found) / len(chosen)
            checked.append(Checked(deal.number, index, is_marked, judgement.was_last_chance, *costs, weight))
    return checked, seconds, len(plays)


def measure(name, seconds):
    until, checked, times = time.monotonic() + seconds, [], []
    with closing(on_all_cores(partial(check, name), map(numbered_deal, count(FIRST_DEAL)))) as results:
        for _, (found, *timing) in results:
            print(json.dumps([name, timing, found]), file=sys.stderr, flush=True)
            checked += found
            times.append(timing)
            if time.monotonic() > until:
                break
    return row_for(name, checked, len(times))


def row_for(name, checked, deals):
    marks, large = (
        [each for each in checked if each.is_marked],
        [each for each in checked if each.true >= LARGE],
    )
    unit = scale_of(GAMES[name](), is_rarely_won(name)).slip * (1 if is_rarely_won(name) else 100)
    found = sum(each.stands_for for each in large if each.is_marked)
    means = [
        f"{unit * fmean(figures):.1f}" for figures in zip(*((m.stated, m.true) for m in marks), strict=True)
    ]
    cells = (
        GAMES[name].title,
        deals,
        f"{sum(mark.true >= REAL for mark in marks)} of {len(marks)}",
        f"{found / sum(each.stands_for for each in large):.0%} of {len(large)}" if large else "none met",
        *(means or "--"),
    )
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    for name in sys.argv[2:] or (name for name in GAMES if name not in HIDE_NO_CARD):
        print(measure(name, float(sys.argv[1])), flush=True)
