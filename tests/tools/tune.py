"""Tunes an adviser's weights by evolution strategies: `python -m tests.tools.tune golf GENERATIONS`.

It starts from the weights that are in use, and replaces them only if the result does better on deals that it
was not tuned on. All deals are above 1,000,000, where nothing is measured. The seed is fixed.
Where advice tries its options by a rule of thumb, that rule alone is tuned, which is far quicker.
"""

import json
import math
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from itertools import islice
from statistics import fmean, stdev
from unittest import mock

from programs.cards.deal import numbered_deal
from programs.cards.sight import cards_in_sight
from programs.games.menus import GAMES
from programs.solver.advice.adviser import advised_plays
from programs.solver.advice.interface import adviser_of
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.weights import WEIGHTS_FILE, Weights, weights_of
from programs.solver.search.budget import Budget

SEED, FIRST_DEAL = 1993, 1_000_001
PAIRS, DEALS, SAMPLES, SPREAD = 10, 50, 8, 0.25


@lru_cache(DEALS)
def dealt(name, number):
    game = GAMES[name]()
    position = game.deal(numbered_deal(number).deck)
    known = Knowledge(game, position, cards_in_sight(game, position), Budget(math.inf))
    return known, position, list(islice(known.samples(), SAMPLES))


def worth_of(cards_left):
    """A near miss counts for something, since wins alone are too few to steer by."""
    return math.exp(-cards_left / 6) / 2 if cards_left else 1


def worths(name, deals, weights):
    weights, own, results = Weights(weights), adviser_of(GAMES[name]()), []
    for number in deals:
        known, position, samples = dealt(name, number)
        if own.tunable:
            results.append(fmean(map(worth_of, own.tunable.quick_games(known, samples, weights))))
            continue
        with mock.patch(f"{own.plan.__module__}.WEIGHTS", weights):
            end = [position, *(after for _, after in advised_plays(known.game, position, Budget(math.inf)))][
                -1
            ]
        results.append(worth_of(52 - known.game.score(end)))
    return results


def tune(name, generations, workers):
    chance, weights = random.Random(SEED), dict(weights_of(name))
    for generation in range(generations):
        deals = range(FIRST_DEAL + generation * DEALS, FIRST_DEAL + (generation + 1) * DEALS)
        nudges = [{key: chance.gauss(0, SPREAD) for key in weights} for _ in range(PAIRS)]
        tried = [{k: w + sign * nudge[k] for k, w in weights.items()} for nudge in nudges for sign in (1, -1)]
        results = [fmean(each) for each in workers.map(partial(worths, name, deals), tried)]
        slopes = [up - down for up, down in zip(results[::2], results[1::2], strict=True)]
        scale = (1.2 - generation / generations) / (PAIRS * math.sqrt(fmean(s * s for s in slopes)) or 1)
        for slope, nudge in zip(slopes, nudges, strict=True):
            weights = {key: weight + scale * slope * nudge[key] for key, weight in weights.items()}
    return {key: round(weight, 2) for key, weight in weights.items()}


def main(name, generations):
    with ProcessPoolExecutor() as workers:
        tuned = tune(name, generations, workers)
        unused = range(2 * FIRST_DEAL, 2 * FIRST_DEAL + 10 * DEALS)
        old, new = workers.map(partial(worths, name, unused), (dict(weights_of(name)), tuned))
    gains = [after - before for before, after in zip(old, new, strict=True)]
    is_better = fmean(gains) > 2 * stdev(gains) / math.sqrt(len(gains))
    print(
        f"{name}: worth {fmean(old):.4f} before, {fmean(new):.4f} after; {'kept' if is_better else 'dropped'}"
    )
    if is_better:
        WEIGHTS_FILE.write_text(
            json.dumps(json.loads(WEIGHTS_FILE.read_bytes()) | {name: tuned}, indent=1) + "\n"
        )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
