"""Pyramid: try each discard, and the turn, on guesses at the Hand, playing on by the first discard."""

from programs.cards.game import Move
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.sampling import best_option
from programs.solver.games.pyramid.search import NumberedCards
from programs.solver.search.card_sets import CardSet, members

_TRIALS = 400
_STEPS = 200
_WIN_WORTH = 30


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen:
        return known.winning_line(known.position, _STEPS) or []
    turn = Move(known.game.turns[0])
    cards = NumberedCards(known.position, turn)
    left, hand, _ = cards.start
    waste = list(members(left & ~hand & ~cards.pyramid))
    options = cards.discards(left, reversed(waste))
    if not any(cards.is_forced(left, taken) for _, taken in options):
        options.append((turn, 0))

    def worth(option: tuple[Move, CardSet], order: list[CardSet]) -> float:
        _, taken = option
        if taken:
            return _played_out(cards, left ^ taken, [card for card in waste if not card & taken], order[:])
        return _played_out(cards, left, [*waste, order[-1]], order[:-1])

    move, _ = best_option(known, options, list(members(hand)), worth, _TRIALS)
    return [move]


def _played_out(cards: NumberedCards, left: CardSet, waste: list[CardSet], hand: list[CardSet]) -> float:
    while True:
        if discards := cards.discards(left, waste[:-3:-1]):
            _, taken = discards[0]
            left ^= taken
            waste[-2:] = [card for card in waste[-2:] if card & left]
        elif hand:
            waste.append(hand.pop())
        else:
            return -left.bit_count() or _WIN_WORTH
