"""Turns placements, which say only what kind of place each card goes to, into the keys that play them."""

from enum import Enum, auto

from programs.cards.card import KING, Card
from programs.cards.game import Game, Keys, Move, Refusal
from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.turning import NEXT
from programs.solver.games.klondike_engine.runs import Runs
from programs.solver.search.card_sets import CardSet


class Destination(Enum):
    HOME = auto()
    RUN = auto()
    SPACE = auto()


HOME, RUN, SPACE = Destination
Placements = tuple[tuple[CardSet, Destination], ...]
"""Cards, each as a set of one, with where they go: to a Foundation, onto another card, or into a space."""


_FULL_CIRCLE = 2 * KING
"""A run that goes round the corner has every rank in both colours when it is this long."""


class PileTooLong(Exception):
    """Placements fail on a pile of 26 cards or more, which only Canfield can have.

    Sets of cards cannot tell that such a pile would move onto its own top card, or that the rules would lift
    its run from the twin of the card that was meant.
    """


def line_for(placements: Placements, game: Game, position: Position, piles: Keys, runs: Runs) -> list[Move]:
    """Raises PileTooLong for a limit that is known, and Refusal for whatever else the rules forbid."""
    line = []

    def play(source: str, target: str = "") -> None:
        nonlocal position
        line.append(Move(source, target))
        position = game.play(position, line[-1])

    def build(card: Card, source: str) -> None:
        failure = PileTooLong if len(position[source]) >= _FULL_CIRCLE else Refusal
        for key in piles:
            height = len(position[key])
            if key != source and height and runs.builds_on(card, position[key][-1]):
                play(source, key)
                if position[key][height] == card:
                    return
                break
        raise failure(f"{card} cannot move to another pile")

    for bit, destination in placements:
        card = runs.card[bit]
        while card.down in position[HAND] or card in position[SHOWN][:-1]:
            play(NEXT)
        source = next(key for key in game.sources if card in position[key])
        if destination is HOME:
            # A run that lies on the card moves over to the card's twin first.
            if above := position[source][position[source].index(card) + 1 :]:
                build(above[0], source)
            play(source, "F")
        elif destination is RUN:
            build(card, source)
        else:
            play(source, min(piles, key=lambda key: len(position[key])))
    return line
