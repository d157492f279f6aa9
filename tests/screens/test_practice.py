"""Try again, and Practice."""

import json
import re
import shutil
import time

import pytest

from programs.files.journal.journal import Journal
from programs.files.store.disk import FileError
from programs.files.store.folder import DiskFolder, MemoryFolder
from programs.records.reviews import COACH_VERSION
from tests.plain.listener import Listener
from tests.player import DATA, Player, run
from tests.screens.test_narrow import targets
from tests.site.tab import Tab
from vga import NARROW

NO_CARD_PLAYED = "H" * 17


def after_a_bad_game(folder=None):
    folder = folder or MemoryFolder()
    Player("golf", 1, folder=folder).type(NO_CARD_PLAYED + "QY Ann<Enter>").loop.end()
    return folder


def best_key(player):
    return str(player.puzzle._mark.advised[0])


def test_try_again_hides_the_better_move_and_says_how_a_try_compares():
    player = Player("golf", 1, "--replay", NO_CARD_PLAYED).type("TY")
    position = player.puzzle.tally.position
    assert ("Find a better move" in player.text, "Better:" in player.text) == (True, False)
    assert "That is the move that was played" in player.type("H").text
    assert player.type(best_key(player)).puzzle.lines[0] == "That is the move"
    assert player.puzzle.tally.position == position
    assert player.type("<Enter>").puzzle.tally.position != position
    assert "Better:" in player.type("<F2>").text
    assert "REVIEW OF GOLF" in player.type("<Esc>").text


def test_a_try_that_is_neither_move_is_judged():
    player, headings = Player("sir-tommy", 6, "--replay", "H1" * 20).type("MY"), set()
    for _ in list(player.review.judged.marks)[:6]:
        for key in "234":
            headings.add(player.type(f"T H{key}").puzzle.lines[0])
            player.type("<Esc>")
        player.type("MM" if not player.review.note else "M")
    assert {"That is the move", "That is about as good as the best"} <= headings


def test_a_refused_try_gets_its_reason_and_costs_nothing():
    player = Player("sir-tommy", 6, "--replay", "H1" * 20).type("TY 12")
    assert player.app.message
    assert player.puzzle.lines[0] == "Find a better move"


def test_practice_sets_mistakes_then_slips_and_brings_back_the_missed_on_another_day(monkeypatch):
    folder = after_a_bad_game()
    player = Player("PATIENCE", folder=folder)
    totals, tables = player.totals, player.tables
    missed = player.type("<F3>Y").puzzle.tally.position
    count = int(re.search(r"\(1 of (\d+)\)", player.text)[1])
    player.type("H").loop.end()
    player, solved = Player("PATIENCE", folder=folder).type("<F3>"), {}
    while puzzle := player.puzzle:
        solved[puzzle.tally.position] = puzzle._mark.severity
        assert f"({len(solved)} of {count - 1})" in player.text
        player.type(best_key(player) + "<Enter>")
    assert (missed in solved, len(solved)) == (False, count - 1)
    assert list(solved.values()) == sorted(solved.values())
    assert set(solved.values()) == {"mistake", "slip"}
    assert "come back on another day" in player.text
    assert (player.totals, player.tables) == (totals, tables)
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    player = Player("PATIENCE", folder=folder).type("<F3>")
    assert player.puzzle.tally.position == missed
    assert "No slip or mistake of yours" in player.type(best_key(player) + "<Enter>").text


def test_one_key_lifts_a_puzzles_note_until_there_is_a_new_one():
    player = Player("golf", 1, "--replay", NO_CARD_PLAYED).type("TY<F4>")
    assert "Find a better move" not in player.text
    assert "That is the move that was played" in player.type("H").text


def test_a_review_of_ones_own_game_leaves_its_verdict_in_the_journal_and_a_backup_carries_it(tmp_path):
    folder = after_a_bad_game(tmp_path / "a")
    player = Player("PATIENCE", folder=folder).type("<F8>G<Enter>")
    summary = player.review.judged.summary
    player.loop.end()
    run("PATIENCE", "--dir", folder, "--backup", tmp_path / "b.zip")
    for _ in range(2):
        run("PATIENCE", "--dir", tmp_path / "b", "--import", tmp_path / "b.zip")
    with DiskFolder(tmp_path / "b").database("PATIENCE.JNL") as database:
        verdict = (*summary[:-1], json.dumps(summary.habits), COACH_VERSION)
        assert [row[2:] for row in database.execute("SELECT * FROM verdicts")] == [verdict]
        assert database.execute("SELECT count(*) FROM puzzles").fetchone() == (
            summary.slips + summary.mistakes,
        )


def test_practice_works_by_touch():
    player = Player("PATIENCE", folder=after_a_bad_game(), size=NARROW).tap("Practice").tap("Yes")
    assert all((found := targets(player.frame)).values())
    assert "That is the move" in player.tap(found[best_key(player)]).text
    assert "MAIN MENU" in player.tap("Back").text


def test_practice_works_in_words():
    listener = Listener("PATIENCE", folder=after_a_bad_game())
    assert "stay off the Best Scores Table" in listener.say("practice")
    assert "You turned the Hand." in listener.say("yes")
    assert "That is the move that was played" in listener.say("h")
    assert "Better: " in listener.say("answer")
    assert "Find a better move" in listener.say("another")
    assert listener.say("done") == "Which game?"


def test_advice_that_is_asked_for_twice_gives_the_chance():
    player = Player("klondike", 1).type("/Y")
    assert "Advice:" in player.status
    assert "By advice your chance is about" in player.type("/").status
    assert "Advice:" in player.type("/").status


def test_advice_claims_only_that_it_found_nothing():
    player = Player.at("golf", {"1": "5C", "T": "9H"}).type("/Y")
    assert "no useful move was found" in player.status


def test_next_skips_a_puzzle_that_was_not_tried():
    player = Player("PATIENCE", folder=after_a_bad_game())
    assert len({player.type(keys).puzzle.tally.position for keys in ("<F3>Y", "<F3>", "<F3>")}) == 3


def test_a_journal_that_cannot_be_written_is_reported(monkeypatch):
    def refuse(*_):
        raise FileError("Cannot write PATIENCE.JNL: it is read-only")

    player = Player("PATIENCE", folder=after_a_bad_game())
    monkeypatch.setattr(Journal, "note_review", refuse)
    assert "it is read-only" in player.type("<F3>").text


def test_a_second_try_waits_for_the_verdict_on_the_first():
    tab = Tab("golf/1/" + NO_CARD_PLAYED).let_solver_answer().type("TY")
    assert "Thinking" in tab.type("25").text
    assert "That is the move" not in tab.let_solver_answer().text


def test_a_kingdom_that_was_claimed_and_undone_is_judged_as_claimed(monkeypatch):
    results = []
    for seconds in (-1, 60):
        monkeypatch.setattr("programs.solver.chance.judging._SLICE_SECONDS", seconds)
        results.append(Player("four-kingdoms", 3, "--replay", "NNNNNNNNH2NB2DBLDRLUNH3").review.judged)
    assert results[0].judgements == results[1].judgements != []


@pytest.mark.parametrize("sample", ["journal-2", "journal-3"])
def test_a_journal_of_each_format_gives_its_puzzles(tmp_path, sample):
    player = Player("PATIENCE", folder=shutil.copytree(DATA / sample, tmp_path / sample)).type("<F3>")
    assert "Find a better move" in (player if player.puzzle else player.type("Y")).text


def test_a_journal_from_before_the_coach_gets_its_verdicts(tmp_path):
    earlier = Player("PATIENCE", folder=shutil.copytree(DATA / "format-3", tmp_path / "1"))
    assert "damaged" not in earlier.type("<F3>").text
    with earlier.folder.database("PATIENCE.JNL") as database:
        assert database.execute("SELECT count(*) FROM verdicts").fetchone()[0] > 0


def test_an_earlier_coachs_verdict_leaves_the_statistics_until_the_game_is_judged_again(tmp_path):
    player = Player("PATIENCE", folder=shutil.copytree(DATA / "journal-2", tmp_path / "2"))
    journal = Journal(player.folder, "PATIENCE")
    (past,) = journal.unjudged_games(9)
    assert (journal.details((), type(past.game)).choices.games, journal.due_puzzles(time.time())) == (0, [])
    player.type("<F8>G<Enter>")
    choices = journal.details((), type(past.game)).choices
    assert (choices.games, choices.costliest_habit, journal.unjudged_games(9)) == (1, "turning", [])
    assert len(journal.due_puzzles(time.time())) == choices.slips + choices.mistakes
