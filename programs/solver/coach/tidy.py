"""Makes a winning line fit to learn from: obvious moves come first, and detours go.

A line is kept as errands, which say what card goes where, and not by which keys. So it can be played again
after a change, with the Hand turned as far as each errand then needs. A change stands if the line still wins.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from programs.cards.card import Card
from programs.cards.game import Game, Move, Refusal
from programs.cards.position import HAND, SHOWN, Position
from programs.solver.coach.natural import Appeal, appeal, more_natural
from programs.solver.search.budget import Budget, Exhausted


class _Errand(NamedTuple):
    card: Card
    target: str
    onto: Card | None
    """The target's top card, if the target is a pile and no space."""


class _Leg(NamedTuple):
    """One errand as it was played."""

    errand: _Errand
    moves: tuple[Move, ...]
    """Any turns of the Hand, and then the move."""
    after: Position


def tidied(game: Game, position: Position, line: Sequence[Move], budget: Budget) -> tuple[Move, ...]:
    """As far as the budget goes. Without Foundations a line has few detours, and stays as it is."""
    if not game.foundations:
        return tuple(line)
    route = _Route(game, position, line, budget)
    with suppress(Exhausted):
        route.drop_detours()
        route.bring_natural_moves_forward()
        route.drop_detours()
    return tuple(move for leg in route.legs for move in leg.moves)


def _length(legs: Sequence[_Leg]) -> int:
    return sum(len(leg.moves) for leg in legs)


class _Route:
    def __init__(self, game: Game, start: Position, line: Sequence[Move], budget: Budget) -> None:
        self._game, self._start, self._budget = game, start, budget
        self.legs: list[_Leg] = []
        position, turns = start, []
        for move in line:
            if move.source in game.turns:
                position = game.play(position, move)
                turns.append(move)
            else:
                leg = self._leg(position, move)
                self.legs.append(leg._replace(moves=(*turns, move)))
                position, turns = leg.after, []

    def drop_detours(self) -> None:
        for index in reversed(range(len(self.legs))):
            before, (_, moves, after) = self._before(index), self.legs[index]
            if moves[-1].source == SHOWN:
                may_be_needless = moves[-1].target in self._game.sources
            else:
                may_be_needless = appeal(self._game, before, moves[-1], after) is Appeal.NONE
            if may_be_needless:
                rest = self._replayed(before, index + 1)
                if rest is not None and _length(rest) < _length(self.legs[index:]):
                    self.legs[index:] = rest

    def bring_natural_moves_forward(self) -> None:
        index = 0
        while index < len(self.legs):
            before = self._before(index)
            for move, after in more_natural(self._game, before, self.legs[index].moves[0]):
                rest = self._replayed(after, index)
                is_obvious = appeal(self._game, before, move, after) >= Appeal.SCORES
                if rest is not None and (is_obvious or _length(rest) < _length(self.legs[index:])):
                    self.legs[index:] = [self._leg(before, move), *rest]
                    break
            index += 1

    def _before(self, index: int) -> Position:
        return self.legs[index - 1].after if index else self._start

    def _leg(self, position: Position, move: Move) -> _Leg:
        after = self._game.play(position, move)
        card = position[move.source][len(after[move.source])]
        onto = position[move.target][-1:] if move.target in self._game.sources else ()
        return _Leg(_Errand(card, move.target, onto[0] if onto else None), (move,), after)

    def _replayed(self, position: Position, first: int) -> list[_Leg] | None:
        """The errands from the `first` on, run from another position. None if they no longer win."""
        self._budget.check()
        legs: list[_Leg] = []
        for index in range(first, len(self.legs)):
            if position == self._before(index):
                return legs + self.legs[index:]
            try:
                leg = self._run(position, self.legs[index].errand)
            except Refusal:
                return None
            if leg:
                legs.append(leg)
                position = leg.after
        return legs if self._game.is_won(position) else None

    def _run(self, position: Position, errand: _Errand) -> _Leg | None:
        """None if the card is there already, or home. Raises Refusal if it can't go."""
        game, (card, target, onto) = self._game, errand
        turns = self._turns_to(position, card)
        position = turns[-1] if turns else position
        source = next((name for name, pile in position.piles.items() if card in pile), None)
        if source in game.foundations:
            return None
        if source is None:
            raise Refusal("The card is face down")
        targets = [target]
        if target in game.sources:
            depth = position[source].index(card)
            piles = next((group for group in game.interchangeable if target in group), (target,))
            if source in piles and position[source][:depth][-1:] == (() if onto is None else (onto,)):
                return None
            targets = sorted(piles, key=lambda key: ((position[key] or (None,))[-1] != onto, key != target))
        for key in targets:
            with suppress(Refusal):
                leg = self._leg(position, Move(source, key))
                if leg.errand.card == card:
                    return leg._replace(moves=(*[Move(*game.turns[:1]) for _ in turns], *leg.moves))
        raise Refusal("No place takes the card")

    def _turns_to(self, position: Position, card: Card) -> list[Position]:
        """Where each turn leads, until a card of the Hand shows. Raises Refusal if it never does."""
        turned: list[Position] = []
        laps = 0
        while self._game.turns and (card.down in position[HAND] or card in position[SHOWN][:-1]):
            laps += not position[HAND]
            if laps > 1:
                raise Refusal("Turning never shows the card")
            position = self._game.turn(position, self._game.turns[0])
            turned.append(position)
        return turned
