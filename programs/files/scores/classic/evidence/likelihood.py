"""What the manuals allow in a Best Scores Table, and how much a table looks like real play."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from math import exp, inf, log
from typing import NamedTuple

from programs.cards.game import RankedFirst
from programs.games.menus import GAMES
from programs.records.scores import Tables


class Scoring(NamedTuple):
    lowest: int
    highest: int
    wins: range
    """The scores of a game that was won."""
    fewest_moves: Callable[[int], int] = lambda score: 0
    """The fewest moves that a given score takes."""
    most_piles: int = 0


def _building(start: int, full: int) -> Scoring:
    return Scoring(start, full, range(full, full + 1), lambda score: score - start)


def _pairing_off(cards: int) -> Scoring:
    return Scoring(0, cards, range(1), lambda score: (cards - score) // 2)


_GRID = Scoring(0, 52, range(52, 53), lambda score: score // 2)
SCORING = {
    "accordion": Scoring(0, 52, range(1, 2)),  # In 1993, a game given up early had few piles and few moves.
    "canfield": _building(1, 52),
    "dimaryp": Scoring(-21, 25, range(1, 26), lambda score: 21 + min(score, 0)),
    "eliminate": Scoring(-32, 52, range(-32, 1), lambda score: 10 * (score <= 0), most_piles=10),
    "golf": Scoring(-17, 35, range(-17, 1), lambda score: 35 - max(score, 0)),
    "klondike": _building(0, 52),
    "nestor": _pairing_off(48),
    "pyramid": _pairing_off(52),
    "stacker": Scoring(0, 52, range(1), most_piles=4),
    "vegas": _building(0, 52),
    "beleaguered-castle": _building(0, 48),
    "florentine": _building(1, 52),
    "great-wall": _building(0, 52),
    "four-kingdoms": _building(0, 52),
    "monte-carlo": _GRID,
    "russian-patience": _building(0, 48),
    "sir-tommy": _building(0, 52),
    "tower-of-hanoy": Scoring(0, 1, range(1, 2)),
    "weddings": _GRID,
}

_LARGEST = {"cheats_or_piles": 9999, "moves": 99_999, "errors": 99_999, "seconds": 9_999_999}
_SHARE_OF_WINS, _SHARE_OF_ODD = 0.3, 0.15
_DECK = 52
_MEDIAN_CHEATS, _MEDIAN_SPARE_MOVES = 3, 20
# A file comes from one household, which has its own care and pace. Each habit is listed with its own cost.
_MEDIAN_ERRORS = {4.0: 0.0, 1.0: 0.5, 15.0: 2.0, 0.02: 2.0}
_SECONDS_PER_MOVE = {4.0: 0.0, 2.5: 0.5, 6.5: 0.5, 10.0: 1.0, 1.5: 2.0, 16.0: 2.0}
_USUAL_MOVES = 40
_MOVES_OF_THOUGHT = 4
"""Even a game of no moves takes some time."""
_AGAINST_THE_RULES = 7.0
"""The cost of counts that contradict each other. It is finite, since 1993 may have counted otherwise."""
_TYPICAL_ENTRY, _ODDEST_ENTRY = 16.0, 22.0
"""These are costs for each entry, averaged over a file."""


def is_possible(name: str, game: str, count: int) -> bool:
    """Return whether the field of this name can hold the count in this game."""
    scoring, first = SCORING[game], GAMES[game].ranked_first
    if name == "score":
        return scoring.lowest <= count <= scoring.highest
    if name == "cheats_or_piles" and first is not RankedFirst.CHEAT:
        return 0 <= count <= scoring.most_piles
    return 0 <= count <= _LARGEST[name]


def impossible_counts(name: str, games: Sequence[str], counts: Sequence[int]) -> list[tuple[str, int]]:
    """Return the counts that the manuals rule out, with their games, unless they are few and near the mark.

    The 1993 programs may have counted a game otherwise than we do, and that should not cost the other games.
    """
    odd = [pair for pair in zip(games, counts, strict=True) if not is_possible(name, *pair)]
    are_near = name == "score" and all(abs(count) <= _DECK for _, count in odd)
    return [] if are_near and len(odd) <= _SHARE_OF_ODD * len(games) else odd


def cost_of(tables: Tables) -> float:
    entries = [entry for table in tables.values() for entry in table]
    return (
        sum(_result_cost(game, e.cheats_or_piles, e.score, e.moves) for game in tables for e in tables[game])
        + _errors_cost(tuple(entry.errors for entry in entries))
        + _times_cost(tuple((entry.seconds, entry.moves) for entry in entries))
    )


def field_cost(name: str, games: Sequence[str], known: Mapping[str, Sequence[int]]) -> float:
    """Return the cost of one field of the entries of these games, given the others that are `known`."""
    values = known[name]
    if name == "score":
        return sum(map(_score_cost, games, values))
    if name == "errors":
        return _errors_cost(tuple(values))
    if name == "seconds":
        return _times_cost(tuple(zip(values, known.get("moves", repeat(_USUAL_MOVES)), strict=False)))
    if name == "moves":
        return sum(map(_moves_cost, games, known["score"], values))
    return sum(
        _count_cost(count, 1) if GAMES[game].ranked_first else _AGAINST_THE_RULES * bool(count)
        for game, count in zip(games, values, strict=True)
    )


def pace_of(seconds: Sequence[int], moves: Sequence[int]) -> float:
    """Return the usual time for a move, as a geometric mean."""
    paces = (
        log((time + 0.5) / (count + _MOVES_OF_THOUGHT)) for time, count in zip(seconds, moves, strict=True)
    )
    return exp(sum(paces) / len(seconds))


def is_in_range(tables: Tables) -> bool:
    games = [game for game, table in tables.items() for _ in table]
    return not impossible_counts(
        "score", games, [entry.score for table in tables.values() for entry in table]
    )


def is_typical(tables: Tables) -> bool:
    return cost_of(tables) <= _TYPICAL_ENTRY * sum(map(len, tables.values()))


def looks_like_play(tables: Tables) -> bool:
    return cost_of(tables) <= _ODDEST_ENTRY * sum(map(len, tables.values()))


@lru_cache(maxsize=256)
def _errors_cost(errors: tuple[int, ...]) -> float:
    return min(cost + sum(_count_cost(n, median) for n in errors) for median, cost in _MEDIAN_ERRORS.items())


@lru_cache(maxsize=256)
def _times_cost(times: tuple[tuple[int, int], ...]) -> float:
    return min(
        cost + sum(_time_cost(seconds, pace * (moves + _MOVES_OF_THOUGHT)) for seconds, moves in times)
        for pace, cost in _SECONDS_PER_MOVE.items()
    )


@lru_cache(maxsize=4096)
def _result_cost(game: str, cheats_or_piles: int, score: int, moves: int) -> float:
    scoring = SCORING[game]
    won, cost = score in scoring.wins, _score_cost(game, score)
    if abs(score) > _DECK or not 0 <= cheats_or_piles <= _LARGEST["cheats_or_piles"]:
        return inf
    if not is_possible("cheats_or_piles", game, cheats_or_piles):
        cost += 2 * _AGAINST_THE_RULES
    if GAMES[game].ranked_first is RankedFirst.CHEAT:
        cost += _count_cost(cheats_or_piles, _MEDIAN_CHEATS)
    elif scoring.most_piles:
        cost += _AGAINST_THE_RULES if won == bool(cheats_or_piles) else 0 if won else log(scoring.most_piles)
    return cost + _moves_cost(game, score, moves)


def _score_cost(game: str, score: int) -> float:
    lowest, highest, wins, *_ = SCORING[game]
    if not lowest <= score <= highest:
        return log(_DECK) + _AGAINST_THE_RULES
    losing_scores = highest - lowest + 1 - len(wins)
    return log(len(wins) / _SHARE_OF_WINS if score in wins else losing_scores / (1 - _SHARE_OF_WINS))


def _moves_cost(game: str, score: int, moves: int) -> float:
    spare = moves - SCORING[game].fewest_moves(score)
    return _AGAINST_THE_RULES if spare < 0 else _count_cost(spare, _MEDIAN_SPARE_MOVES)


def _count_cost(count: int, median: float) -> float:
    """Counts follow a Lomax distribution, whose long tail leaves room for the odd wild game."""
    return log((count + median) * (count + median + 1) / median)


def _time_cost(seconds: int, usual: float) -> float:
    """Times follow a log-logistic distribution around the usual time."""
    ratio = (seconds + 0.5) / usual
    return log(usual * (1 + ratio**3) ** 2 / (3 * ratio**2))
