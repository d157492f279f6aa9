"""Klondike as most people play it today: one card at a turn, as often as you like. It is no game of 1993."""

from programs.games.klondike import Klondike
from programs.games.vegas import Vegas


class KlondikeTurnOne(Klondike):
    name = "klondike-turn-1"
    title = "Klondike, turn 1"
    summary = "The classic, made easier: the Hand turns one card at a time."
    variant_of = Klondike

    commands = Vegas.commands
    block_width = Vegas.block_width
    turns = Vegas.turns
    cards_per_turn = 1
    cheat_key = None
    ranked_first = None
