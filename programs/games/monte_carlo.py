"""Monte Carlo: after each match the cards close up in reading order."""

from programs.cards.game import Keys
from programs.cards.position import Position
from programs.games.families.grid import PILE_LETTER_COMMAND, GridGame


class MonteCarlo(GridGame):
    name = "monte-carlo"
    menu_key = "M"
    title = "Monte Carlo"
    summary = "Match neighbours of one rank, and watch the rest race up the hill."
    commands = (PILE_LETTER_COMMAND,)

    def move(self, position: Position, source: str, target: str) -> Position:
        position = super().move(position, source, target)
        cards = [position[key] for key in self.grid if position[key]]
        closed_up = dict.fromkeys(self.grid, ()) | dict(zip(self.grid, cards, strict=False))
        return position.changed(closed_up).dealt(self.grid[len(cards) :])

    def track(self) -> Keys:
        return self.grid
