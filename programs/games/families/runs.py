"""Klondike and Canfield: runs in alternating colours, which move from pile to pile together."""

from collections.abc import Callable

from programs.cards.card import CLUBS, DIAMONDS, HEARTS, RANK_NAMES, SPADES, Card, previous_rank
from programs.cards.game import Refusal
from programs.cards.position import SHOWN, TALON, Position
from programs.games.families.building import FOUNDATION_OF


def moved_run(position: Position, source: str, target: str, fits: Callable[[Card], bool]) -> Position | None:
    """Move the longest face-up run that starts with a card that `fits`. Hand and Talon give only one card."""
    cards = position[source][-1:] if source in (SHOWN, TALON) else position[source]
    for depth, card in enumerate(cards):
        if card.face_up and fits(card):
            return position.moved(source, target, len(cards) - depth).uncovered(source)
    return None


def nothing_fits(under: Card) -> Refusal:
    colour = "black" if under.red else "red"
    return Refusal(f"Only a {colour} {RANK_NAMES[previous_rank(under.rank)]} goes on {under}")


def builders_are_home(position: Position, card: Card) -> bool:
    """Return whether both cards that can be built on `card` are home."""
    height = len(position[FOUNDATION_OF[card.suit]])
    other_colour = (CLUBS, SPADES) if card.red else (DIAMONDS, HEARTS)
    return height > 0 and all(len(position[FOUNDATION_OF[suit]]) >= height for suit in other_colour)
