"""Cards on their way from one place to another. Where they are follows from the clock alone."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from programs.cards.card import Card
from programs.cards.game import Game
from programs.cards.layout import Place
from programs.cards.position import Position
from programs.screens.mode import Mode
from programs.screens.table.art import Sprite
from programs.screens.table.spread import arrange
from programs.screens.table.view import layout_in, places_of

Point = tuple[int, int]

_ROW_HEIGHT = 2.4
"""A row is this many columns high on a 4:3 screen."""


def speed_at(rate: int) -> float:
    """Return the speed in columns a second: 20 at rate 1, about 170 at 16, and 300 at 20."""
    return 20 * math.pow(15, (rate - 1) / 19)


def _corners_of_cards(places: Iterable[Place]) -> dict[Card, tuple[Point, Point]]:
    """Return each card, turned up, with the corner of its place and its own."""
    found: dict[Card, tuple[Point, Point]] = {}
    for place in places:
        corner = place.x, place.y
        showing = {sprite.card: (sprite.x - sprite.skip, sprite.y) for sprite in arrange(place).sprites}
        found |= {card.up: (corner, showing.get(card, corner)) for card in place.cards}
    return found


def _path(start: Point, end: Point, track: Sequence[Point]) -> Sequence[Point]:
    if start not in track or end not in track:
        return start, end
    first, last = track.index(start), track.index(end)
    return track[first : last + 1] if first < last else track[last : first + 1][::-1]


def _point_along(path: Sequence[Point], distance: float) -> Point | None:
    """Return the point so far along the path, or None once its end is reached."""
    for (x, y), (next_x, next_y) in pairwise(path):
        leg = math.hypot(next_x - x, (next_y - y) * _ROW_HEIGHT)
        if distance < leg:
            return round(x + (next_x - x) * distance / leg), round(y + (next_y - y) * distance / leg)
        distance -= leg
    return None


class Flight:
    def __init__(
        self,
        mode: Mode,
        game: Game,
        before: Position,
        after: Position,
        rate: int,
        start: float,
        dropped: Mapping[Card, Point],
    ) -> None:
        """Cards that the mouse has `dropped` go on from there."""
        self._start, self._speed = start, speed_at(rate)
        old, new = (places_of(layout_in(mode, game, position)) for position in (before, after))
        unchanged, corners = set(old).intersection(new), {place.key: (place.x, place.y) for place in new}
        track = [corners[key] for key in game.track()]
        was = _corners_of_cards(place for place in old if place not in unchanged)
        now = _corners_of_cards(place for place in new if place not in unchanged)
        self._paths = {
            card: _path(dropped.get(card, was[card.up][1]), now[card.up][1], track)
            for pile in after.piles.values()
            for card in pile
            if card.up in was and card.up in now and was[card.up][0] != now[card.up][0]
        }

    def sprites(self, now: float) -> Iterator[Sprite]:
        """Return the cards that have not landed yet."""
        for card, path in self._paths.items():
            if point := _point_along(path, (now - self._start) * self._speed):
                yield Sprite(card, *point)
