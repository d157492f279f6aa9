"""Dimaryp: try each play, and the turn, on guesses at the Hand, playing on by the card that fits best."""

from collections.abc import Iterable, Iterator
from functools import cache

from programs.cards.card import FULL_DECK
from programs.cards.game import Move
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.games.dimaryp import may_rest_on
from programs.games.families.triangle import NUMBER_OF, PLACES
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.sampling import best_option
from programs.solver.games.dimaryp.search import EMPTY, SUPPORTS
from programs.solver.search.packed import numbers

_TRIALS = 350
_STEPS = 500
_WIN_WORTH = 3

_Play = tuple[str, int]
"""The Hand or the Talon, and the place that its card fills."""


def plan(known: Knowledge) -> list[Move]:
    position, turn = known.position, Move(known.game.turns[0])
    if not known.unseen:
        return known.winning_line(position, _STEPS) or []
    places = [position[place][0] if position[place] else EMPTY for place in PLACES]
    plays: list[_Play | None] = [
        (key, place)
        for key in (SHOWN, TALON)
        for card in position[key][-1:]
        for place, fitting in _ready(places).items()
        if card in fitting
    ]

    def worth(play: _Play | None, hand: list[int]) -> float:
        after, talon, row = places.copy(), [*numbers(position[TALON])], [*numbers(position[SHOWN]), *hand]
        if play:
            key, place = play
            after[place] = row.pop(0) if key == SHOWN else talon.pop()
        else:
            talon.append(row.pop(0))
        return _played_out(after, talon, row)

    best = best_option(known, [*plays, None], numbers(known.unseen), worth, _TRIALS)
    return [Move(best[0], NUMBER_OF[PLACES[best[1]]]) if best else turn]


def _played_out(places: list[int], talon: list[int], hand: list[int]) -> float:
    """Each card goes to the place that the fewest others fit. One that fits nowhere waits on the Talon."""
    ready = _ready(places)
    for turned in (None, *hand):
        if turned is not None:
            talon.append(turned)
        while talon and (choices := [place for place, fitting in ready.items() if talon[-1] in fitting]):
            places[min(choices, key=lambda place: len(ready[place]))] = talon.pop()
            ready = _ready(places)
    return -places.count(EMPTY) or _WIN_WORTH


def _ready(places: list[int]) -> dict[int, frozenset[int]]:
    """Return the places that can be filled now, each with the cards that fit it."""
    return {
        place: _fitting(places[left], places[right])
        for place, (left, right) in SUPPORTS.items()
        if places[place] == EMPTY and EMPTY not in (places[left], places[right])
    }


@cache
def _fitting(left: int, right: int) -> frozenset[int]:
    return frozenset(card for card in FULL_DECK if may_rest_on(card, FULL_DECK[left], FULL_DECK[right]))


def quick_games(known: Knowledge, samples: Iterable[Position]) -> Iterator[float]:
    places = [known.position[place][0] if known.position[place] else EMPTY for place in PLACES]
    for sample in samples:
        hand = numbers(card.up for card in (*sample[SHOWN], *reversed(sample[HAND])))
        yield max(0, -_played_out(places.copy(), [*numbers(sample[TALON])], [*hand]))


ADVISER = Adviser(plan, quick_games)
