"""Where every card lies."""

from collections.abc import Iterable, Mapping
from typing import Final

from programs.cards.card import Pile

# A pile is named after its key. These are the names that several games share.
HAND: Final = "Hand"
"""The cards not yet dealt or turned."""
SHOWN: Final = "H"
"""The face-up cards that the H command plays."""
TALON: Final = "T"
DISCARD: Final = "Discard"
"""Cards that have left the game."""


class Position:
    """An immutable set of named piles. All positions of one game list the same names in the same order."""

    __slots__ = ("_hash", "marks", "piles", "redeals")

    def __init__(self, piles: Mapping[str, Pile], redeals: int = 0, marks: str = "") -> None:
        self.piles: Final = piles
        self.redeals: Final = redeals
        """How often the Hand was turned back over; counted only where that is limited."""
        self.marks: Final = marks
        """A game's note of what the cards alone don't show, such as the kingdoms' suits."""
        self._hash: int | None = None

    def __getitem__(self, name: str) -> Pile:
        return self.piles[name]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Position)
            and self.piles == other.piles
            and (self.redeals, self.marks) == (other.redeals, other.marks)
        )

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash((*self.piles.values(), self.redeals, self.marks))
        return self._hash

    def __repr__(self) -> str:
        return f"Position({self.piles!r}, {self.redeals}, {self.marks!r})"

    def count(self, names: Iterable[str]) -> int:
        """Return how many cards these piles hold together."""
        return sum(len(self.piles[name]) for name in names)

    def face_down(self) -> int:
        """Return how many cards of the Tableau wait to be turned up."""
        piles = (pile for name, pile in self.piles.items() if name not in (HAND, SHOWN))
        return sum(not card.face_up for pile in piles for card in pile)

    def changed(self, piles: Mapping[str, Pile]) -> "Position":
        return Position({**self.piles, **piles}, self.redeals, self.marks)

    def marked(self, marks: str) -> "Position":
        return Position(self.piles, self.redeals, marks)

    def moved(self, source: str, target: str, count: int = 1) -> "Position":
        """Lift the top `count` cards onto another pile, keeping their order."""
        cards = self.piles[source]
        return self.changed({source: cards[:-count], target: self.piles[target] + cards[-count:]})

    def dealt(self, targets: Iterable[str]) -> "Position":
        """Turn one card from the Hand onto each of `targets`, as far as the Hand lasts."""
        piles = dict(self.piles)
        for target, card in zip(targets, reversed(self.piles[HAND]), strict=False):
            piles[target] += (card.up,)
            piles[HAND] = piles[HAND][:-1]
        return Position(piles, self.redeals, self.marks)

    def uncovered(self, name: str) -> "Position":
        """Turn up a pile's top card, if it lies face down."""
        cards = self.piles[name]
        return self.changed({name: (*cards[:-1], cards[-1].up)}) if cards and not cards[-1].face_up else self
