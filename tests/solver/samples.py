"""Seeded positions, small ones and ones met in play, for testing the tuned searches."""

import json
from collections import Counter
from pathlib import Path
from random import Random

from programs.cards.card import ACE, FULL_DECK, KING, face_down, parse_cards
from programs.cards.deal import numbered_deal
from programs.cards.position import HAND, SHOWN, TALON
from programs.games.families.building import FOUNDATION_OF

RECORDED = json.loads((Path(__file__).parents[1] / "data" / "verdicts.json").read_text())


def dealt(game, number):
    return game.deal(numbered_deal(number).deck)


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


def suits_cut_short(random, missing, base_rank=ACE):
    """Each suit's Foundation without its last `missing[suit]` cards, and those cards shuffled."""
    built, left = [], []
    for suit, count in enumerate(missing):
        cards = [card for card in FULL_DECK if card.suit == suit]
        cards.sort(key=lambda card: (card.rank - base_rank) % KING)
        built.append(tuple(cards[: KING - count]))
        left += cards[KING - count :]
    random.shuffle(left)
    return built, left


def written(keys, text):
    """Piles from text such as "KD 9C | | 10S", each with its top card last."""
    return dict(zip(keys, map(parse_cards, text.split("|")), strict=True))


def suits_without(piles, base_rank=ACE):
    """Each suit's Foundation, holding all that is not in `piles`."""
    missing = Counter(card.suit for pile in piles.values() for card in pile)
    return suits_cut_short(Random(0), [missing[suit] for suit in range(4)], base_rank)[0]


def without_talon(game_class):
    """The game with its discards thrown away, so that untuned search does not try them in every order."""

    class Forgetful(game_class):
        def move(self, position, source, target):
            return super().move(position, source, target).changed({TALON: ()})

    return Forgetful
