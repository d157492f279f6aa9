"""The chances and the marks."""

import json
import math
from statistics import fmean

import pytest

from programs.cards.deal import Deal, numbered_deal
from programs.cards.game import Move
from programs.cards.playthrough import Playthrough
from programs.games.menus import GAMES
from programs.play.coach.par import is_rarely_won
from programs.play.replay import replayed
from programs.solver.advice.adviser import play_fairly
from programs.solver.advice.knowledge import Knowledge
from programs.solver.chance import judging
from programs.solver.chance.judgement import Scale
from programs.solver.chance.playouts import AdvicePlayout, Effort, Playouts
from programs.solver.outlook import Outlook
from programs.solver.search.budget import Budget
from tests.player import run
from tests.tools import tune
from tests.tools.check_marks import mean_loss
from tests.tools.labelled_games import with_evidence
from tests.tools.ordinary import judged, ordinary_plays


def judged_keys(name, number, keys):
    game, deal = GAMES[name](), numbered_deal(number)
    return judged(game, deal, [step.move for step in replayed(game, deal, keys).trail], is_rarely_won(name))


def advised(game, deal):
    return play_fairly(game, game.deal(deal.deck), Budget(math.inf))


@pytest.mark.parametrize("name", GAMES)
def test_advices_own_game_gets_no_mark_and_ends_at_its_result(name):
    game, deal = GAMES[name](), numbered_deal(3)
    won, line = advised(game, deal)
    *judgements, end = judged(game, deal, line, is_rarely_won(name))
    assert [(each.severity, each.cost) for each in judgements] == [(None, (0, 0))] * len(line)
    assert end.before.chance == won


@pytest.mark.parametrize(
    "name", [name for name in GAMES if name not in ("nestor", "beleaguered-castle", "tower-of-hanoy")]
)
def test_two_decks_that_agree_on_the_seen_cards_are_judged_alike(name):
    game, deal = GAMES[name](), numbered_deal(4)
    plays, playing = ordinary_plays(game, deal)[:4], Playthrough(game, deal)
    for move in plays:
        playing.play(move)
    unseen = [card for card in deal.deck if card not in playing.seen]
    other = Deal(tuple(card if card in playing.seen else unseen.pop() for card in deal.deck))
    assert other.deck != deal.deck
    assert judged(game, other, plays) == judged(game, deal, plays)


@pytest.mark.parametrize("name", ["golf", "klondike", "sir-tommy"])
def test_the_speed_of_the_machine_changes_no_figure(name, monkeypatch):
    game, deal = GAMES[name](), numbered_deal(6)
    plays, results = ordinary_plays(game, deal)[:16], []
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
    """Each last play lost a proved win, or did far worse when advice played on from it."""
    game, deal, plays = GAMES[name](), numbered_deal(number), [Move(*word) for word in keys.split()]
    *earlier, last, _ = judged(game, deal, plays, is_rarely_won(name))
    assert last.severity
    assert last.advised[0] != plays[-1]
    assert not any(each.severity for each in earlier)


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
    marked = [bool(each.severity) for each in judged_keys("golf", 1, "H" * 17)[:-1]]
    assert {is_marked for run, is_marked in zip(runs, marked, strict=True) if run >= 3} == {True}
    assert {is_marked for run, is_marked in zip(runs, marked, strict=True) if run == 0} == {False}


def test_a_turn_that_can_be_made_good_costs_nothing():
    assert {(each.severity, each.cost.chance) for each in judged_keys("klondike", 15, "N" * 9)} == {(None, 0)}


def test_a_move_that_does_as_well_as_advices_is_not_marked():
    judgements = judged_keys("klondike", 52, "1FNNNNNNNNNNNH6546443NNNNNNNNNNH4NNH1NNNN41")
    assert not any(each.severity for each in judgements)


def test_throwing_away_the_last_chance_is_marked_however_small_it_was():
    *_, last, end = judged_keys("klondike", 11, "3F56NNNNNNNNH5NNNNNHFH6H7H6NH4H2NHF42NNNNHFH2H2")
    assert (last.was_last_chance, bool(last.severity), end.before.chance) == (True, True, 0)
    assert 0 < last.cost.chance < judging.SLIP_CHANCE


def test_the_last_unseen_card_is_as_good_as_known():
    game, keys = (
        GAMES["klondike"](),
        (
            "6F6F5767NNNH43434H2HFNHFNNH2HF2FH5HFNNH7272FNNHFNNNNNNH2NNNNNNH4545156NNH1NHFH6H5NHFNNH1NH171477"
            "37F5F5FHF757572474262"
        ),
    )
    playing = replayed(game, numbered_deal(3), keys)
    assert len(playing.seen) == 51
    assert (
        judging.judge(game, playing.position, playing.seen, (), False, Budget(math.inf)).end.before.chance
        == 0
    )


@pytest.mark.parametrize(("name", "number", "count"), [("klondike", 1, 3), ("dimaryp", 1, 16)])
def test_the_marks_are_borne_out_when_the_real_adviser_plays_on_with_other_guesses(name, number, count):
    game, deal, true_costs = GAMES[name](), numbered_deal(number), []
    plays, playing = ordinary_plays(game, deal)[:count], Playthrough(game, deal)
    if name == "klondike":
        plays = [Move(*keys) for keys in ("5F", "N", "H6")]
    for move, judgement in zip(plays, judged(game, deal, plays), strict=False):
        if judgement.severity:
            known, scale = (
                Knowledge(game, playing.position, playing.seen, Budget(math.inf)),
                judging.scale_of(game, False),
            )
            true_costs.append(scale.slip * mean_loss(known, move, scale, AdvicePlayout, 60, "test"))
        playing.play(move)
    assert fmean(true_costs) >= 0.04


class Noise:
    """Stands in for a playout in which the move makes no difference, but either side may be lucky."""

    def __init__(self, losses):
        self._losses = losses

    def loss(self, better, played):
        return Outlook(next(self._losses), 0)


@pytest.mark.parametrize(
    ("losses", "is_sure"), [([1] * 6 + [-1] * 3 + [0] * 15, False), ([1] * 12 + [0] * 12, True)]
)
def test_a_cost_is_sure_only_if_it_stands_out_from_the_noise(losses, is_sure):
    playing, figures = Playthrough(GAMES["klondike"](), numbered_deal(1)), iter(losses)
    known = Knowledge(playing.game, playing.position, playing.seen, Budget(math.inf))
    playouts = Playouts(known, lambda *_: Noise(figures), Scale(False, True, 0.08), Effort(1, (24,)))
    loss = playouts.loss(known.position, known.position)
    assert (loss.cost.chance > 0.08, loss.is_sure) == (True, is_sure)


def test_a_cost_that_is_not_sure_is_stated_but_not_marked(monkeypatch):
    monkeypatch.setattr(Playouts, "loss", lambda *_: judging.Loss(Outlook(0.3, 0), is_sure=False))
    *_, draw, _ = judged_keys("klondike", 1, "5FNH6")
    assert (draw.cost.chance, draw.severity) == (0.3, None)


def test_the_weights_fit_todays_evidence():
    for name in (name for name in GAMES if judging.model_of(GAMES[name]())):
        row = next(rows[0] for n in range(3, 60, 3) if (rows := with_evidence(name, numbered_deal(n))[1]))
        assert len(row) == len(judging.model_of(GAMES[name]()).for_chance), name


@pytest.mark.parametrize("name", ["four-kingdoms", "great-wall"])
def test_the_weights_foretell_advices_results_on_fresh_deals_better_than_a_flat_rate(name):
    model, games = (
        judging.model_of(GAMES[name]()),
        [with_evidence(name, numbered_deal(n)) for n in range(1, 61)],
    )
    stops = [(model.outlook(row).chance, game.won) for game, rows in games for row in rows]
    rate = fmean(won for _, won in stops)
    assert fmean((chance - won) ** 2 for chance, won in stops) < rate * (1 - rate)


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


@pytest.mark.parametrize(("name", "keys"), [("golf", "H" * 17), ("klondike", "5FNH6HFNNNNNNNNNH6NNH3HFNH4")])
def test_judge_prints_an_entry_for_each_play_and_they_add_up(name, keys):
    judgement = json.loads(run("PATIENCE", name, "--deal", 1, "--replay", keys, "--judge").stdout)
    plays = judgement["plays"]
    assert "".join(play["keys"] for play in plays) == keys
    assert all(0 <= play["chance"] <= 1 and 0 <= play["cost"] <= 1 for play in plays)
    assert all(("better" in play) == ("why" in play) == bool(play["mark"]) for play in plays)
    assert {None} < {play["mark"] for play in plays} <= {None, "slip", "mistake"}
    change = sum(play["luck"] - play["cost"] for play in plays)
    assert judgement["chance"] + change == pytest.approx(plays[-1]["chance"])
