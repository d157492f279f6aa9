"""In every game, the advice rests on the seen cards alone, is legal, and comes to an end."""

import math
import os
import random
import subprocess
import sys
from itertools import islice

import pytest

from programs.cards.deal import numbered_deal
from programs.cards.game import Options
from programs.cards.sight import cards_in_sight, seen_after
from programs.games.menus import GAMES
from programs.solver.advice.adviser import advise, advised_plays
from programs.solver.advice.interface import adviser_of
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.search.untuned import honest_moves
from tests.player import ROOT

VARIANTS = [kind() for kind in GAMES.values()]
VARIANTS += [kind(Options(rows=5)) for kind in GAMES.values() if kind.offers_rows]
every_game = pytest.mark.parametrize("game", VARIANTS, ids=lambda game: f"{game.name}-{game.options.rows}")


def after_random_play(game, deck, plays):
    """The position, the cards seen and the moves, which depend on those cards alone."""
    position, chance, line = game.deal(deck), random.Random(plays), []
    seen = cards_in_sight(game, position)
    while len(line) < plays and (options := list(honest_moves(game, position))):
        move, after = chance.choice(options)
        if game.is_won(after):
            break
        position, seen = after, seen_after(game, seen, position, after)
        line.append(move)
    return position, seen, line


def with_unseen_shuffled(deck, seen):
    unseen = [card for card in deck if card not in seen]
    random.Random(1).shuffle(unseen)
    return tuple(card if card in seen else unseen.pop() for card in deck)


def test_every_game_has_an_adviser():
    assert [name for name, game in GAMES.items() if not adviser_of(game())] == []


@every_game
@pytest.mark.parametrize("plays", [0, 9, 30])
def test_two_decks_that_agree_on_the_cards_seen_get_the_same_advice(game, plays):
    deck = numbered_deal(40 + plays).deck
    position, seen, line = after_random_play(game, deck, plays)
    other, other_seen, other_line = after_random_play(game, with_unseen_shuffled(deck, seen), plays)
    assert (other_seen, other_line) == (seen, line)
    assert other != position or position.count(position.piles) - len(seen) < 4
    assert advise(game, position, seen, Budget(math.inf)) == advise(game, other, seen, Budget(math.inf))


@every_game
def test_following_the_advice_is_legal_never_cheats_and_ends(game):
    plays = list(islice(advised_plays(game, game.deal(numbered_deal(3).deck), Budget(math.inf)), 1000))
    assert 0 < len(plays) < 1000
    assert game.cheat_key not in {move.source for move, _ in plays}


@pytest.mark.parametrize("name", ["florentine", "great-wall", "weddings"])
def test_with_the_rules_off_the_advice_wins(name):
    game = GAMES[name](Options(rules=False))
    *_, (_, last) = advised_plays(game, game.deal(numbered_deal(3).deck), Budget(math.inf))
    assert game.is_won(last)


def test_advice_that_is_no_longer_wanted_stops():
    game, budget = GAMES["beleaguered-castle"](), Budget(math.inf)
    position = game.deal(numbered_deal(1).deck)
    budget.stop()
    with pytest.raises(Exhausted):
        advise(game, position, cards_in_sight(game, position), budget)


def test_the_advice_is_the_same_in_every_process():
    script = """
from tests.advice.test_never_peeks import *
for game in VARIANTS:
    position, seen, _ = after_random_play(game, numbered_deal(5).deck, 12)
    print(*advise(game, position, seen, Budget(math.inf)))
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
    assert len(first.splitlines()) == len(VARIANTS)
