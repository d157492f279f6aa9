"""Which cards a player sees. It follows from a game's layout, so it cannot disagree with the screen."""

from collections.abc import Sequence
from itertools import pairwise

from programs.cards.card import Card
from programs.cards.game import Game
from programs.cards.layout import Place, Spread
from programs.cards.position import HAND, Position

Seen = frozenset[Card]
"""Cards that the player has seen in this game, each face up. The player knows where they lie."""


def cards_in_sight(game: Game, position: Position) -> Seen:
    showing: list[Card] = []
    for place in game.layout(position):
        if isinstance(place, Place):
            if place.spread is Spread.SQUARED:
                showing += place.cards[-1:]
            elif place.spread is Spread.BOTTOM_AND_TOP:
                showing += place.cards[:1] + place.cards[-1:]
            else:
                showing += place.cards
    return frozenset(card for card in showing if card.face_up)


def is_open(position: Position, seen: Seen) -> bool:
    """Return whether every card has been seen."""
    return len(seen) == position.count(position.piles)


def seen_after(game: Game, seen: Seen, before: Position, after: Position) -> Seen:
    """A card that is turned from the Hand is seen on its way, even if the next one covers it."""
    if is_open(after, seen):
        return seen
    turned = set(before.piles.get(HAND, ())).difference(after.piles.get(HAND, ()))
    return seen.union(cards_in_sight(game, after), (card.up for card in turned))


def seen_along(game: Game, seen: Seen, positions: Sequence[Position]) -> list[Seen]:
    """Return what has been seen at each of a game's positions, given that at the first."""
    sights = [seen]
    for before, after in pairwise(positions):
        sights.append(seen_after(game, sights[-1], before, after))
    return sights
