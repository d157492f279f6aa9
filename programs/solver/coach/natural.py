"""The moves that a person would think of first."""

from enum import IntEnum

from programs.cards.game import Game, Move
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.solver.search.untuned import honest_moves, standing


class Appeal(IntEnum):
    """A move of greater appeal is more obvious."""

    NONE = 0
    LEAVES_HAND = 1
    SCORES = 2
    TURNS_UP = 3
    SAFE_AT_HOME = 4


def appeal(game: Game, before: Position, move: Move, after: Position) -> Appeal:
    if move.source in game.turns:
        return Appeal.NONE
    scores = standing(game, after) > standing(game, before) or game.is_won(after)
    if not game.foundations:
        return Appeal.SCORES if scores else Appeal.NONE
    source = before[move.source]
    if scores and game.is_safe_at_home(before, source[-1]):
        return Appeal.SAFE_AT_HOME
    left = len(after[move.source])
    if move.source == TALON or (move.source != SHOWN and left and not source[left - 1].face_up):
        return Appeal.TURNS_UP
    return Appeal.SCORES if scores else Appeal.LEAVES_HAND if move.source == SHOWN else Appeal.NONE


def more_natural(game: Game, position: Position, than: Move) -> list[tuple[Move, Position]]:
    """Return the moves of greater appeal, with where they lead, most obvious first."""
    least = appeal(game, position, than, game.play(position, than))
    if least is (Appeal.SAFE_AT_HOME if game.foundations else Appeal.SCORES):
        return []
    options = {
        game.canonical(after): (move, after) for move, after in reversed(list(honest_moves(game, position)))
    }
    appeals = {option: appeal(game, position, *option) for option in reversed(options.values())}
    return sorted((option for option in appeals if appeals[option] > least), key=lambda o: -appeals[o])


def is_for_good(before: Position, after: Position) -> bool:
    """Return whether a natural move's gain lasts. In Stacker it does not: the cards go back to the Hand."""
    return len(after.piles.get(HAND, ())) <= len(before.piles.get(HAND, ()))
