"""The figures on one game's page of the statistics. Like the totals, they are of first games alone."""

from collections import Counter
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from programs.cards.deal import Chosen
from programs.records.reviews import Choices
from programs.records.statistics import KINDS_OF_DEAL, LOST, WON, Totals

OTHER_DEALS = "other"
"""These were chosen by number, had five rows, or are from before the journal."""
_MOST_PERIODS, _SHORTEST_PERIOD, _MOST_BINS = 16, 5, 8


Outcome = tuple[int, int, int | None, int, str, int, int]
"""A CountedGame, and then its score and its moves. Naming the parts of 20,000 would slow the page."""


class Rate(NamedTuple):
    """Games that were won with help are left out of both figures."""

    played: int
    won: int


class Period(NamedTuple):
    """Games that were played one after another."""

    games: int
    won: int
    average_score: float


class Bin(NamedTuple):
    lowest: int
    highest: int
    games: int


class Details(NamedTuple):
    totals: Totals
    deals: dict[str, Rate]
    average_seconds: float | None
    """Times and moves are of the wins without help."""
    average_moves: float | None
    best_moves: int | None
    average_score: float | None
    best_score: int | None
    trend: tuple[Period, ...]
    scores: tuple[Bin, ...]
    choices: Choices


def details_of(
    totals: Totals, outcomes: Sequence[Outcome], choices: Choices, high_score_wins: bool
) -> Details:
    """The outcomes must come in the order in which their games were begun."""
    firsts = {each[0]: each for each in reversed(outcomes)}
    games = [each for each in outcomes if firsts[each[0]] is each and each[1] in (WON, LOST)]
    results, seconds, scores, moves = (list(map(itemgetter(n), games)) for n in (1, 2, 5, 6))
    wins = [index for index, result in enumerate(results) if result == WON and seconds[index] is not None]
    moves_of_wins = [moves[index] for index in wins]
    return Details(
        totals,
        _rates(totals),
        _average([seconds[index] for index in wins]),
        _average(moves_of_wins),
        min(moves_of_wins, default=None),
        _average(scores),
        (max if high_score_wins else min)(scores) if scores else None,
        _trend(results, scores),
        _histogram(scores),
        choices,
    )


def _average(figures: Sequence[int]) -> float | None:
    return round(sum(figures) / len(figures), 1) if figures else None


def _rates(totals: Totals) -> dict[str, Rate]:
    rates = {KINDS_OF_DEAL[Chosen.SHUFFLE]: Rate(0, 0)} | {kind: Rate(*rate) for kind, *rate in totals.rates}
    played, won = map(sum, zip(*rates.values(), strict=True))
    rates[OTHER_DEALS] = Rate(totals.played - totals.helped - played, totals.won - won)
    return {
        kind: rate for kind, rate in rates.items() if rate.played or kind == KINDS_OF_DEAL[Chosen.SHUFFLE]
    }


def _trend(results: Sequence[int], scores: Sequence[int]) -> tuple[Period, ...]:
    """The periods are as equal in length as they can be."""
    count = min(_MOST_PERIODS, len(results) // _SHORTEST_PERIOD)
    spans = (slice(n * len(results) // count, (n + 1) * len(results) // count) for n in range(count))
    return tuple(
        Period(len(results[span]), results[span].count(WON), _average(scores[span]) or 0) for span in spans
    )


def _histogram(scores: Sequence[int]) -> tuple[Bin, ...]:
    if not scores:
        return ()
    counts = Counter(scores)
    lowest, highest = min(counts), max(counts)
    width = -(-(highest - lowest + 1) // _MOST_BINS)
    spans = (range(start, min(start + width, highest + 1)) for start in range(lowest, highest + 1, width))
    return tuple(
        Bin(span[0], span[-1], sum(counts[score] for score in counts if score in span)) for span in spans
    )
