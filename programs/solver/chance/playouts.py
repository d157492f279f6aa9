"""Measures a stop by playing it out on guesses at the unseen cards.

Two stops are compared on the same guesses, so that luck cancels out. Most pairs of games soon meet, or end
alike, so a few guesses show that a choice hardly mattered. The closer a cost is to a mark, the more it gets.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice, permutations
from math import factorial, sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from programs.cards.card import Card
from programs.cards.position import Position
from programs.cards.sight import Seen, seen_after
from programs.solver.advice.adviser import plan_for
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.playout import Playout
from programs.solver.chance.judgement import Loss, Scale
from programs.solver.outlook import Outlook

_NEVER_SURE = 0.005
"""Only trying every guess can show that a game is won or lost, so an estimate stays this far from either."""
_ERRORS_TO_DISMISS, _ERRORS_TO_SETTLE = 1.2, 3.5
_DOUBT = 10
"""A cost counts as if this many more guesses had shown no difference. Most choices cost next to nothing, and
without this the noise of many small costs would add up to a large one."""


class Effort(NamedTuple):
    for_outlook: int
    rounds: tuple[int, ...]
    """A cost is looked at after each of these numbers of guesses. If there are no more orders of the unseen
    cards than the last number, all are tried."""


def orders_of(unseen: tuple[Card, ...], most: int, seed: str = "") -> Iterator[tuple[Card, ...]]:
    """Yield guesses at the unseen cards: every order if there are no more than `most`, or else shuffles."""
    if factorial(len(unseen)) <= most:
        yield from permutations(unseen)
        return
    random = Random(seed + repr(unseen))
    for _ in range(most):
        yield tuple(random.sample(unseen, len(unseen)))


def guessed(position: Position, guess: Mapping[Card, Card]) -> Position:
    """Return the position with each card replaced as the guess says."""
    return position.changed(
        {name: tuple(map(guess.get, pile, pile)) for name, pile in position.piles.items()}
    )


class Playouts:
    """Each position must follow from `known.position`, whose unseen cards stand in for the real ones."""

    def __init__(
        self,
        known: Knowledge,
        new_playout: Callable[[Knowledge, Position], Playout[Any]],
        scale: Scale,
        effort: Effort,
        seed: str = "",
    ) -> None:
        self._known, self._new_playout, self._scale, self._effort = known, new_playout, scale, effort
        self._orders = orders_of(known.unseen, effort.rounds[-1], seed)
        self._tries_all = factorial(len(known.unseen)) <= effort.rounds[-1]
        self._guesses: list[tuple[dict[Card, Card], Playout[Any]]] = []

    def outlook(self, stop: Position, thoroughness: int = 1) -> Outlook:
        guesses = self._first(self._effort.for_outlook * thoroughness)
        chance, score = _mean([playout.ending(guessed(stop, guess)) for guess, playout in guesses])
        return Outlook(chance if self._tries_all else max(_NEVER_SURE, min(chance, 1 - _NEVER_SURE)), score)

    def has_a_win(self, stop: Position) -> bool:
        guesses = (self._first(count + 1)[count:][:1] for count in range(self._effort.rounds[-1]))
        return any(playout.ending(guessed(stop, guess)).chance for each in guesses for guess, playout in each)

    def loss(self, better: Position, played: Position) -> Loss:
        scale, losses = self._scale, list[Outlook]()
        for count in self._effort.rounds:
            losses += self.losses(better, played, len(losses), count)
            if self._tries_all:
                return Loss(_mean(losses), is_sure=True, guesses=len(losses))
            worths = [scale.worth(loss) for loss in losses]
            # One more difference is assumed, so that a run of equal endings leaves some doubt.
            mean, squares = fmean(worths), sum(worth**2 for worth in worths) + (scale.slip * 12) ** 2
            error = sqrt(squares - count * mean**2) / count
            if (
                mean + _ERRORS_TO_DISMISS * error < 1.25 * scale.slip
                or mean - _ERRORS_TO_SETTLE * error > scale.slip
            ):
                break
        chance, score = (figure * count / (count + _DOUBT) for figure in _mean(losses))
        return Loss(Outlook(chance, score), is_sure=mean - error > scale.slip / 2, guesses=count)

    def losses(self, better: Position, played: Position, first: int, last: int) -> list[Outlook]:
        guesses = self._first(last)[first:]
        return [playout.loss(guessed(better, guess), guessed(played, guess)) for guess, playout in guesses]

    def _first(self, count: int) -> list[tuple[dict[Card, Card], Playout[Any]]]:
        known, count = self._known, self._effort.rounds[-1] if self._tries_all else count
        for order in islice(self._orders, max(0, count - len(self._guesses))):
            guess = dict(zip(known.unseen, order, strict=True))
            guess |= {card.down: other.down for card, other in guess.items()}
            self._guesses.append((guess, self._new_playout(known, guessed(known.position, guess))))
        return self._guesses[:count]


def _mean(outlooks: list[Outlook]) -> Outlook:
    return Outlook(*map(fmean, zip(*outlooks, strict=True)))


class AdvicePlayout(Playout[tuple[Position, Seen]]):
    """This playout suits any game, since it asks the game's own adviser. With less care it is quicker."""

    def __init__(self, known: Knowledge, guess: Position, care: float = 1) -> None:
        super().__init__()
        self._known, self._start, self._care = known, guess, care

    def point_at(self, position: Position) -> tuple[Position, Seen]:
        return position, seen_after(self._known.game, self._known.seen, self._start, position)

    def cards_to_come(self, point: tuple[Position, Seen]) -> int:
        return -len(point[1])

    def play_on(self, point: tuple[Position, Seen]) -> tuple[Position, Seen] | Outlook:
        game, (position, seen) = self._known.game, point
        known = self._known.at(position, seen, self._care)
        if game.is_won(position) or not (plan := plan_for(known, is_hasty=self._care < 1)):
            return Outlook(game.is_won(position), game.score(position))
        for move in plan:
            before, position = position, game.play(position, move)
        if self._care < 1 and not known.unseen:  # In haste, one search of the open game has the last word.
            return Outlook(game.is_won(position), game.score(position))
        return game.canonical(position), seen_after(game, seen, before, position)
