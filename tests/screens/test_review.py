"""The review of a finished game, past games, and --replay."""

import json
import re
import shlex

import pytest

from programs.cards.card import FULL_DECK
from programs.cards.deal import numbered_deal
from programs.cards.game import Move
from programs.cards.tally import Help
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.play.coach.review import Review
from programs.records.settings import Switch
from programs.solver.coach import post_mortem
from programs.solver.coach.post_mortem import Foresight
from programs.solver.search.budget import Budget
from programs.solver.verdict import Outcome, Verdict, solve
from tests.player import CASES, WINS, Player, position_of, run

LOST_GOLF = "H" * 8
"""In deal 2, which could be won."""


class Clipboard:
    def copy(self, text):
        self.text = text
        return True


def review_of(player):
    return player.app.screens[-1].review


def sent(player):
    player.app.clipboard = Clipboard()
    player.type("S<Esc>")
    return shlex.split(player.app.clipboard.text)


def test_the_end_of_a_game_offers_its_review_which_steps_both_ways():
    player = Player("golf", 2).type("H5 QY")
    positions = [step.before for step in player.round.trail] + [player.round.position]
    player.click("F3 Review")
    shown = [player.type(key).sitting.tally.position for key in ("", "<Right>", "<End>", "<Right>", "<Left>")]
    assert shown == [positions[index] for index in (0, 1, 2, 2, 1)]
    assert "Your name?" in player.type("Q").text


def test_it_goes_to_the_move_that_lost_and_shows_one_that_wins():
    player = Player("golf", 2).type(LOST_GOLF + "QY<F3>")
    game, trail = player.round.game, player.round.trail
    fatal = max(n for n, step in enumerate(trail, 1) if solve(game, step.before, Budget(60)).line)
    assert f"This deal could be won. Play {fatal} lost it" in player.status
    key = re.search(r"To win: .* \((\w)\)", player.type("M").text)[1]
    assert player.sitting.tally.position == trail[fatal - 1].before
    assert solve(game, game.play(trail[fatal - 1].before, Move(key)), Budget(60)).line


def test_playing_on_is_a_new_game_that_has_had_help():
    player = Player("golf", 2).type(LOST_GOLF + "QY<F3>M")
    position = player.sitting.tally.position
    assert (player.type("P").round.position, player.round.helped) == (position, Help.SOLVER)
    totals = player.type("<F4>").totals["golf"]
    assert (totals.played, totals.won, totals.replayed) == (1, 0, 1)


def test_having_seen_the_winning_move_counts_as_help_with_that_deal():
    assert "Your name?" in Player("golf", 2).type(LOST_GOLF + "QY<Esc> <F3>Q P HQY").text
    assert "solver helped" in Player("golf", 2).type(LOST_GOLF + "QY<Esc> <F3>MCQ P HQY").text


def test_a_deal_in_play_has_no_review():
    assert "that deal is in play" in Player("golf", 2).type("H <F9>Y <F8>G<Enter>").status


@pytest.mark.parametrize(
    ("game", "deal", "keys", "summary"),
    [
        ("golf", 1, "HH", "This deal could not be won"),
        ("golf", 2, "H", "It could still be won when the game ended"),
        ("tower-of-hanoy", 1, "", "Left after 0 moves. The fewest that win are"),
    ],
)
def test_the_summary(game, deal, keys, summary):
    assert summary in Player(game, deal, "--replay", keys).status


def test_hanoy_gives_the_fewest_moves_beside_the_players():
    game = GAMES["tower-of-hanoy"]()
    line = solve(game, game.deal(numbered_deal(1).deck), Budget(60)).line
    last = line[-1]  # the 2, which can go anywhere
    (spare,) = set("123") - set(last)
    keys = "".join(map(str, line[:-1])) + last.source + spare + spare + last.target
    status = Player(game.name, 1, "--replay", keys).status
    assert f"Won in {len(line) + 1} moves. The fewest that win are {len(line)}" in status


@pytest.mark.parametrize(
    ("undecided", "summary"),
    [
        (range(9), "The solver can't tell if this deal could be won"),
        (range(6), "The solver can't tell if this deal could be won, but after play [6-8] it could not"),
        (range(1, 6), "It could be won before play 1, and was lost by play [6-8]"),
        (range(1, 9), "It could be won before play 1, and then the solver can't tell"),
    ],
)
def test_it_claims_no_more_than_was_proved(undecided, summary, monkeypatch):
    def weak(game, position, budget):
        is_undecided = 17 - len(position["Hand"]) in undecided
        return Verdict(Outcome.UNKNOWN) if is_undecided else solve(game, position, budget)

    monkeypatch.setattr(post_mortem, "solve", weak)
    assert re.fullmatch(summary, Player("golf", 2, "--replay", LOST_GOLF).sitting.review.summary())


@pytest.mark.parametrize(
    ("seen", "expected"),
    [
        (False, {Foresight.ADVICE_AVOIDS_IT, Foresight.ADVICE_LOSES_TOO}),
        (True, {Foresight.ALL_CARDS_SEEN}),
    ],
)
def test_it_says_whether_the_mistake_could_have_been_seen(seen, expected):
    """Which Jack should go home depends on which hides the Queen, so one deal of the two fools anyone."""
    game, found = GAMES["great-wall"](), set()
    home = " ".join(card.code for suit in range(3) for card in FULL_DECK[suit::4])[: -len(" JH QH KH")]
    for under_a, under_b, wrong in (("qh", "ks", "B"), ("ks", "qh", "A")):
        rest = {"C": "5S 4S 3S 2S AS KH", "D": "QS 10S 9S 8S 7S 6S", "F": home}
        before = position_of(game, {"A": f"{under_a} JH", "B": f"{under_b} JS", **rest})
        cards = frozenset(card.up for pile in before.piles.values() for card in pile if seen or card.face_up)
        positions = [before, game.play(before, Move(wrong, "F"))]
        found.add(post_mortem.post_mortem(game, positions, [cards, cards], Budget(60)).foresight)
    assert found == expected


@pytest.mark.parametrize("case", CASES[2::5], ids=lambda case: f"{case['game']}-{case['deal']}")
def test_the_command_that_is_sent_replays_any_game(case, monkeypatch):
    monkeypatch.setattr(Review, "begin", lambda self: iter(()))
    player = Player(case["game"], case["deal"]).type(case["keys"])
    position = player.round.position
    player.type("" if player.sitting.session.is_over else "<Esc>QQY")
    _, game, *arguments = sent(player.type("<F3>"))
    assert Player(game, None, *arguments).type("<End>").sitting.tally.position == position


def test_a_kingdom_that_undo_left_claimed_stays_claimed_in_the_replay():
    player = Player("four-kingdoms", 1).type("N P2 U N U N QQY<F3>")
    assert sent(player)[-1] == "NP2UN"
    assert player.type("<End>").sitting.tally.position == player.round.position


def test_a_stacked_deck_and_five_rows_are_sent_too():
    deck = " ".join(card.code for card in numbered_deal(9).deck)
    player = Player("weddings", None, "--deck", deck, "--rows", "5").type("QQY<F3>")
    assert sent(player) == ["ABROAD", "weddings", "--deck", deck, "--rows", "5", "--replay", ""]
    assert "--rows 5" in "".join(player.type("S").lines)


def test_a_game_with_the_rules_off_is_reviewed_but_not_sent():
    player = Player("great-wall", 1, off=[Switch.RULES]).type("AB QQY<F3>S")
    assert "rules off can't be sent" in player.status


def test_every_past_game_opens_from_the_statistics():
    folder = MemoryFolder()
    player = Player("golf", 1, folder=folder).type("B")
    for deal in range(2, 104):
        player.type(f"H QY <F7>{deal}<Enter>")
    later = Player("PATIENCE", folder=folder).type("<F8>G")
    assert "1 to 13 of 102" in later.text
    assert review_of(later.type("<Enter>")).deal.number == 102
    assert review_of(later.type("Q<End>R")).deal.number == 1
    assert review_of(later.type("Q<Home>").click(" 99 ")).deal.number == 99


def test_a_replay_counts_no_game_and_what_is_played_after_it_is_kept(tmp_path):
    player = Player("golf", 1, "--replay", "h, h", folder=tmp_path).type("<End>")
    assert list(tmp_path.iterdir()) == []
    player.type(f"P <F7>2<Enter> {WINS['golf']['keys']} Ann<Enter>")
    assert "Ann" in run("PATIENCE", "--scores", "--dir", tmp_path).stdout


def test_a_dump_gives_the_position_shown():
    def dump(*arguments):
        return json.loads(run("PATIENCE", "golf", "--deal", 2, *arguments, "--dump", "json").stdout)

    assert dump("--replay", "H 5 H") == dump()
    assert dump("--replay", "H 5 H", "--keys", "<End><Left>") == dump("--keys", "H5")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("golf --replay H", "--replay needs a GAME, and --deal or --deck"),
        ("golf --deal 2 --replay 1", "play 1 is against the rules: Turn a card from the Hand first"),
        ("golf --deal 2 --replay HZ", "'Z', at play 2, is no move of Golf"),
        ("klondike --deal 2 --replay N1", "the last move is cut short"),
        ("golf --deal 2 --replay H --solve", "--replay does not go with --solve"),
        ("golf --deal 2 --fair", "--fair goes only with --solve"),
        ("golf --deal 2 --solve --fair --seconds 1", "--seconds does not go with --fair"),
    ],
)
def test_a_wrong_argument_gets_one_line(arguments, cause):
    done = run("PATIENCE", *arguments.split())
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True), done.stderr


def test_foresight_is_judged_only_for_a_play_that_is_proved_to_have_lost(monkeypatch):
    won = Player("golf", 2).type(WINS["golf"]["keys"]).round
    positions = [step.before for step in won.trail[:3]]
    line = tuple(step.move for step in won.trail)
    verdicts = {0: Verdict(Outcome.WINNABLE, line), 1: Verdict(Outcome.UNKNOWN), 2: Verdict(Outcome.LOST)}
    monkeypatch.setattr(post_mortem, "judge_from_end", lambda *_: verdicts)
    found = post_mortem.post_mortem(won.game, positions, [won.seen] * 3, Budget(60))
    assert (found.last_winnable, found.first_lost, found.foresight) == (0, 2, None)
