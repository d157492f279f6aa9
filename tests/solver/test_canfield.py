import pytest

from programs.cards.card import ACE, KING
from programs.cards.game import Refusal
from programs.cards.position import HAND, TALON
from programs.games.canfield import PILES, Canfield, builds_on
from programs.solver.games.canfield import search as canfield
from programs.solver.games.canfield.search import RUNS
from programs.solver.games.klondike_engine.harmless_moves import HarmlessMoves
from programs.solver.games.klondike_engine.placements import RUN, PileTooLong, line_for
from programs.solver.games.klondike_engine.search import winning_line
from programs.solver.search.budget import Budget
from programs.solver.solvability import Outcome
from tests.solver.samples import dealt, mostly_home, part_turned, played_on, seeded, shuffled
from tests.solver.yardstick import AMPLE, assert_agrees_with_untuned_search, assert_wins_all_along, verdict_on

GAME = Canfield()


def small_position(random):
    foundations, cards = mostly_home(random, random.randint(13, 16), base_rank=random.randint(ACE, KING))
    piles = {key: (card,) for key, card in zip(PILES, shuffled(random, cards[-6:]), strict=False)}
    rest = [card for card in cards if (card,) not in piles.values()]
    stock = random.sample(rest, random.randint(0, 6))
    talon = tuple(card for card in rest if card not in stock)
    position = dealt(GAME, 1).changed(
        {**foundations, **piles, TALON: talon, **part_turned(random, tuple(stock))}
    )
    return played_on(random, GAME, position, random.randint(0, 4))


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 100), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(GAME, 1, every=25)


def test_a_pile_cannot_move_onto_its_own_top_card():
    ring = tuple(RUNS.card[1 << index] for index in range(50, -1, -2))
    position = dealt(GAME, 1).changed({**dict.fromkeys(PILES, ()), "1": ring, HAND: (), TALON: ()})
    assert builds_on(ring[0], ring[-1])
    with pytest.raises(PileTooLong):
        line_for(((RUNS.bit[ring[0]], RUN),), GAME, position, PILES, RUNS)
    with pytest.raises(Refusal):
        line_for(((RUNS.bit[ring[0]], RUN),), GAME, position.changed({"1": ring[:-1]}), PILES, RUNS)


def test_a_plan_that_fails_on_such_a_pile_gives_way_to_untuned_search(monkeypatch):
    def refuse(*_):
        raise PileTooLong

    monkeypatch.setattr(canfield, "winning_line", refuse)
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 20), at_least=1)


def test_harmless_moves_prove_some_losses_and_only_losses():
    proven = 0
    for position in seeded(small_position, 600):
        moves = canfield.moves_from(GAME, position)
        if HarmlessMoves(moves).is_lost(moves.start):
            assert winning_line(moves, Budget(AMPLE), lambda _: False) is None, position
            proven += 1
    assert proven >= 5


def test_a_win_that_needs_such_a_pile_gives_way_to_one_that_shuns_them(monkeypatch):
    position = dealt(GAME, 80072)
    failures = []

    def noting(*arguments):
        try:
            return winning_line(*arguments)
        except PileTooLong as failure:
            failures.append(failure)
            raise

    monkeypatch.setattr(canfield, "winning_line", noting)
    assert (verdict_on(GAME, position).outcome, len(failures)) == (Outcome.WINNABLE, 1)
