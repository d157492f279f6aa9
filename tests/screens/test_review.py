"""The review of a finished game, past games, and --replay."""

import json
import re
import shlex

import pytest

from programs.cards.card import RANK_INDEXES, SUIT_SYMBOLS
from programs.cards.deal import numbered_deal
from programs.cards.tally import Help
from programs.files.store.folder import MemoryFolder
from programs.games.menus import GAMES
from programs.play.activities.review import Review
from programs.records.settings import Switch
from programs.solver.running.runners import AtOnce
from programs.solver.search.budget import Budget
from programs.solver.solvability import solve
from tests.player import CASES, WINS, Player, run
from tests.tools.ordinary import ordinary_keys
from vga import NARROW, WIDE

LOST_GOLF = "H" * 8
"""In deal 2, which could be won."""
NO_CARD_PLAYED = "H" * 17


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


def test_it_opens_with_a_graph_and_a_summary():
    player = Player("golf", 1).type(NO_CARD_PLAYED + "QY<F3>")
    text = " ".join(player.text.split())
    assert re.search(r"You scored 35\. Advice scored \d+ on this deal\. Lower is better\.", text)
    assert re.search(r"In \d+ choices that mattered, you made \d+ mistakes", text)
    assert len(re.findall(r"Step \d+, a turn of the Hand, cost", text)) == 3
    assert "Hindsight," not in text
    assert all(sign in text for sign in "█▒▲↑")


def test_a_friends_game_is_not_spoken_of_as_the_readers():
    text = " ".join(Player("golf", 1, "--replay", NO_CARD_PLAYED).text.split())
    assert ("The player scored 35." in text, re.search(r"\b[Yy]our?\b", text)) == (True, None)


def test_the_graphs_cursor_follows_the_step_and_a_click_on_the_graph_goes_there():
    player = Player("golf", 1, "--replay", NO_CARD_PLAYED)
    start, y = player.find("↑")
    x, _ = player.type("<Right>" * 9 + "G").find("↑")
    assert x > start + 30
    assert player.type("<Home>G").click((x, y - 3)).review.index == 9


def test_m_goes_from_mark_to_mark_and_round_again():
    player = Player("golf", 1, "--replay", NO_CARD_PLAYED)
    marks = list(player.review.judged.marks)
    assert [player.type(keys).review.index for keys in ("MY", *"M" * len(marks))] == [*marks, marks[0]]
    assert re.search(r"Better: \S+ to the Talon \(\d\), to ", " ".join(player.review.note))


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
@pytest.mark.parametrize("name", ["golf", "sir-tommy", "pyramid", "beleaguered-castle"])
def test_the_note_at_a_mark_is_whole_and_covers_no_card_that_it_speaks_of(name, size):
    player = Player(name, 2, "--replay", ordinary_keys(name, 2), size=size)
    review = player.review
    assert review.judged.marks
    for keys in ("MY", *"M" * len(review.judged.marks[1:])):
        words, position = player.type(keys).text.split(), review.tally.position
        assert all(any(word in seen for seen in words) for word in " ".join(review.note).split())
        for move in (review.better_move, review.next_play):
            for card in () if move.source in review.game.turns else review.game.moved_cards(position, move):
                assert f"│{RANK_INDEXES[card.rank]:<2}{SUIT_SYMBOLS[card.suit]}│" in player.text


def test_the_review_opens_before_any_answer_and_m_waits_for_one():
    jobs = []

    class Held(AtOnce):
        def answer(self):
            return super().answer() if jobs else None

    player = Player("golf", 1, "--replay", NO_CARD_PLAYED, runner=Held)
    assert ("scored 35." in player.text, "Judging step 1" in player.status) == (True, True)
    assert "1/17" in player.type("<Right>M").status
    jobs.append("may go on")
    assert "Better:" in player.wait(1).type("Y").text


def test_playing_on_is_a_new_game_that_has_had_help():
    player = Player("golf", 2).type(LOST_GOLF + "QY<F3>MY")
    position = player.sitting.tally.position
    assert (player.type("P").round.position, player.round.helped) == (position, Help.SOLVER)
    totals = player.type("<F4>").totals["golf"]
    assert (totals.played, totals.won, totals.replayed) == (1, 0, 1)


def test_having_seen_the_winning_move_counts_as_help_with_that_deal():
    assert "Your name?" in Player("golf", 2).type(LOST_GOLF + "QY<Esc> <F3>Q P HQY").text
    assert "solver helped" in Player("golf", 2).type(LOST_GOLF + "QY<Esc> <F3>MYQ P HQY").text


def test_a_deal_in_play_has_no_review():
    assert "that deal is in play" in Player("golf", 2).type("H <F9>Y <F8>G<Enter>").status


@pytest.mark.parametrize(
    ("game", "deal", "keys", "summary"),
    [
        ("golf", 1, "HH", "this deal could not be won"),
        ("golf", 2, "H", "the game could still be won when it was stopped"),
        ("tower-of-hanoy", 1, "", "the fewest moves that win are"),
    ],
)
def test_hindsight_comes_on_request(game, deal, keys, summary):
    player = Player(game, deal, "--replay", keys)
    assert summary not in player.text
    assert summary in " ".join(player.type("HY").text.split())


def test_hanoy_gives_the_fewest_moves_beside_the_players():
    game = GAMES["tower-of-hanoy"]()
    line = solve(game, game.deal(numbered_deal(1).deck), Budget(60)).line
    last = line[-1]  # the 2, which can go anywhere
    (spare,) = set("123") - set(last)
    keys = "".join(map(str, line[:-1])) + last.source + spare + spare + last.target
    text = Player(game.name, 1, "--replay", keys).type("HY").text
    assert f"The player won in {len(line) + 1} moves." in text
    assert f"the fewest moves that win are {len(line)}." in text


@pytest.mark.parametrize("case", CASES[2::5], ids=lambda case: f"{case['game']}-{case['deal']}")
def test_the_command_that_is_sent_replays_any_game(case, monkeypatch):
    monkeypatch.setattr(Review, "begin", lambda self: iter(()))
    player = Player(case["game"], case["deal"]).type(case["keys"])
    position = player.round.position
    player.type("" if player.sitting.game.is_over else "<Esc>QQY")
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
    player.type(f"PY <F7>2<Enter> {WINS['golf']['keys']} Ann<Enter>")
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
        ("golf --deal 2 --judge", "--judge needs --replay"),
        ("golf --deal 2 --fair", "--fair goes only with --solve"),
        ("golf --deal 2 --solve --fair --seconds 1", "--seconds does not go with --fair"),
    ],
)
def test_a_wrong_argument_gets_one_line(arguments, cause):
    done = run("PATIENCE", *arguments.split())
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True), done.stderr
