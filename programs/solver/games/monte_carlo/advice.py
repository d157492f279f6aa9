"""Monte Carlo: try each match on guesses at the Hand, playing on by the match that leaves the most others."""

from collections.abc import Iterable, Iterator

from programs.cards.game import Move
from programs.cards.position import HAND, Position
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.sampling import best_option
from programs.solver.games.monte_carlo.search import Queues
from programs.solver.search.packed import ranks

_TRIALS = 300
_STEPS = 2_000


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen:
        return known.winning_line(known.position, _STEPS) or []
    queues = Queues(known.game, known.position)
    options = list(queues.successors(queues.start))
    if not options:
        return []

    def worth(option: tuple[Move, bytes], hand: list[int]) -> float:
        _, queue = option
        return -_cards_left(queues, queue[: -len(hand)] + bytes(hand))

    move, _ = best_option(known, options, ranks(known.unseen), worth, _TRIALS)
    return [move]


def quick_games(known: Knowledge, samples: Iterable[Position]) -> Iterator[float]:
    queues = Queues(known.game, known.position)
    for sample in samples:
        grid = ranks(card for key in known.game.sources for card in sample[key])
        yield _cards_left(queues, grid + ranks(reversed(sample[HAND])))


def _cards_left(queues: Queues, queue: bytes) -> int:
    while choices := [after for _, after in queues.successors(queue)]:
        queue = min(choices, key=queues.cost)
    return len(queue)


ADVISER = Adviser(plan, quick_games)
