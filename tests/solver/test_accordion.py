from programs.cards.card import FULL_DECK, face_down
from programs.cards.position import HAND
from programs.games.accordion import LINE, Accordion
from programs.solver.games.accordion import search as accordion
from tests.solver.samples import dealt, seeded, shuffled
from tests.solver.yardstick import assert_agrees_with_untuned_search, assert_wins_all_along

GAME = Accordion()


def small_position(random):
    cards = shuffled(random, FULL_DECK[:12])[: random.randint(4, 9)]
    out = random.randint(0, len(cards))
    line = {name: (card,) for name, card in zip(LINE, cards[:out], strict=False)}
    return dealt(GAME, 1).changed({**line, HAND: face_down(cards[out:])})


def test_agrees_with_untuned_search():
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 100), at_least=10)


def test_finds_a_win_from_anywhere_along_a_winning_line():
    assert_wins_all_along(GAME, 1, every=7)


def test_a_beam_that_dropped_lines_proves_nothing(monkeypatch):
    monkeypatch.setattr(accordion, "_NARROWEST", 2)
    assert_agrees_with_untuned_search(GAME, seeded(small_position, 100))
