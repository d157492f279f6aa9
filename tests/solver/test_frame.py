"""What surrounds the tuned searches: verdicts and Finish."""

from itertools import islice

import pytest

from programs.cards.deal import numbered_deal
from programs.cards.game import Move, Options, Refusal
from programs.cards.playthrough import Playthrough
from programs.cards.position import DISCARD
from programs.cards.sight import cards_in_sight
from programs.games.menus import GAMES
from programs.solver import solvability
from programs.solver.advice.knowledge import Knowledge
from programs.solver.coach.endgame import finishing_line
from programs.solver.search.budget import Budget
from programs.solver.solvability import FalseWin, Outcome, solve, wins
from tests.player import WINS, Player, position_of


def at(name, piles, **options):
    game = GAMES[name](Options(**options))
    return game, position_of(game, piles)


@pytest.mark.parametrize("line", [[], [Move("1", "2")], [Move("C"), Move("H", "F"), Move("1", "F")]])
def test_a_line_that_the_rules_do_not_bear_out_is_a_bug(line, monkeypatch):
    monkeypatch.setattr(solvability, "search_for", lambda game: lambda *_: line)
    with pytest.raises(FalseWin, match="klondike"):
        solve(*at("klondike", {"1": "2H", "Hand": "ah"}), Budget(60))


@pytest.mark.parametrize("name", ["klondike", "canfield"])
def test_so_is_a_move_that_is_refused_while_the_search_spells_out_its_line(name, monkeypatch):
    def refuse(*_):
        raise Refusal

    game, position = at(name, {"1": "2H", "F1": "AH"})
    monkeypatch.setattr(f"programs.solver.games.{name}.search.winning_line", refuse)
    with pytest.raises(FalseWin, match=name):
        solve(game, position, Budget(60))


def test_a_stopped_budget_stops_its_shares():
    whole = Budget(8, clock=lambda: 0)
    share = whole.share(0.25)
    assert share.seconds_left == 2
    whole.stop()
    assert share.seconds_left == 0


@pytest.mark.parametrize("name", ["beleaguered-castle", "four-kingdoms", "sir-tommy", "weddings"])
def test_with_the_rules_off_it_solves_under_those_rules(name):
    game = GAMES[name](Options(rules=False))
    assert solve(game, game.deal(numbered_deal(3).deck), Budget(600)).outcome is Outcome.WINNABLE


def along_a_win(name):
    """Each position of the game's winning case but the last, with the cards that have been seen by then."""
    won = Player(name, WINS[name]["deal"]).type(WINS[name]["keys"]).round
    playing = Playthrough(won.game, won.deal)
    for step in won.trail:
        yield playing.position, playing.seen
        playing.play(step.move)


@pytest.mark.parametrize("name", WINS)
def test_finish_is_offered_on_the_way_to_a_win_and_always_wins(name):
    game = GAMES[name]()
    offers = [(at, line) for at, seen in along_a_win(name) if (line := finishing_line(game, at, seen))]
    assert offers
    assert all(wins(game, position, line) for position, line in offers)


@pytest.mark.parametrize("name", WINS)
def test_finish_is_the_same_however_the_unseen_cards_lie(name):
    game, compared, views = GAMES[name](), 0, list(along_a_win(name))
    # Near the end, where Finish matters, most cards have been seen. So a forgetful player is tried too.
    forgetful = [(at, cards_in_sight(game, at) | set(at.piles.get(DISCARD, ()))) for at, _ in views]
    for position, seen in views + forgetful:
        known = Knowledge(game, position, seen, Budget(60))
        for other in set(islice(known.samples(), 3)) - {position}:
            assert bool(finishing_line(game, other, seen)) == bool(finishing_line(game, position, seen))
            compared += 1
    if name in ("tower-of-hanoy", "beleaguered-castle", "nestor"):
        assert all(len(seen) == position.count(position.piles) for position, seen in views)
    else:
        assert compared > 50


@pytest.mark.parametrize(
    ("name", "piles", "decided"),
    [
        ("klondike", {"1": "2h AH"}, False),
        ("vegas", {"1": "2H", "Hand": "ah"}, False),
        ("beleaguered-castle", {"1": "3H 2H", "F1": "AH"}, True),
        ("beleaguered-castle", {"1": "2H 3H", "F1": "AH"}, False),
        ("eliminate", {"1": "2H 4C", "Hand": "4d"}, True),
        ("eliminate", {"1": "2H 4C", "Hand": "3d 4d"}, False),  # the next card would win, but is hidden
        ("eliminate", {"1": "2H 4C", "Hand": "4d 3d"}, False),
        ("stacker", {"1": "2H 4C", "Hand": "4d"}, False),
        ("nestor", {"1": "2H 4C", "2": "2C 4D"}, True),
        ("golf", {"1": "7C 6C", "T": "5C", "Hand": "kd"}, True),
        ("golf", {"1": "6C", "2": "4C", "3": "7D 5D", "4": "6D", "T": "5C"}, False),
    ],
)
def test_finish_takes_only_games_with_nothing_hidden_and_no_choice_that_matters(name, piles, decided):
    game, position = at(name, piles)
    assert bool(finishing_line(game, position, cards_in_sight(game, position))) == decided
