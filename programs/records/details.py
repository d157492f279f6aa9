"""The figures on one game's page of the statistics. Like the totals, they are of first games alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from programs.cards.deal import LEVELS, Chosen
from programs.records.statistics import LOST, WON, Totals

KINDS_OF_DEAL: dict[str, str] = {
    Chosen.SHUFFLE: "shuffled",
    Chosen.WINNABLE: "winnable",
    **{level: str(level) for level in LEVELS},
    Chosen.TODAY: "daily",
}
OTHER_DEALS = "other"
"""These were chosen by number, had five rows, or are from before the journal."""
_MOST_PERIODS, _SHORTEST_PERIOD, _MOST_BINS = 16, 5, 8


class Outcome(NamedTuple):
    """A row of the journal, as the details need it."""

    deal: int
    outcome: int
    seconds: int | None
    dollars: int
    chosen: str
    score: int
    moves: int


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


class Choices(NamedTuple):
    """What the coach has made of the games that it has judged."""

    games: int = 0
    choices: int = 0
    slips: int = 0
    mistakes: int = 0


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
    totals: Totals, outcomes: Iterable[Outcome], choices: Choices, high_score_wins: bool
) -> Details:
    """The outcomes must come in the order in which their games were begun."""
    firsts: dict[int, Outcome] = {}
    for each in outcomes:
        firsts.setdefault(each.deal, each)
    games = [each for each in firsts.values() if each.outcome in (WON, LOST)]
    wins = [each for each in games if each.outcome == WON and each.seconds is not None]
    scores, moves = [each.score for each in games], [each.moves for each in wins]
    return Details(
        totals,
        _rates(totals, games),
        _average([each.seconds or 0 for each in wins]),
        _average(moves),
        min(moves, default=None),
        _average(scores),
        (max if high_score_wins else min)(scores) if scores else None,
        _trend(games),
        _histogram(scores),
        choices,
    )


def _average(figures: Sequence[int]) -> float | None:
    return round(sum(figures) / len(figures), 1) if figures else None


def _rates(totals: Totals, games: list[Outcome]) -> dict[str, Rate]:
    counts = Counter((each.chosen, each.outcome) for each in games)
    rates = {
        kind: Rate(counts[chosen, WON] + counts[chosen, LOST], counts[chosen, WON])
        for chosen, kind in KINDS_OF_DEAL.items()
    }
    played, won = map(sum, zip(*rates.values(), strict=True))
    rates[OTHER_DEALS] = Rate(totals.played - totals.helped - played, totals.won - won)
    return {
        kind: rate for kind, rate in rates.items() if rate.played or kind == KINDS_OF_DEAL[Chosen.SHUFFLE]
    }


def _trend(games: list[Outcome]) -> tuple[Period, ...]:
    """The periods are as equal in length as they can be."""
    count = min(_MOST_PERIODS, len(games) // _SHORTEST_PERIOD)
    periods = (games[n * len(games) // count : (n + 1) * len(games) // count] for n in range(count))
    return tuple(
        Period(
            len(period), sum(each.outcome == WON for each in period), _average([g.score for g in period]) or 0
        )
        for period in periods
    )


def _histogram(scores: list[int]) -> tuple[Bin, ...]:
    if not scores:
        return ()
    lowest, highest = min(scores), max(scores)
    width = -(-(highest - lowest + 1) // _MOST_BINS)
    counts = Counter((score - lowest) // width for score in scores)
    starts = enumerate(range(lowest, highest + 1, width))
    return tuple(Bin(start, min(start + width - 1, highest), counts[index]) for index, start in starts)
