"""Weddings in Paris: matches leave gaps until H slides the columns up."""

from programs.cards.card import Pile
from programs.cards.game import Refusal
from programs.cards.position import HAND, Position
from programs.games.families.grid import PILE_LETTER_COMMAND, WIDTH, GridGame


class Weddings(GridGame):
    name = "weddings"
    menu_key = "W"
    title = "Weddings in Paris"
    summary = "Wed neighbours of one rank; the gaps stay until you deal."
    commands = (PILE_LETTER_COMMAND, "&Hand")
    turns = ("H",)
    deals_rows = True

    def turn(self, position: Position, key: str) -> Position:
        slid: dict[str, Pile] = dict.fromkeys(self.grid, ())
        for first in range(WIDTH):
            column = self.grid[first::WIDTH]
            slid.update(zip(column, (position[place] for place in column if position[place]), strict=False))
        after = position.changed(slid).dealt(place for place in self.grid if not slid[place])
        if after == position:
            raise Refusal("There is no gap to fill" if position[HAND] else "The Hand is empty")
        return after
