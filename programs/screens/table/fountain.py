"""The cards of a won game, as they bounce off the table. Where they are follows from the clock alone."""

import math
from functools import lru_cache
from itertools import zip_longest

from programs.cards.card import Card
from programs.cards.game import Game
from programs.cards.layout import CARD_HEIGHT, CARD_WIDTH
from programs.cards.position import Position
from programs.screens.mode import Mode, Rect
from programs.screens.table.art import Sprite
from programs.screens.table.view import layout_in, places_of

_PAUSE_SECONDS, _LAUNCHING_SECONDS, _LONGEST_FLIGHT = 0.4, 5.0, 3.0
_FRAME_SECONDS = 1 / 30
_TRAIL = (0.12, 0.08, 0.04, 0.0)
"""A card also shows where it was so many seconds ago."""
_GRAVITY, _BOUNCE = 4.5, 0.78
"""Gravity is in heights of the table a second squared. A bounce keeps that share of the speed."""


class Fountain:
    def __init__(self, now: float) -> None:
        self._start = now + _PAUSE_SECONDS

    def wait(self, now: float) -> float | None:
        """Return the seconds until the next frame, or None once the last card has gone."""
        is_over = now > self._start + _LAUNCHING_SECONDS + _LONGEST_FLIGHT + _TRAIL[0]
        return None if is_over else _FRAME_SECONDS - now % _FRAME_SECONDS

    def at(self, now: float, mode: Mode, game: Game, position: Position) -> tuple[set[Card], list[Sprite]]:
        """Return the cards that have left their places, and what shows of them."""
        waiting, gone, sprites = _launching_order(mode, game, position), set(), []
        for index, origin in enumerate(waiting):
            seconds = now - self._start - _LAUNCHING_SECONDS * index / len(waiting)
            if seconds >= 0:
                gone.add(origin.card)
                moments = (seconds - ago for ago in _TRAIL if 0 <= seconds - ago < _LONGEST_FLIGHT)
                sprites += [_in_flight(origin, moment, mode.body) for moment in moments]
        return gone, [sprite for sprite in sprites if sprite.area.overlaps(mode.body)]


@lru_cache(1)
def _launching_order(mode: Mode, game: Game, position: Position) -> list[Sprite]:
    """The piles take turns, each from its top down. Discarded cards leap from the foot of the table."""
    places = places_of(layout_in(mode, game, position))
    piles = [[Sprite(card, place.x, place.y) for card in reversed(place.cards)] for place in places]
    shown, foot = {card for place in places for card in place.cards}, mode.body.bottom - CARD_HEIGHT
    unshown = (card for pile in position.piles.values() for card in pile if card not in shown)
    piles.append([Sprite(card, mode.columns // 2, foot) for card in unshown])
    return [sprite for layer in zip_longest(*piles) for sprite in layer if sprite]


def _in_flight(origin: Sprite, seconds: float, body: Rect) -> Sprite:
    """Each card has a pace and a leap of its own. It makes for the further side, and is past it in time."""
    pace, leap = (origin.card.up * stride % 11 / 10 for stride in (3, 7))
    is_rightward = origin.x + CARD_WIDTH * (2 * leap - 0.5) < body.width / 2
    way = body.width - origin.x if is_rightward else -origin.x - CARD_WIDTH
    floor, room = body.bottom - CARD_HEIGHT, body.height - CARD_HEIGHT
    height = max(0, floor - origin.y) / room
    speed = math.sqrt(2 * _GRAVITY * (1 - height)) * (0.7 + 0.3 * leap)
    x = origin.x + way * (1 + 0.6 * pace) * seconds / _LONGEST_FLIGHT
    return Sprite(
        origin.card.up, round(x), max(body.y, floor - round(room * _height(height, speed, seconds)))
    )


def _height(height: float, speed: float, seconds: float) -> float:
    """Return the height of a card that was thrown upwards so many seconds ago."""
    landing = math.sqrt(speed**2 + 2 * _GRAVITY * height)
    while seconds > (in_air := (speed + landing) / _GRAVITY):
        if landing < 0.1:
            return 0
        seconds, height, speed, landing = seconds - in_air, 0, landing * _BOUNCE, landing * _BOUNCE
    return height + speed * seconds - _GRAVITY * seconds**2 / 2
