"""Seeded positions for the tests of the PATIENCE games' searches."""

import json
from pathlib import Path
from random import Random

from programs.cards.card import FULL_DECK, KING, face_down
from programs.cards.deal import numbered_deal
from programs.cards.position import HAND, SHOWN
from programs.games.families.building import FOUNDATION_OF
from programs.solver.budget import Budget
from programs.solver.verdict import Outcome, solve
from tests.solver.yardstick import AMPLE

RECORDED = json.loads((Path(__file__).parents[1] / "data" / "verdicts.json").read_text())


def dealt(game, number):
    return game.deal(numbered_deal(number).deck)


def verdict_on(game, position):
    return solve(game, position, Budget(AMPLE))


def seeded(build, count):
    return [build(Random(seed)) for seed in range(count)]


def shuffled(random, cards=FULL_DECK):
    return tuple(random.sample(cards, len(cards)))


def scattered(random, cards, keys):
    """Each card on one of the piles, at random."""
    piles = dict.fromkeys(keys, ())
    for card in cards:
        piles[random.choice(keys)] += (card,)
    return piles


def played_on(random, game, position, moves):
    """The position after some random commands, Cheat among them."""
    for _ in range(moves):
        choices = [after for _, after in game.legal_moves(position) if not game.is_won(after)]
        position = random.choice(choices or [position])
    return position


def mostly_home(random, out, base_rank=1):
    """Foundations that lack `out` cards, and those cards, with the ones that are wanted last mostly last."""
    order = sorted(FULL_DECK, key=lambda card: (card.rank - base_rank) % KING)
    suits = {suit: [card for card in order if card.suit == suit] for suit in FOUNDATION_OF}
    weights = [random.random() + 0.5 for _ in suits]
    cards = []
    while len(cards) < out:
        suit = suits[random.choices(list(suits), weights)[0]]
        cards += suit[-1:]
        del suit[-1:]
    # Burying the cards that are wanted first makes a few cards hard to win with.
    cards.sort(key=lambda card: order.index(card) + random.gauss(0, 8))
    return {FOUNDATION_OF[suit]: tuple(pile) for suit, pile in suits.items()}, tuple(cards)


def part_turned(random, cards):
    turned = random.randint(0, len(cards))
    return {SHOWN: cards[:turned], HAND: face_down(cards[turned:])}


def assert_winnable_all_along(game, number, every=7):
    """The deal is won, and so is each position on the way: no shortcut loses a win at full size."""
    position = dealt(game, number)
    outcome, line = verdict_on(game, position)
    assert outcome is Outcome.WINNABLE
    for index, move in enumerate(line, 1):
        position = game.play(position, move)
        if not index % every:
            assert verdict_on(game, position).outcome is Outcome.WINNABLE, position
