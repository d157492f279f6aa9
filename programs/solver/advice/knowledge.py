"""What a player knows of a position."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from math import ceil, inf
from random import Random

from programs.cards.card import Card, Pile
from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position
from programs.cards.sight import Seen, cards_in_sight
from programs.solver.registry import search_for
from programs.solver.search.budget import Budget, Exhausted


class Knowledge:
    """This does not keep where the unseen cards really lie, so code that is given only this cannot peek."""

    def __init__(
        self,
        game: Game,
        position: Position,
        seen: Seen,
        budget: Budget,
        care: float = 1,
        is_lost: bool = False,
    ) -> None:
        self.care = care
        """The share of an adviser's usual effort that is to be spent."""
        self.is_lost = is_lost
        """The game is known to be lost, so no time is spent on a search for a win."""
        self.game = game
        self.seen = seen
        self.unseen = tuple(sorted({card.up for pile in position.piles.values() for card in pile} - seen))
        """The unseen cards, face up, in the deck's own order."""
        self.position = _with_unseen(position, seen, self.unseen, position.piles)
        """The unseen cards lie in the order of `unseen`, which says nothing about the deal."""
        self.random = Random(repr((self.position, self.unseen)))
        self._budget = budget

    @property
    def in_sight(self) -> Seen:
        return cards_in_sight(self.game, self.position)

    def at(self, position: Position, seen: Seen, care: float = 1, is_lost: bool = False) -> "Knowledge":
        """Return the knowledge of a later position, which is stopped along with this one."""
        return Knowledge(self.game, position, seen, self._budget, care, is_lost)

    def samples(self) -> Iterator[Position]:
        """Yield the positions that this could be, each as likely as any other.

        Positions with the same unseen cards get the same shuffles, so that they are compared fairly.
        """
        random, piles = Random(repr(self.unseen)), self.position.piles
        hiding = {
            name: pile for name, pile in piles.items() if any(card.up not in self.seen for card in pile)
        }
        hiding = dict(sorted(hiding.items(), key=lambda item: item[0] != HAND))
        while True:
            self.check()
            yield _with_unseen(self.position, self.seen, random.sample(self.unseen, len(self.unseen)), hiding)

    def check(self) -> None:
        """Raise Exhausted if the advice is no longer wanted. Call it every few ms."""
        self._budget.check()

    def effort(self, steps: int) -> Budget:
        """Return a budget that ends after this many looks at its clock, however long they take."""
        self.check()
        ticks = count()
        return Budget(steps, clock=lambda: next(ticks) if self._budget.seconds_left else inf)

    def winning_line(self, position: Position, steps: int) -> list[Move] | None:
        """Return what the game's own search finds in a sample, or in a position that has no unseen card."""
        try:
            return (
                None
                if self.is_lost
                else search_for(self.game)(self.game, position, self.effort(ceil(steps * self.care)))
            )
        except Exhausted:
            self.check()
            return None


def _with_unseen(
    position: Position, seen: Seen, cards: Iterable[Card], piles: Mapping[str, Pile]
) -> Position:
    """Deal `cards` to the places, in these piles, of those that are not `seen`."""
    fresh = iter(cards)

    def replaced(card: Card) -> Card:
        return card if card.up in seen else next(fresh) if card.face_up else next(fresh).down

    return position.changed({name: tuple(map(replaced, pile)) for name, pile in piles.items()})
