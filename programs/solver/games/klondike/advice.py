"""Klondike: look through the Hand, then take the best way to turn up a card."""

from functools import partial

from programs.cards.game import Move
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.weights import weights_of
from programs.solver.games.klondike.search import moves_from
from programs.solver.games.klondike_engine.lookahead import line_to_next_card
from programs.solver.games.klondike_engine.playout import EnginePlayout

WEIGHTS = weights_of("klondike")


def plan(known: Knowledge) -> list[Move]:
    return line_to_next_card(known, moves_from(known.game, known.position), WEIGHTS)


ADVISER = Adviser(plan, playout=partial(EnginePlayout, moves_from, WEIGHTS))
