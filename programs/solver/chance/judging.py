"""Judges each play by what it costs against advice, before the next card is known.

A play that advice would have made costs nothing, so a forced move is never marked. Any other is followed by
advice to its stop, and that stop is set beside advice's own. With every card seen, a search takes the place
of the estimate.
"""

import time
from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.cards.sight import Seen, is_open, seen_along
from programs.solver.advice.interface import adviser_of
from programs.solver.advice.knowledge import Knowledge
from programs.solver.chance.evidence import evidence, is_sampled
from programs.solver.chance.model import Outlook, model_of
from programs.solver.chance.stops import Stop, next_stop
from programs.solver.search.budget import Budget
from programs.solver.search.untuned import best_score, standing
from programs.solver.solvability import wins

OUT_OF_REACH = 0.1
"""Below this chance, a choice is judged by the score instead."""
_CHANCE_LOSSES = 0.08, 0.2
_SCORE_LOSSES, _LEAST_SCORE_LOSSES = (0.2, 0.5), (0.75, 2)
"""What a slip and a mistake cost at least: as a share of the scores' spread, and in points."""
_BATCHES = 4
_NOISE_WITHOUT_SAMPLES = 0.14, 0.6
"""In chance, and as a share of the scores' spread. Such an estimate gives harmless moves up to about this."""
_SLICE_SECONDS = 0.3


class Severity(StrEnum):
    SLIP = auto()
    MISTAKE = auto()


class Mark(NamedTuple):
    severity: Severity
    better: tuple[Move, ...]
    best: Outlook
    played: Outlook
    is_by_score: bool


class Judgement(NamedTuple):
    chosen: Outlook
    """The outlook once the move was chosen. From there to `after`, all is luck."""
    after: Outlook
    mark: Mark | None = None


class Prospect(NamedTuple):
    """What advice would do from a position, and with what outlook."""

    stop: Stop
    outlook: Outlook


class Judged(NamedTuple):
    before: Outlook
    judgements: tuple[Judgement, ...]
    """These are of the first plays. The others are for another call, which is to be given `prospect`."""
    prospect: Prospect


def can_be_judged(game: Game) -> bool:
    own = adviser_of(game)
    return bool(own and (model_of(game) or not (own.playouts or own.features)))


class Judge:
    def __init__(
        self, game: Game, position: Position, seen: Seen, plays: Sequence[Move], budget: Budget
    ) -> None:
        self._game, self._plays, self._budget = game, plays, budget
        self._model = model_of(game)
        self._positions = list(accumulate(plays, game.play, initial=position))
        self._seen = seen_along(game, seen, self._positions)
        self._last_win: tuple[int, Stop | None] | None = None

    def judged(self, prospect: Prospect | None = None) -> Judged:
        """Judge for a moment. Where a call ends makes no difference to any figure. Raises Exhausted."""
        first = prospect = prospect or self._prospect_at(0)
        judgements, until = [], time.monotonic() + _SLICE_SECONDS
        for index in range(len(self._plays)):
            judgement, prospect = self._judge(index, prospect)
            judgements.append(judgement)
            if time.monotonic() > until and self._last_win is None:
                break
        return Judged(first.outlook, tuple(judgements), prospect)

    def _judge(self, index: int, best: Prospect) -> tuple[Judgement, Prospect]:
        move, position, seen = self._plays[index], self._positions[index + 1], self._seen[index]
        follows, shows_card = best.stop.line[:1] == (move,), self._seen[index + 1] != seen
        if follows and best.stop.line[1:] and not shows_card and not self._is_open(index):
            following = best._replace(stop=best.stop._replace(line=best.stop.line[1:]))
        else:
            following = self._prospect_at(index + 1, best.stop if follows and not shows_card else None)
        if follows:
            return Judgement(best.outlook if shows_card else following.outlook, following.outlook), following
        played = following
        if shows_card:
            stop = Stop((), position, self._game.is_won(position))
            played = Prospect(stop, self._outlooks(stop, seen)[0])
        is_judged = best.stop.line and move.source != self._game.cheat_key
        mark = self._mark(best, played, position, seen) if is_judged else None
        return Judgement(played.outlook, following.outlook, mark), following

    def _prospect_at(self, index: int, followed: Stop | None = None) -> Prospect:
        """`followed` is the stop of the play before, if that play was advice's."""
        position, seen = self._positions[index], self._seen[index]
        if self._is_open(index):
            stop = self._open_stop(index, followed)
        else:
            stop = next_stop(self._game, position, seen, self._budget)
        return Prospect(stop, self._outlooks(stop, seen)[0])

    def _outlooks(self, stop: Stop, seen: Seen, batches: int = 1) -> list[Outlook]:
        game = self._game
        if stop.is_end or not self._model:
            return [Outlook(float(game.is_won(stop.position)), game.score(stop.position))] * batches
        rows = evidence(Knowledge(game, stop.position, seen, self._budget), batches)
        return [self._model.outlook(row) for row in rows] * (batches // len(rows))

    # Marks.

    def _mark(self, best: Prospect, played: Prospect, after: Position, seen: Seen) -> Mark | None:
        """A loss that may be worth a mark is measured again on more samples, which also show its noise."""
        is_by_score = best.outlook.chance < OUT_OF_REACH
        slip, mistake = self._least_losses(is_by_score)
        if self._loss(best.outlook, played.outlook, is_by_score) < slip / 2:
            return None
        bests, playeds = (self._outlooks(each.stop, seen, _BATCHES) for each in (best, played))
        if is_by_score and is_open(after, seen):
            # In a lost game advice only takes the nearest gain, so what it makes of a move proves nothing.
            if (score := best_score(self._game, after)) is None:
                return None
            playeds = [Outlook(0, score)] * _BATCHES
        losses = [self._loss(*pair, is_by_score) for pair in zip(bests, playeds, strict=True)]
        noise = 2.5 * stdev(losses) / sqrt(_BATCHES)
        if self._model and not (is_sampled(self._game) or (best.stop.is_end and played.stop.is_end)):
            noise = _NOISE_WITHOUT_SAMPLES[is_by_score] * (self._model.spread if is_by_score else 1)
        if (loss := fmean(losses)) < max(slip, noise):
            return None
        severity = Severity.MISTAKE if loss >= mistake else Severity.SLIP
        return Mark(severity, best.stop.line, _mean(bests), _mean(playeds), is_by_score)

    def _least_losses(self, is_by_score: bool) -> Sequence[float]:
        spread = self._model.spread if self._model else 0
        by_score = [
            max(share * spread, least)
            for share, least in zip(_SCORE_LOSSES, _LEAST_SCORE_LOSSES, strict=True)
        ]
        return by_score if is_by_score else _CHANCE_LOSSES

    def _loss(self, best: Outlook, played: Outlook, is_by_score: bool) -> float:
        sign = 1 if self._game.high_score_wins else -1
        return sign * (best.score - played.score) if is_by_score else best.chance - played.chance

    # With every card seen.

    def _is_open(self, index: int) -> bool:
        return is_open(self._positions[index], self._seen[index])

    def _open_stop(self, index: int, followed: Stop | None) -> Stop:
        """Up to the last position from which a win is found, the player's own moves are as good as any."""
        game, end = self._game, self._positions[-1]
        last, win = self._last_win = self._last_win or self._find_last_win(index)
        if win and index <= last:
            return win._replace(line=(*self._plays[index:last], *win.line))
        if game.moves_without_end:  # To play such a game out for its score would take seconds at each move.
            return Stop((), end, is_end=True)
        if followed and followed.line[1:]:
            return followed._replace(line=followed.line[1:])
        stop = next_stop(game, self._positions[index], self._seen[index], self._budget, is_lost=True)
        is_outdone = standing(game, end) > standing(game, stop.position)
        return Stop(tuple(self._plays[index:]), end, is_end=True) if is_outdone else stop

    def _find_last_win(self, first: int) -> tuple[int, Stop | None]:
        """Mistakes are mostly recent, and late positions are quick to search, so it steps back in strides."""
        good, bad, stride, win = first - 1, len(self._positions), 1, None
        while bad - good > 1:
            index = max(bad - stride, (good + bad) // 2 if win else first)
            if found := self._win_from(index):
                good, win = index, found
            else:
                bad, stride = index, 4 * stride
        return good, win

    def _win_from(self, index: int) -> Stop | None:
        game, position, seen = self._game, self._positions[index], self._seen[index]
        own = adviser_of(game)
        assert own
        line = () if game.is_won(position) else tuple(own.plan(Knowledge(game, position, seen, self._budget)))
        if not (line or game.moves_without_end):
            line = next_stop(game, position, seen, self._budget, is_lost=True).line
        if not wins(game, position, line):
            return None
        return Stop(line, list(accumulate(line, game.play, initial=position))[-1], is_end=True)


def _mean(outlooks: Sequence[Outlook]) -> Outlook:
    return Outlook(*(round(fmean(figures), 4) for figures in zip(*outlooks, strict=True)))
