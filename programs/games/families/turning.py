"""Games whose Hand is turned onto a waste pile, from where H plays the top card."""

from collections.abc import Iterator

from programs.cards.deal import as_hand
from programs.cards.game import Keys, Refusal
from programs.cards.layout import BOTTOM_ROW, CARD_HEIGHT, CARD_WIDTH, Label, Place
from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.building import BuildingGame

NEXT, CHEAT = "N", "C"


class TurningGame(BuildingGame):
    turns: Keys = (NEXT,)
    cards_per_turn = 1
    redeals: int | None = None
    """How often the waste pile may be turned back over, or None for no limit."""

    @property
    def turns_without_end(self) -> bool:
        return self.redeals is None or not self.options.rules

    def _may_redeal(self, position: Position) -> bool:
        return self.turns_without_end or position.redeals != self.redeals

    def turn(self, position: Position, key: str) -> Position:
        if position[HAND]:
            return position.dealt([SHOWN] * (1 if key == CHEAT else self.cards_per_turn))
        if not position[SHOWN]:
            raise Refusal("The Hand is empty")
        if not self._may_redeal(position):
            raise Refusal(f"You may go through the Hand only {'twice' if self.redeals else 'once'}")
        piles = {**position.piles, HAND: as_hand(position[SHOWN]), SHOWN: ()}
        return Position(piles, position.redeals + (not self.turns_without_end), position.marks)

    def hand_places(self, position: Position, x: int = 1, y: int = BOTTOM_ROW) -> Iterator[Place | Label]:
        """Yield the face-down Hand with the waste pile beside it, by default at the lower left."""
        again = "«" if position[SHOWN] and self._may_redeal(position) else ""
        yield Place(position[HAND], x, y, NEXT, title=str(len(position[HAND])), mark=again)
        yield Place(position[SHOWN], x + CARD_WIDTH + 1, y, SHOWN, title="&Hand", fan=self.cards_per_turn)
        if self.redeals and not self.turns_without_end:
            yield Label(f"Pass {position.redeals + 1} of {self.redeals + 1}", x, y + CARD_HEIGHT + 1)
