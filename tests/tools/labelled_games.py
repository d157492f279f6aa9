"""Games that advice has played to their ends, from the deal or after careless play."""

import math
import pickle
import random
from functools import partial
from pathlib import Path
from typing import NamedTuple

from programs.cards.deal import numbered_deal
from programs.cards.sight import cards_in_sight, is_open, seen_after
from programs.games.menus import GAMES
from programs.solver.advice.gains import progress
from programs.solver.advice.knowledge import Knowledge
from programs.solver.chance.model import evidence
from programs.solver.chance.stops import next_stop
from programs.solver.running.batch import on_all_cores
from programs.solver.search.budget import Budget
from programs.solver.search.untuned import honest_moves

SHARE_OF_STOPS = 0.4
"""Stops of one game tell much the same, so only some are kept."""


class Labelled(NamedTuple):
    is_careless: bool
    stops: list
    """Each is a position, and the cards that were seen before its last move."""
    won: bool
    score: int


def careless_start(game, position, seen, chance):
    """Play at random, with more or less of an eye for a gain, until some share of the unseen cards has
    shown."""
    care, unseen_at_end = chance.random(), (52 - len(seen)) * chance.uniform(0.1, 1)
    for _ in range(150):
        options = list(honest_moves(game, position))
        if not options or game.is_won(position) or 52 - len(seen) <= unseen_at_end:
            break
        roll, turns = chance.random(), [option for option in options if option[0].source in game.turns]
        if roll < care:
            _, after = max(chance.sample(options, len(options)), key=lambda option: progress(game, option[1]))
        else:
            _, after = chance.choice(turns if turns and chance.random() < 0.4 else options)
        position, seen = after, seen_after(game, seen, position, after)
    return position, seen


def label(name, deal):
    """The deal's number is the seed. Two deals in three start carelessly."""
    game, chance, budget = GAMES[name](), random.Random(deal.number), Budget(math.inf)
    position = game.deal(deal.deck)
    seen, stops, is_careless = cards_in_sight(game, position), [], deal.number % 3 > 0
    if is_careless:
        position, seen = careless_start(game, position, seen, chance)
    while True:
        stop = next_stop(Knowledge(game, position, seen, budget))
        if stop.is_end:
            kept = [each for each in stops if chance.random() < SHARE_OF_STOPS]
            return Labelled(is_careless, kept, game.is_won(stop.position), game.score(stop.position))
        assert not is_open(position, seen)
        stops.append((stop.position, seen))
        for move in stop.line:
            before, position = position, game.play(position, move)
            seen = seen_after(game, seen, before, position)


def with_evidence(name, deal):
    game, labelled = GAMES[name](), label(name, deal)
    return labelled, [evidence(Knowledge(game, *stop, Budget(math.inf)))[0] for stop in labelled.stops]


def labelled_games(name, deals, scratch=None):
    """Return each deal's game and its stops' evidence. A `scratch` folder keeps them for the next run."""
    file = scratch and Path(scratch, f"{name}.pickle")
    known = pickle.loads(file.read_bytes()) if file and file.exists() else {}
    missing = [numbered_deal(number) for number in deals if number not in known]
    known |= {deal.number: result for deal, result in on_all_cores(partial(with_evidence, name), missing)}
    if file and missing:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(known))
    return [known[number] for number in deals]
