"""Chooses among options by trying each on the same guesses at the unseen cards."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from programs.solver.advice.knowledge import Knowledge

Option = TypeVar("Option")
Unseen = TypeVar("Unseen")


def best_option(
    known: Knowledge,
    options: Sequence[Option],
    hand: Sequence[Unseen],
    worth: Callable[[Option, list[Unseen]], float],
    trials: int,
) -> Option:
    """Return the first option of greatest mean worth, after about `trials` calls of `worth`.

    `worth` is given the unseen `hand` in some order, and usually plays it out by a rule of thumb.
    Each round drops the worse half of the options, so that most trials go to the closest choice.
    """
    totals = dict.fromkeys(range(len(options)), 0.0)
    rounds = (len(options) - 1).bit_length()
    while len(totals) > 1:
        for _ in range(max(1, int(trials * known.care) // (rounds * len(totals)))):
            known.check()
            sample = known.random.sample(hand, len(hand))
            for index in totals:
                totals[index] += worth(options[index], sample)
        best_first = sorted(totals, key=lambda index: (-totals[index], index))
        totals = {index: totals[index] for index in best_first[: (len(totals) + 1) // 2]}
    (index,) = totals
    return options[index]
