"""Judges each play by what it costs against advice's, before the next card is known.

A game is judged a stretch at a time. A stretch is the plays from one new card to the next, so the player
knows the same throughout. The judge is given only that knowledge, and so cannot peek.

Each play is followed by advice to its stop, and that stop is set beside advice's own. The outlook is measured
once, at the end of the stretch, and the costs are added back from there. So the figures always add up.
"""

import time
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.cards.sight import Seen, seen_after
from programs.solver.advice.interface import Adviser, adviser_of
from programs.solver.advice.knowledge import Knowledge
from programs.solver.chance.judgement import (
    NO_COST,
    SLIP_CHANCE,
    Judgement,
    Judgements,
    Loss,
    Scale,
    Severity,
)
from programs.solver.chance.model import Estimates, model_of
from programs.solver.chance.open_game import OpenGame
from programs.solver.chance.playouts import AdvicePlayout, Effort, Playouts
from programs.solver.chance.stops import Stop, next_stop
from programs.solver.outlook import Outlook
from programs.solver.search.budget import Budget
from programs.solver.search.untuned import honest_moves

_SLICE_SECONDS = 0.3
_OWN_PLAYOUTS = Effort(for_outlook=24, rounds=(20, 40, 64, 96, 128, 176))
_ADVICES_PLAYOUTS = Effort(for_outlook=6, rounds=(8, 16, 24))
_CONFIRMING_PLAYOUTS = Effort(for_outlook=6, rounds=(8, 16, 32, 48))
_LEAST_SUSPECT = 0.25
"""A choice is played out if the features put its cost at this share of a slip."""
_FEW_UNSEEN = 3
_MOST_POSITIONS_TO_MAKE_GOOD = 120
_LEAST_CHANCE, _MOST_CHANCE = 0.01, 0.995


def can_be_judged(game: Game) -> bool:
    adviser = adviser_of(game)
    return bool(adviser and (model_of(game) or not (adviser.quick_games or adviser.features)))


def scale_of(game: Game, by_score: bool) -> Scale:
    adviser = adviser_of(game)
    return Scale(by_score, game.high_score_wins, adviser.score_slip if by_score and adviser else SLIP_CHANCE)


def judge(
    game: Game, position: Position, seen: Seen, plays: Sequence[Move], by_score: bool, budget: Budget
) -> Judgements:
    """Judge whole stretches for a moment. Where a call ends changes no figure. Raises Exhausted."""
    adviser, scale, judged = adviser_of(game), scale_of(game, by_score), list[Judgement]()
    assert adviser, "the game can be judged"
    until = time.monotonic() + _SLICE_SECONDS
    while True:
        known, rest = Knowledge(game, position, seen, budget), plays[len(judged) :]
        if len(known.unseen) <= 1:  # The last unseen card can be in only one place.
            *judgements, end = OpenGame(
                known.at(position, seen.union(known.unseen)), adviser, rest, scale
            ).judgements()
            return Judgements((*judged, *judgements), end)
        stretch, is_last = [], True
        for move in rest:
            stretch.append(move)
            before, position = position, game.play(position, move)
            seen = seen_after(game, seen, before, position)
            if seen != known.seen or move.source == game.cheat_key:
                is_last = False
                break
        *judgements, end = _Stretch(known, adviser, stretch, scale, is_last).judgements()
        judged += judgements
        if is_last or (time.monotonic() > until and len(judged) < len(plays)):
            return Judgements(tuple(judged), end if is_last else None)


class _Stretch:
    def __init__(
        self, known: Knowledge, adviser: Adviser, plays: Sequence[Move], scale: Scale, is_last: bool
    ) -> None:
        """Unless the stretch `is_last`, its last play shows a new card, or is a cheat."""
        self._known, self._game, self._plays, self._scale = known, known.game, plays, scale
        self._is_last = is_last
        self._positions = list(accumulate(plays, known.game.play, initial=known.position))
        self._measure: Playouts | Estimates
        self._confirmation: Playouts | None = None
        model = model_of(known.game)
        if adviser.playout:
            self._measure = Playouts(known, adviser.playout, scale, _OWN_PLAYOUTS)
        elif model and len(known.unseen) > _FEW_UNSEEN:
            self._measure = Estimates(known, model, scale)
            if not adviser.quick_games:  # Features are too rough to judge by, so they only name the suspects.
                playout = partial(AdvicePlayout, care=adviser.care_in_playouts)
                effort = _CONFIRMING_PLAYOUTS if adviser.care_in_playouts == 1 else _ADVICES_PLAYOUTS
                self._confirmation = Playouts(known, playout, scale, effort)
        else:
            self._measure = Playouts(known, AdvicePlayout, scale, _ADVICES_PLAYOUTS)

    def judgements(self) -> list[Judgement]:
        """Return one for each play, and then one for the position after them."""
        stops = self._stops()
        losses = [self._loss(index, *stops[index : index + 2]) for index in range(len(self._plays))]
        severities = [self._scale.severity_of(loss.cost) if loss.is_sure else None for loss in losses]
        last_chance = self._last_chance(stops)
        is_at_deal = self._known.seen == self._known.in_sight and not self._known.position.redeals
        chosen = self._outlook(stops[-1], 2 if any(severities) or self._is_last or is_at_deal else 1)
        costs = self._fitted([loss.cost for loss in losses], chosen)
        judgements = [Judgement(_rounded(chosen), _rounded(chosen), stops[-1].line)]
        for index in reversed(range(len(self._plays))):
            cost, severity, guesses = costs[index], severities[index], losses[index].guesses
            if index == last_chance:
                cost = cost._replace(chance=max(cost.chance, _LEAST_CHANCE))
                severity = self._scale.severity_of(cost) or Severity.SLIP
            chosen = judgements[-1].before
            before = _rounded(Outlook(chosen.chance + cost.chance, chosen.score + cost.score))
            judgements.append(
                Judgement(before, chosen, stops[index].line, severity, index == last_chance, guesses)
            )
        return judgements[::-1]

    def _stops(self) -> list[Stop]:
        """Return advice's stop from each position. A play that shows a new card is its own stop."""
        game, stops = self._game, [next_stop(self._known)]
        for move, position in zip(self._plays, self._positions[1:], strict=True):
            line = stops[-1].line
            if move.source == game.cheat_key:
                stops.append(stops[-1])  # Whatever a cheat changes counts as luck.
            elif line[:1] == (move,):
                stops.append(stops[-1]._replace(line=line[1:]))
            elif len(stops) == len(self._plays) and not self._is_last:
                stops.append(Stop((), position, game.is_won(position)))
            else:
                stops.append(next_stop(self._known.at(position, self._known.seen)))
        return stops

    def _outlook(self, stop: Stop, thoroughness: int = 1) -> Outlook:
        if stop.is_end:
            return Outlook(float(self._game.is_won(stop.position)), self._game.score(stop.position))
        return self._measure.outlook(stop.position, thoroughness)

    def _loss(self, index: int, best: Stop, played: Stop) -> Loss:
        game, scale = self._game, self._scale
        if not best.line or game.canonical(best.position) == game.canonical(played.position):
            return Loss()
        if best.is_end or played.is_end:
            first, second = (self._outlook(stop, 4) for stop in (best, played))
            loss = Loss(Outlook(first.chance - second.chance, first.score - second.score), is_sure=True)
        else:
            loss = self._measure.loss(best.position, played.position)
            if self._confirmation:
                is_suspect = scale.worth(loss.cost) >= _LEAST_SUSPECT * scale.slip
                loss = self._confirmation.loss(best.position, played.position) if is_suspect else Loss()
        if scale.worth(loss.cost) <= 0 or self._can_be_made_good(index, best.line):
            return Loss(guesses=loss.guesses)
        return loss._replace(cost=loss.cost._replace(chance=max(0.0, loss.cost.chance)))

    def _can_be_made_good(self, index: int, advised: Sequence[Move]) -> bool:
        """Return whether the player can get back onto advice's line without seeing a new card first."""
        game, known, before, after = self._game, self._known, *self._positions[index : index + 2]
        if seen_after(game, known.seen, before, after) != known.seen:
            return False
        wanted = set(map(game.canonical, accumulate(advised, game.play, initial=before)))
        waiting, reached = [after], {game.canonical(after)}
        for position in waiting:
            if len(reached) > _MOST_POSITIONS_TO_MAKE_GOOD or not wanted.isdisjoint(reached):
                break
            for _, following in honest_moves(game, position):
                if (form := game.canonical(following)) not in reached:
                    reached.add(form)
                    if seen_after(game, known.seen, position, following) == known.seen:
                        waiting.append(following)
        return not wanted.isdisjoint(reached)

    def _last_chance(self, stops: list[Stop]) -> int | None:
        """Return the play after which no way to a new card was left, if there was a chance before it."""
        game, measure = self._game, self._measure
        open_ones = [index for index, stop in enumerate(stops) if not stop.is_end]
        if not open_ones or not stops[-1].is_end or game.is_won(stops[-1].position):
            return None
        stop = stops[open_ones[-1]].position
        if isinstance(measure, Playouts):
            return open_ones[-1] if measure.has_a_win(stop) else None
        return open_ones[-1] if measure.outlook(stop).chance >= _LEAST_CHANCE else None

    def _fitted(self, costs: list[Outlook], chosen: Outlook) -> list[Outlook]:
        """Scale the costs down if they would add up to more than the whole chance."""
        total, room = sum(cost.chance for cost in costs), max(0.0, _MOST_CHANCE - chosen.chance)
        share = min(1.0, room / total) if total else 1
        return [cost._replace(chance=cost.chance * share) if cost != NO_COST else cost for cost in costs]


def _rounded(outlook: Outlook) -> Outlook:
    return Outlook(round(outlook.chance, 4), round(outlook.score, 3))
