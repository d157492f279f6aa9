"""Vegas: Klondike for money, one card at a turn and once through the Hand."""

from programs.cards.game import PILE_NUMBER_COMMAND
from programs.games.families.building import FOUNDATION_COMMAND
from programs.games.families.turning import NEXT
from programs.games.klondike import Klondike


class Vegas(Klondike):
    name = "vegas"
    menu_key = "V"
    title = "Vegas"
    summary = "Klondike for money: once through the Hand, and no cheating."
    commands = (PILE_NUMBER_COMMAND, FOUNDATION_COMMAND, "&Hand", "&Next")
    block_width = 5
    turns = (NEXT,)
    cards_per_turn = 1
    redeals = 0
    cheat_key = None
    ranked_first = None
    played_for_money = True
