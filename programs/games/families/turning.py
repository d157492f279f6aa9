"""Games whose Hand is turned onto a waste pile, from where H plays the top card."""

from collections.abc import Iterator

from programs.cards.deal import as_hand
from programs.cards.game import Keys, Refusal
from programs.cards.layout import (
    BOTTOM_ROW,
    CARD_HEIGHT,
    CARD_WIDTH,
    COUNTED_HEIGHT,
    NARROW_RIGHT,
    Label,
    Layout,
    Place,
)
from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.building import FOUNDATION_COMMAND, BuildingGame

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
        yield from self._pass_label(position, x, y + CARD_HEIGHT + 1)

    def narrow_hand(self, position: Position, last_row: int) -> Layout:
        """Yield the same two piles at the lower right, under the thumb."""
        x, y = NARROW_RIGHT - CARD_WIDTH - 1, last_row - CARD_HEIGHT
        face_down, face_up, *_ = self.hand_places(position, x, y)
        assert isinstance(face_down, Place)
        yield face_down._replace(title="&Next", footer=face_down.title)
        yield face_up
        yield from self._pass_label(position, x - 13, y + 1)

    def narrow_foot(self, position: Position, last_row: int, foundation_pitch: int = 6) -> Layout:
        """Yield the Foundations and the Hand, in one row."""
        y = last_row - CARD_HEIGHT
        yield from self.suit_foundations(position, [(n * foundation_pitch, y) for n in range(4)])
        yield Label(FOUNDATION_COMMAND, 2 * foundation_pitch - 5, y - 1, "F")
        yield from self.narrow_hand(position, last_row)

    def narrow_room(self, last_row: int) -> int:
        """Return the rows that the Tableau has above that row, and above a fan of the turned cards."""
        return last_row - COUNTED_HEIGHT - self.cards_per_turn

    def _pass_label(self, position: Position, x: int, y: int) -> Iterator[Label]:
        if self.redeals and not self.turns_without_end:
            yield Label(f"Pass {position.redeals + 1} of {self.redeals + 1}", x, y)
