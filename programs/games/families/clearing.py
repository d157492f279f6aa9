"""Eliminate and Stacker: one key works on a pile, H adds a card to each, and a cleared pile is gone."""

from programs.cards.card import Card
from programs.cards.game import PILE_NUMBER_COMMAND, Game, RankedFirst, Refusal, deal_row
from programs.cards.position import Position


class ClearingGame(Game):
    commands = (PILE_NUMBER_COMMAND, "&Hand")
    prompts = ("Pile:",)
    turns = ("H",)
    deals_rows = takes_from_whole_pile = True
    high_score_wins = False
    ranked_first = RankedFirst.PILES

    def remaining(self, position: Position) -> tuple[str, ...]:
        return tuple(key for key in self.singles if position[key])

    def source_card(self, position: Position, key: str) -> Card:
        if not position[key]:
            raise Refusal(f"Pile {key} has been eliminated")
        return position[key][-1]

    def turn(self, position: Position, key: str) -> Position:
        return deal_row(position, self.remaining(position))

    def piles_left(self, position: Position) -> int:
        return len(self.remaining(position))

    def is_won(self, position: Position) -> bool:
        return not self.remaining(position)

    def is_as_good_as_won(self, position: Position) -> bool:
        return self.piles_left(position) == 1
