"""Random positions near the end of a game, and positions met in play, for testing the tuned searches."""

from collections import Counter
from random import Random

from programs.cards.card import ACE, FULL_DECK, KING, parse_cards
from programs.cards.deal import numbered_deal
from programs.cards.position import TALON
from programs.solver import plain
from programs.solver.budget import Budget
from programs.solver.plain import honest_moves
from programs.solver.verdict import search_for, wins
from tests.solver.yardstick import AMPLE


def suits_cut_short(rng, missing, base_rank=ACE):
    """Each suit's Foundation without its last `missing[suit]` cards, and those cards shuffled."""
    built, left = [], []
    for suit, count in enumerate(missing):
        cards = [card for card in FULL_DECK if card.suit == suit]
        cards.sort(key=lambda card: (card.rank - base_rank) % KING)
        built.append(tuple(cards[: KING - count]))
        left += cards[KING - count :]
    rng.shuffle(left)
    return built, left


def written(keys, text):
    """Piles from text such as "KD 9C | | 10S", each with its top card last."""
    return dict(zip(keys, map(parse_cards, text.split("|")), strict=True))


def suits_without(piles, base_rank=ACE):
    """Each suit's Foundation, holding all that is not in `piles`."""
    missing = Counter(card.suit for pile in piles.values() for card in pile)
    return suits_cut_short(Random(0), [missing[suit] for suit in range(4)], base_rank)[0]


def scattered(rng, cards, keys):
    """Each card on a pile picked at random."""
    piles = dict.fromkeys(keys, ())
    for card in cards:
        piles[rng.choice(keys)] += (card,)
    return piles


def after_random_moves(rng, game, position, count):
    for _ in range(count):
        if game.is_won(position) or not (moves := list(honest_moves(game, position))):
            break
        _, position = rng.choice(moves)
    return position


def without_talon(game_class):
    """The game with its discards thrown away, so that plain search does not try them in every order."""

    class Forgetful(game_class):
        def move(self, position, source, target):
            return super().move(position, source, target).changed({TALON: ()})

    return Forgetful


def line_for(game, position):
    return search_for(game)(game, position, Budget(AMPLE))


def assert_both_searches_find(game, position, winnable):
    for line in (plain.search(game, position, Budget(AMPLE)), line_for(game, position)):
        assert wins(game, position, line) if winnable else line is None


def assert_wins_all_along(game, deal, every=15):
    """The deal is won, and so is each position at which a player who follows the line might ask again."""
    position = game.deal(numbered_deal(deal).deck)
    line = line_for(game, position)
    assert wins(game, position, line)
    for played, move in enumerate(line[:-1], 1):
        position = game.play(position, move)
        if not played % every:
            assert wins(game, position, line_for(game, position)), played
