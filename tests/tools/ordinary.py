"""Games as ordinary people play them: whatever can be played is, and the Hand is turned only after that."""

import math
import random

from programs.cards.deal import numbered_deal
from programs.cards.playthrough import Playthrough
from programs.games.menus import GAMES
from programs.solver.advice.gains import nearest_gain, progress
from programs.solver.advice.knowledge import Knowledge
from programs.solver.chance.judging import judge
from programs.solver.search.budget import Budget
from programs.solver.search.untuned import honest_moves

MOST_PLAYS = 200


def ordinary_plays(game, deal):
    """The player takes any gain at random, and gives up when none is near."""
    playing, chance = Playthrough(game, deal), random.Random(deal.number)
    while len(playing.trail) < MOST_PLAYS and not playing.won:
        now = progress(game, playing.position)
        gains = [
            [move]
            for move, after in honest_moves(game, playing.position)
            if move.source not in game.turns and progress(game, after) > now
        ]
        known = Knowledge(game, playing.position, playing.seen, Budget(math.inf))
        if not (line := chance.choice(gains) if gains else nearest_gain(known, chance)):
            break
        for move in line:
            playing.play(move)
    return [step.move for step in playing.trail]


def ordinary_keys(name, number):
    return "".join(map(str, ordinary_plays(GAMES[name](), numbered_deal(number))))


def judged(game, deal, plays, by_score=False):
    """Return the judgement of each play, and then that of the last position."""
    playing, judgements = Playthrough(game, deal), []
    while True:
        rest = plays[len(judgements) :]
        more, end = judge(game, playing.position, playing.seen, rest, by_score, Budget(math.inf))
        for move in rest[: len(more)]:
            playing.play(move)
        judgements += more
        if end:
            return [*judgements, end]
