"""The chances and the marks."""

import json
import math
from itertools import pairwise

import pytest

from programs.cards.deal import Deal, numbered_deal
from programs.cards.game import Move
from programs.cards.playthrough import Playthrough
from programs.games.menus import GAMES
from programs.solver.advice.adviser import play_fairly
from programs.solver.chance import judging
from programs.solver.search.budget import Budget
from tests.player import Player, run
from tests.tools import tune
from tests.tools.blunders import careless_plays, judged
from tests.tools.labelled_games import with_evidence


def advised(game, deal):
    return play_fairly(game, game.deal(deal.deck), Budget(math.inf))


@pytest.mark.parametrize("name", GAMES)
def test_advices_own_game_gets_no_mark_and_ends_at_its_result(name):
    game, deal = GAMES[name](), numbered_deal(3)
    won, line = advised(game, deal)
    judgements = judged(game, deal, line)
    assert [each.mark for each in judgements] == [None] * len(line)
    assert judgements[-1].after.chance == won


@pytest.mark.parametrize(
    "name", [name for name in GAMES if name not in ("nestor", "beleaguered-castle", "tower-of-hanoy")]
)
def test_two_decks_that_agree_on_the_seen_cards_are_judged_alike(name):
    game, deal = GAMES[name](), numbered_deal(4)
    plays, playing = careless_plays(game, deal)[:4], Playthrough(game, deal)
    for move in plays:
        playing.play(move)
    unseen = [card for card in deal.deck if card not in playing.seen]
    other = Deal(tuple(card if card in playing.seen else unseen.pop() for card in deal.deck))
    assert other.deck != deal.deck
    assert judged(game, other, plays) == judged(game, deal, plays)


@pytest.mark.parametrize("name", ["golf", "klondike", "sir-tommy"])
def test_the_speed_of_the_machine_changes_no_figure(name, monkeypatch):
    game, deal = GAMES[name](), numbered_deal(6)
    plays, results = careless_plays(game, deal)[:30], []
    for seconds in (-1, math.inf):
        monkeypatch.setattr(judging, "_SLICE_SECONDS", seconds)
        results.append(judged(game, deal, plays))
    assert results[0] == results[1]


@pytest.mark.parametrize(
    ("name", "number", "keys"),
    [
        ("eliminate", 1, "3 H"),
        ("golf", 3, "H 7 1 H 7 H H 2 2 5 H H H"),
        ("monte-carlo", 2, "CI NX JK FL NO GN AB CK DJ DJ YP"),
        ("nestor", 7, "36 68 25 37 3H 37 6H 16 36 13 12 17 14 46"),
        ("pyramid", 7, "1 2 N N 5H N N N 4H N 3H 3H N N N 7T N N N TH"),
        ("russian-patience", 8, "H 2T 2T 12 1T 41 H"),
    ],
)
def test_a_planted_blunder_is_marked_with_another_move(name, number, keys):
    """`blunders.py` shows each last play to be one, by a test that shares nothing with the marks."""
    game, deal, plays = GAMES[name](), numbered_deal(number), [Move(*word) for word in keys.split()]
    *earlier, last = judged(game, deal, plays)
    assert last.mark.better[0] != plays[-1]
    assert not any(each.mark for each in earlier)


def test_each_turn_that_passes_over_a_run_of_golf_is_marked_and_a_forced_one_is_not():
    game, deal = GAMES["golf"](), numbered_deal(1)
    playing, runs = Playthrough(game, deal), []

    def longest_run(position):
        return max(
            (1 + longest_run(after) for move, after in game.legal_moves(position) if move.source != "H"),
            default=0,
        )

    for _ in range(17):
        runs.append(longest_run(playing.position))
        playing.play(Move("H"))
    marked = [bool(each.mark) for each in judged(game, deal, [Move("H")] * 17)]
    assert {is_marked for run, is_marked in zip(runs, marked, strict=True) if run >= 3} == {True}
    assert {is_marked for run, is_marked in zip(runs, marked, strict=True) if run == 0} == {False}


def test_luck_comes_only_with_a_new_card():
    judged_game = Player(
        "klondike",
        1,
        "--replay",
        "".join(map(str, careless_plays(GAMES["klondike"](), numbered_deal(1))[:40])),
    )
    judged_game = judged_game.review.judged
    is_lucky = [bool(judged_game.luck_of(n)) for n in range(40)]
    is_new = [before != after for before, after in pairwise(judged_game.seen)]
    assert any(is_lucky)
    assert all(new for lucky, new in zip(is_lucky, is_new, strict=True) if lucky)


def test_the_weights_fit_todays_evidence():
    for name in (name for name in GAMES if judging.model_of(GAMES[name]())):
        row = next(rows[0] for n in range(3, 60, 3) if (rows := with_evidence(name, numbered_deal(n))[1]))
        assert len(row) == len(judging.model_of(GAMES[name]()).for_chance), name


def test_the_tuner_finds_its_way_back_from_spoilt_weights(monkeypatch):
    class Workers:
        map = staticmethod(map)

    spoilt = dict.fromkeys(tune.weights_of("sir-tommy"), 0.0)
    monkeypatch.setattr(tune, "weights_of", lambda _: spoilt)
    monkeypatch.setattr(tune, "DEALS", 4)
    before, after = (
        sum(tune.worths("sir-tommy", range(1, 21), w)) for w in (spoilt, tune.tune("sir-tommy", 6, Workers))
    )
    assert after > 2 * before


def test_judge_prints_an_entry_for_each_play():
    done = run("PATIENCE", "golf", "--deal", 1, "--replay", "H" * 17, "--judge")
    plays = json.loads(done.stdout)["plays"]
    assert [play["keys"] for play in plays] == ["H"] * 17
    assert all(0 <= play["chance"] <= 1 and ("better" in play) == bool(play["mark"]) for play in plays)
    assert {None, "mistake"} <= {play["mark"] for play in plays} <= {None, "slip", "mistake"}
