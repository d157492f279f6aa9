"""Pyramid: try each discard, and the turn, on guesses at the Hand, playing on by the first discard."""

from programs.cards.game import Move
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.sampling import best_option
from programs.solver.games.pyramid import NumberedCards
from programs.solver.parts.card_sets import CardSet, members

_TRIALS = 800
_STEPS = 200
_WIN_WORTH = 30


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen:
        return known.winning_line(known.position, _STEPS) or []
    turn = Move(known.game.turns[0])
    cards = NumberedCards(known.position, turn)
    _, hand = cards.start
    steps = list(cards.successors(cards.start))

    def worth(step: tuple[Move, tuple[CardSet, CardSet]], order: list[CardSet]) -> float:
        move, (after, _) = step
        waste = list(members(after & ~hand & ~cards.pyramid))
        return _played_out(cards, after, waste, list(order), must_turn=move == turn)

    move, _ = best_option(known, steps, list(members(hand)), worth, _TRIALS)
    return [move]


def _played_out(
    cards: NumberedCards, left: CardSet, waste: list[CardSet], hand: list[CardSet], must_turn: bool
) -> float:
    if must_turn:
        waste.append(hand.pop())
    while True:
        if discards := cards.discards(left, waste[:-3:-1]):
            _, taken = discards[0]
            left ^= taken
            waste[-2:] = [card for card in waste[-2:] if card & left]
        elif hand:
            waste.append(hand.pop())
        else:
            return -left.bit_count() or _WIN_WORTH
